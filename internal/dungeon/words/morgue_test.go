package words

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/sim"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

var morgueLine = regexp.MustCompile(fmt.Sprintf(`^[ -~]{0,%d}$`, MorgueWidth))

var latinWord = regexp.MustCompile(`[A-Za-z]{2}`)

// stored returns a value as it comes back from the database.
func stored[T any](t *testing.T, value *T) *T {
	data, err := json.Marshal(value)
	if err == nil {
		value = new(T)
		err = json.Unmarshal(data, value)
	}
	if err != nil {
		t.Fatal(err)
	}
	return value
}

func TestMorguesOfWholeRuns(t *testing.T) {
	ended := time.Date(2026, 3, 1, 23, 30, 0, 0, time.FixedZone("", -3600))
	for i, kit := range game.Kits() {
		g, player := game.New(game.Config{Seed: uint64(i), Kit: kit.Kit}), sim.NewPlayer(sim.Reckless, sim.Mixed)
		for g.View().Outcome == game.Playing {
			if _, err := g.Apply(player.Act(g.View())); err != nil {
				t.Fatal(err)
			}
		}
		summary := g.Summary()
		morgue := stored(t, NewMorgue("Sixteen_letters_", ended, g.View()))
		text := morgue.Text(i18n.English, *stored(t, &summary))
		if !slices.Equal(ReleasedLines(text), morgue.Lines(i18n.English, summary)) {
			t.Errorf("the lines of this text are not found again:\n%s", text)
		}
		for _, line := range morgue.Lines(i18n.Pseudo(), summary) {
			own := strings.NewReplacer("Sixteen_letters_", "", "UTC", "")
			if line.Role != MapLine && latinWord.MatchString(own.Replace(line.Text)) || ansi.StringWidth(line.Text) > MorgueWidth {
				t.Errorf("not from the catalogue, or too long: %q", line.Text)
			}
		}
		for line := range strings.SplitSeq(text, "\n") {
			if !morgueLine.MatchString(line) {
				t.Errorf("too long, or not plain ASCII: %q", line)
			}
		}
		unwrapped := strings.Join(strings.Fields(text), " ")
		for _, want := range []string{
			Fate(summary.Outcome, summary.CauseNoun, summary.Depth).String(), fmt.Sprintf("Ended 2026-03-02 00:30 UTC. Seed %d.", i),
			"== Last messages", "== Last map", "== Build", "== Timeline", "You enter floor 1", kit.Talent.Name,
			summary.Pack[0].Name, fmt.Sprint(summary.Kills[0].Count, " ", summary.Kills[0].Name),
		} {
			if !strings.Contains(unwrapped, want) {
				t.Errorf("no %q in\n%s", want, text)
			}
		}
		if heroes := strings.Count(text, "@"); heroes != 2 {
			t.Errorf("the hero appears %d times, want once on the map and once in its legend", heroes)
		}
	}
}

func TestAMorgueOfALaterEditionGivesTheBuildAndTheRoute(t *testing.T) {
	g := game.New(game.Config{Seed: 1, Edition: game.SecondEdition})
	s, perk := g.Summary(), game.Perk{Noun: "talent.assassin", Rule: ":Its rule."}
	s.Heat, s.Hero.Relics, s.Hero.Bargains = 3, []game.Perk{perk}, []game.Perk{perk}
	s.Hero.Ability.Perk = game.Perk{Noun: "talent.poise", Rule: ":An ability."}
	s.Route, s.Branches = []game.Noun{"floor.buried_gate", "floor.ossuary"}, []game.Noun{"floor.ossuary"}
	s.Bosses, s.Counters.Invoked = []game.Noun{"monster.king"}, 2
	wants := []string{
		"Edition 2, heat 3.", "* Poise: An ability.", "== Relics * Assassin: Its rule.", "== Bargains * Assassin: Its rule.",
		"== Route 1 Buried Gate 2 Ossuary (branch) Bosses: the Ashen King.", "2 uses of the ability",
	}
	if runes := s.Edition.Perks(game.SortRune); len(runes) > 0 {
		s.Hero.WeaponNoun = "item.sword/" + runes[0].Noun
		wants = append(wants, runes[0].Rule.Message().String())
	}
	if heats := s.Edition.Perks(game.SortHeat); len(heats) > 0 {
		wants = append(wants, heats[0].Rule.Message().String())
	}
	text := NewMorgue("Ada", time.Now(), g.View()).Text(i18n.English, s)
	unwrapped := strings.Join(strings.Fields(regexp.MustCompile(`={3,}`).ReplaceAllString(text, "")), " ")
	for _, want := range wants {
		if !strings.Contains(unwrapped, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}
