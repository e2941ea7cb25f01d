package home

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// choice is a row of a menu.
type choice struct {
	key, label, note string
	do               func()
}

// menu is a list of choices, each taken by its own key or with the cursor.
type menu struct {
	choices []choice
	cursor  ui.Cursor
}

func (m *menu) update(msg tea.Msg) {
	key, _ := msg.(ui.Key)
	if m.cursor.Move(msg, len(m.choices)) || key.Name == "" {
		return
	}
	if key.Name == "," { // what the "?" key types in a Russian layout
		key.Name = "?"
	}
	for i, choice := range m.choices {
		if key.Folded() == choice.key || i == m.cursor.At && (key.Name == "enter" || key.Name == "space") {
			m.cursor.At = i
			choice.do()
			return
		}
	}
}

func (m *menu) draw(c term.Canvas, t ui.Theme, labelWidth int) {
	rows := make([]ui.Row, len(m.choices))
	for i, choice := range m.choices {
		rows[i].Cells = []string{choice.key, choice.label, choice.note}
	}
	t.Table(c, []ui.Column{{Width: 1, Ink: ui.Ember}, {Width: labelWidth}, {Ink: ui.Ash}}, rows, &m.cursor)
}
