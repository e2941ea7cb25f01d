package dungeon

import (
	"slices"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/sim"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/pages"
	"github.com/ashen-depths/ashen-ssh/tui/internal/screentest"
)

// doomed leaves the visitor where some step is certain to be fatal, and returns its key.
func doomed(t *testing.T, v *screentest.Visitor) (p *playScreen, key string) {
	p = playUntil(t, v, sim.Reckless, func(view *game.View) bool {
		if !facingOne(view) || view.Outcome != game.Playing {
			return false
		}
		blow, reaches := autopilot.Blow(view, &view.Monsters[0])
		key = keyFor(blow.At)
		return reaches && autopilot.Fatal(view, blow) != nil
	})
	return p, key
}

func TestAFatalMoveAsksFirst(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		p, key := doomed(t, ada)
		before := p.View
		ada.Press(key, pages.FatalKey) // typed ahead
		if screen := ada.Sees("That would kill you", "Too quick"); ada.Canvas().At(p.Camera.Place(before.Hero.At)).Rune != '@' {
			t.Errorf("the question hides the hero:\n%s", screen)
		}
		for _, b := range keymap.Defaults {
			for _, leftOver := range slices.Concat(b.Keys, []string{"enter", "Y"}) {
				ada.Pass(2 * pages.FatalPause)
				ada.Press(leftOver, leftOver)
			}
		}
		for range 100 { // held down
			ada.Pass(30 * time.Millisecond)
			ada.Press(pages.FatalKey)
		}
		ada.Send(clickAt(p.Camera.Place(before.Monsters[0].At)))
		if ada.Sees("That would kill you"); p.View != before {
			t.Fatal("a key left over from the fight answered")
		}
		ada.Press("esc")
		if ada.DoesNotSee("That would kill you"); p.View != before {
			t.Fatal("taking it back spent a turn")
		}
		ada.Press(key)
		ada.Pass(pages.FatalPause)
		ada.Press(pages.FatalKey)
		ada.Sees("You have died")
	})
}

func TestAFatalClickAsksToo(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		p, _ := doomed(t, ada)
		click := clickAt(p.Camera.Place(p.View.Monsters[0].At))
		ada.Send(click)
		ada.Send(click)
		ada.Sees("That would kill you")
	})
}
