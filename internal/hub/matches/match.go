package matches

import (
	"math/rand/v2"
	"sync"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

// match is a series of games, played out by a goroutine of its own that never
// waits on a client.
type match struct {
	service *Service
	id      store.MatchID
	seats   [2]*seat
	tick    time.Duration // zero when turn by turn
	started time.Time
	nudges  chan struct{} // something other than time may let the match advance
	gallery *presence.Announcer

	mu       sync.Mutex   // taken after the service's
	board    *arena.Board // changed only by the match's goroutine, which may read it unlocked
	state    State
	due      time.Time // of the next tick, or the end of the phase
	watchers []*Match
}

// startMatchLocked seats two entrants who are free, and sets them playing.
func (sv *Service) startMatchLocked(pair [2]entrant, terms Terms) {
	accounts := [2]store.Account{pair[0].Account(), pair[1].Account()}
	m := sv.newMatch(sv.store.NextMatchID(), accounts, terms.between(accounts[0], accounts[1]))
	m.beginGame(rand.IntN(2), m.started)
	for side, e := range pair {
		if e.session != nil {
			sv.engageLocked(e.Player)
			sv.sitLocked(m.seats[side], e.session)
		}
	}
	sv.launchLocked(m)
}

// newMatch returns a match with empty seats and no game.
func (sv *Service) newMatch(id store.MatchID, accounts [2]store.Account, terms Terms) *match {
	m := &match{service: sv, id: id, tick: terms.Speed.Tick(), started: time.Now(), nudges: make(chan struct{}, 1)}
	m.gallery = presence.NewAnnouncer(sv.tasks, 0, m.watchingConns)
	m.state = State{ID: id, Terms: terms}
	for side, account := range accounts {
		m.seats[side] = &seat{match: m, side: side, account: account, grace: matchGrace}
		m.state.Sides[side] = Contender{Name: account.Name, Bot: account.Bot, Rating: account.Rating}
	}
	return m
}

// launchLocked lists a match that has a game in hand, and starts its goroutine.
func (sv *Service) launchLocked(m *match) {
	for _, seat := range m.seats {
		if !isHouse(seat.account) {
			sv.seats[seat.account.ID] = seat
		}
	}
	sv.matches[m.id] = m
	sv.tasks.Go(m.run)
}

// run plays the match out. A panic, in the rules or a house bot, voids this match alone.
func (m *match) run() {
	var decided bool
	var record *store.Match
	err := m.service.tasks.Attempt("running a match", func() {
		if decided = m.playOut(); decided {
			record = m.record()
		}
	})
	switch {
	case decided:
		m.conclude(record, i18n.Message{})
	case err != nil:
		m.conclude(nil, i18n.M("hub.end.match_bug"))
	default:
		m.conclude(nil, i18n.M("hub.end.match_shutdown"))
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
		case <-m.service.tasks.Stopping():
		}
		// Looked at apart, so that those who leave because of a shutdown never forfeit.
		if m.service.tasks.Stopped() {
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
func (m *match) conclude(record *store.Match, cause i18n.Message) {
	sv := m.service
	sv.mu.Lock()
	defer sv.unlock()
	delete(sv.matches, m.id)
	sv.roster.Changed()
	m.mu.Lock()
	defer m.mu.Unlock()
	m.state.Phase, m.state.Record = Finished, record
	if !cause.IsZero() {
		m.state.Phase = Void
	}
	for _, seat := range m.seats {
		delete(sv.seats, seat.account.ID)
		seat.mind, seat.contender().BackBy = nil, time.Time{}
		if !cause.IsZero() && seat.holder != nil {
			seat.holder.session.conn.End(cause)
		}
	}
	m.tell()
}

// tell wakes the players at once, and the watchers in their own time. The caller holds the match's lock.
func (m *match) tell() {
	for _, seat := range m.seats {
		if seat.holder != nil {
			seat.holder.session.conn.Nudge()
		}
	}
	if len(m.watchers) > 0 {
		m.gallery.Announce()
	}
}

func (m *match) watchingConns() []*presence.Conn {
	m.mu.Lock()
	defer m.mu.Unlock()
	conns := make([]*presence.Conn, len(m.watchers))
	for i, watcher := range m.watchers {
		conns[i] = watcher.session.conn
	}
	return conns
}
