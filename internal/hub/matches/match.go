package matches

import (
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

// match is a series of games, played out by a goroutine of its own that never
// waits on a client.
type match struct {
	service  *Service
	id       store.MatchID
	seats    [2]*seat
	tick     time.Duration // zero when turn by turn
	started  time.Time
	nudges   chan struct{} // something other than time may let the match advance
	audience *presence.Announcer
	marked   atomic.Bool // for the saver to store

	mu        sync.Mutex   // taken after the service's
	board     *arena.Board // changed only by the match's goroutine, which may read it unlocked
	state     State        // likewise its Verdict
	due       time.Time    // of the next tick, or the end of the phase
	watchers  []*Match
	calledOff bool // after a restart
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
	m.audience = presence.NewAnnouncer(sv.tasks, 0, m.watchingConns)
	m.state = State{ID: id, Terms: terms}
	for side, account := range accounts {
		m.seats[side] = &seat{match: m, side: side, account: account, grace: matchGrace}
		if account.Guest {
			m.seats[side].grace = guestGrace
		}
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
	sv.saver.mark(m)
	sv.tasks.Go(m.run)
}

func (m *match) names() [2]string { return [2]string{m.seats[0].account.Name, m.seats[1].account.Name} }

// run plays the match out. A panic, in the rules or a house bot, voids this match alone.
func (m *match) run() {
	var record *store.Match
	err := m.service.tasks.Attempt("running a match", func() {
		if m.playOut(); m.state.Verdict != "" {
			record = m.record()
		}
	})
	switch {
	case m.state.Verdict != "":
		if m.conclude(Finished, record, i18n.Message{}); record == nil {
			m.recordAtLast(firstRetry)
		}
	case err != nil:
		m.conclude(Void, nil, i18n.M("hub.end.match_bug"))
	case m.calledOff:
		m.tellLatecomers()
		m.conclude(Void, nil, i18n.Message{})
	}
}

// playOut returns once the match is decided or called off, or at a shutdown.
func (m *match) playOut() {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		select {
		case <-timer.C:
		case <-m.nudges:
		case <-m.service.tasks.Stopping():
		}
		next, goesOn := m.step()
		if !goesOn {
			return
		}
		m.consultHouse()
		timer.Reset(time.Until(next))
	}
}

func (m *match) step() (next time.Time, goesOn bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	// Looked at under the lock, so that the last save is of the last position, and
	// those who leave because of a shutdown never forfeit.
	if m.service.tasks.Stopped() {
		return next, false
	}
	next = m.advance(time.Now())
	m.service.saver.mark(m)
	for _, seat := range m.seats {
		seat.link().Track()
	}
	return next, m.state.Verdict == "" && !m.calledOff
}

func (m *match) isUndecided() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.state.Verdict == "" && !m.calledOff && !m.isConceded()
}

func (m *match) nudge() {
	select {
	case m.nudges <- struct{}{}:
	default:
	}
}

// conclude frees the seats, and only then shows the end, so that whoever sees it can play again.
// With a cause, the players' sessions end too.
func (m *match) conclude(phase Phase, record *store.Match, cause i18n.Message) {
	sv := m.service
	sv.mu.Lock()
	defer sv.unlock()
	delete(sv.matches, m.id)
	sv.roster.Changed()
	m.mu.Lock()
	defer m.mu.Unlock()
	m.state.Phase, m.state.Record = phase, record
	if phase == Void {
		sv.saver.mark(m)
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
		m.audience.Announce()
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
