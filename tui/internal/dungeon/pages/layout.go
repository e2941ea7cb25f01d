package pages

import (
	"slices"

	"charm.land/lipgloss/v2"

	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// twoColumns is the least width at which blocks stand side by side.
const twoColumns = 64

// gap is an empty line among [paragraphs].
const gap = " "

// paragraphs stacks the blocks that are not empty.
func paragraphs(blocks ...string) string {
	return ui.Stack(slices.DeleteFunc(slices.Clone(blocks), func(block string) bool { return lipgloss.Width(block) == 0 })...)
}

// squeezed stacks paragraphs, and gives up their gaps, the first first, to fit a height.
func squeezed(height int, blocks ...string) string {
	for {
		first, all := slices.Index(blocks, gap), paragraphs(blocks...)
		if first < 0 || lipgloss.Height(all) <= height {
			return all
		}
		blocks = slices.Concat(blocks[:first], blocks[first+1:])
	}
}

// beside puts a block to the right of another, from a column on.
func beside(left string, column int, right string) string {
	return lipgloss.JoinHorizontal(lipgloss.Top, ui.Fit(column, lipgloss.Height(left), left), right)
}

// An entry is a label and what it stands for, both styled already. The zero entry is an empty line.
type entry struct{ label, value string }

// labelled wraps each value in a column beside its label, or beneath it where that would be too narrow.
func labelled(width int, entries ...entry) string {
	const leastColumn, indent = 20, 2
	column, widest := 0, 0
	for _, e := range entries {
		column, widest = max(column, lipgloss.Width(e.label)+2), max(widest, lipgloss.Width(e.value))
	}
	lines := make([]string, len(entries))
	for i, e := range entries {
		switch {
		case e == entry{}:
			lines[i] = gap
		case width-column >= min(leastColumn, widest*3/4):
			lines[i] = beside(e.label, column, lipgloss.Wrap(e.value, width-column, ""))
		default:
			lines[i] = ui.Stack(e.label, ui.Indent(indent, lipgloss.Wrap(e.value, width-indent, "")))
		}
	}
	return ui.Stack(lines...)
}

// flowed runs blocks of one line on like words, never breaking one.
func flowed(width int, blocks ...string) string {
	var lines []string
	for _, block := range blocks {
		if last := len(lines) - 1; last >= 0 && lipgloss.Width(lines[last])+2+lipgloss.Width(block) <= width {
			lines[last] += "  " + block
		} else {
			lines = append(lines, block)
		}
	}
	return ui.Stack(lines...)
}

// A browser is a list with a box that tells more of the chosen row.
type browser struct {
	list                 ui.Table
	listWidth, boxHeight int // where they stand side by side
	title                string
	details              func(width int) []string // paragraphs
}

func (b browser) view(env *ui.Env) string {
	width, height := env.Room()
	return b.sized(env.Styles(), width, height)
}

func (b browser) sized(s ui.Styles, width, height int) string {
	const leastRows = 3
	if width >= twoColumns {
		boxWidth := width - b.listWidth - 1
		details := squeezed(height-2, b.details(boxWidth-ui.BoxFrame)...)
		box := s.Box(boxWidth, min(max(b.boxHeight, lipgloss.Height(details)+2), height), b.title, details)
		return beside(s.Table(b.listWidth, height, b.list), b.listWidth+1, box)
	}
	details := squeezed(height/2-2, b.details(width-ui.BoxFrame)...)
	rows := max(min(height/2, height-2-lipgloss.Height(details)), leastRows)
	return ui.Stack(ui.Fit(width, rows, s.Table(width, rows, b.list)), s.Box(width, height-rows, b.title, details))
}
