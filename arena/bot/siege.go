package bot

import "github.com/ashen-depths/ashen-ssh/arena"

// claimTime returns the fewest moves in which who could own c by laying band on it.
func (j *judge) claimTime(who arena.Player, c cell) int {
	switch head := j.sides[who].head; {
	case j.owner[c] == who:
		return 0
	case j.band[c] == who:
		return j.homeward(who, head)
	default:
		return j.distance(head, c) + j.homeward(who, c)
	}
}

// besieged reports whether the opponent, given a start of so many moves, wins
// the race for every way from c to the board's edge. It could then enclose c,
// and a head whose home is taken from under it seldom gets to another.
func (j *judge) besieged(who arena.Player, c cell, start int) bool {
	foe := who.Other()
	lost := func(c cell, moves int) bool {
		return j.owner[c] == foe || j.claimTime(foe, c) <= start+moves
	}
	// Usually one of the four straight ways is open.
	for _, step := range j.step {
		at, moves := c+step, 1
		for j.owner[at] != wall && !lost(at, moves) {
			at, moves = at+step, moves+1
		}
		j.work += moves / 2
		if j.owner[at] == wall {
			return false
		}
	}
	j.open.clear()
	j.open.add(c)
	j.queue = append(j.queue[:0], visit{at: c})
	for i := 0; i < len(j.queue); i++ {
		v := j.queue[i]
		j.work++
		for _, step := range j.step {
			next := v.at + step
			if j.open.has(next) {
				continue
			}
			if j.owner[next] == wall {
				return false
			}
			j.open.add(next)
			if !lost(next, int(v.moves)+1) {
				j.queue = append(j.queue, visit{at: next, moves: v.moves + 1})
			}
		}
	}
	return true
}

// sheltered reports whether who, from c and without leaving its territory, wins
// the race to a fair number of cells with room to turn. A smaller refuge can be
// nibbled away by an opponent that stands beside it.
func (j *judge) sheltered(who arena.Player, c cell, start int) bool {
	cells := min(20, j.sides[who].area/3)
	j.reach.clear()
	j.reach.add(c)
	j.queue = append(j.queue[:0], visit{at: c})
	for i := 0; i < len(j.queue) && cells > 0; i++ {
		v := j.queue[i]
		j.work += 2
		if j.roomy(who, v.at) {
			cells--
		}
		for _, step := range j.step {
			next := v.at + step
			if j.reach.has(next) || j.owner[next] != who && j.band[next] != who {
				continue
			}
			j.reach.add(next)
			if j.claimTime(who.Other(), next) > start+int(v.moves)+1 {
				j.queue = append(j.queue, visit{at: next, moves: v.moves + 1})
			}
		}
	}
	return cells <= 0
}
