package bot

import (
	"math/rand/v2"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// planner looks for the loop that wins the most per move. It improves on its
// last plan a little at every move, by mutation and by fresh random loops. It
// only hopes that a plan is safe: each step is checked before it is taken.
type planner struct {
	*judge
	style  *style
	rng    *rand.Rand
	me     arena.Player
	ledger ledger

	plan         []cell  // the cells still to visit outside the territory, and the landing
	planStart    cell    // where plan leaves from
	rate         float64 // what plan was appraised at
	sinceCapture int     // moves

	// What all of one move's candidates have in common.
	turnsLeft int
	laidSoFar trace
	inland    labels // the moves to each cell of the territory without leaving it
	exits     []exit // nearest first
	clinging  float64
	weights   []float64 // caches nearness

	// The loop last appraised.
	path    []cell
	laid    marks
	corners []corner
}

// exit is a step from the head, or from territory that it can walk to, that lays
// band or brings it home.
type exit struct {
	from cell
	dir  arena.Direction
}

func newPlanner(j *judge, me arena.Player, s *style, rng *rand.Rand) *planner {
	p := &planner{judge: j, style: s, rng: rng, me: me}
	p.inland, p.laid = newLabels(len(j.owner)), newMarks(len(j.owner))
	p.weights = make([]float64, j.width+j.height)
	p.ledger.worth[arena.Nobody], p.ledger.worth[me.Other()] = freeWorth, s.stolenWorth
	return p
}

func (p *planner) self() *side { return &p.sides[p.me] }
func (p *planner) foe() *side  { return &p.sides[p.me.Other()] }

// next returns the first step of the best loop found, or false if there is none.
func (p *planner) next(turnsLeft int) (cell, bool) {
	p.prepare(turnsLeft)
	best := p.loopAlong(p.planStart, p.plan)
	p.rate = p.appraise(best, 0)
	for until := p.work + p.budget(); p.work < until && len(p.exits) > 0; {
		var candidate loop
		if p.rate > 0 && p.rng.IntN(3) == 0 {
			candidate = p.mutated(best)
		} else {
			candidate = p.randomLoop()
		}
		if rate := p.appraise(candidate, p.rate); rate > p.rate && !p.landsInSiege() {
			best, p.rate = candidate, rate
		}
	}
	p.plan = p.plan[:0]
	if p.rate == 0 {
		return 0, false
	}
	p.appraise(best, 0)
	p.plan, p.planStart = append(p.plan, p.path...), best.start
	return p.firstStep(), true
}

// budget returns the work to spend on this move's candidates.
func (p *planner) budget() int {
	// Boards beyond the tournament's get no more than it, and tiny ones enough to work with.
	work := p.style.planWork * min(max(len(p.owner), 900), 11_000) / 100
	if p.rate == 0 {
		work *= 3 // there is no plan to build on
	}
	if p.skirmishing() {
		work /= 4 // the search has the last word
	}
	return work
}

func (p *planner) landsInSiege() bool {
	return p.style.fearsSiege && p.besieged(p.me, p.path[len(p.path)-1], 0)
}

// moved tells the planner which cell its player is about to enter.
func (p *planner) moved(to cell) {
	p.sinceCapture++
	if len(p.self().band) > 0 && p.owner[to] == p.me {
		p.sinceCapture = 0
	}
	if len(p.plan) > 0 && p.plan[0] == to {
		p.plan, p.planStart = p.plan[1:], to
	}
}

func (p *planner) prepare(turnsLeft int) {
	me, foe := p.self(), p.foe()
	p.turnsLeft, p.laidSoFar = turnsLeft, p.bandSoFar()
	// A lead of a fifth of the board is as good as any.
	lead := 5 * float64(me.area-foe.area) / float64(len(p.owner))
	clinging := p.style.clinging + p.style.leadClinging*min(max(lead, -0.3), 1)
	if clinging != p.clinging {
		p.clinging = clinging
		clear(p.weights)
	}
	p.findExits()
}

// findExits fills p.inland and p.exits.
func (p *planner) findExits() {
	me := p.self()
	atHome := p.owner[me.head] == p.me
	p.inland.clear()
	p.inland.set(me.head, 0)
	p.exits = p.exits[:0]
	p.stack = append(p.stack[:0], me.head)
	for i := 0; i < len(p.stack); i++ {
		c := p.stack[i]
		for dir := range arena.Direction(4) {
			switch next := c + p.step[dir]; {
			case p.inland.has(next) || i == 0 && dir == me.facing.Reverse():
			case atHome && p.owner[next] == p.me:
				p.inland.set(next, int(p.inland.value[c])+1)
				p.stack = append(p.stack, next)
			case p.passable(p.me, next):
				p.exits = append(p.exits, exit{c, dir})
			}
		}
	}
}

// firstStep returns the next cell of the plan, or of the way to its start.
func (p *planner) firstStep() cell {
	c := p.planStart
	if c == p.self().head {
		return p.plan[0]
	}
	for moves := p.inland.get(c, far) - 1; moves > 0; moves-- {
		for _, step := range p.step {
			if p.inland.get(c+step, far) == moves {
				c += step
				break
			}
		}
	}
	return c
}
