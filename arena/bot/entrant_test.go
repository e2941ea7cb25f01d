package bot

import (
	"math/rand/v2"
	"slices"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// entrant is a sparring partner written as a contest entry would be. It knows
// only package arena, and so has none of the house bots' blind spots. It takes
// any race that it leads, and otherwise follows its habit while it has a way home.
type entrant struct {
	arena.View
	rng     *rand.Rand
	me, foe arena.Player
	margin  int // the moves that it keeps to spare on the way home
	// habit prices a move: the cheapest safe one is played.
	habit func(e *entrant, to arena.Head) int

	course []arena.Point // the corners still to visit
	seen   map[arena.Point]arena.Point
}

func newEntrant(margin int, habit func(*entrant, arena.Head) int) func(uint64) player {
	return func(seed uint64) player {
		return &entrant{rng: rand.New(rand.NewPCG(seed, 1)), margin: margin, habit: habit, seen: map[arena.Point]arena.Point{}}
	}
}

func apart(a, b arena.Point) int {
	return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y)
}

// nearestOf returns the distance from p to the nearest of the cells.
func nearestOf(p arena.Point, cells []arena.Point) int {
	least := 1000
	for _, c := range cells {
		least = min(least, apart(p, c))
	}
	return least
}

func (e *entrant) at(who arena.Player) arena.Point { return e.Head(who).Point() }

func (e *entrant) Move(v arena.View) arena.Turn {
	e.View, e.me, e.foe = v, v.Mover(), v.Mover().Other()
	foeBand := v.BandCells(e.foe)
	foeWay, _ := e.wayHome(e.foe, v.Head(e.foe))
	deadline := min(len(foeWay), nearestOf(e.at(e.foe), v.BandCells(e.me)))
	best, least := arena.Straight, 1<<40
	for _, i := range e.rng.Perm(3) {
		turn := arena.Turn(i)
		to := v.Head(e.me).Moved(turn)
		if !v.Contains(to.Point()) || v.Band(to.Point()) == e.me {
			continue
		}
		cost := e.peril(to)<<20 + e.habit(e, to)
		race := nearestOf(to.Point(), foeBand)
		switch {
		case to.Point() == e.at(e.foe) && !e.winsContact(to):
			cost = 1 << 39
		case to.Point() == e.at(e.foe) || race == 0:
			return turn
		case race < deadline && (v.Field(to.Point()) == e.me || race < apart(to.Point(), e.at(e.foe))):
			cost = race - 1<<20
		}
		if cost < least {
			best, least = turn, cost
		}
	}
	return best
}

func (e *entrant) winsContact(to arena.Head) bool {
	if ground := e.Field(to.Point()); ground != arena.Nobody && e.Setup().Rules.HomeRule() {
		return ground == e.me
	}
	return to.Direction%2 != e.Head(e.foe).Direction%2 || e.Area(e.me) > e.Area(e.foe)
}

// peril returns the moves by which the race home would be lost after a step.
func (e *entrant) peril(to arena.Head) int {
	if e.Field(to.Point()) == e.me {
		return e.homePeril(to)
	}
	way, found := e.wayHome(e.me, to)
	if !found {
		return 500
	}
	exposed := slices.Concat(e.BandCells(e.me), way, []arena.Point{to.Point()})
	return 8 * max(0, len(way)+1+e.margin-nearestOf(e.at(e.foe), exposed))
}

// homePeril grades a cell of the territory: a dead end forces a head out again,
// and ground beside the other's band may be about to change hands.
func (e *entrant) homePeril(to arena.Head) int {
	peril := 0
	if band := e.BandCells(e.foe); len(band) > 3 && nearestOf(to.Point(), band) < len(band)/2 {
		peril = min(nearestOf(to.Point(), band), 7)
	}
	for _, turn := range []arena.Turn{arena.Left, arena.Right} {
		for _, first := range []arena.Turn{arena.Straight, turn} {
			a := to.Moved(first)
			if b := a.Moved(turn); e.owns(a) && e.owns(b) && e.owns(b.Moved(turn)) {
				return peril
			}
		}
	}
	return peril + 8*max(0, 6-apart(to.Point(), e.at(e.foe)))
}

func (e *entrant) owns(h arena.Head) bool { return e.Contains(h.Point()) && e.Field(h.Point()) == e.me }

