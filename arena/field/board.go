// Package field holds the rules of paper band for up to twelve players, who all
// move at once, and may come and go. docs/field.md has the table of their meetings.
//
// The rules are deterministic, and have no clock and no end: the caller decides
// where a player enters, and when the bell rings. Which seat a player has never matters.
package field

import (
	"iter"
	"slices"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// Seat is a player, from 1 to [Seats], or [Nobody].
type Seat uint8

const (
	// Nobody owns a free cell.
	Nobody Seat = 0
	// Seats is how many can play at once.
	Seats = 12
	// HomeReach is how far a new home extends from its head, each way.
	HomeReach = 2
)

// Board is a position. Any number of goroutines may read one that none is changing.
// A method that takes a Seat panics at one above [Seats].
type Board struct {
	width, height int
	owners, bands []Seat // row by row
	players       [Seats + 1]Player
	scratch       *scratch // made by the first capture
}

// Player is what a seat has on the board. For an empty seat it is zero.
type Player struct {
	Playing bool
	Head    arena.Head
	Area    int // cells of territory
	Band    int // cells of band
	Rest    int // steps for which the head has yet to stand still
}

// NewBoard returns an empty board. It panics at a negative size.
func NewBoard(width, height int) *Board {
	return &Board{width: width, height: height, owners: make([]Seat, width*height), bands: make([]Seat, width*height)}
}

// Clone returns a copy that shares nothing with b.
func (b *Board) Clone() *Board {
	return &Board{width: b.width, height: b.height, owners: slices.Clone(b.owners), bands: slices.Clone(b.bands), players: b.players}
}

// Size returns the number of columns and rows.
func (b *Board) Size() (width, height int) { return b.width, b.height }

// Contains reports whether a cell is on the board.
func (b *Board) Contains(p arena.Point) bool {
	return 0 <= p.X && p.X < b.width && 0 <= p.Y && p.Y < b.height
}

// Owner returns whose territory a cell is. Off the board it is Nobody's.
func (b *Board) Owner(p arena.Point) Seat { return b.at(b.owners, p) }

// Band returns whose band lies on a cell.
func (b *Board) Band(p arena.Point) Seat { return b.at(b.bands, p) }

// Player returns what a seat has on the board.
func (b *Board) Player(seat Seat) Player { return b.players[seat] }

func (b *Board) at(grid []Seat, p arena.Point) Seat {
	if !b.Contains(p) {
		return Nobody
	}
	return grid[b.index(p)]
}

func (b *Board) index(p arena.Point) int { return p.Y*b.width + p.X }

// CanEnter reports whether a home round p would lie on the board, clear of every band and head.
func (b *Board) CanEnter(p arena.Point) bool {
	for cell := range homeRound(p) {
		if !b.Contains(cell) || b.Band(cell) != Nobody {
			return false
		}
	}
	return !slices.ContainsFunc(b.players[:], func(other Player) bool {
		x, y := other.Head.X-p.X, other.Head.Y-p.Y
		return other.Playing && max(x, -x, y, -y) <= HomeReach
	})
}

// Enter gives an empty seat a head, which stands still for rest steps, and the
// home round it, whoever owned that. It reports whether it could.
func (b *Board) Enter(seat Seat, head arena.Head, rest int) bool {
	if seat == Nobody || b.players[seat].Playing || head.Direction > arena.North || !b.CanEnter(head.Point()) {
		return false
	}
	b.players[seat] = Player{Playing: true, Head: head, Rest: max(rest, 0)}
	for cell := range homeRound(head.Point()) {
		b.give(b.index(cell), seat)
	}
	return true
}

// Leave empties a seat, and frees its territory.
func (b *Board) Leave(seat Seat) {
	if !b.players[seat].Playing {
		return
	}
	b.players[seat] = Player{}
	for _, grid := range [2][]Seat{b.owners, b.bands} {
		for cell, holder := range grid {
			if holder == seat {
				grid[cell] = Nobody
			}
		}
	}
}

func (b *Board) give(cell int, seat Seat) {
	if former := b.owners[cell]; former != Nobody {
		b.players[former].Area--
	}
	b.owners[cell] = seat
	b.players[seat].Area++
}

func homeRound(p arena.Point) iter.Seq[arena.Point] {
	return func(yield func(arena.Point) bool) {
		for y := -HomeReach; y <= HomeReach; y++ {
			for x := -HomeReach; x <= HomeReach; x++ {
				if !yield(arena.Point{X: p.X + x, Y: p.Y + y}) {
					return
				}
			}
		}
	}
}
