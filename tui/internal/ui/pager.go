package ui

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
)

// A Pager scrolls through a block that may be longer than its window. The zero
// Pager starts at the top.
type Pager struct {
	AtEnd bool // start at the end instead

	window *viewport.Model
	block  string
}

// Update follows the keys and the wheel, and reports whether msg was one of them.
func (p *Pager) Update(msg tea.Msg) bool {
	if p.window == nil { // not laid out yet
		_, moved := scrollStep(msg, 1, 1)
		return moved
	}
	step, moved := scrollStep(msg, p.window.Height(), p.window.TotalLineCount())
	p.window.SetYOffset(p.window.YOffset() + step)
	return moved
}

// View returns the lines of block that are in view. If there are more, a
// scrollbar takes the last column, so lay the block out for one column less.
func (p *Pager) View(s Styles, width, height int, block string) string {
	opening := p.window == nil
	if opening {
		p.window = new(viewport.New())
	}
	p.window.SetWidth(width)
	p.window.SetHeight(height)
	if block != p.block {
		p.block = block
		p.window.SetContent(block)
	}
	if opening && p.AtEnd || p.window.PastBottom() {
		p.window.GotoBottom()
	}
	if p.window.TotalLineCount() <= height {
		return block
	}
	p.window.SetWidth(width - 1)
	return s.Scrolled(width, height, p.window.View(), p.window.YOffset(), p.window.TotalLineCount())
}

// Scrolled puts a scrollbar down the last column of a block, which shows the
// lines from first on, out of a count that is more than its height.
func (s Styles) Scrolled(width, height int, block string, first, count int) string {
	if height <= 0 {
		return ""
	}
	thumb := max(1, height*height/count)
	top := min((height-thumb)*first/max(count-height, 1), height-thumb)
	bar := slices.Repeat([]string{s.Text(Line, "│")}, height)
	copy(bar[top:], slices.Repeat([]string{s.Text(Dim, "█")}, thumb))
	return lipgloss.JoinHorizontal(lipgloss.Top, Fit(width-1, height, block), strings.Join(bar, "\n"))
}
