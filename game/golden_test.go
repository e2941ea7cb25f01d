package game_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash"
	"hash/fnv"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
)

// A golden run is a file of testdata/golden: a line with its Config, then a line
// for each stretch of actions, with a digest of all that was seen up to there.
// Those of a released edition are never written again. Those of release-1-saves
// start from the saves of internal/dev/fixtures instead, with the tail as their
// first stretch, and were played by the first release.
type stretch struct {
	Turn    int    `json:"turn"`
	Depth   int    `json:"depth"`
	Digest  string `json:"digest"`
	Actions string `json:"actions"`
}

type opening struct {
	game.Config
	Save string
}

// TestGoldenRuns also plays each run's actions under another edition, turn about,
// which must not show. And it holds [game.Game.Digest] to testdata/digests.json.
func TestGoldenRuns(t *testing.T) {
	var digests map[string]string
	kept, err := os.ReadFile("testdata/digests.json")
	must(t, errors.Join(err, json.Unmarshal(kept, &digests)))
	paths, err := filepath.Glob("testdata/golden/*/*.jsonl")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no golden runs: %v", err)
	}
	for _, path := range paths {
		name := strings.TrimPrefix(filepath.ToSlash(path), "testdata/golden/")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			start, stretches := readGolden(t, path)
			w, sum := newWitness(start.Config), uint64(0)
			if start.Save != "" {
				loaded, err := game.Load([]byte(start.Save))
				must(t, err)
				w.game = loaded
			}
			start.Edition = game.OtherEdition
			other := game.New(start.Config)
			for i, want := range stretches {
				for _, action := range parseActions(t, want.Actions) {
					_, _ = other.Apply(action)
					w.apply(action)
					sum += w.game.Digest()
				}
				if got := w.close(t); got != want {
					t.Fatalf("line %d ends on turn %d of floor %d with digest %s, want turn %d of floor %d with %s",
						i+2, got.Turn, got.Depth, got.Digest, want.Turn, want.Depth, want.Digest)
				}
			}
			if got := fmt.Sprintf("%016x", sum); got != digests[name] {
				t.Errorf("digests.json should have %q: %q", name, got)
			}
		})
	}
}

func readGolden(t *testing.T, path string) (start opening, stretches []stretch) {
	file, err := os.Open(path)
	must(t, err)
	defer file.Close()
	lines := json.NewDecoder(file)
	must(t, lines.Decode(&start))
	for lines.More() {
		var next stretch
		must(t, lines.Decode(&next))
		stretches = append(stretches, next)
	}
	return start, stretches
}

// steps are the moves, by their keys on the numpad. Its 5 is a wait.
var steps = map[string]game.Action{
	"7": game.Move(game.Point{X: -1, Y: -1}), "8": game.Move(game.Point{Y: -1}), "9": game.Move(game.Point{X: 1, Y: -1}),
	"4": game.Move(game.Point{X: -1}), "5": game.Wait(), "6": game.Move(game.Point{X: 1}),
	"1": game.Move(game.Point{X: -1, Y: 1}), "2": game.Move(game.Point{Y: 1}), "3": game.Move(game.Point{X: 1, Y: 1}),
}

func formatAction(a game.Action) string {
	for key, step := range steps {
		if step == a {
			return key
		}
	}
	return fmt.Sprintf("%s:%d:%d:%d", a.Verb, a.Slot, a.At.X, a.At.Y)
}

func parseActions(t *testing.T, text string) (actions []game.Action) {
	for word := range strings.FieldsSeq(text) {
		action, isStep := steps[word]
		if !isStep {
			_, err := fmt.Sscan(strings.ReplaceAll(word, ":", " "), &action.Verb, &action.Slot, &action.At.X, &action.At.Y)
			must(t, err)
		}
		actions = append(actions, action)
	}
	return actions
}

// A witness plays a run and digests what it shows. It names the fields of the
// first release one by one, so that new fields beside them change no digest.
type witness struct {
	game    *game.Game
	digest  hash.Hash64
	actions []string
}

func newWitness(config game.Config) *witness {
	return &witness{game: game.New(config), digest: fnv.New64a()}
}

func (w *witness) note(values ...any) { fmt.Fprintln(w.digest, values...) }

func (w *witness) apply(a game.Action) {
	w.actions = append(w.actions, formatAction(a))
	events, err := w.game.Apply(a)
	w.note(err)
	for _, e := range events {
		w.noteEvent(e)
	}
	v := w.game.View()
	h := v.Hero
	w.note(v.Turn, v.Depth, v.Score, v.Outcome, v.Cause, h.At, h.HP, h.MaxHP, h.Power, h.Defence, h.Speed, h.Level, h.XP, h.NextXP,
		h.Gold, h.Kills, h.Food, h.Hunger, h.Noise, h.Hidden, h.Weapon, h.Shape, h.Armour, h.Statuses)
	for _, offer := range v.Offers {
		w.note(offer.Key, offer.Name)
	}
	for _, m := range v.Monsters {
		w.note(m.ID, m.Key, m.Name, m.At, m.HP, m.MaxHP, m.Power, m.Defence, m.Speed, m.State, m.Sleep, m.Statuses, m.Carries, m.DamageTaken,
			m.DamageDealt, m.HitsToKill, m.HitsToDie, m.Unaware, m.ActsTwice, m.SkipsTurn, m.WindUp, m.Threat, m.ThreatDamage)
	}
}

func (w *witness) noteEvent(e game.Event) {
	w.note(e.Kind, e.Actor, e.Target, e.What, e.Amount, e.At, e.From)
}

func (w *witness) noteItem(it game.Item) {
	w.note(it.Key, it.Name, it.Count, it.Worn, it.Power, it.Defence, it.Shape, it.Change, it.Aim, it.Range, it.Radius, it.Damage, it.Heal)
}

// close ends a stretch. The run goes on from a save, which must change nothing.
func (w *witness) close(t *testing.T) stretch {
	v, summary := w.game.View(), w.game.Summary()
	w.note(v.Theme, v.FloorName, summary.Score, summary.Deepest, summary.Cause, summary.Killer, summary.Avenged)
	for i := range game.Width * game.Height {
		cell := v.At(game.PointAt(i))
		w.note(uint64(cell))
	}
	for _, it := range v.Pack {
		w.noteItem(it)
	}
	for _, it := range v.Items {
		w.noteItem(it.Item)
		w.note(it.At, it.Price, it.Visited)
	}
	for _, milestone := range summary.Timeline {
		w.noteEvent(milestone.Event)
	}
	c := summary.Counters
	w.note(c.Experience, c.GoldFound, c.GoldSpent, c.DamageDealt, c.DamageTaken, c.BiggestHit, c.SneakKills, c.FireKills, c.TrapKills,
		c.BestSweep, c.BlowsDodged, c.CloseCalls, c.PotionsDrunk, c.ScrollsRead, c.ToolsUsed, c.MealsEaten, c.StairsUp)

	save, err := w.game.Save()
	must(t, err)
	var hidden struct{ Random []byte }
	must(t, json.Unmarshal(save, &hidden))
	w.note(hidden.Random)
	w.game, err = game.Load(save)
	must(t, err)

	closed := stretch{v.Turn, v.Depth, fmt.Sprintf("%016x", w.digest.Sum64()), strings.Join(w.actions, " ")}
	w.actions = nil
	return closed
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
