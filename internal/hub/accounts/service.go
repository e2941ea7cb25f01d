// Package accounts decides who a visitor is, and makes every change to an
// account that its owner may ask for.
package accounts

import (
	"cmp"
	"errors"
	"net/netip"
	"sync"
	"sync/atomic"

	"github.com/ashen-depths/ashen-ssh/internal/hub/background"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/throttle"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
)

var errKeyRequired = i18n.Error("hub.account.key_required")

// Roster is who is connected.
type Roster interface {
	Connect(presence.Visitor, store.Account) (*presence.Conn, error)
	Move(*presence.Conn, store.Account) error
	Player(store.AccountID) *presence.Player
	Update(*presence.Player, store.Account)
	Reload(store.AccountID)
}

// Runs hears when an account may be watched no more.
type Runs interface{ DismissWatchers(store.AccountID) }

// Matches hears when an account has blocked someone.
type Matches interface{ RefuseBlocked(store.AccountID) }

// Config is what a Service works with. A limit of zero is no limit.
type Config struct {
	Store   *store.Store
	Tasks   *background.Group
	Roster  Roster
	Runs    Runs
	Matches Matches

	InviteOnly             bool
	RegistrationsPerMinute int // by address, as are the rest
	CodeTriesPerMinute     int
	RecordsPerDay          int
}

// Service admits visitors. It is safe for concurrent use.
type Service struct {
	store      *store.Store
	tasks      *background.Group
	roster     Roster
	runs       Runs
	matches    Matches
	inviteOnly bool

	registrations, codeTries, newRecords *throttle.Limiter[netip.Prefix]

	mu       sync.Mutex // a leaf: taken after a profile's
	profiles map[store.AccountID]*profile
}

// New returns a service with nobody connected.
func New(config Config) *Service {
	return &Service{
		store: config.Store, tasks: config.Tasks, roster: config.Roster, runs: config.Runs, matches: config.Matches,
		inviteOnly:    config.InviteOnly,
		registrations: throttle.PerMinute[netip.Prefix](config.RegistrationsPerMinute),
		codeTries:     throttle.PerMinute[netip.Prefix](config.CodeTriesPerMinute),
		newRecords:    throttle.PerDay[netip.Prefix](config.RecordsPerDay),
		profiles:      map[store.AccountID]*profile{},
	}
}

// Session is one connection's hold on its account. Its methods are safe for
// concurrent use, though those that change the account wait for the disk.
type Session struct {
	service *Service
	conn    *presence.Conn
	visitor presence.Visitor
	profile atomic.Pointer[profile]

	mu      sync.Mutex      // a leaf
	invite  keys.Code       // for Register
	adopted store.AccountID // the guest that Register will keep
}

// Connect admits a visitor. Its error is worded for them. Close the connection when they go.
func (sv *Service) Connect(visitor presence.Visitor) (*presence.Conn, *Session, error) {
	var account store.Account
	var err error
	if !visitor.Key.IsZero() {
		switch account, err = sv.store.AccountByKey(visitor.Key); {
		case errors.Is(err, store.ErrDamaged):
			return nil, nil, i18n.Error("hub.account.damaged", "Cause", err)
		case err != nil && !errors.Is(err, store.ErrNotFound):
			return nil, nil, err
		}
	} else if sv.inviteOnly {
		return nil, nil, errKeyRequired
	}
	s := &Session{service: sv, visitor: visitor}
	if err := s.checkBan(account.ID); err != nil {
		return nil, nil, err
	}
	if s.conn, err = sv.roster.Connect(visitor, account); err != nil {
		return nil, nil, err
	}
	s.profile.Store(sv.openProfile(account))
	s.conn.Follow(follower{s})
	if err := s.checkAgain(account.ID); err != nil {
		return nil, nil, err
	}
	return s.conn, s, nil
}

// become moves the session to an account.
func (s *Session) become(account store.Account) error {
	if err := s.checkBan(account.ID); err != nil {
		return err
	}
	if err := s.service.roster.Move(s.conn, account); err != nil {
		return err
	}
	return s.checkAgain(account.ID)
}

// checkAgain closes a session that was banned, or lost its key, while it was
// joining: whoever did that has looked for it too early to find it.
func (s *Session) checkAgain(id store.AccountID) error {
	err := cmp.Or(s.checkBan(id), s.checkKey(id))
	if err != nil {
		s.conn.End(i18n.M("hub.end.refused", "Error", err))
		s.conn.Close()
	}
	return err
}

func (s *Session) checkBan(id store.AccountID) error {
	switch ban, banned := s.service.store.Banned(id, s.visitor.Addr); {
	case !banned || s.visitor.Admin:
		return nil
	case ban.Reason == "":
		return i18n.Error("hub.account.banned")
	default:
		return i18n.Error("hub.account.banned_for", "Reason", ban.Reason)
	}
}

// checkKey returns nil if the session's key, if it needs one, still opens the account.
func (s *Session) checkKey(id store.AccountID) error {
	if id == 0 || s.visitor.Key.IsZero() {
		return nil
	}
	if account, err := s.service.store.AccountByKey(s.visitor.Key); err != nil || account.ID != id {
		return i18n.Error("hub.account.key_gone")
	}
	return nil
}

// follower keeps a session in step with its connection.
type follower struct{ *Session }

func (s follower) Appeared() {
	if id, tasks := s.conn.AccountID(), s.service.tasks; id != 0 && !tasks.Stopped() {
		tasks.Go(func() { s.welcome(id) })
	}
}

func (s follower) Left(*presence.Player) {
	former := s.profile.Load()
	if !s.conn.Closed() {
		s.profile.Store(s.service.openProfile(s.conn.Player().Account()))
	}
	former.awaitSettings() // or someone who came straight back would load the old ones
	s.service.closeProfile(former)
}

func (s *Session) welcome(id store.AccountID) {
	sv := s.service
	notices, err := sv.store.TakeNotices(id)
	for _, stored := range notices {
		s.conn.Notify(messageOf(stored))
	}
	if err := errors.Join(err, sv.store.Touch(id)); err != nil {
		sv.tasks.Log.Warn("recording a login", "account", id, "error", err)
	}
}

// messageOf returns what a stored notice says. One with no key that this build knows keeps its English.
func messageOf(stored store.Notice) i18n.Message {
	if key := i18n.Key(stored.Key); i18n.English.Has(key) {
		return i18n.M(key, "Name", stored.Name, "Run", stored.Run)
	}
	return i18n.Verbatim(stored.Text)
}

// expel ends the connections of an account that match.
func (sv *Service) expel(id store.AccountID, reason i18n.Message, match func(*presence.Conn) bool) {
	for _, c := range sv.roster.Player(id).Conns() {
		if match(c) {
			c.End(reason)
		}
	}
}
