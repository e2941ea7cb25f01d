package pages

import (
	"strconv"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

type phrases struct {
	popup
	say    func(index int) error
	cursor ui.Cursor
}

// Phrases offers the set phrases.
func Phrases(env *ui.Env, host Host, say func(index int) error) ui.Page {
	return &phrases{popup: newPopup(env, host), say: say}
}

func (p *phrases) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch index, numbered := numberedRow(msg, len(presence.Phrases)); {
	case p.closes(msg, keymap.Say):
	case numbered:
		p.speak(index)
	case ui.Pressed(msg) == "enter":
		p.speak(p.cursor.At)
	default:
		p.cursor.Move(p.listKey(msg), len(presence.Phrases))
	}
	return p, nil
}

func (p *phrases) speak(index int) {
	p.host.ClosePanel()
	if err := p.say(index); err != nil {
		p.env.Refuse(err)
	}
}

func (p *phrases) View() tea.View {
	const margins = 8 // the marker, the number and their gaps
	env, s := p.env, p.env.Styles()
	var rows []ui.Row
	widest := 0
	for i, phrase := range presence.Phrases {
		text := env.T(phrase)
		rows, widest = append(rows, ui.Row{Cells: []string{strconv.Itoa(i + 1), text}}), max(widest, ui.Width(text))
	}
	width := p.inside(widest + margins)
	list := s.Table(width, len(rows), ui.TableOf([]ui.Column{{Width: 1, Ink: ui.Ember}, {}}, rows, &p.cursor))
	return p.overMap(s.Box(width+ui.BoxFrame, 0, env.T("dungeon.phrases.title"), list),
		env.Hint("enter", "dungeon.hint.say_it"), env.Hint("esc", "hint.cancel"))
}

// numberedRow returns the row, of those counted from 1, whose digit msg is.
func numberedRow(msg tea.Msg, count int) (index int, ok bool) {
	number, _ := strconv.Atoi(ui.Pressed(msg))
	return number - 1, number >= 1 && number <= count
}
