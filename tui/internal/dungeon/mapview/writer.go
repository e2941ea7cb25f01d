package mapview

import (
	"strconv"

	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A lineWriter writes the pieces of one line from left to right, without building a string.
type lineWriter struct {
	canvas     term.Canvas
	theme      ui.Theme
	background ui.Ink
	x, y       int
}

func (w *lineWriter) text(ink ui.Ink, text string) *lineWriter {
	w.x = w.canvas.Text(w.x, w.y, text, w.theme.On(ink, w.background))
	return w
}

func (w *lineWriter) bold(ink ui.Ink, text string) *lineWriter {
	style := w.theme.On(ink, w.background)
	style.Attr |= term.Bold
	w.x = w.canvas.Text(w.x, w.y, text, style)
	return w
}

func (w *lineWriter) number(ink ui.Ink, n int) *lineWriter {
	var digits [20]byte
	return w.text(ink, string(strconv.AppendInt(digits[:0], int64(n), 10)))
}

// glyph writes a sign of one column.
func (w *lineWriter) glyph(ink ui.Ink, glyph rune) *lineWriter {
	style := w.theme.On(ink, w.background)
	style.Attr |= term.Bold
	w.canvas.Set(w.x, w.y, term.Cell{Rune: glyph, Style: style})
	w.x++
	return w
}

func (w *lineWriter) space() *lineWriter { return w.text(ui.Bone, " ") }

// word writes a label, and the space between it and its figure.
func (w *lineWriter) word(ink ui.Ink, l label) *lineWriter { return w.text(ink, l.text).text(ink, " ") }

// right moves on so that width columns end the line.
func (w *lineWriter) right(width int) *lineWriter {
	full, _ := w.canvas.Size()
	w.x = full - width
	return w
}

// next moves to the start of the next line.
func (w *lineWriter) next() *lineWriter {
	w.x, w.y = 0, w.y+1
	return w
}

// heading moves to row y, and rules it off with a title.
func (w *lineWriter) heading(y int, ink ui.Ink, title string) {
	width, _ := w.canvas.Size()
	w.canvas.Sub(0, y, width, 1).Fill(term.Cell{Rune: '─', Style: w.theme.On(ui.Line, w.background)})
	w.x, w.y = 1, y
	w.bold(ink, " ").bold(ink, title).bold(ink, " ")
}

func (w *lineWriter) fraction(value, full int) {
	w.right(digitCount(value)+digitCount(full)+2).number(ui.Bone, value).text(ui.Bone, "/").number(ui.Bone, full)
}

func digitCount(n int) int {
	var digits [20]byte
	return len(strconv.AppendInt(digits[:0], int64(n), 10))
}
