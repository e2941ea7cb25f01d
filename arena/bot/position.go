package bot

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// cell is an index into a position's grids, which have a border of wall.
type cell int32

// wall is the owner of the border.
const wall = arena.Player2 + 1

// far is more moves than any route takes.
const far = 1 << 20

var turns = [3]arena.Turn{arena.Straight, arena.Left, arena.Right}

// side is one player's part of a position.
type side struct {
	head     cell
	facing   arena.Direction
	area     int
	band     []cell // oldest first
	origin   cell   // where the head was before it laid band[0]
	captures int
}

// position is the bots' own copy of the game. Unlike an arena.Board it can take
// moves back, which searching needs, and it knows nothing of the turn limit.
type position struct {
	width, height int // with the border
	homeRule      bool
	step          [4]cell // by direction
	coords        []coord
	owner, band   []arena.Player
	sides         [3]side // by player
	mover         arena.Player
	over          bool
	winner        arena.Player

	journal []change
	// work counts the cells visited by all thinking. Budgets are set in it, and
	// not in time, so that games reproduce.
	work int

	flooded       marks
	region, stack []cell
}

type coord struct{ x, y int16 }

// change is what a cell held before a move altered it.
type change struct {
	at          cell
	owner, band arena.Player
}

// undo is what takeBack needs to reverse one move.
type undo struct {
	mover     side
	otherArea int
	journal   int
}

// newPosition returns the position before the first move of v's game.
func newPosition(v arena.View) *position {
	setup := v.Setup()
	width, height := setup.Size()
	p := &position{width: width + 2, height: height + 2, homeRule: setup.Rules.HomeRule(), mover: arena.Player1}
	p.step = [4]cell{arena.East: 1, arena.South: cell(p.width), arena.West: -1, arena.North: -cell(p.width)}
	cells := p.width * p.height
	p.coords = make([]coord, cells)
	p.owner, p.band = make([]arena.Player, cells), make([]arena.Player, cells)
	p.flooded = newMarks(cells)
	for c := range cells {
		x, y := c%p.width, c/p.width
		p.coords[c] = coord{int16(x), int16(y)}
		if x == 0 || y == 0 || x > width || y > height {
			p.owner[c] = wall
		}
	}
	for i, start := range setup.Starts {
		who, head := arena.Player1+arena.Player(i), p.cellAt(start.Point())
		p.sides[who] = side{head: head, facing: start.Direction}
		for _, row := range []cell{head - cell(p.width), head, head + cell(p.width)} {
			for c := row - 1; c <= row+1; c++ {
				if p.owner[c] != wall {
					p.give(c, who)
				}
			}
		}
	}
	return p
}

func (p *position) cellAt(at arena.Point) cell { return cell((at.Y+1)*p.width + at.X + 1) }

// distance returns the moves between two cells on an empty board.
func (p *position) distance(a, b cell) int {
	from, to := p.coords[a], p.coords[b]
	return abs(int(from.x-to.x)) + abs(int(from.y-to.y))
}

func abs(n int) int { return max(n, -n) }

// ahead returns the cell that the turn takes who to.
func (p *position) ahead(who arena.Player, turn arena.Turn) cell {
	s := &p.sides[who]
	return s.head + p.step[s.facing.Turned(turn)]
}

// passable reports whether who can enter c without killing itself.
func (p *position) passable(who arena.Player, c cell) bool {
	return p.owner[c] != wall && p.band[c] != who
}

// canStrike reports whether who is the one player that can ever land on the
// other's head. Each move flips the parity of their distance, so that is fixed.
func (p *position) canStrike(who arena.Player) bool {
	odd := p.distance(p.sides[arena.Player1].head, p.sides[arena.Player2].head)%2 == 1
	return odd == (p.mover == who)
}

// quarry reports whether who can be struck even at home, and cannot strike back.
func (p *position) quarry(who arena.Player) bool {
	return !p.homeRule && !p.canStrike(who)
}

// commit plays a move that will not be taken back.
func (p *position) commit(turn arena.Turn) {
	s := &p.sides[p.mover]
	p.play(turn)
	p.journal = p.journal[:0]
	s.band = slices.Grow(s.band, 16) // so that searches seldom allocate
}

