package autopilot

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
)

// steps has the straight steps first, which keeps routes from zigzagging.
var steps = [8]game.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}}

// Safe reports whether the hero can stand at p without known harm.
func Safe(v *game.View, p game.Point) bool {
	cell := v.At(p)
	if !cell.Terrain().Walkable() || cell.Fire() || cell.Threatened() {
		return false
	}
	// The first edition's recorded runs go round every trap. Later ones have heroes who lay them.
	return !cell.Terrain().Trap() || v.Edition > game.FirstEdition && Trapproof(v)
}

// Route returns a shortest safe way to the nearest cell that satisfies goal,
// round the monsters in view. It leaves out the hero's own cell, and is nil if
// there is no way. The last cell may hold a monster.
func Route(v *game.View, goal func(game.Point) bool) []game.Point {
	return search(v, goal, true, nil)
}

// search is a breadth-first search over known ground. It takes only the steps
// that are allowed, if that is not nil.
func search(v *game.View, goal func(game.Point) bool, safely bool, allowed func(from, to game.Point) bool) []game.Point {
	const unreached, occupied, origin = 0, -1, -2
	var (
		cameBy [game.Width * game.Height]int8 // otherwise 1 + an index into steps
		queue  [game.Width * game.Height]int16
	)
	for i := range v.Monsters {
		cameBy[v.Monsters[i].At.Index()] = occupied
	}
	cameBy[v.Hero.At.Index()] = origin
	queue[0] = int16(v.Hero.At.Index())
	for head, tail := 0, 1; head < tail; head++ {
		from := game.PointAt(int(queue[head]))
		for i, step := range steps {
			p := from.Add(step)
			if !v.At(p).Terrain().Walkable() {
				continue
			}
			mark := cameBy[p.Index()]
			if mark != occupied && (mark != unreached || safely && !Safe(v, p)) || allowed != nil && !allowed(from, p) {
				continue
			}
			if goal(p) {
				way := []game.Point{p}
				for q := from; q != v.Hero.At; q = q.Sub(steps[cameBy[q.Index()]-1]) {
					way = append(way, q)
				}
				slices.Reverse(way)
				return way
			}
			if mark == unreached {
				cameBy[p.Index()] = int8(i + 1)
				queue[tail] = int16(p.Index())
				tail++
			}
		}
	}
	return nil
}

// Path returns the cells that Travel would cross, ending with goal, or nil.
func Path(v *game.View, goal game.Point) []game.Point {
	return Route(v, func(p game.Point) bool { return p == goal })
}

// A walk follows a route, and finds another when it has gone stale.
type walk struct {
	ahead    []game.Point
	sleepers *sleepers     // to go round; nil for a walk that heeds none
	barrier  *game.Monster // after Barred
}

// toward returns the next step to the nearest cell of the first goal that can be
// reached. With no safe way to the last it stops with Hazard, and with no way at
// all with none.
func (w *walk) toward(v *game.View, none Stop, goals ...func(game.Point) bool) (game.Action, Stop) {
	if w.sleepers.any() {
		if w.ahead, w.barrier = w.sleepers.route(v, goals); w.barrier != nil {
			return game.Action{}, Barred
		}
	} else {
		w.plan(v, goals)
	}
	switch {
	case len(w.ahead) == 0 && search(v, goals[len(goals)-1], false, nil) != nil:
		return game.Action{}, Hazard
	case len(w.ahead) == 0:
		return game.Action{}, none
	case Has(v, game.Held):
		return game.Wait(), Continue
	}
	next := w.ahead[0]
	w.ahead = w.ahead[1:]
	return game.Move(next.Sub(v.Hero.At)), Continue
}

func (w *walk) plan(v *game.View, goals []func(game.Point) bool) {
	for _, goal := range goals {
		if !w.leadsTo(v, goal) {
			w.ahead = Route(v, goal)
		}
		if len(w.ahead) > 0 {
			return
		}
	}
}

func (w *walk) leadsTo(v *game.View, goal func(game.Point) bool) bool {
	if len(w.ahead) == 0 {
		return false
	}
	next := w.ahead[0]
	return next.Distance(v.Hero.At) == 1 && Safe(v, next) && v.MonsterAt(next) == nil && goal(w.ahead[len(w.ahead)-1])
}
