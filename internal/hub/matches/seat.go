package matches

import (
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/arena/bot"
	"github.com/ashen-depths/ashen-ssh/store"
)

const (
	// matchGrace is how long a player may be away from a match, in all.
	matchGrace = 30 * time.Second
	// guestGrace is longer, since a guest has a code to type.
	guestGrace = 75 * time.Second
	// leastAbsence is what any drop costs of it, so that dropping is no pause key.
	leastAbsence = 8 * time.Second
)

// seat is one side of a match. A person, a house bot and a connected bot all
// play by adding to its course.
type seat struct {
	match   *match
	side    int
	account store.Account // as it was when the match began
	mind    *bot.Bot      // a house bot's, for this game; only the match's goroutine uses it

	// The rest is guarded by the match's lock.
	holder  *Match // nil for a house bot, and while the player is away
	course  Course
	decided time.Time // when the course last stopped being empty
	grace   time.Duration
	forfeit Verdict
}

func (s *seat) opponent() *seat { return s.match.seats[1-s.side] }

func (s *seat) contender() *Contender { return &s.match.state.Sides[s.side] }

// direction returns the way that the head faces on the board.
func (s *seat) direction() arena.Direction {
	return s.match.board.Head(s.match.state.Game.Player(s.side)).Direction
}

// facing returns the way that the head will go next.
func (s *seat) facing() arena.Direction {
	if len(s.course) > 0 {
		return s.course[0]
	}
	return s.direction()
}

// steer takes a person's key. In real time only a change of direction counts,
// and during a countdown only the last one; turn by turn, each key is a step.
func (s *seat) steer(want arena.Direction) {
	m := s.match
	if m.state.Phase == Countdown && m.tick > 0 {
		s.course = nil
	} else if m.state.Phase != Playing {
		return
	}
	if len(s.course) == 0 {
		s.decided = time.Now()
	}
	s.course.Steer(s.direction(), want, m.tick == 0)
}

// wanted reports whether the next move is this seat's, and is yet to be given.
func (s *seat) wanted() bool {
	state := &s.match.state
	return state.Phase == Playing && state.Mover() == s.side && len(s.course) == 0
}

// answer takes a bot's move, unless it was meant for one that has passed.
func (s *seat) answer(game, move int, turn arena.Turn) {
	state := &s.match.state
	if game == state.Number && move == len(state.Game.Moves) && state.Mover() == s.side && len(s.course) == 0 {
		s.course, s.decided = Course{s.direction().Turned(turn)}, time.Now()
	}
}

// vacate starts the player's grace.
func (s *seat) vacate() {
	s.holder, s.course = nil, nil
	switch {
	case s.match.state.Over():
	case s.match.state.Restarted:
		s.contender().BackBy = s.match.due
	default:
		s.contender().BackBy = time.Now().Add(s.grace)
	}
}

// occupy gives the seat to a handle, and charges for any absence that was the player's own.
func (s *seat) occupy(handle *Match) {
	s.holder = handle
	if s.isAbsent() && !s.match.state.Restarted {
		s.grace = max(0, min(time.Until(s.contender().BackBy), s.grace-leastAbsence))
	}
	s.contender().BackBy = time.Time{}
}

func (s *seat) isAbsent() bool { return !s.contender().BackBy.IsZero() }

// concede gives up the match, unless either side already has.
func (s *seat) concede(why Verdict) {
	if !s.match.isConceded() {
		s.forfeit = why
	}
}
