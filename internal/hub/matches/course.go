package matches

import "github.com/ashen-depths/ashen-ssh/arena"

// maxCourse is how many steps ahead a player can be steering.
const maxCourse = 3

// A Course is the steps that a player has asked for, and has yet to take.
type Course []arena.Direction

// Steer adds a step for a head that faces one way now. Reversing is ignored, and
// so is going straight on, unless each key is a step.
func (c *Course) Steer(facing, want arena.Direction, stepwise bool) {
	if len(*c) > 0 {
		facing = (*c)[len(*c)-1]
	}
	if turn, possible := facing.TurnTo(want); possible && len(*c) < maxCourse && (turn != arena.Straight || stepwise) {
		*c = append(*c, want)
	}
}

// Take returns the next move. With no step planned, that is straight on.
func (c *Course) Take(facing arena.Direction) arena.Turn {
	if len(*c) == 0 {
		return arena.Straight
	}
	turn, _ := facing.TurnTo((*c)[0])
	*c = (*c)[1:]
	return turn
}

// Forecast turns the head the way that it is about to go, with no lead. It is nil if no step is planned.
func (c *Course) Forecast() *Forecast {
	if len(*c) == 0 {
		return nil
	}
	return &Forecast{Facing: (*c)[0]}
}
