package term

import (
	"slices"
	"strconv"
	"unicode/utf8"
)

// minErase is the shortest run of blanks that is cheaper to erase than to print.
const minErase = 4

// Painter turns canvases into the bytes that bring a terminal up to date. It
// remembers what it has sent, so an unchanged canvas costs nothing. The zero
// Painter is ready to use, and starts by clearing the screen.
type Painter struct {
	shown         []Cell
	width, height int
	x, y          int // the cursor; x is width after the last column, where terminals differ
	pen           Style
}

// Paint appends to out the bytes that make the terminal show c, and returns it.
func (p *Painter) Paint(out []byte, c Canvas) []byte {
	if p.shown == nil || c.width != p.width || c.height != p.height {
		*p = Painter{shown: make([]Cell, c.width*c.height), width: c.width, height: c.height}
		out = append(out, "\x1b[m\x1b[H\x1b[2J"...)
	}
	for y := range p.height {
		row := c.Row(y)
		if shown := p.shown[y*p.width:][:len(row)]; !slices.Equal(row, shown) {
			out = p.paintRow(out, y, row, shown)
			copy(shown, row)
		}
	}
	return out
}

// Forget makes the next Paint clear the screen and send everything.
func (p *Painter) Forget() { p.shown = nil }

func (p *Painter) paintRow(out []byte, y int, row, shown []Cell) []byte {
	blankFrom := len(row)
	for blankFrom > 0 && isBlank(row[blankFrom-1]) && row[blankFrom-1].Style.BG == 0 {
		blankFrom--
	}
	for x := 0; x < len(row); {
		if looksSame(row, shown, x) {
			x++
			continue
		}
		out = p.moveTo(out, x, y, row)
		// Erasing is kept to the default background: GNU screen and a few
		// others do not erase in colour.
		if x >= blankFrom && len(row)-x >= minErase {
			return append(p.setPen(out, Style{FG: p.pen.FG}), "\x1b[K"...)
		}
		r, width := glyphAt(row, x)
		out = utf8.AppendRune(p.setPen(out, p.penFor(row[x])), r)
		x += width
		p.x = x
	}
	return out
}

// looksSame reports whether column x needs no painting. Wide runes, old or new,
// are always painted, since writing on half of one destroys the other half.
func looksSame(row, shown []Cell, x int) bool {
	cell, old := row[x], shown[x]
	if old.Rune == wideTail || x+1 < len(row) && (row[x+1].Rune == wideTail || shown[x+1].Rune == wideTail) {
		return false
	}
	return cell == old || isBlank(cell) && isBlank(old) && cell.Style.BG == old.Style.BG
}

// isBlank reports whether only the cell's background shows.
func isBlank(c Cell) bool {
	return (c.Rune == 0 || c.Rune == ' ') && c.Style.Attr&(Underline|Reverse) == 0
}

// penFor returns the style nearest the present pen that shows cell rightly.
func (p *Painter) penFor(cell Cell) Style {
	if isBlank(cell) {
		return Style{FG: p.pen.FG, BG: cell.Style.BG, Attr: p.pen.Attr &^ (Underline | Reverse)}
	}
	return cell.Style
}

// moveTo puts the cursor at x in row y by the shortest means.
func (p *Painter) moveTo(out []byte, x, y int, row []Cell) []byte {
	fromX, fromY := p.x, p.y
	p.x, p.y = x, y
	if y == fromY && x >= fromX {
		if gap := row[fromX:x]; len(gap) < 4 && p.canReprint(gap) {
			for _, cell := range gap {
				out = append(out, byte(max(cell.Rune, ' ')))
			}
			return out
		}
		return append(strconv.AppendInt(append(out, "\x1b["...), int64(x-fromX), 10), 'C')
	}
	out = strconv.AppendInt(append(out, "\x1b["...), int64(y+1), 10)
	if x > 0 {
		out = strconv.AppendInt(append(out, ';'), int64(x+1), 10)
	}
	return append(out, 'H')
}

// canReprint reports whether the cells are one byte each with the present pen.
func (p *Painter) canReprint(cells []Cell) bool {
	for _, cell := range cells {
		if cell.Rune < 0 || cell.Rune > '~' || p.penFor(cell) != p.pen {
			return false
		}
	}
	return true
}

// attrCodes pairs each attribute with the SGR code that sets it.
var attrCodes = [...]struct {
	attr Attr
	code int
}{{Bold, 1}, {Faint, 2}, {Italic, 3}, {Underline, 4}, {Reverse, 7}}

// setPen appends one SGR sequence holding only what differs from the pen.
func (p *Painter) setPen(out []byte, style Style) []byte {
	from := p.pen
	p.pen = style
	switch style {
	case from:
		return out
	case Style{}:
		return append(out, "\x1b[m"...)
	}
	out = append(out, "\x1b["...)
	if from.Attr&^style.Attr != 0 {
		out, from = appendParam(out, 0), Style{}
	}
	for _, a := range attrCodes {
		if style.Attr&^from.Attr&a.attr != 0 {
			out = appendParam(out, a.code)
		}
	}
	if style.FG != from.FG {
		out = appendColor(out, style.FG, 30)
	}
	if style.BG != from.BG {
		out = appendColor(out, style.BG, 40)
	}
	out[len(out)-1] = 'm'
	return out
}

// appendColor appends the parameters for c; base is 30 for text, 40 for background.
func appendColor(out []byte, c Color, base int) []byte {
	low := int(uint8(c))
	switch c & colorKind {
	case ansiColor:
		if low >= 8 {
			return appendParam(out, base+60+low-8)
		}
		return appendParam(out, base+low)
	case indexedColor:
		return appendParam(append(appendParam(out, base+8), "5;"...), low)
	case rgbColor:
		out = append(appendParam(out, base+8), "2;"...)
		return appendParam(appendParam(appendParam(out, int(uint8(c>>16))), int(uint8(c>>8))), low)
	}
	return appendParam(out, base+9)
}

func appendParam(out []byte, n int) []byte {
	return append(strconv.AppendInt(out, int64(n), 10), ';')
}
