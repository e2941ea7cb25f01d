package fields

import (
	"math"
	"math/rand/v2"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/arena/field"
)

// safePlace returns the best of some random places for a new home, facing the
// middle of the board. It fails if none is clear, and the next tick tries others.
func safePlace(board *field.Board, random *rand.Rand) (head arena.Head, found bool) {
	const tries, fromWall = 40, field.HomeReach + 3
	best := math.MinInt
	for range tries {
		p := arena.Point{X: fromWall + random.IntN(width-2*fromWall), Y: fromWall + random.IntN(height-2*fromWall)}
		if worth := safety(board, p); worth > best && board.CanEnter(p) {
			best, head, found = worth, arena.Head{X: p.X, Y: p.Y, Direction: towardsMiddle(p)}, true
		}
	}
	return head, found
}

// safety favours a place that no head can reach during the rest, and then one that takes nobody's ground.
func safety(board *field.Board, p arena.Point) int {
	const farEnough, cellsAStep = restTicks + 2, 6
	nearest, taken := farEnough, 0
	for seat := field.Seat(1); seat <= field.Seats; seat++ {
		if other := board.Player(seat); other.Playing {
			nearest = min(nearest, max(other.Head.X-p.X, p.X-other.Head.X)+max(other.Head.Y-p.Y, p.Y-other.Head.Y))
		}
	}
	for y := p.Y - field.HomeReach; y <= p.Y+field.HomeReach; y++ {
		for x := p.X - field.HomeReach; x <= p.X+field.HomeReach; x++ {
			if board.Owner(arena.Point{X: x, Y: y}) != field.Nobody {
				taken++
			}
		}
	}
	return nearest*cellsAStep - taken
}

func towardsMiddle(p arena.Point) arena.Direction {
	switch x, y := width/2-p.X, height/2-p.Y; {
	case x >= max(y, -y):
		return arena.East
	case -x >= max(y, -y):
		return arena.West
	case y > 0:
		return arena.South
	default:
		return arena.North
	}
}
