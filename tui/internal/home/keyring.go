package home

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// keyring lists the account's keys.
type keyring struct {
	ui.Still
	env    *ui.Env
	keys   []store.AccountKey
	cursor ui.Cursor
}

func (s *keyring) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	s.keys = s.env.Session.Account.Identity().Keys
	s.cursor.Move(msg, len(s.keys))
	switch ui.Pressed(msg) {
	case "esc", "q":
		s.env.Pop()
	case "x", "delete":
		s.remove(s.keys[s.cursor.At])
	}
	return s, nil
}

func (s *keyring) remove(key store.AccountKey) {
	session, fingerprint := s.env.Session, key.Key.Fingerprint()
	s.env.Confirm(s.env.T("keyring.remove"), s.env.T("keyring.remove_text", "Fingerprint", fingerprint), func() {
		if err := session.Account.RemoveKey(fingerprint); err != nil {
			s.env.Refuse(err)
		} else if key.Key == session.Visitor().Key {
			session.End(i18n.M("keyring.removed"))
		}
	})
}

func (s *keyring) View() tea.View {
	env := s.env
	rows := make([]ui.Row, len(s.keys))
	for i, key := range s.keys {
		rows[i].Cells = []string{key.Key.Fingerprint(), env.Date(key.Added), either(key.Key == env.Session.Visitor().Key, env.T("keyring.in_use"), "")}
	}
	columns := []ui.Column{{Title: env.T("keyring.fingerprint"), Width: 50}, {Title: env.T("keyring.added"), Width: 11, Ink: ui.Ash, Optional: true}, {Ink: ui.Gold}}
	width, height := env.Room()
	return env.Framed(ui.Frame{
		Title: env.T("keyring.title"), Aside: env.T("keyring.aside"),
		Hints: []ui.KeyHint{env.Hint("↑↓", "hint.choose"), env.Hint("x", "keyring.hint_remove"), env.Hint("esc", "hint.back")},
	}, env.Styles().Table(width, height, ui.TableOf(columns, rows, &s.cursor)))
}
