package arena

import "fmt"

// Player is one of the two sides, or [Nobody]. Its value is the player's id in
// records.
type Player uint8

// Player1 moves first. Nobody owns a free cell and wins a draw.
const (
	Nobody Player = iota
	Player1
	Player2
)

// Other returns the opponent of Player1 or Player2.
func (p Player) Other() Player { return Player1 + Player2 - p }

// Index returns the place of Player1 or Player2 in a pair: 0 or 1.
func (p Player) Index() int { return int(p) - 1 }

// Direction is the way a head faces.
type Direction uint8

// The directions, clockwise.
const (
	East Direction = iota
	South
	West
	North
)

// Turn is a move: the mover turns so, then steps one cell.
type Turn uint8

// The three moves.
const (
	Straight Turn = iota
	Left
	Right
)

// String returns the move's letter in a record: S, L or R.
func (t Turn) String() string {
	if t > Right {
		return fmt.Sprintf("Turn(%d)", uint8(t))
	}
	return "SLR"[t : t+1]
}

// Turned returns the direction faced after t.
func (d Direction) Turned(t Turn) Direction {
	switch t {
	case Left:
		return (d + 3) % 4
	case Right:
		return (d + 1) % 4
	default:
		return d
	}
}

// Reverse returns the opposite direction.
func (d Direction) Reverse() Direction { return (d + 2) % 4 }

// TurnTo returns the move that takes a head from facing d to facing want. No
// move reverses: it then returns Straight and false.
func (d Direction) TurnTo(want Direction) (Turn, bool) {
	switch want {
	case d.Turned(Left):
		return Left, true
	case d.Turned(Right):
		return Right, true
	default:
		return Straight, want == d
	}
}

// Point is a cell. X grows eastward and Y southward, from 0.
type Point struct{ X, Y int }

var steps = [4]Point{East: {1, 0}, South: {0, 1}, West: {-1, 0}, North: {0, -1}}

// Step returns the neighbour of p in direction d.
func (p Point) Step(d Direction) Point {
	return Point{p.X + steps[d%4].X, p.Y + steps[d%4].Y}
}

// Head is where a player is and which way it faces.
type Head struct {
	X         int       `json:"x"`
	Y         int       `json:"y"`
	Direction Direction `json:"direction"`
}

// Point returns the cell under the head.
func (h Head) Point() Point { return Point{h.X, h.Y} }

// Moved returns the head after the move t, which may be off the board.
func (h Head) Moved(t Turn) Head {
	d := h.Direction.Turned(t)
	p := h.Point().Step(d)
	return Head{p.X, p.Y, d}
}
