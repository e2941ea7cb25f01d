// Package term puts a Bubble Tea model on a terminal cheaply enough to do so
// a thousand times at once. Models draw on a [Canvas], a [Painter] turns what
// changed into bytes, and [Run] joins them to a client's input and output.
package term

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// wideTail is the rune of the cell under the right half of a wide rune.
const wideTail rune = -1

// frame is a whole screen of cells, with what its model wished for.
type frame struct {
	cells       []Cell
	stride      int
	bell, mouse bool
}

// Canvas is a rectangular window on a grid of cells, to be passed by value.
// Coordinates start at its own top left, and whatever falls outside is clipped.
type Canvas struct {
	frame         *frame
	x, y          int // origin in the frame
	width, height int

	// The part of the frame that may be drawn on: the canvas within its parents.
	left, top, right, bottom int
}

// NewCanvas returns a blank canvas.
func NewCanvas(width, height int) Canvas { return new(frame).reset(width, height) }

// reset blanks the frame at a new size, reusing its memory.
func (f *frame) reset(width, height int) Canvas {
	width, height = max(width, 0), max(height, 0)
	cells := f.cells
	if n := width * height; n > cap(cells) {
		cells = make([]Cell, n)
	} else {
		cells = cells[:n]
		clear(cells)
	}
	*f = frame{cells: cells, stride: width}
	return Canvas{frame: f, width: width, height: height, right: width, bottom: height}
}

// Size returns the canvas's width and height.
func (c Canvas) Size() (width, height int) { return c.width, c.height }

// Sub returns a window on c that shares its cells.
func (c Canvas) Sub(x, y, width, height int) Canvas {
	c.x, c.y = c.x+x, c.y+y
	c.width, c.height = max(width, 0), max(height, 0)
	c.left, c.top = max(c.left, c.x), max(c.top, c.y)
	c.right, c.bottom = min(c.right, c.x+c.width), min(c.bottom, c.y+c.height)
	return c
}

// Set puts a cell at x, y. Use [Canvas.Text] for runes that may be wide.
func (c Canvas) Set(x, y int, cell Cell) {
	if x, y = x+c.x, y+c.y; x >= c.left && x < c.right && y >= c.top && y < c.bottom {
		c.frame.cells[y*c.frame.stride+x] = cell
	}
}

// At returns the cell at x, y, or a blank one outside the canvas.
func (c Canvas) At(x, y int) Cell {
	if x, y = x+c.x, y+c.y; x >= c.left && x < c.right && y >= c.top && y < c.bottom {
		return c.frame.cells[y*c.frame.stride+x]
	}
	return Cell{}
}

// Row returns the cells of row y that are not clipped, to be changed in place.
// It is the fast way to draw many cells.
func (c Canvas) Row(y int) []Cell {
	if y += c.y; y < c.top || y >= c.bottom || c.left >= c.right {
		return nil
	}
	start := y * c.frame.stride
	return c.frame.cells[start+c.left : start+c.right : start+c.right]
}

// Fill sets every cell.
func (c Canvas) Fill(cell Cell) {
	first := c.Row(c.top - c.y)
	for x := range first {
		first[x] = cell
	}
	for y := c.top + 1; y < c.bottom; y++ {
		copy(c.Row(y-c.y), first)
	}
}

// Text draws one line of text and returns the column after it. Control
// characters, and others that take no room, are left out.
func (c Canvas) Text(x, y int, text string, style Style) (nextX int) {
	row, offset := c.Row(y), c.x-c.left
	for _, r := range text {
		width := runeWidth(r)
		if i := x + offset; width > 0 && i >= 0 && i+width <= len(row) {
			row[i] = Cell{r, style}
			if width == 2 {
				row[i+1] = Cell{wideTail, style}
			}
		}
		x += width
	}
	return x
}

// Bell asks for the terminal's bell to ring with this frame.
func (c Canvas) Bell() { c.frame.bell = true }

// WantMouse asks for mouse reports while this frame is on the screen. Without
// them the player can select and copy text.
func (c Canvas) WantMouse() { c.frame.mouse = true }

// String returns the canvas as plain lines without trailing spaces.
func (c Canvas) String() string {
	lines := make([]string, c.height)
	for y := range lines {
		var line strings.Builder
		row := c.Row(y)
		for x := 0; x < len(row); {
			r, width := glyphAt(row, x)
			line.WriteRune(r)
			x += width
		}
		lines[y] = strings.TrimRight(line.String(), " ")
	}
	return strings.Join(lines, "\n")
}

// TextWidth returns the number of columns that [Canvas.Text] takes for text.
func TextWidth(text string) int {
	width := 0
	for _, r := range text {
		width += runeWidth(r)
	}
	return width
}

// glyphAt returns what shows at row[x], and how wide it is. What cannot be
// shown, such as a control character or half a wide rune, is a space.
func glyphAt(row []Cell, x int) (r rune, width int) {
	r = row[x].Rune
	width = runeWidth(r)
	if width == 1 || width == 2 && x+1 < len(row) && row[x+1].Rune == wideTail {
		return r, width
	}
	return ' ', 1
}

// runeWidth returns the columns that r takes: 0 for all that is not printable.
func runeWidth(r rune) int {
	switch {
	case r >= ' ' && r <= '~', r >= '─' && r <= '◙': // ASCII; box drawing, blocks and shapes
		return 1
	case r < ' ':
		return 0
	}
	return unusualRuneWidth(r)
}

func unusualRuneWidth(r rune) int {
	switch {
	case r >= '®' && r <= 'ž':
		return 1
	case !unicode.IsGraphic(r), unicode.IsMark(r):
		return 0
	}
	return min(ansi.StringWidthWc(string(r)), 2)
}
