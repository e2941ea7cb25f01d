package matches

import (
	"slices"
	"strings"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// Match is a session's hold on a match, as one of its players or as a watcher.
// It outlasts the match, until Leave. The session is woken when State changes.
// State, Say and the moves take no lock that the server shares.
// Moves from a watcher, or from a session that has lost its seat, are ignored.
type Match struct {
	match   *match
	session *Session
	seat    *seat  // nil for a watcher
	joined  int    // as in State
	watched string // whom a watcher came for
}

// sitLocked gives a seat to a session, taking it from any other.
func (sv *Service) sitLocked(seat *seat, s *Session) {
	m := seat.match
	handle := &Match{match: m, session: s, seat: seat}
	s.handles = append(s.handles, handle)
	sv.touchLocked(s)
	m.mu.Lock()
	defer m.mu.Unlock()
	if old := seat.holder; old != nil {
		sv.forgetLocked(old)
		old.session.conn.Notify(i18n.M("hub.notice.match_moved"))
	}
	handle.joined = len(m.state.Played)
	seat.occupy(handle)
	m.tell()
	m.nudge()
}

func (sv *Service) forgetLocked(handle *Match) {
	s := handle.session
	s.handles = without(s.handles, handle)
	sv.touchLocked(s)
}

// Rejoin takes the player's seat in a live match, if no other session holds it.
// A session that has just appeared has no need to.
func (s *Session) Rejoin() {
	sv := s.service
	sv.mu.Lock()
	defer sv.unlock()
	// A holder changes only under both locks.
	if seat := sv.seats[s.conn.AccountID()]; seat != nil && seat.holder == nil && !s.conn.Closed() {
		sv.sitLocked(seat, s)
	}
}

// WatchMatch follows the live match of the named player or bot, or returns nil
// if there is none. Of a house bot's several, it takes the newest.
func (s *Session) WatchMatch(name string) *Match {
	sv := s.service
	sv.mu.Lock()
	defer sv.unlock()
	var found *seat
	for _, m := range sv.matches {
		for _, seat := range m.seats {
			if strings.EqualFold(seat.account.Name, strings.TrimSpace(name)) && (found == nil || m.id > found.match.id) {
				found = seat
			}
		}
	}
	if found == nil || s.conn.Closed() {
		return nil
	}
	m := found.match
	handle := &Match{match: m, session: s, watched: found.account.Name}
	s.handles = append(s.handles, handle)
	sv.roster.Changed()
	m.mu.Lock()
	defer m.mu.Unlock()
	m.watchers = append(m.watchers, handle)
	m.tell()
	return handle
}

// State returns the match as it is now.
func (handle *Match) State() State {
	m := handle.match
	m.mu.Lock()
	defer m.mu.Unlock()
	state := m.state
	state.Game.Moves, state.Played = slices.Clip(state.Game.Moves), slices.Clip(state.Played)
	state.You, state.Watchers = NoSide, len(m.watchers)
	state.NextTick = m.nextTick()
	for side, seat := range m.seats {
		state.Sides[side].RoundTrip = seat.link().RoundTrip()
	}
	if seat := handle.seat; seat != nil {
		state.You, state.Joined, state.Gone = seat.side, handle.joined, seat.holder != handle
		state.Wanted, state.Facing = !state.Gone && seat.wanted(), seat.facing()
		state.course = slices.Clone(seat.course)
	}
	return state
}

// Steer turns a person's head to face a direction. Keys in quick succession land
// on successive moves, and reversing is ignored.
func (handle *Match) Steer(direction arena.Direction) {
	handle.play(func(seat *seat) { seat.steer(direction) })
}

// Answer gives a bot's move. Game is State.Number and move is the length of
// Game.Moves when it was wanted: a late answer is dropped.
func (handle *Match) Answer(game, move int, turn arena.Turn) {
	handle.play(func(seat *seat) { seat.answer(game, move, turn) })
}

// Resign forfeits the match, or calls it off if it is waiting after a restart.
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

// Say sends one of presence.Phrases to the players and the watchers, unless a player has blocked the speaker.
func (handle *Match) Say(index int) error {
	m, conn := handle.match, handle.session.conn
	m.mu.Lock()
	defer m.mu.Unlock()
	if seated := handle.seat != nil && handle.seat.holder == handle; !seated && !slices.Contains(m.watchers, handle) {
		return i18n.Error("hub.match.left")
	}
	phrase, err := conn.Speak(index)
	if err != nil {
		return err
	}
	for _, seat := range m.seats {
		if m.service.roster.Player(seat.account.ID).Blocks(conn.AccountID()) {
			return nil
		}
	}
	m.state.Phrase = phrase
	m.tell()
	return nil
}

// Leave lets go of the match. For a player in mid-match it is the same as dropping.
// A bot is given no other match until it has left the last.
func (handle *Match) Leave() {
	sv := handle.match.service
	sv.mu.Lock()
	defer sv.unlock()
	if !slices.Contains(handle.session.handles, handle) {
		return
	}
	handle.leaveLocked()
	if bot := handle.session.bot; bot != nil && handle.seat != nil {
		sv.releaseLocked(bot, handle.seat.opponent().account)
	}
}

func (handle *Match) leaveLocked() {
	m := handle.match
	m.service.forgetLocked(handle)
	m.service.roster.Changed()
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
