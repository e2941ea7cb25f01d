package matches

import (
	"errors"
	"slices"
	"sync/atomic"

	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

// Account is who a session plays as. SpendRecord is called under the service's lock.
type Account interface {
	Keep() (store.Account, error)
	Member() (store.Account, error)
	SpendRecord() error
}

// Session is one connection's way to paper band. Its methods are safe for
// concurrent use, though some wait for the disk.
type Session struct {
	service *Service
	conn    *presence.Conn
	account Account
	posted  atomic.Pointer[postedDuels]

	// Guarded by the service's lock.
	handles []*Match
	bot     *connectedBot
}

// entrant is a player and the session that will play for them. A house bot has no session.
type entrant struct {
	*presence.Player
	session *Session
}

// Open returns the session of a new connection, which ends when that closes.
func (sv *Service) Open(conn *presence.Conn, account Account) *Session {
	s := &Session{service: sv, conn: conn, account: account}
	conn.Follow(follower{s})
	sv.mu.Lock()
	defer sv.unlock()
	sv.sessions[conn] = s
	s.postLocked()
	return s
}

// entrant returns whom the session plays for: its bot if it has one, or else its player.
func (s *Session) entrant() entrant { return entrant{s.conn.Acting(), s} }

// isOver reports whether the session may take up nothing more. That is so once it
// has been asked to end: one whose bot has been replaced would play as the owner.
// One that is not over will be told to give up what it takes under the service's lock.
func (s *Session) isOver() bool {
	select {
	case <-s.conn.Done():
		return true
	default:
		return s.service.tasks.Stopped()
	}
}

// Stopping reports whether the server is shutting down.
func (s *Session) Stopping() bool { return s.service.tasks.Stopped() }

// follower keeps a session in step with its connection.
type follower struct{ *Session }

// Appeared takes the player's seat even from another session, whose link may have died unnoticed.
func (s follower) Appeared() {
	sv, p := s.service, s.conn.Player()
	sv.mu.Lock()
	defer sv.unlock()
	if seat := sv.seats[p.ID()]; seat != nil {
		sv.sitLocked(seat, s.Session)
	}
	for _, c := range sv.challengesToLocked(p) {
		c.to, c.Away = p, false
		sv.touchLocked(c.from.session)
	}
}

func (s follower) Left(former *presence.Player) {
	if handle := s.Duels().Match; handle != nil {
		// Nobody need wait for an account that has been deleted.
		if _, err := s.service.store.Account(handle.seat.account.ID); errors.Is(err, store.ErrNotFound) {
			handle.play(func(seat *seat) { seat.concede(Disconnected) })
		}
	}
	s.service.mu.Lock()
	defer s.service.unlock()
	s.leaveLocked(former)
	if s.conn.Closed() {
		delete(s.service.sessions, s.conn)
	}
}

// leaveLocked gives up all that the session has, as p or as its bot.
func (s *Session) leaveLocked(p *presence.Player) {
	sv := s.service
	if s.bot != nil {
		p = s.bot.Player
		sv.dismissBotLocked(s.bot)
	}
	sv.touchLocked(s)
	s.withdrawLocked(p)
	for _, handle := range slices.Clone(s.handles) {
		handle.leaveLocked()
	}
	if sv.latest(p).Shown() {
		return
	}
	for _, c := range sv.challengesToLocked(p) {
		if !c.Away {
			sv.refuseLocked(c, i18n.M("hub.challenge.left", "Name", p.Name()))
		}
	}
}
