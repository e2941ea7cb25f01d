package ui

import (
	"cmp"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/term"
)

// Cursor is a place in a list that may be longer than its window.
type Cursor struct {
	At     int
	top    int
	height int
}

// Move follows the keys and the wheel over a list of count rows, and reports
// whether msg was one of them. It also keeps At inside a list that has shrunk.
func (c *Cursor) Move(msg tea.Msg, count int) bool {
	step, moved := scrollStep(msg, c.height, count)
	if _, isKey := msg.(Key); isKey && count > 0 && (step == 1 || step == -1) {
		c.At = (c.At + step + count) % count
	} else {
		c.At = max(0, min(c.At+step, count-1))
	}
	return moved
}

// Window returns the rows from first up to end that keep the cursor in view.
func (c *Cursor) Window(count, height int) (first, end int) {
	c.height = height
	c.At = max(0, min(c.At, count-1))
	c.top = max(0, min(max(c.top, c.At-height+1), c.At, count-height))
	return c.top, min(count, c.top+height)
}

// Scroll is a place in text that may be longer than its window.
type Scroll struct {
	Top    int // set it past the end to start at the end
	height int
}

// Move follows the keys and the wheel, and reports whether msg was one of them.
func (s *Scroll) Move(msg tea.Msg, count int) bool {
	step, moved := scrollStep(msg, s.height, count)
	s.Top = max(0, min(s.Top, count-s.height)+step)
	return moved
}

// Window returns the lines from first up to end that are in view.
func (s *Scroll) Window(count, height int) (first, end int) {
	s.height = height
	s.Top = max(0, min(s.Top, count-height))
	return s.Top, min(count, s.Top+height)
}

func scrollStep(msg tea.Msg, page, count int) (step int, ok bool) {
	switch msg := msg.(type) {
	case tea.MouseWheelMsg:
		step = map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}[msg.Button]
	case Key:
		switch msg.Name {
		case "up", "k", "8":
			step = -1
		case "down", "j", "2":
			step = 1
		case "pgup":
			step = -max(page-1, 2)
		case "pgdown":
			step = max(page-1, 2)
		case "home":
			step = -count - 2
		case "end":
			step = count + 2
		}
	}
	return step, step != 0
}

// Scrollbar marks, down the right edge of c, which of count rows are in view.
// It draws nothing when all of them are.
func (t Theme) Scrollbar(c term.Canvas, first, end, count int) {
	width, height := c.Size()
	if end-first >= count {
		return
	}
	c.Sub(width-1, 0, 1, height).Fill(term.Cell{Rune: '│', Style: t.Style(Line)})
	thumb := max(1, height*(end-first)/count)
	top := (height - thumb) * first / (count - (end - first))
	c.Sub(width-1, top, 1, thumb).Fill(term.Cell{Rune: '█', Style: t.Style(Dim)})
}

// Table fills c with a heading, if the columns have titles, and as many rows as
// fit. With a cursor it scrolls, and marks the row under it.
func (t Theme) Table(c term.Canvas, columns []Column, rows []Row, cursor *Cursor) {
	const marker, gap = 2, 2
	width, height := c.Size()
	spare, titled := width-marker, false
	for _, column := range columns {
		spare -= column.Width + gap
		titled = titled || column.Title != ""
	}
	drawRow := func(y int, cell func(i int) (string, term.Style)) {
		x := marker
		for i, column := range columns {
			room := column.Width
			if room == 0 {
				room = max(spare, 1)
			}
			text, style := cell(i)
			if text = Clip(text, room); column.Right {
				Right(c.Sub(x, y, room, 1), 0, text, style)
			} else {
				c.Text(x, y, text, style)
			}
			x += room + gap
		}
	}
	if titled {
		drawRow(0, func(i int) (string, term.Style) { return columns[i].Title, t.Style(Dim) })
		height--
		c = c.Sub(0, 1, width, height)
	}
	first, end := 0, min(len(rows), height)
	if cursor != nil {
		first, end = cursor.Window(len(rows), height)
		t.Scrollbar(c, first, end, len(rows))
	}
	for y, row := range rows[first:end] {
		background := Ground
		if cursor != nil && first+y == cursor.At {
			background = Selected
			Band(c.Sub(0, 0, width-1, height), y, t.On(Ember, Selected))
			c.Text(0, y, "►", t.On(Ember, Selected))
		}
		drawRow(y, func(i int) (string, term.Style) {
			return row.Cells[i], t.On(cmp.Or(row.Ink, columns[i].Ink, Bone), background)
		})
	}
}
