package bot

import "github.com/ashen-depths/ashen-ssh/arena"

// maxLegs is the most straight runs that a loop is given before it heads home.
const maxLegs = 5

// loop is a candidate excursion: from start it runs along its legs, cutting
// short any that meets an obstacle, and then takes a shortest way home. It ends
// as soon as it is home.
type loop struct {
	start cell
	legs  [maxLegs]leg
	count int
}

type leg struct {
	dir    arena.Direction
	length int
}

// loopAlong returns the loop that follows path from start, as far as its legs go.
func (p *position) loopAlong(start cell, path []cell) loop {
	l, at := loop{start: start}, start
	for _, c := range path {
		var dir arena.Direction
		for at+p.step[dir] != c {
			dir++
		}
		if l.count == 0 || l.legs[l.count-1].dir != dir {
			if l.count == maxLegs {
				break
			}
			l.legs[l.count].dir = dir
			l.count++
		}
		l.legs[l.count-1].length++
		at = c
	}
	return l
}

// randomLoop returns a loop that mostly turns one way, on a scale that the
// opponent's distance might allow.
func (p *planner) randomLoop() loop {
	share := p.rng.Float64()
	if len(p.exits) > len(turns) {
		share *= share // nearer exits more often
	}
	out := p.exits[int(share*float64(len(p.exits)))]
	largest := p.style.longestLeg
	if p.style.wary {
		largest = min(largest, 2+3*p.distance(out.from, p.foe().head)/2)
	}
	scale := 1 + p.rng.IntN(largest)
	l := loop{start: out.from, count: 1 + p.rng.IntN(maxLegs-1)}
	dir, turn := out.dir, turns[1+p.rng.IntN(2)]
	for i := range l.count {
		l.legs[i] = leg{dir, 1 + p.rng.IntN(scale)}
		if p.rng.IntN(8) == 0 {
			turn = arena.Left + arena.Right - turn
		}
		dir = dir.Turned(turn)
	}
	if p.rng.IntN(2) == 0 {
		l.legs[l.count-1].length = p.style.longestLeg
	}
	return l
}

// mutated returns l with one change, most often a small one.
func (p *planner) mutated(l loop) loop {
	i := p.rng.IntN(l.count)
	change := (1 + p.rng.IntN(1<<p.rng.IntN(5))) * (2*p.rng.IntN(2) - 1)
	// makeUp alters leg i so that what follows stays put after a shift along dir.
	makeUp := func(i int, dir arena.Direction) {
		if i < l.count && l.legs[i].dir == dir {
			l.legs[i].length -= change
		} else if i < l.count {
			l.legs[i].length += change
		}
	}
	switch p.rng.IntN(6) {
	case 0: // start elsewhere along the border
		along := l.legs[0].dir.Turned(arena.Left)
		if start := l.start + cell(change)*p.step[along]; start >= 0 && int(start) < len(p.owner) {
			l.start = start
			makeUp(1, along)
		}
	case 1: // head home sooner
		l.legs[i].length += change
		l.count = i + 1
	case 2, 3: // move one side
		l.legs[i].length += change
		makeUp(i+2, l.legs[i].dir)
	default:
		l.legs[i].length += change
	}
	return l
}
