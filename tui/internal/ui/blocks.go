package ui

import (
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
