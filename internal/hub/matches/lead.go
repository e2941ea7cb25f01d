package matches

import (
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/latency"
)

// Lead returns how far ahead in time to draw the viewer's own head: as far as it
// takes a picture to reach them and their key to come back. So a turn lands on the
// cell where they saw the head. Only the picture is led, and never the match.
func (s State) Lead() time.Duration {
	if s.You == NoSide || s.NextTick.IsZero() {
		return 0
	}
	return latency.Lead(s.Sides[s.You].RoundTrip)
}

// A Forecast is where the viewer's head will have gone by the time that a key
// pressed at the sight of it arrives.
type Forecast struct {
	Steps  []arena.Head    // from the next on
	Facing arena.Direction // after them
	Until  time.Time       // when it gains a step; zero if only a change of State can give it one
}

// Forecast looks ahead by Lead from the board of the present game. It stops short
// of a wall, a band or the other head, since what happens there is not yet known.
func (s State) Forecast(board arena.View, now time.Time) Forecast {
	forecast, lead := Forecast{Facing: s.Facing}, s.Lead()
	if lead == 0 {
		return forecast
	}
	me, course := s.Game.Player(s.You), s.course
	head, home := board.Head(me), false
	for due := s.NextTick.Add(-lead); due.Before(s.NextTick); due = due.Add(s.Terms.Speed.Tick()) {
		if now.Before(due) {
			forecast.Until = due
			break
		}
		turn, _ := head.Direction.TurnTo(forecast.Facing)
		head = head.Moved(turn)
		cell := head.Point()
		band := board.Band(cell)
		if len(forecast.Steps) == board.TurnsLeft(me) || !board.Contains(cell) || cell == board.Head(me.Other()).Point() ||
			band == me.Other() || band == me && !home {
			break
		}
		home = home || board.Field(cell) == me
		forecast.Steps = append(forecast.Steps, head)
		if len(course) > 1 {
			course = course[1:]
			forecast.Facing = course[0]
		}
	}
	return forecast
}

// nextTick returns when the heads next move, or zero if that is not known.
func (m *match) nextTick() time.Time {
	switch {
	case m.tick == 0 || m.state.Phase > Playing:
		return time.Time{}
	case m.state.Phase == Countdown:
		return m.due.Add(m.tick)
	default:
		return m.due
	}
}
