package game_test

import (
	"slices"
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
)

// tour fights whatever is awake, explores the rest, takes any relic and goes to
// the stairs, all by the autopilot. It returns its actions, and whether it got there.
func tour(g *game.Game) (actions []game.Action, arrived bool) {
	const mostActions = 1500
	var pilot autopilot.Pilot
	step := func(v *game.View, task *autopilot.Task) (game.Action, autopilot.Stop) {
		action, stop := task.Despite(autopilot.LowHealth).Next(v)
		if stop == autopilot.Sleeper {
			action, stop = task.Next(v)
		}
		if stop == autopilot.Barred {
			return autopilot.Engage(v, task.About())
		}
		return action, stop
	}
	for v := g.View(); len(actions) < mostActions; v = g.View() {
		action, stop := game.Wait(), autopilot.NoMonster
		if i := slices.IndexFunc(v.Monsters, func(m game.Monster) bool { return m.State != game.Asleep }); i >= 0 {
			action, stop = autopilot.Engage(v, &v.Monsters[i])
		}
		if stop != autopilot.Continue {
			action, stop = step(v, pilot.Explore())
		}
		switch locked := v.Cells.Any(func(c game.Cell) bool { return c.Terrain() == game.LockedReliquary }); {
		case len(v.Offers) > 0:
			action = game.Choose(0)
		case v.At(v.Hero.At).Terrain() == game.Reliquary, v.Theme == game.Dormitory && v.ItemAt(v.Hero.At) != nil:
			action = game.PickUp()
		case slices.ContainsFunc(v.Events, func(e game.Event) bool { return e.Kind == game.EventPushed && e.TargetNoun == game.TheHero }):
			action = game.Wait() // to walk straight back is to be thrown again
		case stop == autopilot.Continue:
		case locked && v.Theme == game.Arena, v.Cells.Any(func(c game.Cell) bool { return c.Terrain() == game.Reliquary && c.Fire() }):
			action = game.Wait()
		default:
			if action, stop = step(v, pilot.ToStairs(game.StairsDown)); stop == autopilot.Done {
				return actions, true
			} else if stop != autopilot.Continue {
				action = game.Wait()
			}
		}
		if err := g.ApplyUnhurt(action); err != nil {
			return actions, false
		}
		actions = append(actions, action)
	}
	return actions, false
}

func TestTheAutopilotCrossesEveryBranch(t *testing.T) {
	seeds := uint64(8)
	if testing.Short() {
		seeds = 1
	}
	for _, noun := range game.Branches() {
		for seed := range seeds {
			g := game.LateOnBranch(seed, noun)
			actions, arrived := tour(g)
			shrineLeft := g.View().Cells.Any(func(c game.Cell) bool {
				return c.Terrain() == game.LockedReliquary || c.Terrain() == game.Reliquary
			})
			if !arrived || shrineLeft {
				t.Errorf("%s, seed %d, after %d actions: at the stairs %v, relic left %v", noun, seed, len(actions), arrived, shrineLeft)
			}
		}
	}
}

// A tour stops to fight everything, and should still beat the fire more often than not.
func TestExploringRacesTheLibrarysFire(t *testing.T) {
	const runs = 8
	won := 0
	for seed := range uint64(runs) {
		g := game.LateOnBranch(seed, "floor.burning_library")
		before := len(g.View().Hero.Relics)
		tour(g)
		won += len(g.View().Hero.Relics) - before
	}
	if 2*won <= runs {
		t.Errorf("%d of %d tours reach the relic", won, runs)
	}
}

// BenchmarkLateBranch measures an action with its view over whole tours of each branch. The limit is 30 µs.
func BenchmarkLateBranch(b *testing.B) {
	const seeds = 4
	for _, noun := range game.Branches() {
		var tours [seeds][]game.Action
		for seed := range tours {
			tours[seed], _ = tour(game.LateOnBranch(uint64(seed), noun))
		}
		b.Run(noun.Key(), func(b *testing.B) {
			var (
				g    *game.Game
				left []game.Action
			)
			for seed := uint64(0); b.Loop(); left = left[1:] {
				if len(left) == 0 {
					b.StopTimer()
					g, left, seed = game.LateOnBranch(seed, noun), tours[seed], (seed+1)%seeds
					b.StartTimer()
				}
				_ = g.ApplyUnhurt(left[0])
				g.View()
			}
		})
	}
}

func TestStayingUnderAFallingRoofIsKnownToBeFatal(t *testing.T) {
	g := game.UnderLooseRock()
	doom := autopilot.Fatal(g.View(), game.Wait())
	if doom == nil || doom.Worst().Source != autopilot.ByRoof {
		t.Fatalf("waiting gives %v", doom)
	}
	if doom := autopilot.Fatal(g.View(), game.Move(game.Point{X: 1})); doom != nil {
		t.Errorf("stepping aside gives %v", doom)
	}
	if _, _ = g.Apply(game.Wait()); g.View().CauseNoun != game.HarmRockfall {
		t.Errorf("the hero has %d health left", g.View().Hero.HP)
	}
}
