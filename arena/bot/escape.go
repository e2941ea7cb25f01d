package bot

import "github.com/ashen-depths/ashen-ssh/arena"

// judge answers who reaches what first in a position.
type judge struct {
	*position
	surveys [3]survey // by player
	// slack, reach and open are scratch for escapes, hunts and sieges.
	slack, reach labels
	open         marks
	queue        []visit
}

type visit struct {
	at           cell
	moves, limit int32
	first        arena.Turn
}

func newJudge(p *position) *judge {
	cells := len(p.owner)
	return &judge{position: p, slack: newLabels(cells), reach: newLabels(cells), open: newMarks(cells)}
}

// homeward returns a lower bound on who's moves from c to its territory.
func (j *judge) homeward(who arena.Player, c cell) int {
	switch s := &j.surveys[who]; {
	case j.owner[c] == who:
		return 0
	case s.captures != j.sides[who].captures:
		return 1 // a search has since enlarged the territory
	default:
		return max(int(s.homeward[c]), 1)
	}
}

// approach returns a lower bound on who's moves to c. No band counts as in the
// way, since a capture may lift it; but a head cannot reverse.
func (j *judge) approach(who arena.Player, c cell) int {
	s := &j.sides[who]
	from, to := j.coords[s.head], j.coords[c]
	along, across := int(to.x-from.x), int(to.y-from.y)
	if s.facing%2 == 1 {
		along, across = across, along
	}
	if s.facing >= arena.West {
		along = -along
	}
	if across == 0 && along < 0 {
		return 2 - along
	}
	return abs(along) + abs(across)
}

// exposure returns a lower bound on the opponent's moves to who's band.
func (j *judge) exposure(who arena.Player) int {
	nearest, band := far, j.sides[who].band
	for i := 0; i < len(band); {
		moves := j.approach(who.Other(), band[i])
		nearest = min(nearest, moves)
		i += max(moves-nearest-2, 1) // the cells skipped cannot be nearer
	}
	return nearest
}

// caution is how much an escape must prove.
type caution struct {
	// margin is the moves to spare; below zero, the moves that may be lacking.
	margin int
	// blind ignores the opponent: any way home within limit moves will do.
	blind bool
	limit int
	// siege also asks that the landing cannot be cut off from the board's edge,
	// with siegeMargin moves to spare.
	siege       bool
	siegeMargin int
}

// flight is one search for a way home.
type flight struct {
	*judge
	caution
	who arena.Player
	// lag is 1 when the opponent moves first.
	lag    int
	sieges int // how many more landings may be tested for a siege
	until  int // the work at which to give up
}

// escapes reports whether who can get home, or stay there, before the opponent
// can touch its band: the band as it lies and as it will lie on the way.
func (j *judge) escapes(who arena.Player, c caution) bool {
	f := flight{judge: j, caution: c, who: who, sieges: 4, until: j.work + 2*len(j.owner)}
	if j.mover != who {
		f.lag = 1
	}
	s := &j.sides[who]
	limit := c.limit
	if !c.blind {
		limit = j.exposure(who) - f.lag - c.margin
	}
	j.slack.clear()
	j.slack.set(s.head, far)
	if j.owner[s.head] == who && f.lands(s.head, 0) {
		return true
	}
	return f.from(s.head, s.facing, 0, limit)
}

// from searches on from c, reached in moves, for a landing within limit moves in
// all. It tries the steps nearest home first, so success is usually a straight run.
func (f *flight) from(c cell, facing arena.Direction, moves, limit int) bool {
	if f.work += 2; f.work > f.until {
		return false
	}
	moves++
	for _, dir := range f.homewardFirst(f.who, c, facing) {
		next, limit := c+f.step[dir], limit
		if !f.passable(f.who, next) {
			continue
		}
		home := f.owner[next] == f.who
		if !home && !f.blind {
			limit = min(limit, f.approach(f.who.Other(), next)-f.lag-f.margin)
		}
		slack := limit - moves
		if slack < f.homeward(f.who, next) || slack <= f.slack.get(next, -1) {
			continue
		}
		if home && f.lands(next, moves) {
			return true
		}
		f.slack.set(next, slack)
		// Only a head with no band may walk on through its territory.
		if (!home || f.owner[c] == f.who) && f.from(next, dir, moves, limit) {
			return true
		}
	}
	return false
}

// homewardFirst returns the three directions open to a head at c, those that
// lead nearest to who's territory first.
func (j *judge) homewardFirst(who arena.Player, c cell, facing arena.Direction) [3]arena.Direction {
	dirs := [3]arena.Direction{facing, (facing + 3) % 4, (facing + 1) % 4}
	var moves [3]int16
	for i, dir := range dirs {
		if next := c + j.step[dir]; j.owner[next] != who {
			moves[i] = j.surveys[who].homeward[next] + 1
		}
	}
	for _, i := range [3]int{0, 1, 0} {
		if moves[i] > moves[i+1] {
			moves[i], moves[i+1] = moves[i+1], moves[i]
			dirs[i], dirs[i+1] = dirs[i+1], dirs[i]
		}
	}
	return dirs
}

// lands reports whether c, a cell of the territory, is a refuge after moves.
func (f *flight) lands(c cell, moves int) bool {
	if f.blind {
		return true
	}
	foe := f.who.Other()
	elapsed := moves - 1 + f.lag + f.margin // the opponent's moves by then
	lead := f.approach(foe, c) - elapsed
	const turnAround = 4 // the moves of the smallest loop
	switch {
	case moves > 0 && f.claimTime(foe, c) <= elapsed:
		return false
	case !f.homeRule && f.canStrike(foe) && lead < 2:
		return false
	case !f.homeRule && lead < 1 && moves > 0:
		return false
	case lead <= turnAround+1 && !f.roomy(c):
		return false
	case !f.siege:
		return true
	}
	f.sieges--
	return f.sieges >= 0 && !f.besieged(f.who, c, moves-1+f.lag+f.siegeMargin)
}

// roomy reports whether c is in a 2x2 block, round which a head can circle for
// ever, of what will be territory once the band is home.
func (f *flight) roomy(c cell) bool {
	mine := func(c cell) bool { return f.owner[c] == f.who || f.band[c] == f.who }
	for dir, a := range f.step {
		if b := f.step[(dir+1)%4]; mine(c+a) && mine(c+b) && mine(c+a+b) {
			return true
		}
	}
	return false
}
