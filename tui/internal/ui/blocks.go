package ui

import (
	"strings"

	"charm.land/lipgloss/v2"
)

// Placeholder fills the place of something that is not there yet, such as the
// rows of a list, with a headline and a line of advice.
func (s Styles) Placeholder(width, height int, headline, advice string) string {
	return Centred(width, height, Stack(s.Paragraph(Bone, width, headline), s.Paragraph(Dim, width, advice)))
}

// Labelled puts a label of one line, in a column of its own, before a block.
func Labelled(labelWidth int, label, block string) string {
	return lipgloss.JoinHorizontal(lipgloss.Top, Fit(labelWidth-1, 1, label)+" ", block)
}

// Stack puts blocks one below another. An empty one is an empty line.
func Stack(blocks ...string) string { return strings.Join(blocks, "\n") }

// Spread puts two blocks of one line at the ends of a width. The right one is
// shortened, or left out, before the left one is.
func Spread(width int, left, right string) string {
	const gap, leastWorthShowing = 2, 12
	room := width - lipgloss.Width(left)
	if wanted := lipgloss.Width(right); wanted == 0 || room-gap < min(wanted, leastWorthShowing) {
		return Clip(left, width)
	}
	return left + lipgloss.PlaceHorizontal(room, lipgloss.Right, Clip(right, room-gap))
}

// Fit cuts and fills a block to exactly a size, without wrapping it.
func Fit(width, height int, block string) string {
	lines := make([]string, max(height, 0))
	copy(lines, strings.Split(block, "\n"))
	for i, line := range lines {
		if spare := width - lipgloss.Width(line); spare >= 0 {
			lines[i] += strings.Repeat(" ", spare)
		} else {
			lines[i] = lipgloss.PlaceHorizontal(width, lipgloss.Left, Clip(line, width))
		}
	}
	return Stack(lines...)
}

// Centred puts a block in the middle of a size, each line by its own width.
func Centred(width, height int, block string) string {
	block = lipgloss.NewStyle().Width(width).Align(lipgloss.Center).Render(block)
	return lipgloss.PlaceVertical(height, lipgloss.Center, block)
}
