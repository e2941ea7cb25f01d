package hub

import (
	"errors"
	"slices"
	"strings"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// Match is a session's hold on a match, as one of its players or as a watcher.
// It outlasts the match, until Leave. The session is woken when State changes.
// Moves from a watcher, or from a session that has lost its seat, are ignored.
type Match struct {
	match   *match
	session *Session
	seat    *seat  // nil for a watcher
	watched string // whom a watcher came for
}

// sitLocked gives a seat to a session, taking it from any other.
func (h *Hub) sitLocked(seat *seat, s *Session) {
	m := seat.match
	handle := &Match{match: m, session: s, seat: seat}
	h.duels.handles[s] = append(h.duels.handles[s], handle)
	m.mu.Lock()
	defer m.mu.Unlock()
	if old := seat.holder; old != nil {
		h.forgetLocked(old)
		old.session.Notify("Your match has moved to your other terminal.")
	}
	seat.occupy(handle)
	m.tell()
	m.nudge()
}

func (h *Hub) forgetLocked(handle *Match) {
	s, handles := handle.session, h.duels.handles
	if handles[s] = without(handles[s], handle); len(handles[s]) == 0 {
		delete(handles, s)
	}
}

// Rejoin takes the player's seat in a live match, if no other session holds it.
// A session that has just appeared has no need to.
func (s *Session) Rejoin() {
	h := s.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	// A holder changes only under both locks.
	if seat := h.duels.seats[s.player.account.ID]; seat != nil && seat.holder == nil && !s.closed {
		h.sitLocked(seat, s)
	}
}

// WatchMatch follows the live match of the named player or bot, or returns nil
// if there is none. Of a house bot's several, it takes the newest.
func (s *Session) WatchMatch(name string) *Match {
	h := s.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	var found *seat
	for _, m := range h.duels.matches {
		for _, seat := range m.seats {
			if strings.EqualFold(seat.account.Name, strings.TrimSpace(name)) && (found == nil || m.id > found.match.id) {
				found = seat
			}
		}
	}
	if found == nil || s.closed {
		return nil
	}
	m := found.match
	handle := &Match{match: m, session: s, watched: found.account.Name}
	h.duels.handles[s] = append(h.duels.handles[s], handle)
	h.lobbyNews.announce()
	m.mu.Lock()
	defer m.mu.Unlock()
	m.watchers = append(m.watchers, handle)
	m.tell()
	return handle
}

// State returns the match as it is now.
func (handle *Match) State() MatchState {
	m := handle.match
	m.mu.Lock()
	defer m.mu.Unlock()
	state := m.state
	state.Game.Moves, state.Played = slices.Clip(state.Game.Moves), slices.Clip(state.Played)
	state.You, state.Watchers = NoSide, len(m.watchers)
	if seat := handle.seat; seat != nil {
		state.You, state.Gone = seat.side, seat.holder != handle
		state.Wanted, state.Facing = !state.Gone && seat.wanted(), seat.facing()
	}
	return state
}

// Steer turns a person's head to face a direction. Keys in quick succession land
// on successive moves, and reversing is ignored.
func (handle *Match) Steer(direction arena.Direction) {
	handle.play(func(seat *seat) { seat.steer(direction) })
}

// Answer gives a bot's move. Game is MatchState.Number and move is the length of
// Game.Moves when it was wanted: a late answer is dropped.
func (handle *Match) Answer(game, move int, turn arena.Turn) {
	handle.play(func(seat *seat) { seat.answer(game, move, turn) })
}

// Resign forfeits the match.
func (handle *Match) Resign() { handle.play(func(seat *seat) { seat.concede(Resigned) }) }

// Fail forfeits the match of a bot that has broken the protocol.
func (handle *Match) Fail() { handle.play(func(seat *seat) { seat.concede(BotFailed) }) }

func (handle *Match) play(act func(*seat)) {
	m, seat := handle.match, handle.seat
	m.mu.Lock()
	defer m.mu.Unlock()
	if seat == nil || seat.holder != handle {
		return
	}
	act(seat)
	if m.tick == 0 || seat.forfeit != "" {
		m.nudge()
	}
}

// Say sends one of Phrases to the players and the watchers, unless a player has blocked the speaker.
func (handle *Match) Say(index int) error {
	m, s := handle.match, handle.session
	h := m.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	if !slices.Contains(h.duels.handles[s], handle) {
		return errors.New("you have left that match")
	}
	phrase, err := s.phraseLocked(index)
	if err != nil {
		return err
	}
	for _, seat := range m.seats {
		if listener := h.accounts[seat.account.ID]; listener != nil && listener.blocksLocked(s.player) {
			return nil
		}
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.state.Phrase = phrase
	m.tell()
	return nil
}

// Leave lets go of the match. For a player in mid-match it is the same as dropping.
// A bot is given no other match until it has left the last.
func (handle *Match) Leave() {
	h := handle.match.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	if !slices.Contains(h.duels.handles[handle.session], handle) {
		return
	}
	handle.leaveLocked()
	if bot := h.duels.bots[handle.session]; bot != nil && handle.seat != nil {
		h.releaseLocked(bot, handle.seat.opponent().account)
	}
}

func (handle *Match) leaveLocked() {
	m := handle.match
	m.hub.forgetLocked(handle)
	m.hub.lobbyNews.announce()
	m.mu.Lock()
	defer m.mu.Unlock()
	if handle.seat == nil {
		m.watchers = without(m.watchers, handle)
	} else {
		handle.seat.vacate()
	}
	m.tell()
	m.nudge()
}
