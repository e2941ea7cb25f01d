package game

// The size of every floor, and the depth of the last, where the Crown lies.
const (
	Width    = 72
	Height   = 42
	MaxDepth = 8
)

// A Point is a cell of a floor, or a step between cells. Y grows downwards.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// directions holds the eight steps, clockwise from north.
var directions = [8]Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

// compass holds the four straight steps.
var compass = [4]Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

// Directions returns the eight steps, clockwise from north.
func Directions() [8]Point { return directions }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the offset from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Distance counts the steps from p to q over open ground, a diagonal being
// one step. Every range and radius in the rules is measured this way.
func (p Point) Distance(q Point) int { return max(abs(p.X-q.X), abs(p.Y-q.Y)) }

// Inside reports whether p is a cell of a floor.
func (p Point) Inside() bool { return p.X >= 0 && p.X < Width && p.Y >= 0 && p.Y < Height }

// Index is the place of p among the cells of a floor, counted row by row.
func (p Point) Index() int { return p.Y*Width + p.X }

// PointAt is the inverse of [Point.Index].
func PointAt(index int) Point { return Point{index % Width, index / Width} }

// toward returns the one of the eight steps that leads from p towards q.
func (p Point) toward(q Point) Point { return Point{sign(q.X - p.X), sign(q.Y - p.Y)} }

// inLine reports whether q lies in one of the eight directions from p.
func (p Point) inLine(q Point) bool {
	d := q.Sub(p)
	return d.X == 0 || d.Y == 0 || abs(d.X) == abs(d.Y)
}

func (p Point) squaredDistance(q Point) int {
	d := q.Sub(p)
	return d.X*d.X + d.Y*d.Y
}

func abs(n int) int { return max(n, -n) }

func sign(n int) int { return max(-1, min(n, 1)) }
