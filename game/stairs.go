package game

import "slices"

// A way is one of the stairs down at a fork.
type way struct {
	At    Point `json:"at"`
	Floor Noun  `json:"floor"`
}

// placeFork gives the floor a stair for each of the floors that may lie below,
// close together so that their labels can be compared.
func (b *builder) placeFork(below []Noun) {
	for i, noun := range below {
		at, found := b.Exit, true
		if i > 0 {
			at, found = b.nearest(b.Exit, func(p Point) bool { return b.vacant(p) && p.Distance(b.Exit) > 1 && b.plainWay(b.Exit, p) })
		}
		if found {
			b.set(at, StairsDown)
			b.Fork = append(b.Fork, way{at, noun})
		}
	}
}

// plainWay reports whether nothing solid lies on the line between two cells.
func (f *floor) plainWay(from, to Point) bool {
	for p := range ray(from, to, from.Distance(to)) {
		if t := f.terrain(p); !t.Walkable() || t.Opaque() {
			return false
		}
	}
	return true
}

// passFork returns the floor that the stairs at a cell lead to, if there was a
// choice. The other stairs fall in.
func (f *floor) passFork(at Point) (below Noun) {
	for _, way := range f.Fork {
		if way.At == at {
			below, f.Exit = way.Floor, at
		} else {
			f.set(way.At, Rubble)
		}
	}
	f.Fork = nil
	return below
}

// sealed reports whether a boss bars the way down.
func (f *floor) sealed() bool {
	return slices.ContainsFunc(f.Monsters, func(m *creature) bool { return m.is(boss) && m.alive() })
}

func (w *world) takeStairs(stairs Terrain) error {
	refusal, depth := ErrNoStairsDown, w.Depth+1
	if stairs == StairsUp {
		refusal, depth = ErrNoStairsUp, w.Depth-1
	}
	switch {
	case w.floor.terrain(w.Hero.At) != stairs || depth < 1 || depth > MaxDepth:
		return refusal
	case w.Hero.has(Held):
		return ErrHeld
	case stairs == StairsDown && w.floor.sealed():
		return ErrSealed
	}
	var below Noun
	if stairs == StairsUp {
		w.Counters.StairsUp++
	} else {
		below = w.floor.passFork(w.Hero.At)
	}
	w.floor.settle()
	if w.fire(onLeave, occasion{who: &w.Hero}); w.Outcome == Playing {
		w.enter(depth, below)
	}
	return nil
}

// enter puts the hero on the stairs of a floor. If that is new, it is made: the
// floor with the noun, or for none the usual one of its depth.
func (w *world) enter(depth int, noun Noun) {
	climbing, fresh := depth < w.Depth, depth > len(w.Floors)
	if w.floor != nil {
		w.floor.Monsters = slices.DeleteFunc(w.floor.Monsters, func(m *creature) bool { return !m.alive() })
		w.floor.fold()
	}
	if fresh {
		w.Floors = append(w.Floors, w.rules.build(blueprint{w.Seed, depth, noun, w.Heat}).floor)
		w.bury(w.Floors[depth-1])
	}
	w.Depth, w.floor = depth, w.Floors[depth-1]
	w.floor.unfold()
	w.muster()
	w.Hero.At = w.floor.Entrance
	if climbing {
		w.Hero.At = w.floor.Exit
	}
	if m := w.floor.monsterAt(w.Hero.At); m != nil {
		m.At, _ = w.floor.nearest(m.At, func(p Point) bool { return w.fits(m, p) })
	}
	w.look()
	arrival := Event{Kind: EventReturned, WhatNoun: w.floor.plan.noun, Amount: depth, At: w.Hero.At}
	if fresh {
		arrival.Kind = EventEntered
		w.record(arrival)
	}
	w.emit(arrival)
	if fresh {
		w.meetMonsters()
	}
	w.fire(onEnter, occasion{who: &w.Hero, first: fresh})
}

// meetMonsters shows the perks those of a new floor, and notes its bosses.
func (w *world) meetMonsters() {
	for _, m := range w.floor.Monsters {
		w.fire(onSpawn, occasion{who: m})
		if m.is(boss|guardian) && !slices.Contains(w.Bosses, m.noun()) {
			w.Bosses = append(w.Bosses, m.noun())
		}
	}
}

// route lists the floors entered so far.
func (w *world) route() []Noun {
	if len(w.shownRoute) != len(w.Floors) {
		w.shownRoute = make([]Noun, len(w.Floors))
		for i, f := range w.Floors {
			w.shownRoute[i] = f.plan.noun
		}
	}
	return w.shownRoute
}

// StairsTo returns the labels that a fork gives a branch.
func StairsTo(floor Noun) Stairs {
	return Stairs{Floor: floor, Danger: text(floor.entry(".danger")), Reward: text(floor.entry(".reward"))}
}

// viewFork labels the stairs of a fork that the hero has seen.
func (w *world) viewFork() (stairs []Stairs) {
	for _, way := range w.floor.Fork {
		if w.floor.Memory[way.At.Index()].Seen() {
			labelled := StairsTo(way.Floor)
			labelled.At = way.At
			stairs = append(stairs, labelled)
		}
	}
	return stairs
}
