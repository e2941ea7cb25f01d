package ui

import (
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
)

const (
	maxPageWidth = 110 // keeps lines readable in a very wide window
	frameRows    = 4   // an empty one, the title, a rule and the hints
)

// A Frame is what stands round the body of a page.
type Frame struct {
	Title string
	Aside string // to the right of the title, if there is room
	Hints []KeyHint
}

// Room returns the size of a framed page's body: 76x20 in a window of 80x24.
func (e *Env) Room() (width, height int) { return min(e.Width-4, maxPageWidth), e.Height - frameRows }

// Framed returns the view of a whole page. A body larger than [Env.Room] is cut.
func (e *Env) Framed(frame Frame, body string) tea.View {
	s := e.Styles()
	width, height := e.Room()
	title := Spread(width, s.Text(Gold, "♦ ")+s.Bold(Ember, frame.Title), s.Text(Ash, frame.Aside))
	column := Stack("", title, s.Rule(width), Fit(width, height, body))
	return tea.NewView(Stack(Indent((e.Width-width)/2, column), s.Hints(e.Width, frame.Hints...)))
}

// Floating returns the view of an [Overlay]: a box in the middle of the window, and its hints.
func (e *Env) Floating(box string, hints ...KeyHint) tea.View {
	placed := lipgloss.Place(e.Width, e.Height-1, lipgloss.Center, lipgloss.Center, lipgloss.NewStyle().MaxHeight(e.Height-1).Render(box))
	return tea.NewView(Stack(placed, e.Styles().Hints(e.Width, hints...)))
}

// Indent moves a block to the right.
func Indent(columns int, block string) string {
	margin := strings.Repeat(" ", max(columns, 0))
	return margin + strings.ReplaceAll(block, "\n", "\n"+margin)
}
