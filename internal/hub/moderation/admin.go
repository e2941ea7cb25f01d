// Package moderation is what an admin can do to a running server.
package moderation

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
)

const (
	// RescueCodeLifetime is how long an admin's link code lasts: it has to reach its player first.
	RescueCodeLifetime = 48 * time.Hour
	maxAdminText       = 200
)

// Roster is who is connected.
type Roster interface {
	Conns() []*presence.Conn
	PresenceOf(*presence.Player) presence.Presence
	Reload(store.AccountID)
	Changed()
}

// Accounts renames people.
type Accounts interface {
	Rename(id store.AccountID, name string) (store.Account, error)
}

// Service gives admins their powers. It has no state of its own.
type Service struct {
	store    *store.Store
	log      *slog.Logger
	roster   Roster
	accounts Accounts
}

// New returns a service that logs what admins do.
func New(st *store.Store, log *slog.Logger, roster Roster, accounts Accounts) *Service {
	return &Service{st, log, roster, accounts}
}

// Admin is the power to run the server. What it does is logged under the admin's key.
type Admin struct {
	service *Service
	conn    *presence.Conn
	log     *slog.Logger
}

// Admin refuses every connection that did not come with an admin key.
func (sv *Service) Admin(conn *presence.Conn) (*Admin, error) {
	visitor := conn.Visitor()
	if !visitor.Admin {
		return nil, i18n.Error("hub.admin.only")
	}
	return &Admin{sv, conn, sv.log.With("admin", visitor.Key.Fingerprint())}, nil
}

// Connection is a session as an admin sees it.
type Connection struct {
	presence.Visitor
	Name  string
	Since time.Time
	Doing i18n.Message
}

// Who lists every session, commands included, by name.
func (a *Admin) Who() []Connection {
	var all []Connection
	for _, c := range a.service.roster.Conns() {
		p, doing := c.Acting(), i18n.M("hub.doing.command")
		if c.Shown() || p.Account().Bot {
			doing = a.service.roster.PresenceOf(p).Doing()
		}
		all = append(all, Connection{c.Visitor(), p.Name(), c.Since(), doing})
	}
	slices.SortFunc(all, func(a, b Connection) int { return cmp.Or(cmp.Compare(a.Name, b.Name), a.Since.Compare(b.Since)) })
	return all
}

// Kick ends the sessions of a player and of their bots, and returns how many.
func (a *Admin) Kick(name, reason string) (int, error) {
	reason, err := oneLine(reason)
	if err != nil {
		return 0, err
	}
	name = strings.TrimSpace(name)
	why := i18n.M("hub.end.kicked")
	if reason != "" {
		why = i18n.M("hub.end.kicked_for", "Reason", strings.TrimSuffix(reason, "."))
	}
	ended := a.end(why, func(account store.Account, _ presence.Visitor) bool {
		return strings.EqualFold(account.Name, name)
	})
	if ended == 0 {
		return 0, i18n.Error("hub.admin.offline", "Name", fmt.Sprintf("%.40q", name))
	}
	a.log.Info("kicked", "name", name, "reason", reason)
	return ended, nil
}

// end ends the sessions that match as their player or their bot, other than the
// admin's own, and returns how many.
func (a *Admin) end(why i18n.Message, match func(store.Account, presence.Visitor) bool) (ended int) {
	for _, c := range a.service.roster.Conns() {
		if c != a.conn && (match(c.Player().Account(), c.Visitor()) || match(c.Acting().Account(), c.Visitor())) {
			c.End(why)
			ended++
		}
	}
	return ended
}

func (a *Admin) account(name string) (store.Account, error) {
	account, err := a.service.store.AccountByName(name)
	if errors.Is(err, store.ErrNotFound) {
		return account, i18n.Error("hub.admin.no_account", "Name", fmt.Sprintf("%.40q", name))
	}
	return account, err
}

// Rename changes a player's name, and tells them at their next login.
func (a *Admin) Rename(name, newName string) (store.Account, error) {
	account, err := a.account(name)
	if err != nil {
		return account, err
	}
	renamed, err := a.service.accounts.Rename(account.ID, newName)
	if err != nil {
		return account, err
	}
	a.log.Info("renamed", "from", account.Name, "to", renamed.Name)
	told := i18n.M("hub.notice.renamed", "Name", renamed.Name)
	return renamed, a.service.store.LeaveNotice(account.ID, store.Notice{Text: told.String(), Key: string(told.Key), Name: renamed.Name})
}

// Strike takes a run off the boards.
func (a *Admin) Strike(id store.RunID) (store.Run, error) {
	run, err := a.service.store.Strike(id)
	if errors.Is(err, store.ErrNotFound) {
		return run, i18n.Error("hub.run.not_found", "Run", id)
	} else if err != nil {
		return run, err
	}
	a.log.Info("struck", "run", id, "name", run.Name, "score", run.Score)
	a.service.roster.Reload(run.Account)
	return run, nil
}

// LinkCode returns a code with which a new key joins a player's account.
func (a *Admin) LinkCode(name string) (keys.Code, error) {
	account, err := a.account(name)
	if err != nil {
		return "", err
	}
	code, err := a.service.store.NewLinkCode(account.ID, RescueCodeLifetime)
	if err == nil {
		a.log.Info("link code given", "name", account.Name)
	}
	return code, err
}

// Invite returns a code that admits one player to an invite-only server.
func (a *Admin) Invite(lifetime time.Duration) (keys.Code, error) {
	code, err := a.service.store.NewInvite(lifetime)
	if err == nil {
		a.log.Info("invitation made")
	}
	return code, err
}

// Broadcast shows a line on every player's terminal, and returns how many.
func (a *Admin) Broadcast(text string) (told int, err error) {
	if text, err = oneLine(text); err != nil {
		return 0, err
	} else if text == "" {
		return 0, i18n.Error("hub.admin.no_text")
	}
	a.log.Info("broadcast", "text", text)
	for _, c := range a.service.roster.Conns() {
		if c.Shown() {
			c.Notify(i18n.M("hub.notice.broadcast", "Text", text))
			told++
		}
	}
	return told, nil
}

// SetMotd replaces the message of the day. An empty one removes it.
func (a *Admin) SetMotd(text string) error {
	text, err := oneLine(text)
	if err != nil {
		return err
	}
	if err := a.service.store.SetMotd(text); err != nil {
		return err
	}
	a.log.Info("message of the day set", "text", text)
	a.service.roster.Changed()
	return nil
}

// oneLine makes an admin's words safe for anyone's screen.
func oneLine(text string) (string, error) {
	isGap := func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }
	text = strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, " "), isGap), " ")
	if utf8.RuneCountInString(text) > maxAdminText {
		return "", i18n.Error("hub.admin.too_long", "N", maxAdminText)
	}
	return text, nil
}
