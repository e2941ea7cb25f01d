package arena

import "slices"

// View is a read-only window on a [Board]. It is cheap to copy, and follows the
// board as it changes: it is not a snapshot, and must not be read during a move.
// Every slice that it returns is the caller's own.
type View struct{ s *state }

// state is a position and the moves that led to it.
type state struct {
	setup         Setup
	width, height int
	fields, bands []Player // row by row
	heads         [2]Head
	areas         [2]int
	trails        [2][]Head // each band's cells, with the direction of the step onto each
	moves         []Turn
	captured      []Point // by the last move
	over          bool
	result        Result
}

func (s *state) contains(p Point) bool {
	return p.X >= 0 && p.X < s.width && p.Y >= 0 && p.Y < s.height
}

func (s *state) index(p Point) int { return p.Y*s.width + p.X }

// Setup returns what the game began with.
func (v View) Setup() Setup { return v.s.setup }

// Size returns the board's width and height in cells.
func (v View) Size() (width, height int) { return v.s.width, v.s.height }

// Contains reports whether p is on the board.
func (v View) Contains(p Point) bool { return v.s.contains(p) }

// Field returns who owns p. Nobody owns what is off the board.
func (v View) Field(p Point) Player {
	if !v.s.contains(p) {
		return Nobody
	}
	return v.s.fields[v.s.index(p)]
}

// Band returns whose band lies on p.
func (v View) Band(p Point) Player {
	if !v.s.contains(p) {
		return Nobody
	}
	return v.s.bands[v.s.index(p)]
}

// Mover returns whose move it is. To a control function, that is itself.
func (v View) Mover() Player { return Player1 + Player(len(v.s.moves)%2) }

// Head returns where p is. A head that hit a wall stays on the board, facing it.
func (v View) Head(p Player) Head { return v.s.heads[p.Index()] }

// Area returns how many cells p owns.
func (v View) Area(p Player) int { return v.s.areas[p.Index()] }

// TurnsLeft returns how many more moves p may make.
func (v View) TurnsLeft(p Player) int {
	return v.s.setup.MaxTurn - (len(v.s.moves)+1-p.Index())/2
}

// BandLength returns how many cells p's band covers.
func (v View) BandLength(p Player) int { return len(v.s.trails[p.Index()]) }

// BandCells returns the cells of p's band, oldest first.
func (v View) BandCells(p Player) []Point {
	cells := make([]Point, v.BandLength(p))
	for i, step := range v.s.trails[p.Index()] {
		cells[i] = step.Point()
	}
	return cells
}

// BandRoute returns the direction of each step of p's band, oldest first.
func (v View) BandRoute(p Player) []Direction {
	route := make([]Direction, v.BandLength(p))
	for i, step := range v.s.trails[p.Index()] {
		route[i] = step.Direction
	}
	return route
}

// MoveCount returns how many moves the two players have made between them.
func (v View) MoveCount() int { return len(v.s.moves) }

// MovesSince returns the moves after the first n, for n from 0 to MoveCount.
func (v View) MovesSince(n int) []Turn { return slices.Clone(v.s.moves[n:]) }

// Captured returns the cells that the last move won for its mover: its band,
// oldest first, then what the band enclosed. No other cell changed, except that
// a move which captures nothing may have laid band under the mover's head.
func (v View) Captured() []Point { return append([]Point(nil), v.s.captured...) }

// Over reports whether the game has ended.
func (v View) Over() bool { return v.s.over }

// Result returns how the game ended, and false while it goes on.
func (v View) Result() (Result, bool) { return v.s.result, v.s.over }

// Clone returns an independent board in the same position.
func (v View) Clone() *Board {
	s := *v.s
	s.fields, s.bands = slices.Clone(s.fields), slices.Clone(s.bands)
	s.trails = [2][]Head{slices.Clone(s.trails[0]), slices.Clone(s.trails[1])}
	s.moves, s.captured = slices.Clone(s.moves), slices.Clone(s.captured)
	return boardOf(&s)
}
