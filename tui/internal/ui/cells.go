package ui

import (
	"github.com/ashen-depths/ashen-ssh/internal/term"
)

// These set cells directly, for what lies over the map and the boards. Pages use [Styles].

func (t Theme) rule(c term.Canvas, y int) {
	width, _ := c.Size()
	c.Sub(0, y, width, 1).Fill(term.Cell{Rune: '─', Style: t.Style(Line)})
}

// Band blanks row y in a style.
func Band(c term.Canvas, y int, style term.Style) {
	width, _ := c.Size()
	c.Sub(0, y, width, 1).Fill(term.Cell{Rune: ' ', Style: style})
}

// Box clears c, draws a border round it with a title, and returns the inside,
// less a column of padding on each side.
func (t Theme) Box(c term.Canvas, title string) term.Canvas {
	width, height := c.Size()
	line := t.Style(Line)
	c.Fill(term.Cell{Rune: '│', Style: line})
	c.Sub(1, 1, width-2, height-2).Fill(t.Blank())
	t.rule(c, 0)
	t.rule(c, height-1)
	c.Text(0, 0, "┌", line)
	c.Text(width-1, 0, "┐", line)
	c.Text(0, height-1, "└", line)
	c.Text(width-1, height-1, "┘", line)
	if title != "" {
		c.Text(2, 0, " "+Clip(title, width-6)+" ", t.Bold(Ember))
	}
	return c.Sub(2, 1, width-4, height-2)
}

// Middle returns the part of c that is centred and at most of the given size.
func Middle(c term.Canvas, width, height int) term.Canvas {
	fullWidth, fullHeight := c.Size()
	width, height = min(width, fullWidth), min(height, fullHeight)
	return c.Sub((fullWidth-width)/2, (fullHeight-height)/2, width, height)
}

// Center draws text in the middle of row y.
func Center(c term.Canvas, y int, text string, style term.Style) {
	width, _ := c.Size()
	c.Text(max(0, (width-Width(text))/2), y, text, style)
}

// Right draws text against the right edge of row y.
func Right(c term.Canvas, y int, text string, style term.Style) {
	width, _ := c.Size()
	c.Text(width-Width(text), y, text, style)
}
