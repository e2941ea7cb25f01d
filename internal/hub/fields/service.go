// Package fields owns the live fields, where paper band is played by whoever
// drops in, and the format of their replays.
package fields

import (
	"slices"
	"strings"
	"sync"

	"github.com/ashen-depths/ashen-ssh/arena/field"
	"github.com/ashen-depths/ashen-ssh/internal/hub/background"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

// Roster is told when what somebody is doing has changed. That takes no lock.
type Roster interface{ Changed() }

// Store is where rounds go.
type Store interface {
	RecordRound(store.Round, []byte) (store.Round, error)
}

// Account is who a session plays as. Speaking needs a stored account, and playing does not.
type Account interface {
	Keep() (store.Account, error)
	SpendRecord() error
}

// Service is safe for concurrent use.
type Service struct {
	store  Store
	tasks  *background.Group
	roster Roster

	// mu is taken to join or leave a field, before that field's lock, and never to play.
	mu      sync.Mutex
	fields  []*liveField
	handles map[*presence.Conn]*Handle
}

// New returns a service with no field open.
func New(st Store, tasks *background.Group, roster Roster) *Service {
	return &Service{store: st, tasks: tasks, roster: roster, handles: map[*presence.Conn]*Handle{}}
}

// forget closes a field whose goroutine is ending, for whatever reason.
func (sv *Service) forget(f *liveField) {
	sv.mu.Lock()
	defer sv.mu.Unlock()
	sv.fields = slices.DeleteFunc(sv.fields, func(other *liveField) bool { return other == f })
	f.mu.Lock()
	defer f.mu.Unlock()
	f.closed = true
	for _, h := range f.handles {
		f.vacate(h)
	}
	f.tell()
}

// Describe fills in whether p is playing or watching a field.
func (sv *Service) Describe(p *presence.Player, shown *presence.Presence) {
	sv.mu.Lock()
	defer sv.mu.Unlock()
	for _, c := range p.Conns() {
		switch h := sv.handles[c]; {
		case h == nil || h.person != p:
		case h.isSeated():
			shown.Activity, shown.With, shown.Slot, shown.Depth, shown.Watchable = presence.InField, "", "", 0, true
		case h.watched != "" && shown.Activity == presence.Idle:
			shown.Activity, shown.With = presence.Watching, h.watched
		}
	}
}

// Occupies reports whether a connection has a seat at a field.
func (sv *Service) Occupies(c *presence.Conn) bool {
	sv.mu.Lock()
	defer sv.mu.Unlock()
	h := sv.handles[c]
	return h != nil && h.isSeated()
}

func (h *Handle) isSeated() bool {
	h.field.mu.Lock()
	defer h.field.mu.Unlock()
	return h.seat != field.Nobody
}

// Session is one connection's way to the fields. It holds one Handle at a time: a new one gives up the last.
type Session struct {
	service *Service
	conn    *presence.Conn
	account Account
}

// Open returns the session of a new connection, which ends when that closes.
func (sv *Service) Open(conn *presence.Conn, account Account) *Session {
	s := &Session{sv, conn, account}
	conn.Follow(follower{s})
	return s
}

type follower struct{ *Session }

func (follower) Appeared() {}

func (s follower) Left(*presence.Player) {
	s.service.mu.Lock()
	defer s.service.mu.Unlock()
	s.service.handles[s.conn].leaveLocked()
}

// Join takes a seat: the player's own from another session, whose link may have died
// unnoticed; or one at the field that this session is watching; or at the fullest that has room.
func (s *Session) Join() (*Handle, error) {
	sv := s.service
	sv.mu.Lock()
	defer sv.mu.Unlock()
	if sv.tasks.Stopped() || s.conn.Closed() {
		return nil, background.ErrShuttingDown
	}
	choices, held := sv.fullestLocked(), sv.handles[s.conn]
	if held != nil {
		choices = slices.Insert(choices, 0, held.field)
	}
	for _, c := range s.conn.Player().Conns() {
		if other := sv.handles[c]; other != nil && other.isSeated() {
			choices = slices.Insert(choices, 0, other.field)
		}
	}
	defer held.leaveLocked()
	for _, f := range choices {
		if h := s.sitLocked(f); h != nil {
			return h, nil
		}
	}
	f := newLiveField(sv)
	h := s.sitLocked(f)
	sv.fields = append(sv.fields, f)
	sv.tasks.Go(f.run)
	return h, nil
}

func (sv *Service) fullestLocked() []*liveField {
	people := map[*liveField]int{}
	for _, f := range sv.fields {
		f.mu.Lock()
		people[f] = f.people()
		f.mu.Unlock()
	}
	return slices.SortedStableFunc(slices.Values(sv.fields), func(a, b *liveField) int { return people[b] - people[a] })
}

// sitLocked returns nil if a field is closed or full.
func (s *Session) sitLocked(f *liveField) *Handle {
	f.mu.Lock()
	defer f.mu.Unlock()
	taken, number := &seat{}, f.freeSeat()
	if own := f.holderWhere(s.conn.Player().Is); own != nil {
		taken, number = f.seats[own.seat], own.seat
		own.drop()
		if own.session != s {
			own.session.conn.Notify(i18n.M("field.notice.moved"))
		}
	}
	if f.closed || number == field.Nobody {
		return nil
	}
	h := s.holdLocked(f)
	h.seat, taken.holder, taken.idle, f.seats[number] = number, h, 0, taken
	f.balance()
	if taken.round == nil {
		f.podium = min(f.podium, restTicks) // nobody who comes is kept waiting
	}
	return h
}

// holdLocked needs the field's lock too.
func (s *Session) holdLocked(f *liveField) *Handle {
	h := &Handle{field: f, session: s, person: s.conn.Player()}
	f.handles, s.service.handles[s.conn] = append(f.handles, h), h
	s.service.roster.Changed()
	return h
}

func (f *liveField) holderWhere(is func(*presence.Player) bool) *Handle {
	for _, h := range f.handles {
		if h.seat != field.Nobody && is(h.person) {
			return h
		}
	}
	return nil
}

// Watch follows the field where the named player has a seat, or returns nil if there is none.
func (s *Session) Watch(name string) *Handle {
	sv := s.service
	sv.mu.Lock()
	defer sv.mu.Unlock()
	held := sv.handles[s.conn]
	for _, f := range sv.fields {
		if h := s.watchLocked(f, strings.TrimSpace(name)); h != nil {
			held.leaveLocked()
			return h
		}
	}
	return nil
}

func (s *Session) watchLocked(f *liveField, name string) *Handle {
	f.mu.Lock()
	defer f.mu.Unlock()
	player := f.holderWhere(func(p *presence.Player) bool { return strings.EqualFold(p.Name(), name) })
	if player == nil || s.conn.Closed() {
		return nil
	}
	h := s.holdLocked(f)
	h.watched = player.person.Name()
	return h
}
