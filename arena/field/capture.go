package field

import (
	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/arena/internal/enclosure"
)

// contested marks a cell that two have claimed in one step.
const contested Seat = Seats + 1

type scratch struct {
	finder enclosure.Finder[Seat]
	ground []Seat // the territory, with one band counted in
	claims []Seat // by cell; all Nobody between steps
	band   []int
}

// capture settles the claims of all who have come home, each made on the same
// board. It returns, for a seat that lost ground, who took the last cell in reading order.
func (b *Board) capture(home []Seat) (takers [Seats + 1]Seat) {
	if len(home) == 0 {
		return takers
	}
	if b.scratch == nil {
		b.scratch = &scratch{ground: make([]Seat, len(b.owners)), claims: make([]Seat, len(b.owners))}
	}
	for _, seat := range home {
		b.claim(seat)
	}
	for cell, seat := range b.scratch.claims {
		if seat != Nobody && seat != contested {
			takers[b.owners[cell]] = seat
			b.give(cell, seat)
		}
	}
	clear(b.scratch.claims)
	return takers
}

// claim takes up a seat's band, and marks its cells and the enclosed regions beside them.
func (b *Board) claim(seat Seat) {
	s := b.scratch
	copy(s.ground, b.owners)
	s.band, b.players[seat].Band = s.band[:0], 0
	for cell, holder := range b.bands {
		if holder == seat {
			b.bands[cell], s.ground[cell], s.band = Nobody, seat, append(s.band, cell)
		}
	}
	s.mark(s.band, seat)
	s.finder.Begin(s.ground, b.width, seat)
	for _, cell := range s.band {
		for way := range arena.Direction(4) {
			if beside := (arena.Point{X: cell % b.width, Y: cell / b.width}).Step(way); b.Contains(beside) {
				s.mark(s.finder.Region(b.index(beside)), seat)
			}
		}
	}
}

func (s *scratch) mark(cells []int, seat Seat) {
	for _, cell := range cells {
		if s.claims[cell] == Nobody {
			s.claims[cell] = seat
		} else {
			s.claims[cell] = contested
		}
	}
}
