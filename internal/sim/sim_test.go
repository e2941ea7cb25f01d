package sim

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
)

var allKits = []game.Kit{game.Wanderer, game.Lancer, game.Kindler}

// TestBalance is a coarse guard, on few seeds. docs/balance.md has the real
// measurement.
func TestBalance(t *testing.T) {
	study := Study{Entrants: Entrants()[:2], Kits: allKits, FirstSeed: 1, Runs: 30}
	if testing.Short() {
		study.Runs = 3
	}
	report, err := study.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	reckless, careful := report.Players[0], report.Players[1]
	var text strings.Builder
	if err := report.WriteText(&text); err != nil {
		t.Fatal(err)
	}
	if careful.Runs != study.Runs || careful.Turns <= reckless.Turns || reckless.Wins > 2 {
		t.Errorf("care does not pay:\n%s", &text)
	}
	if !testing.Short() && (careful.Wins < 4 || careful.Wins > 20 || reckless.DeathsByDepth[0]+reckless.DeathsByDepth[1] > 15) {
		t.Errorf("the game is too hard or too easy:\n%s", &text)
	}
}

// TestAWholeRunSurvivesSaving plays a seed twice, once through a save and a load
// every so often.
func TestAWholeRunSurvivesSaving(t *testing.T) {
	config := game.Config{Seed: 2, Ghosts: []game.Ghost{{ID: "1", Name: "Ada", Depth: 2, Weapon: "mace"}}}
	want, err := Play(config, NewPlayer(Careful, Mixed))
	if err != nil {
		t.Fatal(err)
	}
	g, player := game.New(config), NewPlayer(Careful, Mixed)
	for action := range want.Actions {
		if action%499 == 0 {
			data, err := g.Save()
			if err == nil {
				g, err = game.Load(data)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		if _, err := g.Apply(player.Act(g.View())); err != nil {
			t.Fatal(err)
		}
	}
	if got := g.Summary(); !reflect.DeepEqual(got, want.Summary) {
		t.Errorf("got %+v\nwant %+v", got, want.Summary)
	}
}

func TestACancelledStudySaysSo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := (Study{Entrants: Entrants(), Kits: allKits, Runs: 1000}).Run(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
