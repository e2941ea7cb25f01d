package ui

import (
	"github.com/ashen-depths/ashen-ssh/internal/term"
)

// Page draws the frame of a full screen: a title, an aside to its right, a rule
// and the key hints. It returns the room between them, 76x20 at the least.
func (t Theme) Page(c term.Canvas, title, aside string, hints ...KeyHint) term.Canvas {
	width, height := c.Size()
	inner := min(width-4, maxPageWidth)
	column := c.Sub((width-inner)/2, 0, inner, height-1)
	column.Text(column.Text(0, 1, "♦ ", t.Style(Gold)), 1, title, t.Bold(Ember))
	Right(column, 1, aside, t.Style(Ash))
	t.Rule(column, 2)
	t.Hints(c, hints...)
	return column.Sub(0, 3, inner, height-4)
}

// Rule draws a line across row y.
func (t Theme) Rule(c term.Canvas, y int) {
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
	t.Rule(c, 0)
	t.Rule(c, height-1)
	c.Text(0, 0, "┌", line)
	c.Text(width-1, 0, "┐", line)
	c.Text(0, height-1, "└", line)
	c.Text(width-1, height-1, "┘", line)
	if title != "" {
		c.Text(2, 0, " "+Clip(title, width-6)+" ", t.Bold(Ember))
	}
	return c.Sub(2, 1, width-4, height-2)
}

// Popup is a Box in the middle of c, clear of the hints, whose inside has the given size.
func (t Theme) Popup(c term.Canvas, title string, width, height int) term.Canvas {
	fullWidth, fullHeight := c.Size()
	return t.Box(Middle(c.Sub(0, 0, fullWidth, fullHeight-1), width+4, height+2), title)
}

// Middle returns the part of c that is centred and at most of the given size.
func Middle(c term.Canvas, width, height int) term.Canvas {
	fullWidth, fullHeight := c.Size()
	width, height = min(width, fullWidth), min(height, fullHeight)
	return c.Sub((fullWidth-width)/2, (fullHeight-height)/2, width, height)
}

// Tabs draws a row of labels with one of them chosen.
func (t Theme) Tabs(c term.Canvas, y int, labels []string, chosen int) {
	x := 0
	for i, label := range labels {
		style := t.Style(Ash)
		if i == chosen {
			style = t.Inverse(Ember)
		}
		x = c.Text(x, y, " "+label+" ", style) + 1
	}
}
