package bot

import (
	"math"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// trace is a band, real or planned, summed up as far as it has been walked.
type trace struct {
	at           cell
	facing       arena.Direction
	swept, worth int32 // for the ledger
	exposure     int   // the opponent's moves to the band
	home         bool
}

// corner is a point of a loop at which the race home is at its tightest.
type corner struct {
	moves    int // from the loop's start
	back     int // the moves home if the loop is given up here
	exposure int
}

// sunkShare is how much the moves since the last capture count against a loop.
// With none, a bot would always stretch its loop a little further.
const sunkShare = 0.8

// bandSoFar returns the trace of the band that is out.
func (p *planner) bandSoFar() trace {
	t := trace{at: p.self().origin, exposure: p.exposure(p.me)}
	for _, c := range p.self().band {
		t.swept += p.ledger.sweep(t.at, c)
		t.worth += p.ledger.worth[p.owner[c]]
		t.at = c
	}
	return t
}

// appraise walks l into p.path and returns its expected gain per move. It
// returns 0 for a loop that cannot be driven, or plainly will not beat toBeat.
func (p *planner) appraise(l loop, toBeat float64) float64 {
	p.work += 25
	me := p.self()
	travel := p.inland.get(l.start, far)
	if travel == far || l.count == 0 {
		return 0
	}
	t := p.laidSoFar
	t.at, t.facing = l.start, l.legs[0].dir
	if travel == 0 {
		t.facing = me.facing
	}
	const longShot = 0.02
	if !p.walkLegs(&t, l, travel, min(toBeat, longShot)) || !p.walkHome(&t) {
		return 0
	}
	length := len(p.path)
	if band := len(me.band) + length - 1; band == 0 || band >= p.style.longestBand || travel+length > p.turnsLeft {
		return 0
	}
	origin := l.start
	if len(me.band) > 0 {
		origin = me.origin
	}
	gain := p.ledger.gain(origin, t.at, t.swept, t.worth) + 1
	moves := float64(travel+length) + sunkShare*float64(p.sinceCapture) + p.style.overhead
	gap := (p.distance(p.path[length/2], p.foe().head) + p.distance(t.at, p.foe().head)) / 2
	return gain * p.chanceToFinish(&t, travel) * p.nearness(gap) / moves
}

// walkLegs traces the legs of l and notes its corners. It gives up on a loop that
// cannot start, or has less than the least chance of passing a corner.
func (p *planner) walkLegs(t *trace, l loop, travel int, leastChance float64) bool {
	p.path, p.corners = p.path[:0], p.corners[:0]
	p.laid.clear()
	if l.legs[0].length < 1 || !p.advance(t, l.legs[0].dir) {
		return false
	}
	l.legs[0].length--
	for i := 0; !t.home; i++ {
		back := p.homeward(p.me, t.at)
		if back > p.homeward(p.me, t.at-p.step[t.facing]) {
			back++ // the way back cannot begin with a reversal
		}
		c := corner{len(p.path), back, t.exposure}
		p.corners = append(p.corners, c)
		if p.chanceToPass(c, travel) < leastChance {
			return false
		}
		if i == l.count {
			break
		}
		for range l.legs[i].length {
			if !p.advance(t, l.legs[i].dir) || t.home {
				break
			}
		}
	}
	return true
}

// walkHome finishes the trace by the nearest way, if few detours are needed.
func (p *planner) walkHome(t *trace) bool {
	homeward := p.surveys[p.me].homeward
	for detours := 0; !t.home; {
		was := homeward[t.at]
		if homeward[t.at+p.step[t.facing]] < was && p.advance(t, t.facing) {
			continue
		}
		dirs := p.homewardFirst(p.me, t.at, t.facing)
		if !p.advance(t, dirs[0]) && !p.advance(t, dirs[1]) && !p.advance(t, dirs[2]) {
			return false
		}
		if homeward[t.at] >= was {
			detours++
		}
		if detours > 3 {
			return false
		}
	}
	return true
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
		t.worth += p.ledger.worth[p.owner[next]]
		t.exposure = min(t.exposure, p.distance(p.foe().head, next))
	}
	return true
}

// chanceToFinish guesses how likely the loop just traced is to be driven to its
// end without the opponent forcing it home early.
func (p *planner) chanceToFinish(t *trace, travel int) float64 {
	chance := p.chanceToPass(corner{len(p.path) - 1, 1, t.exposure}, travel)
	for _, c := range p.corners {
		if rest := len(p.path) - c.moves; rest <= c.back {
			c.back, c.exposure = rest, t.exposure
		}
		chance = min(chance, p.chanceToPass(c, travel))
	}
	return chance
}

func (p *planner) chanceToPass(c corner, travel int) float64 {
	if !p.style.wary {
		return 1
	}
	// The opponent may come slack cells closer in the turns until the corner. Take
	// it to close in at any pace up to fastest, all alike.
	const fastest = 0.6
	slack, turns := c.exposure-1-c.back, travel+c.moves-1
	if slack >= turns {
		return 1
	}
	hopeless := 0.001 / float64(turns-slack) // keeps poor loops in order
	return min(max(float64(slack)/(fastest*float64(max(turns, 1))), hopeless), 1)
}

// nearness weighs a loop by its distance from the opponent.
func (p *planner) nearness(gap int) float64 {
	if p.weights[gap] == 0 {
		p.weights[gap] = math.Pow(float64(gap+4)/8, -p.clinging)
	}
	return p.weights[gap]
}
