package dungeon

import (
	"strconv"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// phrasePanel offers the set phrases.
type phrasePanel struct {
	say    func(index int) error
	cursor ui.Cursor
}

func (p *phrasePanel) update(s *stage, msg tea.Msg) {
	key, _ := msg.(ui.Key)
	number, _ := strconv.Atoi(key.Name)
	switch {
	case s.closes(msg, cmdSay):
		return
	case number >= 1 && number <= len(presence.Phrases):
		p.cursor.At = number - 1
	case key.Name != "enter":
		p.cursor.Move(s.listKey(msg), len(presence.Phrases))
		return
	}
	s.panel = nil
	if err := p.say(p.cursor.At); err != nil {
		s.env.Refuse(err)
	}
}

func (p *phrasePanel) draw(s *stage, c term.Canvas) {
	t := s.env.Theme
	s.draw(c, t)
	var rows []ui.Row
	for i, phrase := range presence.Phrases {
		rows = append(rows, ui.Row{Cells: []string{strconv.Itoa(i + 1), s.env.T(phrase)}})
	}
	t.Table(popOverMap(c, t, "Say", 22, len(rows)), []ui.Column{{Width: 1, Ink: ui.Ember}, {}}, rows, &p.cursor)
	t.Hints(c, ui.Hint("enter", "or a number: say it"), ui.Hint("esc", "cancel"))
}
