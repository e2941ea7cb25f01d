package band

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// footer is what lies below the board.
type footer struct {
	wall   term.Canvas
	screen term.Canvas
	roomy  bool   // the screen's last row is free
	zoom   hint   // joins the hints, unless it is zero
	call   string // says that the game waits for the viewer, unless it is empty
}

type hint struct{ key, action string }

// width is what a hint takes on the wall.
func (h hint) width() int { return ui.Width(h.key) + ui.Width(h.action) + 3 }

// draw writes a hint on a wall, and returns the column after it.
func (h hint) draw(wall term.Canvas, x int, t ui.Theme) int {
	action := t.Style(ui.Ash)
	x = wall.Text(wall.Text(x, 0, " ", action), 0, h.key, t.Bold(ui.Ember))
	return wall.Text(x, 0, " "+h.action+" ", action)
}

// ask lays a question that matters across the wall.
func (f footer) ask(t ui.Theme, question string) {
	ui.Band(f.wall, 0, t.Inverse(ui.Blood))
	ui.Center(f.wall, 0, question, t.Inverse(ui.Blood))
}

// drawFooter puts the call and an aside on the wall, and the hints there too if the board leaves them no row.
// When they do not all fit, the aside gives way first, and then the hints.
func drawFooter(f footer, t ui.Theme, aside string, hints ...hint) {
	x := 0
	width, _ := f.wall.Size()
	call := either(f.call == "", "", " "+f.call+" ")
	spare := width - ui.Width(call)
	if f.zoom != (hint{}) && len(hints) > 0 {
		hints = slices.Insert(hints, min(2, len(hints)-1), f.zoom)
	}
	if f.roomy {
		row := make([]ui.KeyHint, len(hints))
		for i, h := range hints {
			row[i] = ui.Hint(h.key, h.action)
		}
		t.Hints(f.screen, row...)
	} else {
		for i, h := range hints {
			if last := len(hints) - 1; i < last && x+h.width()+hints[last].width() > spare { // the last is the way out
				continue
			}
			x = h.draw(f.wall, x, t)
		}
	}
	switch _, height := f.screen.Size(); {
	case call == "":
	case spare < 0 && f.roomy:
		ui.Right(f.screen, height-1, call, t.Inverse(ui.Ember))
	default:
		x = f.wall.Text(min(max(x, spare/2), max(spare, 0)), 0, call, t.Inverse(ui.Ember))
	}
	if aside != "" && x+ui.Width(aside)+2 <= width {
		ui.Right(f.wall, 0, " "+aside+" ", t.Style(ui.Dim))
	}
}
