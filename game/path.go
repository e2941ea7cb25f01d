package game

import (
	"iter"
	"sync"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"
)

// The costs of a monster's path.
const (
	straightCost = 10
	diagonalCost = 14
	crowdCost    = 50 // another monster is a costly cell, not a wall
	fireCost     = 100
)

// A router finds paths by A*. Its tables are large, so games share a pool.
type router struct {
	ranges     *paths.PathRange
	floor      *floor
	walker     *creature
	crowded    [Width * Height]bool
	neighbours [len(directions)]gruid.Point
}

var routers = sync.Pool{New: func() any {
	return &router{ranges: paths.NewPathRange(gruid.NewRange(0, 0, Width, Height))}
}}

// path returns a cheapest way for the walker, from its cell to goal inclusive,
// or nil if there is none.
func (f *floor) path(walker *creature, goal Point) []gruid.Point {
	r := routers.Get().(*router)
	defer routers.Put(r)
	r.floor, r.walker = f, walker
	for _, m := range f.Monsters {
		r.crowded[m.At.Index()] = r.crowded[m.At.Index()] || m.alive()
	}
	way := r.ranges.AstarPath(r, gruid.Point(walker.At), gruid.Point(goal))
	for _, m := range f.Monsters {
		r.crowded[m.At.Index()] = false
	}
	r.floor, r.walker = nil, nil
	return way
}

func (w *world) nextStep(m *creature, goal Point) (Point, bool) {
	way := w.floor.path(m, goal)
	if len(way) < 2 {
		return Point{}, false
	}
	return Point(way[1]), true
}

// Neighbors implements [paths.Astar].
func (r *router) Neighbors(from gruid.Point) []gruid.Point {
	open := r.neighbours[:0]
	for _, d := range directions {
		if p := Point(from).Add(d); r.walker.canStand(r.floor.terrain(p)) {
			open = append(open, gruid.Point(p))
		}
	}
	return open
}

// Cost implements [paths.Astar].
func (r *router) Cost(from, to gruid.Point) int {
	cost := straightCost
	if from.X != to.X && from.Y != to.Y {
		cost = diagonalCost
	}
	if r.crowded[Point(to).Index()] {
		cost += crowdCost
	}
	if r.floor.at(Point(to)).Fire() && !r.walker.is(fireborn) {
		cost += fireCost
	}
	return cost
}

// Estimation implements [paths.Astar] with the octile distance.
func (r *router) Estimation(from, to gruid.Point) int {
	dx, dy := abs(from.X-to.X), abs(from.Y-to.Y)
	return straightCost*max(dx, dy) + (diagonalCost-straightCost)*min(dx, dy)
}

// ray yields length cells of the straight line that leaves from and passes
// through via.
func ray(from, via Point, length int) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		d, span := via.Sub(from), from.Distance(via)
		for i := 1; i <= length && span > 0; i++ {
			rounded := func(n int) int { return sign(n) * ((2*abs(n)*i + span) / (2 * span)) }
			if !yield(from.Add(Point{rounded(d.X), rounded(d.Y)})) {
				return
			}
		}
	}
}

// hasShot reports whether the hero is within reach of m, with nothing and
// nobody in between.
func (w *world) hasShot(m *creature, reach int) bool {
	distance := m.At.Distance(w.Hero.At)
	if distance > reach {
		return false
	}
	for p := range ray(m.At, w.Hero.At, distance-1) {
		if between := w.floor.monsterAt(p); w.floor.terrain(p).Opaque() || between != nil && !between.is(crouching) {
			return false
		}
	}
	return true
}

// approach takes a step along the way to goal, if there is one.
func (w *world) approach(m *creature, goal Point) {
	if next, ok := w.nextStep(m, goal); ok {
		w.step(m, next)
	}
}

// stepBest steps to the neighbouring cell of the highest worth, if that is better than staying.
func (w *world) stepBest(m *creature, worth func(Point) int) bool {
	best := m.At
	for _, d := range directions {
		if p := m.At.Add(d); w.fits(m, p) && worth(p) > worth(best) {
			best = p
		}
	}
	return best != m.At && w.step(m, best)
}