// play makes a move by the rules of package arena.
func (p *position) play(turn arena.Turn) undo {
	who := p.mover
	me, other := &p.sides[who], &p.sides[who.Other()]
	u := undo{mover: *me, otherArea: other.area, journal: len(p.journal)}
	p.mover = who.Other()
	p.work += 4
	me.facing = me.facing.Turned(turn)
	me.head += p.step[me.facing]
	switch to := me.head; {
	case p.owner[to] == wall:
		p.over, p.winner = true, who.Other()
	case to == other.head:
		p.over, p.winner = true, p.contactWinner(who)
	case p.band[to] != arena.Nobody:
		p.over, p.winner = true, p.band[to].Other()
	case p.owner[to] != who:
		if len(me.band) == 0 {
			me.origin = u.mover.head
		}
		p.journal = append(p.journal, change{to, p.owner[to], arena.Nobody})
		p.band[to] = who
		me.band = append(me.band, to)
	case len(me.band) > 0:
		p.capture(who)
	}
	return u
}

// takeBack reverses the latest move that has not been taken back.
func (p *position) takeBack(u undo) {
	for i := len(p.journal) - 1; i >= u.journal; i-- {
		was := p.journal[i]
		p.owner[was.at], p.band[was.at] = was.owner, was.band
	}
	p.journal = p.journal[:u.journal]
	p.sides[p.mover].area = u.otherArea
	p.mover = p.mover.Other()
	p.sides[p.mover] = u.mover
	p.over = false
}

func (p *position) contactWinner(mover arena.Player) arena.Player {
	me, other := &p.sides[mover], &p.sides[mover.Other()]
	switch ground := p.owner[me.head]; {
	case p.homeRule && ground != arena.Nobody:
		return ground
	case me.facing%2 != other.facing%2 || me.area > other.area:
		return mover
	case me.area < other.area:
		return mover.Other()
	default:
		return arena.Nobody
	}
}

func (p *position) give(c cell, who arena.Player) {
	p.journal = append(p.journal, change{c, p.owner[c], p.band[c]})
	p.sides[p.owner[c]].area--
	p.sides[who].area++
	p.owner[c] = who
}

func (p *position) capture(who arena.Player) {
	me := &p.sides[who]
	band := me.band
	me.band = band[len(band):] // leaves the cells in place for takeBack
	me.captures++
	divides := false
	for _, c := range band {
		divides = divides || p.bridges(who, c)
		p.give(c, who)
		p.band[c] = arena.Nobody
	}
	if !divides {
		return
	}
	first := p.flooded.clear() + 1
	for _, c := range band {
		for _, step := range p.step {
			if from := c + step; p.owner[from] != who && p.owner[from] != wall && p.flooded.at[from] < first {
				p.fillIfEnclosed(who, from, first)
			}
		}
	}
}

// bridges reports whether c joins two parts of who's territory that are apart in
// the ring of eight cells round it. Only such a cell can close a loop.
func (p *position) bridges(who arena.Player, c cell) bool {
	gaps := 0
	for dir, a := range p.step {
		b := p.step[(dir+1)%4]
		if p.owner[c+a] != who && (p.owner[c+a+b] == who || p.owner[c+b] == who) {
			gaps++
		}
	}
	return gaps > 1
}

// fillIfEnclosed gives who the region around from, unless it reaches the wall or
// a cell that a search since the one numbered first has left open.
func (p *position) fillIfEnclosed(who arena.Player, from cell, first uint64) {
	search := p.flooded.clear()
	p.flooded.add(from)
	p.region, p.stack = p.region[:0], append(p.stack[:0], from)
	for len(p.stack) > 0 {
		c := p.stack[len(p.stack)-1]
		p.stack = p.stack[:len(p.stack)-1]
		p.region = append(p.region, c)
		p.work++
		for _, step := range p.step {
			next := c + step
			if p.owner[next] == who || p.flooded.at[next] == search {
				continue
			}
			if p.owner[next] == wall || p.flooded.at[next] >= first {
				return
			}
			p.flooded.add(next)
			p.stack = append(p.stack, next)
		}
	}
	for _, c := range p.region {
		p.give(c, who)
	}
}
