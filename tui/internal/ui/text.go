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

// Date writes the day of a moment, in UTC. Screens give dates and not ages,
// which would go stale on a screen that is only drawn when something changes.
func (e *Env) Date(at time.Time) string { return e.Lang.Date("date.short", at) }