// wayHome returns a shortest way from the head round who's band, landing first.
func (e *entrant) wayHome(who arena.Player, from arena.Head) (way []arena.Point, found bool) {
	start := from.Point()
	if e.Field(start) == who {
		return nil, true
	}
	clear(e.seen)
	e.seen[start], e.seen[start.Step(from.Direction.Reverse())] = start, start
	for queue := []arena.Point{start}; len(queue) > 0; queue = queue[1:] {
		for dir := range arena.Direction(4) {
			next := queue[0].Step(dir)
			if _, seen := e.seen[next]; seen || !e.Contains(next) || e.Band(next) == who {
				continue
			}
			e.seen[next], queue = queue[0], append(queue, next)
			if e.Field(next) == who {
				for ; next != start; next = e.seen[next] {
					way = append(way, next)
				}
				return way, true
			}
		}
	}
	return nil, false
}

// prowl keeps to the opponent's side, and bites at whatever ground lies there.
func prowl(e *entrant, to arena.Head) int {
	cost := 2 * apart(to.Point(), e.at(e.foe))
	switch e.Field(to.Point()) {
	case e.foe:
		cost -= 6
	case arena.Nobody:
		cost -= 5
	}
	return cost
}

// lurk expands until it is ahead or the opponent is near. Then it waits on its own
// ground, where it wins any contact, as close to the opponent as it can get.
func lurk(e *entrant, to arena.Head) int {
	gap := apart(e.at(e.me), e.at(e.foe))
	if e.BandLength(e.me) > 0 && gap > 8 || e.Area(e.me) <= e.Area(e.foe) && gap > 4 {
		return farm(e, to)
	}
	e.course = nil
	cost := apart(to.Point(), e.at(e.foe))
	if e.Field(to.Point()) != e.me && gap <= 4 {
		cost += 3
	}
	return cost
}

// pen expands while the opponent is far off, and then prowls to keep it small.
func pen(e *entrant, to arena.Head) int {
	gap := apart(e.at(e.me), e.at(e.foe))
	if gap > 10 && (len(e.course) > 0 || e.Area(e.me) < e.Area(e.foe)+300) {
		return farm(e, to)
	}
	e.course = nil
	return prowl(e, to)
}

// farm draws the rectangles that win the most per move.
func farm(e *entrant, to arena.Head) int {
	head := e.at(e.me)
	for len(e.course) > 0 && e.course[0] == head {
		e.course = e.course[1:]
	}
	if e.BandLength(e.me) == 0 && (len(e.course) == 0 || len(e.Captured()) > 0 && len(e.course) < 4) {
		e.course = e.bestRectangle()
	}
	if len(e.course) > 0 && (e.BandLength(e.me) == 0 || e.peril(to) == 0) {
		return apart(to.Point(), e.course[0])
	}
	e.course = nil
	way, _ := e.wayHome(e.me, to)
	return len(way)
}

// bestRectangle samples rectangles with a corner in the territory, and returns
// the corners of the best that the opponent is too far off to spoil.
func (e *entrant) bestRectangle() (course []arena.Point) {
	width, height := e.Size()
	shifted := func(p arena.Point, reach int) arena.Point {
		x, y := p.X+e.rng.IntN(2*reach+1)-reach, p.Y+e.rng.IntN(2*reach+1)-reach
		return arena.Point{X: min(max(x, 0), width-1), Y: min(max(y, 0), height-1)}
	}
	var best float64
	for range 300 {
		a := shifted(e.at(e.me), e.rng.IntN(1+width>>e.rng.IntN(5)))
		c := shifted(a, 2+apart(a, e.at(e.foe))/2)
		if e.Field(a) != e.me || a.X == c.X || a.Y == c.Y {
			continue
		}
		worth, band, reach := e.survey(a, c)
		rate := float64(worth) / float64(apart(e.at(e.me), a)+2*apart(a, c)+4)
		if rate > best && band < 3*reach/2 {
			best, course = rate, []arena.Point{a, {X: a.X, Y: c.Y}, c, {X: c.X, Y: a.Y}, a}
		}
	}
	return course
}

// survey returns a rectangle's worth, the band that its edge takes, and the
// opponent's distance from that band.
func (e *entrant) survey(a, c arena.Point) (worth, band, reach int) {
	reach, foe := 1000, e.at(e.foe)
	for x := min(a.X, c.X); x <= max(a.X, c.X); x++ {
		for y := min(a.Y, c.Y); y <= max(a.Y, c.Y); y++ {
			p := arena.Point{X: x, Y: y}
			switch e.Field(p) {
			case e.me:
				continue
			case e.foe:
				worth++
			}
			worth++
			if x == a.X || x == c.X || y == a.Y || y == c.Y {
				band, reach = band+1, min(reach, apart(p, foe))
			}
		}
	}
	return worth, band, reach
}
