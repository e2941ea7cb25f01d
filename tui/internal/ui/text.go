package ui

import (
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/ashen-depths/ashen-ssh/internal/term"
)

// Width returns the number of cells that text takes.
func Width(text string) int { return term.TextWidth(text) }

// Clip shortens text to a width, ending it with an ellipsis if it was cut.
func Clip(text string, width int) string {
	if len(text) <= width {
		return text
	}
	return ansi.Truncate(text, max(width, 0), "…")
}

// Wrap breaks text into lines of at most width cells.
func Wrap(text string, width int) []string {
	if len(text) > width {
		text = ansi.Wrap(text, width, "")
	}
	return strings.Split(text, "\n")
}

// Paragraph draws wrapped text from row y down, and returns the row after it.
func Paragraph(c term.Canvas, y int, text string, style term.Style) int {
	width, _ := c.Size()
	for _, line := range Wrap(text, width) {
		c.Text(0, y, line, style)
		y++
	}
	return y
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

// Date writes the day of a moment, in UTC. Screens give dates and not ages,
// which would go stale on a screen that is only drawn when something changes.
func (e *Env) Date(at time.Time) string { return e.Lang.Date("date.short", at) }
