package bot

import "github.com/ashen-depths/ashen-ssh/arena"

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
	// shelter, with siege, also asks for a large home if the opponent is near.
	shelter bool
}

// flight is one search for a way home.
type flight struct {
	*judge
	caution
	who arena.Player
	// lag is 1 when the opponent moves first.
	lag    int
	sieges int // how many landings have been found besieged
}

// escapes reports whether who can get home, or stay there, before the opponent
// can touch its band: the band as it lies and as it will lie on the way. Unless
// c asks about a siege, it overlooks that the landing may be enclosed meanwhile.
func (j *judge) escapes(who arena.Player, c caution) bool {
	f := flight{judge: j, caution: c, who: who}
	if j.mover != who {
		f.lag = 1
	}
	s := &j.sides[who]
	start := visit{at: s.head, limit: int32(c.limit)}
	if !c.blind {
		start.limit = int32(j.exposure(who) - f.lag - c.margin)
	}
	if j.owner[s.head] == who && f.lands(start) {
		return true
	}
	return f.dash(start, s.facing) || f.search(start, s.facing)
}

// enter returns the visit after a step in dir, and whether home is then still
// within the limit, which each cell of new band may lower.
func (f *flight) enter(v visit, dir arena.Direction) (visit, bool) {
	f.work++
	v.at += f.step[dir]
	v.moves++
	if !f.passable(f.who, v.at) {
		return v, false
	}
	if f.owner[v.at] != f.who && !f.blind {
		v.limit = min(v.limit, int32(f.approach(f.who.Other(), v.at)-f.lag-f.margin))
	}
	return v, int(v.limit-v.moves) >= f.homeward(f.who, v.at)
}

// dash tries the one route that always takes the step nearest home. It nearly
// always works, and spares the search.
func (f *flight) dash(v visit, facing arena.Direction) bool {
	f.slack.clear()
route:
	for range f.homeward(f.who, v.at) + 6 {
		f.slack.add(v.at)
		for _, dir := range f.homewardFirst(f.who, v.at, facing) {
			if next, ok := f.enter(v, dir); ok && !f.slack.has(next.at) {
				if f.owner[next.at] == f.who {
					return f.lands(next)
				}
				v, facing = next, dir
				continue route
			}
		}
		break
	}
	return false
}

// search tries the shortest routes to every cell, keeping for each the one that
// leaves the highest limit.
func (f *flight) search(start visit, facing arena.Direction) bool {
	f.slack.clear()
	f.slack.set(start.at, far)
	f.routes = append(f.routes[:0], start)
	for i := 0; i < len(f.routes); i++ {
		v := f.routes[i]
		for dir := range arena.Direction(4) {
			if i == 0 && dir == facing.Reverse() {
				continue
			}
			next, ok := f.enter(v, dir)
			if !ok || int(next.limit-next.moves) <= f.slack.get(next.at, -1) {
				continue
			}
			f.slack.set(next.at, int(next.limit-next.moves))
			home := f.owner[next.at] == f.who
			if home && f.lands(next) {
				return true
			}
			// Only a head with no band may walk on through its territory.
			if home && f.siege { // on ground that may be the opponent's by then
				next.limit = min(next.limit, int32(f.approach(f.who.Other(), next.at)-f.lag-f.margin))
			}
			if !home || f.owner[v.at] == f.who {
				f.routes = append(f.routes, next)
			}
		}
	}
	return false
}

// lands reports whether a visit to a cell of the territory finds a refuge there.
func (f *flight) lands(v visit) bool {
	if f.blind {
		return true
	}
	c, moves := v.at, int(v.moves)
	foe := f.who.Other()
	elapsed := moves - 1 + f.lag + f.margin // the opponent's moves by then
	lead := f.approach(foe, c) - elapsed
	const turnAround = 4 // the moves of the smallest loop
	switch {
	case moves > 0 && f.claimTime(foe, c) <= elapsed:
		return false // stolen by then
	case !f.homeRule && lead < 1 && moves > 0, lead < 2 && f.quarry(f.who):
		return false // home is no protection when heads meet
	case lead <= turnAround+1 && !f.roomy(f.who, c):
		return false // forced straight out again
	case !f.siege:
		return true
	}
	start := moves - 1 + f.lag + f.siegeMargin
	const near = 16
	if f.shelter && lead < near && !f.sheltered(f.who, c, start) {
		return false
	}
	// Whatever the last siege took in is no better off for being reached later.
	const maxSieges = 4
	if f.sieges == maxSieges || f.sieges > 0 && f.open.has(c) {
		return false
	}
	if f.besieged(f.who, c, start) {
		f.sieges++
		return false
	}
	return true
}

// roomy reports whether c is in a 2x2 block, round which a head can circle for
// ever, of what will be territory once the band is home.
func (j *judge) roomy(who arena.Player, c cell) bool {
	mine := func(c cell) bool { return j.owner[c] == who || j.band[c] == who }
	for dir, a := range j.step {
		if b := j.step[(dir+1)%4]; mine(c+a) && mine(c+b) && mine(c+a+b) {
			return true
		}
	}
	return false
}
