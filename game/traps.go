package game

import "slices"

// A trap is a hidden trap. Every trap springs once.
type trap struct {
	At   Point   `json:"at"`
	Kind Terrain `json:"kind"`
}

// trapAt returns the trap at p, hidden or not, or Unknown.
func (f *floor) trapAt(p Point) Terrain {
	if t := f.terrain(p); t.Trap() {
		return t
	}
	for _, hidden := range f.Traps {
		if hidden.At == p {
			return hidden.Kind
		}
	}
	return Unknown
}

// noticeTraps gives the hero a chance to find each hidden trap in sight nearby.
// One who stands and looks finds them all.
func (w *world) noticeTraps(looking bool) {
	w.floor.Traps = slices.DeleteFunc(w.floor.Traps, func(t trap) bool {
		if !w.sight.includes(t.At) {
			return false
		}
		near := t.At.Distance(w.Hero.At) <= trapNoticeRange
		found := w.heroFigure(statSeesTraps, 0) > 0 || near && (looking || chance(w.dice, trapNoticeChance))
		if found {
			w.floor.set(t.At, t.Kind)
			w.floor.Memory[t.At.Index()] = Cell(t.Kind)
			w.emit(Event{Kind: EventTrapFound, WhatNoun: t.Kind.Noun(), At: t.At})
		}
		return found
	})
}

// springTrap sets off the trap under a creature, if there is one.
func (w *world) springTrap(c *creature) {
	f, at := w.floor, c.At
	kind := f.trapAt(at)
	if kind == Unknown {
		return
	}
	sprung := occasion{who: c, what: kind.Noun(), at: at}
	if c.isHero() && w.modify(statTrapproof, sprung, 0) > 0 {
		return
	}
	f.Traps = slices.DeleteFunc(f.Traps, func(t trap) bool { return t.At == at })
	f.set(at, Floor)
	w.reportOn(c, Event{Kind: EventTrap, WhatNoun: kind.Noun()})
	switch kind {
	case SpikeTrap:
		damage := spikeDamage(w.Depth)
		if !c.isHero() {
			damage *= 2 // the hero flinches; a monster in full cry does not
		}
		w.hurt(c, damage, harm{what: kind.Noun()})
	case FireTrap:
		for _, p := range f.burst(at, 1) {
			f.ignite(p)
		}
	case SnareTrap:
		w.afflict(c, Held, snareTurns)
	case AlarmTrap:
		w.raiseAlarm(at)
	}
	w.fire(onTrap, sprung)
}
