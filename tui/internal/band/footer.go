package band

import (
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// footer is what lies below the board.
type footer struct {
	wall   term.Canvas
	screen term.Canvas
	roomy  bool // the screen's last row is free
}

type hint struct{ key, action string }

// width is what a hint takes on the wall.
func (h hint) width() int { return ui.Width(h.key) + ui.Width(h.action) + 3 }

// drawFooter puts an aside on the wall, and the hints there too if the board leaves them no row.
func drawFooter(f footer, t ui.Theme, aside string, hints ...hint) {
	x := 0
	width, _ := f.wall.Size()
	if f.roomy {
		row := make([]ui.KeyHint, len(hints))
		for i, h := range hints {
			row[i] = ui.Hint(h.key, h.action)
		}
		t.Hints(f.screen, row...)
	} else {
		key, action := t.Bold(ui.Ember), t.Style(ui.Ash)
		for i, h := range hints {
			if last := len(hints) - 1; i < last && x+h.width()+hints[last].width() > width { // the last is the way out
				continue
			}
			x = f.wall.Text(f.wall.Text(x, 0, " ", action), 0, h.key, key)
			x = f.wall.Text(x, 0, " "+h.action+" ", action)
		}
	}
	if aside != "" && x+ui.Width(aside)+2 <= width {
		ui.Right(f.wall, 0, " "+aside+" ", t.Style(ui.Dim))
	}
}
