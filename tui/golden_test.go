package tui

import (
	"crypto/ed25519"
	"crypto/sha256"
	"flag"
	"fmt"
	"hash/fnv"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/crypto/ssh"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/sim"
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/mapview"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

var update = flag.Bool("update", false, "rewrite testdata/screens")

// A tour is what one person presses on the first release's fixture, while Bob
// plays. In its script "=" keeps the screen, and a duration lets time pass.
type tour struct {
	name, player  string
	width, height int
	profile       term.Profile
	start         hub.Destination
	script        string
}

var (
	usual = term.Profile{Depth: term.Colors256}
	plain = term.Profile{Depth: term.NoColor, ASCII: true}
)

const (
	homeScript    = "= a = r = esc m = esc e = esc x = esc b = esc esc s = r = esc esc ? = right ="
	secondScript  = "enter p = right right down = 7 enter = z = esc c = tab = tab = esc e ="
	dungeonScript = "c = x = esc i = esc c = esc m = esc v = esc o 5s = o 5s = tab ="
)

var tours = []tour{
	{"welcome", "Cleo", 80, 24, usual, hub.Destination{}, "= tab = tab enter = n ="},
	{"home", "Ada", 80, 24, usual, hub.Destination{}, homeScript},
	{"home-large", "Ada", 120, 36, usual, hub.Destination{}, "= s ="},
	{"home-plain", "Ada", 80, 24, plain, hub.Destination{}, "= s = esc l ="},
	{"small", "Ada", 30, 10, usual, hub.Destination{}, "="},
	{"dungeon", "Ada", 80, 24, usual, hub.Destination{}, dungeonScript},
	{"dungeon-large", "Ada", 120, 36, usual, hub.Destination{}, "c = i ="},
	{"dungeon-plain", "Ada", 80, 24, plain, hub.Destination{}, "c = x ="},
	{"second-edition", "Cleo", 80, 24, usual, hub.Destination{}, secondScript},
	{"second-edition-plain", "Cleo", 80, 24, plain, hub.Destination{}, "enter p up right = 7 enter ="},
	{"boards", "Ada", 80, 24, usual, hub.Destination{}, "l = m = esc right = right = right = right ="},
	{"profile", "Ada", 80, 24, usual, hub.Destination{}, "a p = right = right = right ="},
	{"daily", "Ada", 80, 24, usual, hub.Destination{}, "d = right ="},
	{"watch", "Ada", 80, 24, usual, hub.Destination{}, "w = enter 1s ="},
	{"band", "Ada", 80, 24, usual, hub.Destination{}, "b = esc = ? = esc m = esc enter ="},
	{"run-replay", "Ada", 80, 24, usual, hub.Destination{Place: hub.ToReplay, Name: "r2"}, "= 20s = end ="},
	{"match-replay", "Ada", 80, 24, usual, hub.Destination{Place: hub.ToReplay, Name: "m1"}, "= 1s = end ="},
}

func TestGoldenScreens(t *testing.T) {
	for _, tour := range tours {
		t.Run(tour.name, func(t *testing.T) {
			var got string
			synctest.Test(t, func(t *testing.T) { got = tour.take(t) })
			matchGolden(t, tour.name, got)
		})
	}
}

// TestGoldenMoments draws the first of each moment that a scripted player comes to in the second edition.
func TestGoldenMoments(t *testing.T) {
	moments := map[string]func(*game.View) bool{
		"a fork":   func(v *game.View) bool { return len(v.Fork) == 2 },
		"a branch": func(v *game.View) bool { return v.Branch && len(v.Monsters) > 1 },
		"a boss":   func(v *game.View) bool { return v.Lair.Shut && len(v.Monsters) > 0 && v.Monsters[0].Boss },
	}
	var screens strings.Builder
	for _, name := range slices.Sorted(maps.Keys(moments)) {
		v, c := firstView(t, moments[name]), term.NewCanvas(80, 24)
		for _, theme := range []ui.Theme{{Depth: term.Colors256}, {ASCII: true}} {
			(&mapview.Projector{Theme: theme, Name: "Ada"}).Draw(c, v)
			fmt.Fprintf(&screens, "-- %s --\n%s\n", name, withColours(c))
		}
	}
	matchGolden(t, "second-edition-moments", screens.String())
}

func firstView(t *testing.T, wanted func(*game.View) bool) *game.View {
	for seed := range uint64(20) {
		g, player := game.New(game.Config{Seed: seed, Edition: game.SecondEdition}), sim.NewPlayer(sim.Careful, sim.Mixed)
		for v := g.View(); v.Outcome == game.Playing; v = g.View() {
			if wanted(v) {
				return v
			}
			_, err := g.Apply(player.Act(v))
			check(t, err)
		}
	}
	t.Fatal("no run comes to that moment")
	return nil
}

func matchGolden(t *testing.T, name, got string) {
	path := filepath.Join("testdata", "screens", name+".txt")
	if *update {
		check(t, os.WriteFile(path, []byte(got), 0o644))
	}
	want, err := os.ReadFile(path)
	check(t, err)
	if got != strings.ReplaceAll(string(want), "\r\n", "\n") {
		t.Errorf("the screens differ from %s; if that is meant, run go test ./tui -run Golden -update. They are now:\n%s", path, got)
	}
}

func (tour tour) take(t *testing.T) string {
	time.Sleep(time.Until(time.Date(2027, 1, 15, 12, 0, 0, 0, time.UTC)))
	h := openFixture(t)
	bob := &monkey{t: t, hub: h, key: fixtureKey(t, "Bob"), profile: usual, destination: hub.Destination{Place: hub.ToRun, Slot: store.SlotRanked}}
	bob.connect()
	defer bob.session.Close()
	bob.pass(time.Second)
	m := &monkey{t: t, hub: h, key: fixtureKey(t, tour.player), profile: tour.profile, destination: tour.start}
	m.connect()
	defer m.session.Close()
	m.resize(tour.width, tour.height)
	m.pass(10 * time.Second) // for the notices to go

	var screens strings.Builder
	pressed := ""
	for word := range strings.FieldsSeq(tour.script) {
		if word == "=" {
			fmt.Fprintf(&screens, "-- after%s --\n%s\n", pressed, m.screen())
			continue
		}
		pressed += " " + word
		if span, err := time.ParseDuration(word); err == nil {
			m.pass(span)
		} else {
			m.deliver(keyNamed(word))
			m.pass(time.Second / 2)
		}
	}
	return screens.String()
}

// pass delivers what the model's commands yield while the fake clock runs on.
func (m *monkey) pass(span time.Duration) {
	for end := time.After(span + time.Microsecond); ; m.screen() {
		select {
		case msg := <-m.results:
			m.deliver(msg)
		case <-end:
			return
		}
	}
}

// screen returns the text on show, and a digest of its colours.
func (m *monkey) screen() string {
	m.model.Draw(m.canvas)
	return withColours(m.canvas)
}

func withColours(c term.Canvas) string {
	colours := fnv.New32a()
	_, height := c.Size()
	for y := range height {
		for _, cell := range c.Row(y) {
			if cell.Rune == ' ' && cell.Style.Attr&term.Reverse == 0 {
				cell.Style = term.Style{BG: cell.Style.BG}
			}
			fmt.Fprint(colours, cell.Style)
		}
	}
	return fmt.Sprintf("%s\ncolours %08x", c.String(), colours.Sum32())
}

func keyNamed(name string) tea.KeyPressMsg {
	for _, code := range monkeyKeys {
		if key := (tea.KeyPressMsg{Code: code}); key.String() == name {
			return key
		}
	}
	return tea.KeyPressMsg{Code: []rune(name)[0], Text: name}
}

func openFixture(t *testing.T) *hub.Hub {
	dir := t.TempDir()
	database, err := os.ReadFile("../internal/dev/fixtures/testdata/v1/ashen.db")
	check(t, err)
	check(t, os.WriteFile(filepath.Join(dir, "ashen.db"), database, 0o600))
	records, err := store.Open(dir, store.Options{NoSync: true})
	check(t, err)
	h, err := hub.New(records, hub.Config{})
	check(t, err)
	t.Cleanup(func() {
		check(t, h.Shutdown())
		check(t, records.Close())
	})
	return h
}

func fixtureKey(t *testing.T, name string) keys.Key {
	seed := sha256.Sum256([]byte(name))
	public, err := ssh.NewPublicKey(ed25519.NewKeyFromSeed(seed[:]).Public())
	check(t, err)
	return keys.From(public)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
