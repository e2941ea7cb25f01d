package dungeon

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/sim"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/mapview"
	"github.com/ashen-depths/ashen-ssh/tui/internal/screentest"
)

func clickAt(x, y int) tea.Msg { return tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseLeft} }

func TestAClickTravels(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		p := playUntil(t, ada, sim.Careful, inTheOpen)
		goal := p.View.Hero.At.Add(game.Point{X: 2})
		if ada.Send(clickAt(p.Camera.Place(goal))); p.View.Hero.At != goal && len(p.View.Monsters) == 0 {
			t.Errorf("at %v, want %v", p.View.Hero.At, goal)
		}
	})
}

func TestInDangerASecondClickTakesOneStep(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		p := playUntil(t, ada, sim.Careful, func(v *game.View) bool {
			return facingOne(v) && len(v.Hero.Statuses) == 0 && v.Monsters[0].State == game.Asleep &&
				v.Monsters[0].At.Distance(v.Hero.At) > 3 && autopilot.Path(v, v.Monsters[0].At) != nil
		})
		before := p.View
		click := clickAt(p.Camera.Place(before.Monsters[0].At))
		if ada.Send(click); p.View != before {
			t.Fatal("the first click spent a turn")
		}
		ada.Sees("Click there again")
		want := autopilot.Path(before, before.Monsters[0].At)[0]
		if ada.Send(click); p.View.Hero.At != want || p.View.Turn != before.Turn+1 {
			t.Errorf("at %v after %d turns, want %v after one", p.View.Hero.At, p.View.Turn-before.Turn, want)
		}
	})
}

func TestHoveringOverBareFloorShowsTheWayAndHidesNoNews(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		p := playUntil(t, ada, sim.Careful, inTheOpen)
		goal := p.View.Hero.At.Add(game.Point{X: 2})
		x, y := p.Camera.Place(goal)
		ada.Send(tea.MouseMotionMsg{X: x, Y: y})
		newest, _ := words.Message(ada.Lang, p.View.History.Last(1)[0])
		screen := ada.Sees("Floor", newest)
		if ada.Canvas().At(p.Camera.Place(autopilot.Path(p.View, goal)[0])).Rune != '•' {
			t.Errorf("no path:\n%s", screen)
		}
	})
}

func TestTravellingFromTheMapOfTheFloor(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {100, 44}, {160, 50}} {
		screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
			ada := w.Join("Ada")
			ada.Width, ada.Height = size[0], size[1]
			p := playUntil(t, ada, sim.Careful, func(v *game.View) bool {
				return alone(v) && !autopilot.Low(v) && stepTo(v, game.StairsDown) != game.Point{}
			})
			start := p.View.Hero.At
			stairs := start.Add(stepTo(p.View, game.StairsDown))
			ada.Press("f5", "v")
			plan := mapview.PlanFor(size[0], size[1], start)
			if screen := ada.Canvas(); screen.At(plan.Place(start)).Rune != '@' || !strings.Contains(screen.String(), "click go there") {
				t.Fatalf("%v: no hero, or no hint:\n%s", size, screen)
			}
			if ada.Press(">"); p.View.Hero.At != stairs || p.panel != nil {
				t.Errorf("%v: > led to %v, want %v", size, p.View.Hero.At, stairs)
			}
			row := func(at game.Point) int { _, y := plan.Place(at); return y }
			ada.Press("f9", "v")
			ada.Send(clickAt(plan.Place(stairs)))
			if at := p.View.Hero.At; p.panel != nil || at.X != stairs.X || row(at) != row(stairs) {
				t.Errorf("%v: a click led to %v, want %v", size, at, stairs)
			}
		})
	}
}
