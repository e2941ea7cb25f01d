package ui

import (
	tea "charm.land/bubbletea/v2"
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
