package dungeon

import (
	"strconv"
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/sim"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/screentest"
)

var usualKeys = keymap.Default(i18n.English)

// practise starts a practice run through the kit screen.
func practise(v *screentest.Visitor, seed uint64) *playScreen {
	Practice(v.Env, runs.Setup{Edition: game.FirstEdition, Seed: seed})
	v.Press("enter")
	return v.Top().(*playScreen)
}

func descend(v *screentest.Visitor) *playScreen {
	PlayNow(v.Env, store.SlotRanked)
	return v.Top().(*playScreen)
}

// simulate gives each view of a scripted run, with the actions that led to it,
// to visit, until that returns true. It reports whether it did.
func simulate(config game.Config, style sim.Style, visit func(*game.View, []game.Action) bool) bool {
	g, player := game.New(config), sim.NewPlayer(style, sim.Mixed)
	var actions []game.Action
	for v := g.View(); !visit(v, actions); v = g.View() {
		if v.Outcome != game.Playing {
			return false
		}
		actions = append(actions, player.Act(v))
		_, _ = g.Apply(actions[len(actions)-1]) // the players are never refused
	}
	return true
}

// playUntil finds a practice run that comes to a situation, and leaves the
// visitor playing it there. No test depends on what a particular seed holds.
func playUntil(t testing.TB, v *screentest.Visitor, style sim.Style, wanted func(*game.View) bool) *playScreen {
	t.Helper()
	return playFrom(t, v, runs.Setup{Edition: game.FirstEdition}, style, wanted)
}

// playSecondUntil is playUntil in the second edition.
func playSecondUntil(t testing.TB, v *screentest.Visitor, wanted func(*game.View) bool) *playScreen {
	t.Helper()
	return playFrom(t, v, runs.Setup{Edition: game.SecondEdition}, sim.Careful, wanted)
}

func playFrom(t testing.TB, v *screentest.Visitor, setup runs.Setup, style sim.Style, wanted func(*game.View) bool) *playScreen {
	t.Helper()
	for setup.Seed = range uint64(40) {
		var route []game.Action
		config := game.Config{Seed: setup.Seed, Edition: setup.Edition, Kit: setup.Kit, Heat: setup.Heat}
		if !simulate(config, style, func(view *game.View, actions []game.Action) bool { route = actions; return wanted(view) }) {
			continue
		}
		run, err := v.Session.Runs.Begin(store.SlotPractice, setup)
		screentest.Check(t, err)
		for _, action := range route {
			screentest.Check(t, run.Apply(action))
		}
		open(v.Env, run, nil)
		v.Canvas()
		return v.Top().(*playScreen)
	}
	t.Fatal("no run comes to that situation")
	return nil
}

// inTheOpen reports whether the hero is alone, with plain floor all round.
func inTheOpen(v *game.View) bool {
	for y := -2; y <= 2; y++ {
		for x := -2; x <= 2; x++ {
			if at := v.Hero.At.Add(game.Point{X: x, Y: y}); v.At(at).Terrain() != game.Floor || v.ItemAt(at) != nil {
				return false
			}
		}
	}
	return len(v.Monsters) == 0 && len(v.Offers) == 0 && len(v.Hero.Statuses) == 0
}

func facingOne(v *game.View) bool { return len(v.Monsters) == 1 && len(v.Offers) == 0 }

func turnText(v *game.View) string { return "Turn " + strconv.Itoa(v.Turn) }

func keyFor(step game.Point) string {
	for cmd, other := range keymap.Steps {
		if other == step {
			return usualKeys.Name(cmd)
		}
	}
	return ""
}

func lastLine(screen string) string { return screen[strings.LastIndexByte(screen, '\n')+1:] }
