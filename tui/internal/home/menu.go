package home

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// choice is a row of a menu.
type choice struct {
	key   string
	label i18n.Key
	note  string
	do    func()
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

func (m *menu) view(env *ui.Env, width, height, labelWidth int) string {
	return env.Styles().Table(width, height, ui.Table{
		Columns: []ui.Column{{Width: 1, Ink: ui.Ember}, {Width: labelWidth}, {Ink: ui.Ash}},
		Count:   len(m.choices),
		Cursor:  &m.cursor,
		Row: func(i int) ui.Row {
			choice := m.choices[i]
			return ui.Row{Cells: []string{choice.key, env.T(choice.label), choice.note}}
		},
	})
}

func isBack(msg tea.Msg) bool { return ui.Pressed(msg) == "esc" || ui.Pressed(msg) == "q" }
