package fields

import (
	"slices"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/arena/field"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/latency"
	"github.com/ashen-depths/ashen-ssh/store"
)

// maxCourse is how many steps ahead a player can be steering.
const maxCourse = 3

// Handle is a session's hold on a field, as a player or a watcher. The session is
// woken at each tick. Only Leave, and a new guest's first phrase, take a lock that the server shares.
type Handle struct {
	field   *liveField
	session *Session
	person  *presence.Player
	watched string // whom a watcher came for

	// Guarded by the field's lock.
	seat          field.Seat
	benched, gone bool
	phrase        presence.Phrase
}

// State is a field as one session sees it.
type State struct {
	*Scene
	You      field.Seat    // Nobody for a watcher, on the bench, and until the round has them
	Seated   bool          // they have a seat, in this round or the next
	Benched  bool          // they stopped steering
	Closed   bool          // no person is playing, and the scene is the last
	Gone     bool          // the handle has been given up, or its seat taken by another session
	Podium   time.Duration // until the next round; zero before the bell
	Recorded *store.Round  // the round on the podium, once it is stored
	Phrase   presence.Phrase

	RoundTrip time.Duration
	nextTick  time.Time
	course    []arena.Direction
}

// State returns the field as it is now.
func (h *Handle) State() State {
	f, link := h.field, h.session.conn.Visitor().Link
	f.mu.Lock()
	defer f.mu.Unlock()
	state := State{
		Scene: f.scene, Benched: h.benched, Closed: f.closed, Gone: h.gone, Podium: time.Duration(f.podium) * Tick,
		Recorded: f.recorded, Phrase: h.phrase, nextTick: f.due,
	}
	if s := f.seats[h.seat]; s != nil {
		link.Track()
		state.Seated, state.RoundTrip = true, link.RoundTrip()
		if s.round == f.round {
			state.You, state.course = h.seat, slices.Clone(s.course)
		}
	}
	return state
}

// Steer turns the head to face a direction. Keys in quick succession land on
// successive steps, and reversing is ignored. A head that rests takes the last key, whatever it is.
func (h *Handle) Steer(way arena.Direction) {
	f := h.field
	f.mu.Lock()
	defer f.mu.Unlock()
	s := f.seats[h.seat]
	if s == nil {
		return
	}
	s.idle = 0
	player := f.round.Board.Player(h.seat)
	heading := player.Head.Direction
	if len(s.course) > 0 {
		heading = s.course[len(s.course)-1]
	}
	if turn, _ := heading.TurnTo(way); player.Rest > 0 {
		s.course = append(s.course[:0], way)
	} else if turn != arena.Straight && len(s.course) < maxCourse {
		s.course = append(s.course, way)
	}
}

// Say sends one of presence.Phrases to everyone at the field who has not blocked the speaker.
func (h *Handle) Say(index int) error {
	f, conn := h.field, h.session.conn
	if conn.AccountID() == 0 { // only an account can be blocked
		if _, err := h.session.account.Keep(); err != nil {
			return err
		}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if h.gone {
		return i18n.Error("field.left")
	}
	phrase, err := conn.Speak(index)
	if err != nil {
		return err
	}
	for _, listener := range f.handles {
		if !listener.person.Blocks(conn.AccountID()) {
			listener.phrase = phrase
			listener.session.conn.Nudge()
		}
	}
	return nil
}

// Leave lets go of the field. A player's ground is freed at the next tick.
func (h *Handle) Leave() {
	sv := h.field.service
	sv.mu.Lock()
	defer sv.mu.Unlock()
	h.leaveLocked()
}

// leaveLocked needs the service's lock. A nil handle has nothing to leave.
func (h *Handle) leaveLocked() {
	if h != nil {
		h.field.mu.Lock()
		defer h.field.mu.Unlock()
		h.drop()
	}
}

// drop needs the field's lock too.
func (h *Handle) drop() {
	f := h.field
	f.vacate(h)
	f.handles, h.gone = slices.DeleteFunc(f.handles, func(other *Handle) bool { return other == h }), true
	if handles := f.service.handles; handles[h.session.conn] == h {
		delete(handles, h.session.conn)
	}
}

// A Forecast is where the viewer's head will have gone by the time that a key
// pressed at the sight of it arrives.
type Forecast struct {
	Steps  []arena.Head    // from the next on
	Facing arena.Direction // after them
	Until  time.Time       // when it gains a step; zero if only a tick can give it one
}

// Forecast looks ahead by the viewer's round trip. It stops short of a wall, a band or a head.
func (s State) Forecast(now time.Time) (forecast Forecast) {
	player, course, lead := s.Board.Player(s.You), s.course, latency.Lead(s.RoundTrip)
	head, home := player.Head, false
	if forecast.Facing = head.Direction; len(course) > 0 {
		forecast.Facing = course[0]
	}
	if !player.Playing {
		return forecast
	}
	for due, step := s.nextTick.Add(-lead), 0; due.Before(s.nextTick) && s.Tick+step < s.Ticks; due, step = due.Add(Tick), step+1 {
		if now.Before(due) {
			forecast.Until = due
			break
		}
		if step < player.Rest {
			continue
		}
		head.Direction = forecast.Facing
		head = head.Moved(arena.Straight)
		cell := head.Point()
		if band := s.Board.Band(cell); !s.Board.Contains(cell) || s.hasHead(cell) || band != field.Nobody && (band != s.You || !home) {
			break
		}
		home = home || s.Board.Owner(cell) == s.You
		forecast.Steps = append(forecast.Steps, head)
		if len(course) > 1 {
			course = course[1:]
			forecast.Facing = course[0]
		}
	}
	return forecast
}

func (s State) hasHead(cell arena.Point) bool {
	for seat := field.Seat(1); seat <= field.Seats; seat++ {
		if other := s.Board.Player(seat); seat != s.You && other.Playing && other.Head.Point() == cell {
			return true
		}
	}
	return false
}
