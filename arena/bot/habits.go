package bot

import "math/bits"

const (
	spans     = 6  // of 4, 8 ... 128 turns
	paceSteps = 16 // from retreating at full speed to closing in at full speed
)

// habits tells how fast the opponent tends to close in. Safety never rests on
// it: it only tells the planner which loops are likely to be finished.
type habits struct {
	track []cell // the opponent's head at each turn
	// seen[s][i] is how often, lately, the opponent has closed in over a span of
	// 4<<s turns at a pace in step i, and below[s][i] is the share of lower steps.
	seen  [spans][paceSteps]float64
	below [spans][paceSteps + 1]float64
}

func newHabits() habits {
	var h habits
	for span := range spans {
		h.tally(span)
	}
	return h
}

// observe notes how far the opponent has come, over each span, towards the
// cell where the observer is now.
func (h *habits) observe(p *position, mine, theirs cell) {
	const fading = 0.995
	h.track = append(h.track, theirs)
	for span := 0; span < spans && 4<<span < len(h.track); span++ {
		turns := 4 << span
		was := p.distance(h.track[len(h.track)-1-turns], mine)
		if was < turns/2 {
			continue // one that was near already shows nothing by coming no nearer
		}
		for i := range paceSteps {
			h.seen[span][i] *= fading
		}
		closed := was - p.distance(theirs, mine)
		h.seen[span][min(max((closed+turns)*paceSteps/(2*turns), 0), paceSteps-1)]++
		h.tally(span)
	}
}

// tally works out h.below from what was seen, and from a prior belief that the
// opponent closes in at up to about half speed.
func (h *habits) tally(span int) {
	const prior, slowest, fastest = 10, paceSteps / 2, paceSteps * 3 / 4
	below := &h.below[span]
	for i, count := range h.seen[span] {
		if i >= slowest && i <= fastest {
			count += prior
		}
		below[i+1] = below[i] + count
	}
	for i := range below {
		below[i] /= below[paceSteps]
	}
}

// chance returns how likely the opponent is to come no more than slack cells
// closer in so many turns.
func (h *habits) chance(slack, turns int) float64 {
	if slack >= turns {
		return 1
	}
	hopeless := 0.001 / float64(turns-slack) // keeps poor loops in order
	if slack <= -turns {
		return hopeless
	}
	below := &h.below[min(max(bits.Len(uint(turns+turns/2))-3, 0), spans-1)]
	pace := float64(slack+turns) * paceSteps / float64(2*turns)
	step := int(pace)
	return max(hopeless, below[step]+(below[step+1]-below[step])*(pace-float64(step)))
}
