package bot

import "github.com/ashen-depths/ashen-ssh/arena"

// forcedCut looks for a race that the mover cannot lose: a route of at most
// horizon moves to the opponent's band, that gets there before the opponent can
// get home or touch the mover's own band. It returns the route's first move.
func (j *judge) forcedCut(horizon int) (arena.Turn, bool) {
	hunter, prey := j.mover, j.mover.Other()
	least := j.exposure(prey)
	if least > horizon || j.escapes(prey, caution{blind: true, limit: least - 1}) {
		return arena.Straight, false
	}
	limit := j.chartPrey(prey, horizon)
	if least > limit {
		return arena.Straight, false
	}
	// On its own ground the hunter lays no band, and has only the heads to fear.
	fearsContact := !j.homeRule
	me := &j.sides[hunter]
	j.slack.clear()
	j.queue = append(j.queue[:0], visit{at: me.head, limit: int32(limit)})
	for i := 0; i < len(j.queue); i++ {
		v := j.queue[i]
		j.work += 2
		for dir := range arena.Direction(4) {
			next := visit{at: v.at + j.step[dir], moves: v.moves + 1, limit: v.limit, first: v.first}
			if i == 0 {
				var possible bool
				next.first, possible = me.facing.TurnTo(dir)
				if !possible || next.at == j.sides[prey].head {
					continue
				}
			}
			if !j.passable(hunter, next.at) || next.at == me.head {
				continue
			}
			if j.band[next.at] == prey {
				return next.first, true
			}
			preyMoves := int32(j.reach.get(next.at, far))
			if j.owner[next.at] != hunter {
				next.limit = min(next.limit, preyMoves)
			} else if fearsContact && preyMoves <= next.moves {
				continue
			}
			if next.moves < next.limit && int(next.limit) > j.slack.get(next.at, 0) {
				j.slack.set(next.at, int(next.limit))
				j.queue = append(j.queue, next)
			}
		}
	}
	return arena.Straight, false
}

// chartPrey labels j.reach with the prey's exact moves to each cell, round its
// own band. It stops at home or at the hunter's band, and returns the moves to
// the nearer of those, or horizon if that is less.
func (j *judge) chartPrey(prey arena.Player, horizon int) int {
	s := &j.sides[prey]
	behind := s.head + j.step[s.facing.Reverse()]
	j.reach.clear()
	j.queue = append(j.queue[:0], visit{at: s.head})
	for i := 0; i < len(j.queue) && int(j.queue[i].moves) < horizon; i++ {
		v := j.queue[i]
		j.work++
		for _, step := range j.step {
			next := v.at + step
			if j.reach.has(next) || !j.passable(prey, next) || i == 0 && next == behind {
				continue
			}
			if j.owner[next] == prey || j.band[next] == prey.Other() {
				return int(v.moves) + 1
			}
			j.reach.set(next, int(v.moves)+1)
			j.queue = append(j.queue, visit{at: next, moves: v.moves + 1})
		}
	}
	return horizon
}
