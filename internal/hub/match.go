package hub

import (
	"math/rand/v2"
	"sync"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/store"
)

// match is a series of games, played out by a goroutine of its own that never
// waits on a client.
type match struct {
	hub     *Hub
	id      store.MatchID
	seats   [2]*seat
	tick    time.Duration // zero when turn by turn
	started time.Time
	nudges  chan struct{} // something other than time may let the match advance
	gallery announcer

	mu       sync.Mutex   // taken after the hub's
	board    *arena.Board // changed only by the match's goroutine, which may read it unlocked
	state    MatchState
	due      time.Time // of the next tick, or the end of the phase
	watchers []*Match
}

// startMatchLocked seats two entrants who are free, and sets them playing.
func (h *Hub) startMatchLocked(pair [2]entrant, terms Terms) {
	terms = terms.between(pair[0].account, pair[1].account)
	m := &match{
		hub: h, id: h.store.NextMatchID(), tick: terms.Speed.Tick(), started: time.Now(),
		nudges: make(chan struct{}, 1),
	}
	m.gallery = announcer{closed: h.closed, audience: m.watchingSessions}
	m.state = MatchState{ID: m.id, Terms: terms}
	for side, e := range pair {
		m.seats[side] = &seat{match: m, side: side, account: e.account, grace: matchGrace}
		m.state.Sides[side] = Contender{Name: e.account.Name, Bot: e.account.Bot, Rating: e.account.Rating}
	}
	m.beginGame(rand.IntN(2), m.started)
	for side, e := range pair {
		if e.session != nil {
			h.engageLocked(e.player)
			h.duels.seats[e.account.ID] = m.seats[side]
			h.sitLocked(m.seats[side], e.session)
		}
	}
	h.duels.matches[m.id] = m
	h.goLocked(m.run)
}

// run plays the match out. A panic, in the rules or a house bot, voids this match alone.
func (m *match) run() {
	var decided bool
	var record *store.Match
	err := m.hub.attempt("running a match", func() {
		if decided = m.playOut(); decided {
			record = m.record()
		}
	})
	switch {
	case decided:
		m.conclude(record, "")
	case err != nil:
		m.conclude(nil, "Sorry: the server has run into a bug.")
	default:
		m.conclude(nil, "The server is shutting down.")
	}
}

// playOut returns true once the match is decided, or false at a shutdown.
func (m *match) playOut() bool {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		select {
		case <-timer.C:
		case <-m.nudges:
		case <-m.hub.closed:
		}
		// Looked at apart, so that those who leave because of a shutdown never forfeit.
		if m.hub.isClosed() {
			return false
		}
		next, decided := m.step()
		if decided {
			return true
		}
		m.consultHouse()
		timer.Reset(time.Until(next))
	}
}

func (m *match) step() (next time.Time, decided bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	next = m.advance(time.Now())
	return next, m.state.Verdict != ""
}

func (m *match) nudge() {
	select {
	case m.nudges <- struct{}{}:
	default:
	}
}

// conclude frees the seats, and only then shows the end, so that whoever sees it can play again.
// A match that was cut short has a cause, and is void.
func (m *match) conclude(record *store.Match, cause string) {
	h := m.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.duels.matches, m.id)
	h.lobbyNews.announce()
	m.mu.Lock()
	defer m.mu.Unlock()
	m.state.Phase, m.state.Record = Finished, record
	if cause != "" {
		m.state.Phase = Void
	}
	for _, seat := range m.seats {
		delete(h.duels.seats, seat.account.ID)
		seat.mind, seat.contender().BackBy = nil, time.Time{}
		if cause != "" && seat.holder != nil {
			seat.holder.session.End(cause + " Your match is void, and changes no rating.")
		}
	}
	m.tell()
}

// tell wakes the players at once, and the watchers in their own time. The caller holds the match's lock.
func (m *match) tell() {
	for _, seat := range m.seats {
		if seat.holder != nil {
			seat.holder.session.wake()
		}
	}
	if len(m.watchers) > 0 {
		m.gallery.announce()
	}
}

func (m *match) watchingSessions() []*Session {
	m.mu.Lock()
	defer m.mu.Unlock()
	sessions := make([]*Session, len(m.watchers))
	for i, watcher := range m.watchers {
		sessions[i] = watcher.session
	}
	return sessions
}
