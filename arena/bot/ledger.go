package bot

import "github.com/ashen-depths/ashen-ssh/arena"

// ledger prices a loop in time proportional to its length, not to its area.
//
// By Green's theorem the worth of all that a closed path encloses is a sum over
// its steps. A loop is closed through the territory, which is worth nothing and
// has no holes, so every way through it sums alike: to the difference between
// the potentials of its ends.
type ledger struct {
	worth [wall + 1]int32 // of a cell, by its owner
	// westward holds, for the step south from each cell, four times the worth of
	// the strip between that step and the west wall.
	westward  []int32
	potential []int32
	island    []int32 // which connected part of the territory a cell is in, from 1
	queue     []cell
	prize     cell // where the bounty lies
}

// update prices the board for who, with a bounty for enclosing the opponent's cell prize.
func (l *ledger) update(p *position, who arena.Player, prize cell, bounty int32) {
	l.prize = prize
	if l.westward == nil {
		cells := len(p.owner)
		l.westward, l.potential, l.island = make([]int32, cells), make([]int32, cells), make([]int32, cells)
	}
	for y := 1; y < p.height-2; y++ {
		sums := l.westward[y*p.width:][:p.width]
		upper, lower := p.owner[y*p.width:][:p.width], p.owner[(y+1)*p.width:][:p.width]
		var sum, previous int32
		for x := range sums {
			pair := l.worth[upper[x]] + l.worth[lower[x]]
			sum += previous + pair
			sums[x], previous = sum, pair
		}
	}
	if p.owner[l.prize] == who.Other() {
		for c := l.prize; p.owner[c] != wall; c++ {
			l.westward[c+1] += 4 * bounty
		}
	}
	clear(l.island)
	var islands int32
	for c, owner := range p.owner {
		if owner == who && l.island[c] == 0 {
			islands++
			l.chart(p, cell(c), islands)
		}
	}
}

// chart gives each cell of the island around from its potential.
func (l *ledger) chart(p *position, from cell, island int32) {
	who := p.owner[from]
	l.island[from], l.potential[from] = island, 0
	l.queue = append(l.queue[:0], from)
	for i := 0; i < len(l.queue); i++ {
		c := l.queue[i]
		for _, step := range p.step {
			if next := c + step; p.owner[next] == who && l.island[next] == 0 {
				l.island[next], l.potential[next] = island, l.potential[c]+l.sweep(c, next)
				l.queue = append(l.queue, next)
			}
		}
	}
}

// sweep returns the term of one step in the sum.
func (l *ledger) sweep(from, to cell) int32 {
	switch {
	case to > from+1:
		return l.westward[from]
	case to < from-1:
		return -l.westward[to]
	default:
		return 0
	}
}

// gain returns the worth of a loop between two cells of the territory, given
// the sum of its steps' sweeps and the worth of the cells under its band.
func (l *ledger) gain(from, to cell, swept, band int32) float64 {
	if l.island[from] != l.island[to] {
		return float64(band)
	}
	inside := abs(int(swept + l.potential[from] - l.potential[to]))
	return float64(inside)/4 + float64(band)/2 // the sum cuts the band's cells in half
}
