package words

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/sim"
)

var morgueLine = regexp.MustCompile(fmt.Sprintf(`^[ -~]{0,%d}$`, MorgueWidth))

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
		text := Morgue("Sixteen_letters_", ended, summary, g.View())
		for line := range strings.SplitSeq(text, "\n") {
			if !morgueLine.MatchString(line) {
				t.Errorf("too long, or not plain ASCII: %q", line)
			}
		}
		unwrapped := strings.Join(strings.Fields(text), " ")
		for _, want := range []string{
			Fate(summary.Outcome, summary.Cause, summary.Depth), fmt.Sprintf("Ended 2026-03-02 00:30 UTC. Seed %d.", i),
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
