package home

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// keyring lists the account's keys.
type keyring struct {
	env    *ui.Env
	keys   []store.AccountKey
	cursor ui.Cursor
}

func (s *keyring) Update(msg tea.Msg) {
	s.keys = s.env.Session.Identity().Keys
	s.cursor.Move(msg, len(s.keys))
	switch key, _ := msg.(ui.Key); key.Folded() {
	case "esc", "q":
		s.env.Pop()
	case "x", "delete":
		s.remove(s.keys[s.cursor.At])
	}
}

func (s *keyring) remove(key store.AccountKey) {
	session, fingerprint := s.env.Session, key.Key.Fingerprint()
	s.env.Confirm("Remove this key?", fingerprint+"\n\nIt will no longer open your account.", func() {
		if err := session.RemoveKey(fingerprint); err != nil {
			s.env.Refuse(err)
		} else if key.Key == session.Visitor().Key {
			session.End("This key has been removed from the account.")
		}
	})
}

func (s *keyring) Draw(c term.Canvas) {
	t := s.env.Theme
	body := t.Page(c, "Your keys", "any of them opens your account", ui.Hint("↑↓", "choose"), ui.Hint("x", "remove"), ui.Hint("esc", "back"))
	rows := make([]ui.Row, len(s.keys))
	for i, key := range s.keys {
		rows[i].Cells = []string{key.Key.Fingerprint(), ui.Date(key.Added), either(key.Key == s.env.Session.Visitor().Key, "in use", "")}
	}
	t.Table(body, []ui.Column{{Title: "Fingerprint", Width: 50}, {Title: "Added", Width: 11, Ink: ui.Ash}, {Ink: ui.Gold}}, rows, &s.cursor)
}
