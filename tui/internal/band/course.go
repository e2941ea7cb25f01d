package band

import (
	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
)

// maxCourse is how many steps ahead a player can be steering.
const maxCourse = 3

// A course is the steps that a player has asked for, in a game that no server referees.
type course []arena.Direction

// steer adds a step for a head that faces one way now. Reversing is ignored, and
// so is going straight on, unless each key is a step.
func (c *course) steer(facing, want arena.Direction, stepwise bool) {
	if len(*c) > 0 {
		facing = (*c)[len(*c)-1]
	}
	if turn, possible := facing.TurnTo(want); possible && len(*c) < maxCourse && (turn != arena.Straight || stepwise) {
		*c = append(*c, want)
	}
}

// take returns the next move. With no step planned, that is straight on.
func (c *course) take(facing arena.Direction) arena.Turn {
	if len(*c) == 0 {
		return arena.Straight
	}
	turn, _ := facing.TurnTo((*c)[0])
	*c = (*c)[1:]
	return turn
}

// forecast turns the head the way that it is about to go. It is nil if no step is planned.
func (c *course) forecast() *matches.Forecast {
	if len(*c) == 0 {
		return nil
	}
	return &matches.Forecast{Facing: (*c)[0]}
}
