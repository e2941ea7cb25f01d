package hub

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/ashen-depths/ashen-ssh/internal/throttle"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
)

const (
	// RescueCodeLifetime is how long an admin's link code lasts: it has to reach its player first.
	RescueCodeLifetime = 48 * time.Hour
	maxAdminText       = 200
)

var errNotAdmin = errors.New("that is for admins, and this connection has no admin key")

// Admin is the power to run the server. What it does is logged under the admin's key.
type Admin struct {
	hub     *Hub
	session *Session
	log     *slog.Logger
}

// Admin refuses everyone who did not come with an admin key.
func (s *Session) Admin() (*Admin, error) {
	if !s.visitor.Admin {
		return nil, errNotAdmin
	}
	return &Admin{hub: s.hub, session: s, log: s.hub.log.With("admin", s.visitor.Key.Fingerprint())}, nil
}

// Connection is a session as an admin sees it.
type Connection struct {
	Visitor
	Name  string
	Since time.Time
	Doing string
}

// Who lists every session, commands included, by name.
func (a *Admin) Who() []Connection {
	h := a.hub
	var all []Connection
	h.mu.Lock()
	for _, p := range h.players {
		for _, s := range p.sessions {
			doing := "at a command"
			if s.shown || p.account.Bot {
				doing = h.presenceLocked(p).Doing()
			}
			if s.entrantLocked().player == p { // a bot's session is its owner's too
				all = append(all, Connection{s.visitor, p.account.Name, s.since, doing})
			}
		}
	}
	h.mu.Unlock()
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
	ended := a.end("An admin has ended your session", reason, func(account store.Account, _ Visitor) bool {
		return strings.EqualFold(account.Name, name)
	})
	if ended == 0 {
		return 0, fmt.Errorf("nobody called %.40q is online", name)
	}
	a.log.Info("kicked", "name", name, "reason", reason)
	return ended, nil
}

// end ends the matching sessions, other than the admin's own, and returns how many.
func (a *Admin) end(what, reason string, match func(store.Account, Visitor) bool) int {
	if reason != "" {
		what += ": " + strings.TrimSuffix(reason, ".")
	}
	a.hub.mu.Lock()
	defer a.hub.mu.Unlock()
	ended := map[*Session]bool{} // a bot's session is met under its owner too
	for _, p := range a.hub.players {
		for _, s := range p.sessions {
			if s != a.session && match(p.account, s.visitor) {
				s.End(what + ".")
				ended[s] = true
			}
		}
	}
	return len(ended)
}

// Ban keeps out an account, an address or a range, and ends the sessions that
// it covers, whose number it returns. Bans do not apply to admin keys.
func (a *Admin) Ban(target, reason string) (store.Ban, int, error) {
	ban, err := a.banOf(target)
	if err != nil {
		return ban, 0, err
	}
	if ban.Reason, err = oneLine(reason); err != nil {
		return ban, 0, err
	}
	if err := a.hub.store.AddBan(ban); err != nil {
		return ban, 0, err
	}
	a.log.Info("banned", "target", target, "reason", ban.Reason)
	return ban, a.end("You have been banned from this server", ban.Reason, func(account store.Account, v Visitor) bool {
		own := ban.Account != 0 && account.ID == ban.Account
		return !v.Admin && (own || ban.Prefix.Contains(v.Addr.Unmap().WithZone("")))
	}), nil
}

// Unban lifts the ban that Ban made of the same target.
func (a *Admin) Unban(target string) (store.Ban, error) {
	ban, err := a.banOf(target)
	if err != nil {
		return ban, err
	}
	if err := a.hub.store.RemoveBan(ban); errors.Is(err, store.ErrNotFound) {
		return ban, fmt.Errorf("there is no ban on exactly %s: `admin bans` lists them", target)
	} else if err != nil {
		return ban, err
	}
	a.log.Info("unbanned", "target", target)
	return ban, nil
}

// Bans lists the bans in force.
func (a *Admin) Bans() ([]store.Ban, error) { return a.hub.store.Bans() }

func (a *Admin) banOf(target string) (store.Ban, error) {
	target = strings.TrimSpace(target)
	if addr, err := netip.ParseAddr(target); err == nil {
		return store.Ban{Prefix: throttle.Network(addr)}, nil
	}
	if prefix, err := netip.ParsePrefix(target); err == nil {
		if prefix = prefix.Masked(); prefix.Addr().Is4In6() { // visitors' addresses are unmapped
			prefix = netip.PrefixFrom(prefix.Addr().Unmap(), prefix.Bits()-96)
		}
		return store.Ban{Prefix: prefix}, nil
	}
	account, err := a.account(target)
	switch {
	case err != nil:
		return store.Ban{}, fmt.Errorf("%w, and it is not an address or a range", err)
	case account.Bot:
		return store.Ban{}, errors.New("that is a bot: ban its owner")
	}
	return store.Ban{Account: account.ID, Name: account.Name}, nil
}

func (a *Admin) account(name string) (store.Account, error) {
	account, err := a.hub.store.AccountByName(name)
	if errors.Is(err, store.ErrNotFound) {
		return account, fmt.Errorf("no account is called %.40q", name)
	}
	return account, err
}

// Rename changes a player's name, and tells them at their next login.
func (a *Admin) Rename(name, newName string) (store.Account, error) {
	account, err := a.account(name)
	if err != nil {
		return account, err
	}
	renamed, err := a.hub.rename(account.ID, newName)
	if err != nil {
		return account, err
	}
	a.log.Info("renamed", "from", account.Name, "to", renamed.Name)
	return renamed, a.hub.store.Notify(account.ID, "An admin has changed your name to "+renamed.Name+".")
}

// Strike takes a run off the boards.
func (a *Admin) Strike(id store.RunID) (store.Run, error) {
	run, err := a.hub.store.Strike(id)
	if errors.Is(err, store.ErrNotFound) {
		return run, fmt.Errorf("there is no finished run %v", id)
	} else if err != nil {
		return run, err
	}
	a.log.Info("struck", "run", id, "name", run.Name, "score", run.Score)
	a.hub.reload(run.Account)
	return run, nil
}

// LinkCode returns a code with which a new key joins a player's account.
func (a *Admin) LinkCode(name string) (keys.Code, error) {
	account, err := a.account(name)
	if err != nil {
		return "", err
	}
	code, err := a.hub.store.NewLinkCode(account.ID, RescueCodeLifetime)
	if err == nil {
		a.log.Info("link code given", "name", account.Name)
	}
	return code, err
}

// Invite returns a code that admits one player to an invite-only server.
func (a *Admin) Invite(lifetime time.Duration) (keys.Code, error) {
	code, err := a.hub.store.NewInvite(lifetime)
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
		return 0, errors.New("there is nothing to broadcast")
	}
	a.log.Info("broadcast", "text", text)
	a.hub.mu.Lock()
	defer a.hub.mu.Unlock()
	for _, p := range a.hub.players {
		for _, s := range p.sessions {
			if s.shown {
				s.Notify("Admin: " + text)
				told++
			}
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
	if err := a.hub.store.SetMotd(text); err != nil {
		return err
	}
	a.log.Info("message of the day set", "text", text)
	a.hub.lobbyNews.announce()
	return nil
}

// oneLine makes an admin's words safe for anyone's screen.
func oneLine(text string) (string, error) {
	isGap := func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }
	text = strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, " "), isGap), " ")
	if utf8.RuneCountInString(text) > maxAdminText {
		return "", fmt.Errorf("that is too long: the most is %d characters", maxAdminText)
	}
	return text, nil
}
