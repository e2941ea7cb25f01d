package mapview

import (
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A gauge is the colour of a bar that has its words written across it.
type gauge struct {
	dark, light           ui.RGB
	darkIndex, lightIndex uint8
	basic                 uint8
}

var (
	healthGauge     = gauge{rgb(150, 36, 36), rgb(244, 160, 150), 88, 217, 1}
	lowHealthGauge  = gauge{rgb(226, 40, 30), rgb(255, 110, 96), 160, 203, 9}
	experienceGauge = gauge{rgb(78, 66, 150), rgb(196, 186, 246), 60, 183, 4}
	foodGauge       = gauge{rgb(104, 78, 26), rgb(232, 204, 130), 94, 186, 3}
	abilityGauge    = gauge{rgb(24, 92, 116), rgb(160, 214, 232), 24, 153, 6}
	enemyGauge      = gauge{rgb(98, 30, 30), rgb(244, 184, 172), 52, 217, 1}
)

// fill turns the line just written into a bar, from a column on, and ends the
// line. Any value above zero shows, and so does any loss.
func (w *lineWriter) fill(from, value, full int, g gauge) {
	t, row := w.theme, w.canvas.Row(w.y)
	w.next()
	if len(row) <= from {
		return
	}
	row = row[from:]
	filled := 0
	if value >= full {
		filled = len(row)
	} else if value > 0 {
		filled = max(1, value*len(row)/full)
	}
	colour, track := t.Pick(g.dark, g.darkIndex, 0), t.Pick(rgb(38, 32, 34), 235, 0)
	if t.Light {
		colour, track = t.Pick(g.light, g.lightIndex, 0), t.Pick(rgb(222, 212, 196), 253, 0)
	}
	for x := range row {
		switch shaded := t.Depth >= term.Colors256; {
		case shaded && x < filled:
			row[x].Style.BG = colour
		case shaded:
			row[x].Style.BG = track
		case x < filled && t.Depth == term.Colors16:
			row[x].Style = term.Style{FG: term.ANSI(15), BG: term.ANSI(g.basic)}
		case x < filled:
			row[x].Style.Attr |= term.Reverse
		}
	}
}
