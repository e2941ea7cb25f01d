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
	// leastAbsence is what any drop costs of it, so that dropping is no pause key.
	leastAbsence = 8 * time.Second
	// maxCourse is how many steps ahead a player can be steering.
	maxCourse = 3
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
	course  []arena.Direction
	decided time.Time // when the course last stopped being empty
	grace   time.Duration
	forfeit Verdict
}

func (s *seat) opponent() *seat { return s.match.seats[1-s.side] }

func (s *seat) contender() *Contender { return &s.match.state.Sides[s.side] }

// facing returns the way that the head will go next.
func (s *seat) facing() arena.Direction {
	if len(s.course) > 0 {
		return s.course[0]
	}
	return s.heading()
}

// heading returns the way that the head will face at the end of the course.
func (s *seat) heading() arena.Direction {
	if len(s.course) > 0 {
		return s.course[len(s.course)-1]
	}
	return s.match.board.Head(s.match.state.Game.Player(s.side)).Direction
}

func (s *seat) plot(step arena.Direction) {
	if len(s.course) == 0 {
		s.decided = time.Now()
	}
	s.course = append(s.course, step)
}

// steer takes a person's key. In real time only a change of direction counts,
// and during a countdown only the last one; turn by turn, each key is a step.
func (s *seat) steer(want arena.Direction) {
	m := s.match
	if m.state.Phase == Countdown && m.tick > 0 {
		s.course = s.course[:0]
	} else if m.state.Phase != Playing {
		return
	}
	turn, possible := s.heading().TurnTo(want)
	if possible && len(s.course) < maxCourse && (turn != arena.Straight || m.tick == 0) {
		s.plot(want)
	}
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
		s.plot(s.heading().Turned(turn))
	}
}

// takeTurn returns the next move of the course. With none, the head goes straight.
func (s *seat) takeTurn(facing arena.Direction) arena.Turn {
	if len(s.course) == 0 {
		return arena.Straight
	}
	turn, _ := facing.TurnTo(s.course[0])
	s.course = append(s.course[:0], s.course[1:]...)
	return turn
}

// vacate starts the player's grace.
func (s *seat) vacate() {
	s.holder, s.course = nil, s.course[:0]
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
