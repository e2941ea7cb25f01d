package pages

import (
	"strconv"

	"charm.land/lipgloss/v2"

	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// An option is one of a few things to choose between.
type option struct {
	name, aside string
	notes       []describe.Note
}

func paragraph(s ui.Styles, width int, note describe.Note) string {
	return s.Paragraph(note.Ink, width, note.Text)
}

// numbered lays out options for a box over the map, above a block. Where they
// are too tall for the window, only the one under the cursor has its notes.
func (p popup) numbered(width int, options []option, cursor *ui.Cursor, below string) string {
	const indent = 5
	s, height, chosen := p.env.Styles(), p.env.Height-3, -1
	if cursor != nil {
		chosen = cursor.At
	}
	layOut := func(inFull func(i int) bool) string {
		blocks := []string{gap}
		for i, o := range options {
			marker := "  "
			if i == chosen {
				marker = "► "
			}
			name := s.Text(ui.Ember, marker+strconv.Itoa(i+1)) + "  " + s.Bold(ui.Gold, o.name)
			block := ui.Spread(width-1, name, s.Text(ui.Frost, o.aside))
			for _, note := range o.notes {
				if inFull(i) {
					block = ui.Stack(block, ui.Indent(indent, paragraph(s, width-indent, note)))
				}
			}
			if i == chosen {
				block = s.On(ui.Selected, width, block)
			}
			blocks = append(blocks, block, gap)
		}
		return squeezed(height, append(blocks, below)...)
	}
	if all := layOut(func(int) bool { return true }); lipgloss.Height(all) <= height {
		return all
	}
	return ui.Fit(width, height, layOut(func(i int) bool { return i == max(chosen, 0) }))
}
