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

// measure plays an entrant on the first seeds, and returns its figures and the
// report's text. It is a coarse guard: docs/balance.md has the real measurement.
func measure(t *testing.T, entrant Entrant, runs int) (Figures, string) {
	t.Helper()
	report, err := Study{Entrants: []Entrant{entrant}, Kits: allKits, FirstSeed: 1, Runs: runs}.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	if err := report.WriteText(&text); err != nil {
		t.Fatal(err)
	}
	if got := report.Players[0].Runs; got != runs {
		t.Fatalf("%d runs were counted, not %d", got, runs)
	}
	return report.Players[0].Figures, text.String()
}

func TestTheRecklessPassFloorTwoAndThenDie(t *testing.T) {
	runs := 90
	if testing.Short() {
		runs = 6
	}
	f, text := measure(t, Entrants()[0], runs)
	early := f.DeathsByDepth[0] + f.DeathsByDepth[1]
	if percent(f.Wins, runs) >= 3 || !testing.Short() && percent(early, runs) >= 50 {
		t.Errorf("the game is too easy, or starts too hard:\n%s", text)
	}
}

func TestTheCarefulSometimesWin(t *testing.T) {
	runs := 21
	if testing.Short() {
		runs = 2
	}
	f, text := measure(t, Entrants()[2], runs)
	wins := percent(f.Wins, runs)
	if f.DeathsByDepth[0] > 1 || !testing.Short() && (wins < 10 || wins > 70) {
		t.Errorf("the game is too hard or too easy:\n%s", text)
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
