package bot

import (
	"math"
	"math/rand/v2"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// maxLegs is the most straight runs that a loop is given before it heads home.
const maxLegs = 5

// loop is a candidate excursion: from start it runs along its legs, turning
// early at a wall, and then takes a shortest way home. It ends as soon as it is home.
type loop struct {
	start cell
	legs  [maxLegs]leg
	count int
}

type leg struct {
	dir    arena.Direction
	length int
}

// exit is a way out of the territory.
type exit struct {
	from cell
	dir  arena.Direction
}

// planner looks for the loop that wins the most per move. It improves on its
// last plan a little at every move, by mutation and by fresh random loops.
type planner struct {
	*judge
	style  *style
	rng    *rand.Rand
	me     arena.Player
	ledger ledger

	plan      []cell // the cells still to visit outside the territory, and the landing
	planStart cell   // where plan leaves from
	turnsLeft int
	spent     int // moves since the last capture

	// The band that is out, as the start of every candidate.
	swept, bandWorth int32
	bandExposure     int

	inland labels // the moves to each cell of the territory without leaving it
	exits  []exit // nearest first
	laid   marks
	path   []cell // of the loop last traced
}

func newPlanner(j *judge, me arena.Player, s *style, rng *rand.Rand) *planner {
	p := &planner{judge: j, style: s, rng: rng, me: me, inland: newLabels(len(j.owner)), laid: newMarks(len(j.owner))}
	p.ledger.worth[arena.Nobody], p.ledger.worth[me.Other()] = freeWorth, s.stolenWorth
	return p
}

// freeWorth is the ledger's price of a cell that nobody owns.
const freeWorth = 4

// next returns the first step of the best loop found, or false if there is none.
func (p *planner) next(turnsLeft int) (cell, bool) {
	p.turnsLeft = turnsLeft
	p.prepare()
	best, found := p.currentLoop()
	bestScore, budget := 0.0, p.style.planWork*len(p.owner)/100
	if found {
		bestScore = p.score(best)
	}
	if bestScore == 0 {
		budget *= 3
	}
	for until := p.work + budget; p.work < until; {
		candidate := p.randomLoop()
		if bestScore > 0 && p.rng.IntN(100) < p.style.mutate {
			candidate = p.mutated(best)
		}
		if score := p.score(candidate); score > bestScore*p.style.stick {
			if p.style.siege && p.besieged(p.me, p.path[len(p.path)-1], p.style.planSiege+int(p.style.planSiegeRate*float64(len(p.path)+p.inland.get(candidate.start, 0)))) {
				p.work += len(p.queue) / 4
				continue
			}
			best, bestScore = candidate, score
		}
	}
	p.plan = p.plan[:0]
	if bestScore == 0 {
		return 0, false
	}
	p.score(best)
	p.plan, p.planStart = append(p.plan, p.path...), best.start
	return p.firstStep(), true
}

// moved tells the planner which cell its player is about to enter.
func (p *planner) moved(to cell) {
	p.spent++
	if len(p.sides[p.me].band) > 0 && p.owner[to] == p.me {
		p.spent = 0
	}
	if len(p.plan) > 0 && p.plan[0] == to {
		p.plan, p.planStart = p.plan[1:], to
	}
}

// prepare measures what all of this move's candidates have in common.
func (p *planner) prepare() {
	me := &p.sides[p.me]
	p.swept, p.bandWorth, p.bandExposure = 0, 0, p.exposure(p.me)
	previous := me.origin
	for _, c := range me.band {
		p.swept += p.ledger.sweep(previous, c)
		p.bandWorth += p.ledger.worth[p.owner[c]]
		previous = c
	}
	p.inland.clear()
	p.inland.set(me.head, 0)
	p.exits = p.exits[:0]
	atHome := p.owner[me.head] == p.me
	p.stack = append(p.stack[:0], me.head)
	for i := 0; i < len(p.stack); i++ {
		c := p.stack[i]
		for dir, step := range p.step {
			switch next := c + step; {
			case p.inland.has(next) || i == 0 && arena.Direction(dir) == me.facing.Reverse():
			case atHome && p.owner[next] == p.me:
				p.inland.set(next, int(p.inland.value[c])+1)
				p.stack = append(p.stack, next)
			case p.passable(p.me, next):
				p.exits = append(p.exits, exit{c, arena.Direction(dir)})
			}
		}
	}
}

// firstStep returns the next cell of the plan, or of the way to its start.
func (p *planner) firstStep() cell {
	c := p.planStart
	if c == p.sides[p.me].head {
		return p.plan[0]
	}
	for p.inland.value[c] > 1 {
		nearer := int(p.inland.value[c]) - 1
		for _, step := range p.step {
			if p.inland.get(c+step, far) == nearer {
				c += step
				break
			}
		}
	}
	return c
}

// currentLoop returns what is left of the last plan.
func (p *planner) currentLoop() (loop, bool) {
	l, at := loop{start: p.planStart}, p.planStart
	for _, c := range p.plan {
		dir := p.direction(at, c)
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
	return l, l.count > 0
}

// randomLoop returns a loop that mostly turns one way, at a random scale.
func (p *planner) randomLoop() loop {
	if len(p.exits) == 0 {
		return loop{}
	}
	u := p.rng.Float64()
	out := p.exits[int(u*u*float64(len(p.exits)))]
	if len(p.exits) <= 3 {
		out = p.exits[p.rng.IntN(len(p.exits))]
	}
	l := loop{start: out.from, count: 1 + p.rng.IntN(4)}
	scale := 1 + p.rng.IntN(min(p.style.longestLeg, 2+3*p.distance(out.from, p.sides[p.me.Other()].head)/2))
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

// mutated returns l with one small change.
func (p *planner) mutated(l loop) loop {
	i := p.rng.IntN(l.count)
	change := (1 + p.rng.IntN(1<<p.rng.IntN(5))) * (2*p.rng.IntN(2) - 1)
	switch p.rng.IntN(6) {
	case 0: // start elsewhere along the border
		start := l.start + cell(change)*p.step[l.legs[0].dir.Turned(arena.Left)]
		if start < 0 || int(start) >= len(p.owner) {
			break
		}
		l.start = start
		if l.count > 1 {
			if l.legs[1].dir == l.legs[0].dir.Turned(arena.Left) {
				change = -change
			}
			l.legs[1].length += change
		}
	case 1: // head home sooner
		l.count = i + 1
		l.legs[i].length += change
	case 2, 3: // move one side
		l.legs[i].length += change
		if i+2 < l.count {
			if l.legs[i+2].dir == l.legs[i].dir {
				change = -change
			}
			l.legs[i+2].length += change
		}
	default:
		l.legs[i].length += change
	}
	return l
}

// trace is a loop being walked.
type trace struct {
	at               cell
	facing           arena.Direction
	swept, bandWorth int32
	exposure         int // the opponent's moves to the band so far
	home             bool
}

// score walks l into p.path and returns its expected gain per move, or 0 if it
// cannot be driven.
func (p *planner) score(l loop) float64 {
	p.work += 10
	me := &p.sides[p.me]
	if !p.inland.has(l.start) {
		return 0
	}
	travel := int(p.inland.value[l.start])
	t := trace{at: l.start, facing: l.legs[0].dir, swept: p.swept, bandWorth: p.bandWorth, exposure: p.bandExposure}
	if travel == 0 {
		t.facing = me.facing
	}
	p.path = p.path[:0]
	p.laid.clear()
	var corners [maxLegs]struct{ moves, homeward, exposure int }
	count := 0
	for _, leg := range l.legs[:l.count] {
		for n := leg.length; n > 0 && !t.home && p.advance(&t, leg.dir); n-- {
		}
		if t.home {
			break
		}
		corners[count].moves, corners[count].homeward, corners[count].exposure = len(p.path), p.homeward(p.me, t.at), t.exposure
		count++
	}
	if len(p.path) == 0 || len(me.band) == 0 && t.home && len(p.path) == 1 {
		return 0
	}
	for detours := 4; !t.home; {
		was := p.homeward(p.me, t.at)
		dirs := p.homewardFirst(p.me, t.at, t.facing)
		if !p.advance(&t, dirs[0]) && !p.advance(&t, dirs[1]) && !p.advance(&t, dirs[2]) {
			return 0
		}
		if p.homeward(p.me, t.at) >= was {
			if detours--; detours == 0 {
				return 0
			}
		}
	}
	length := len(p.path)
	if travel+length > p.turnsLeft || length+len(me.band) > p.style.longestBand {
		return 0
	}
	chance := 1.0
	if !p.style.blind {
		for _, c := range corners[:count] {
			back, exposure := c.homeward+2, c.exposure
			if rest := length - c.moves; rest <= back {
				back, exposure = rest, t.exposure
			}
			chance = min(chance, p.chance(exposure-back-p.style.margin, travel+c.moves))
		}
		chance = min(chance, p.chance(t.exposure-1-p.style.margin, travel+length-1))
	}
	origin := l.start
	if len(me.band) > 0 {
		origin = me.origin
	}
	gain := p.ledger.gain(origin, t.at, t.swept, t.bandWorth) + 1
	moves := float64(travel+length) + p.style.sunk*float64(p.spent) + p.style.overhead
	score := gain * chance / moves
	if p.style.clinging != 0 {
		score *= math.Pow(float64(p.distance(t.at, p.sides[p.me.Other()].head)+2), -p.style.clinging)
	}
	return score
}

// advance extends the trace by one step, if that step can be taken.
func (p *planner) advance(t *trace, dir arena.Direction) bool {
	next := t.at + p.step[dir]
	if dir == t.facing.Reverse() || !p.passable(p.me, next) || p.laid.has(next) {
		return false
	}
	p.work++
	p.laid.add(next)
	p.path = append(p.path, next)
	t.swept += p.ledger.sweep(t.at, next)
	t.at, t.facing, t.home = next, dir, p.owner[next] == p.me
	if !t.home {
		t.bandWorth += p.ledger.worth[p.owner[next]]
		t.exposure = min(t.exposure, p.distance(p.sides[p.me.Other()].head, next))
	}
	return true
}

// chance guesses how likely the opponent is to come no more than slack cells
// closer in so many moves, which would force the loop to be cut short.
func (p *planner) chance(slack, moves int) float64 {
	if slack >= moves {
		return 1
	}
	const hopeless = 0.001
	r := max(0, (float64(slack)/float64(moves+1)+p.style.hope)/(p.style.sure+p.style.hope))
	return min(1, hopeless/float64(1+moves-slack)+r)
}

// direction returns the direction of the step between two neighbours.
func (p *position) direction(from, to cell) arena.Direction {
	for dir, step := range p.step {
		if from+step == to {
			return arena.Direction(dir)
		}
	}
	panic("bot: cells are not neighbours")
}
