package hub

import (
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/throttle"
	"github.com/ashen-depths/ashen-ssh/store"
)

// duels holds challenges and matches.
type duels struct {
	house        house
	challengeCap *throttle.Limiter[store.AccountID]
	epoch        time.Time // from which the beats of all matches are counted
	ticks, late  atomic.Uint64

	// The rest is guarded by the hub's lock.
	incoming map[string][]*challenge // by the target's name, oldest first
	outgoing map[*player]*challenge
	queue    []entrant        // people waiting for anyone
	toRace   map[*player]bool // agreed on a race that is being set up
	matches  map[store.MatchID]*match
	seats    map[store.AccountID]*seat // in live matches, but for the house's
	handles  map[*Session][]*Match
	bots     map[*Session]*connectedBot
	ladder   []*connectedBot // rested and waiting, the longest first
}

// entrant is a player and the session that will play for them. A house bot has no session.
type entrant struct {
	*player
	session *Session
}

// Duels is a session's paper band at one moment.
type Duels struct {
	Incoming []Challenge // oldest first
	Outgoing Challenge   // has no ID if there is none
	Queued   bool
	Match    *Match // the latest that the session plays in, until it leaves it
}

// Duels returns the session's challenges and match. It is woken when they change.
func (s *Session) Duels() Duels {
	h := s.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	var view Duels
	p := s.entrantLocked().player
	for _, c := range h.duels.incoming[p.account.Name] {
		view.Incoming = append(view.Incoming, c.Challenge)
	}
	if c := h.duels.outgoing[p]; c != nil && c.from.session == s {
		view.Outgoing = c.Challenge
	}
	view.Queued = slices.Contains(h.duels.queue, entrant{p, s})
	for _, handle := range h.duels.handles[s] {
		if handle.seat != nil {
			view.Match = handle
		}
	}
	return view
}

// Ticks returns how many turns have been played in real time, and how many of
// them came more than 10 ms late.
func (h *Hub) Ticks() (all, late uint64) { return h.duels.ticks.Load(), h.duels.late.Load() }

// entrantLocked returns whom the session plays for: its bot if it has one, or else its player.
func (s *Session) entrantLocked() entrant {
	if bot := s.hub.duels.bots[s]; bot != nil {
		return bot.entrant
	}
	return entrant{s.player, s}
}

// busyLocked reports whether p cannot start a match or a race now.
func (h *Hub) busyLocked(p *player) bool {
	if bot := h.connectedBotLocked(p); bot != nil && len(h.duels.handles[bot.session]) > 0 {
		return true // it has yet to read the end of its last match
	}
	return h.duels.seats[p.account.ID] != nil || h.duels.toRace[p] || h.racingLocked(p) != nil
}

// readyLocked says why e cannot look for an opponent, if that is so.
func (h *Hub) readyLocked(e entrant) error {
	switch {
	case h.closing || e.session.closed:
		return ErrShuttingDown
	case h.busyLocked(e.player):
		return errBusy
	}
	return nil
}

// openDuels is called once by New.
func (h *Hub) openDuels() error {
	d := &h.duels
	d.epoch = time.Now()
	d.challengeCap = throttle.PerMinute[store.AccountID](h.config.ChallengesPerMinute)
	d.incoming = map[string][]*challenge{}
	d.outgoing = map[*player]*challenge{}
	d.toRace = map[*player]bool{}
	d.matches = map[store.MatchID]*match{}
	d.seats = map[store.AccountID]*seat{}
	d.handles = map[*Session][]*Match{}
	d.bots = map[*Session]*connectedBot{}
	if err := d.house.open(h.store); err != nil {
		return fmt.Errorf("seating the house bots: %w", err)
	}
	return nil
}

// closeDuels is called once by Shutdown. Each match voids itself.
func (h *Hub) closeDuels() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, c := range h.duels.outgoing {
		h.dropChallengeLocked(c)
	}
	for _, bot := range h.duels.bots {
		h.leaveLadderLocked(bot)
	}
	h.duels.queue = nil
}

// leaveDuelsLocked is called when a session closes or changes player, while
// s.player is still set but no longer lists s.
func (h *Hub) leaveDuelsLocked(s *Session) {
	e := s.entrantLocked()
	h.dismissBotLocked(s)
	h.withdrawLocked(e)
	for _, handle := range slices.Clone(h.duels.handles[s]) {
		handle.leaveLocked()
	}
	if e.shown > 0 {
		return
	}
	for _, c := range slices.Clone(h.duels.incoming[e.account.Name]) {
		if c.delivered {
			h.refuseLocked(c, c.To+" has left.")
		}
	}
}

// appearInDuelsLocked is called when a session becomes visible as its player.
// It takes their seat even from another session, whose link may have died unnoticed.
func (h *Hub) appearInDuelsLocked(s *Session) {
	if seat := h.duels.seats[s.player.account.ID]; seat != nil {
		h.sitLocked(seat, s)
	}
	for _, c := range h.duels.incoming[s.player.account.Name] {
		c.delivered = true
		c.Away = false
		c.from.session.wake()
	}
}

// describeDuelLocked fills in what p is doing in paper band, if anything.
func (h *Hub) describeDuelLocked(p *player, presence *Presence) {
	if seat := h.duels.seats[p.account.ID]; seat != nil {
		presence.Activity, presence.With = Duelling, seat.opponent().account.Name
		presence.Slot, presence.Depth, presence.Watchable = "", 0, true
		return
	}
	if presence.Activity != Idle {
		return
	}
	if p.account.Bot || slices.ContainsFunc(h.duels.queue, func(e entrant) bool { return e.player == p }) {
		presence.Activity = Waiting
		return
	}
	for _, s := range p.sessions {
		for _, handle := range h.duels.handles[s] {
			if handle.seat == nil {
				presence.Activity, presence.With = Watching, handle.watched
			}
		}
	}
}

// inDuelLocked reports whether s is playing or watching a match, and so has no use for the lobby's news.
func (h *Hub) inDuelLocked(s *Session) bool {
	return slices.ContainsFunc(h.duels.handles[s], func(handle *Match) bool {
		return h.duels.matches[handle.match.id] != nil
	})
}

func (h *Hub) liveMatchesLocked() int { return len(h.duels.matches) }

// without returns list less every occurrence of item, reusing its memory.
func without[T comparable](list []T, item T) []T {
	return slices.DeleteFunc(list, func(other T) bool { return other == item })
}
