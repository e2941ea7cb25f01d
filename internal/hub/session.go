package hub

import (
	"github.com/ashen-depths/ashen-ssh/internal/hub/accounts"
	"github.com/ashen-depths/ashen-ssh/internal/hub/fields"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/hub/moderation"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/hub/records"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
)

// Visitor is what the server knows of a connection.
type Visitor = presence.Visitor

// Session is one terminal or command: its connection, and a handle on each owner.
type Session struct {
	*presence.Conn
	Account *accounts.Session
	Runs    *runs.Session
	Matches *matches.Session
	Fields  *fields.Session
	Records *records.Reader

	moderation *moderation.Service
}

// Connect admits a visitor. Its error is worded for them. Close the session when they go.
func (h *Hub) Connect(visitor Visitor) (*Session, error) {
	conn, account, err := h.accounts.Connect(visitor)
	if err != nil {
		return nil, err
	}
	return &Session{
		Conn: conn, Account: account, Runs: h.runs.Open(conn, account), Matches: h.matches.Open(conn, account),
		Fields: h.fields.Open(conn, account), Records: h.records.For(conn), moderation: h.moderation,
	}, nil
}

// Admin refuses everyone who did not come with an admin key.
func (s *Session) Admin() (*moderation.Admin, error) { return s.moderation.Admin(s.Conn) }
