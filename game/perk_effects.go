package game

import "slices"

// What the hero's perks are made of. An effect that returns a bool reports whether
// it did anything, which is what a trigger returns to have its perk named.

// openingStun is the shortest stun that leaves time for a sneak attack.
const openingStun = 2

// earned reports whether a kill gave experience. Only those are finite, so only they may pay.
func (o occasion) earned() bool { return o.amount > 0 }

// burnt reports whether the victim of a kill was on fire, or died of it.
func (o occasion) burnt() bool { return o.fiery || o.other.has(Burning) }

// felled reports whether a kill was the work of a blow.
func (o occasion) felled() bool { return o.what == "" }

func (o occasion) charged() bool { return o.recall().Charge >= o.perk.charges }

// spend empties a full charge, and reports whether there was one.
func (o occasion) spend() bool {
	full := o.charged()
	if full {
		o.memo().Charge = 0
	}
	return full
}

// tick adds a charge, and spends them all when that fills it.
func (o occasion) tick() bool {
	o.charge(1)
	return o.spend()
}

func (o occasion) harm() harm { return harm{what: o.perk.noun} }

// primed holds for the one blow that a full charge is kept for.
func primed(_ *world, o occasion) bool { return o.next && o.charged() }

func spendCharge(_ *world, o occasion) bool { return o.spend() }
func gainCharge(_ *world, o occasion) bool  { return o.charge(1) }

// chargeQuietly is for a perk that is named when it is spent, and spendQuietly the reverse.
func chargeQuietly(_ *world, o occasion) bool {
	o.charge(1)
	return false
}

func spendQuietly(_ *world, o occasion) bool {
	o.spend()
	return false
}

// primeAfter is the onAct that keeps a perk charged for the action after one of a verb.
func primeAfter(verb Verb) func(*world, occasion) bool {
	return func(_ *world, o occasion) bool {
		o.spend()
		if o.verb == verb {
			o.charge(1)
		}
		return false
	}
}

// percentIf is the modifier that scales when a condition holds.
func percentIf(n int, holds func(*world, occasion) bool) func(*world, occasion, int) int {
	return func(w *world, o occasion, value int) int {
		if holds(w, o) {
			return value * n / 100
		}
		return value
	}
}

// atMost is the modifier that sets a ceiling.
func atMost(n int) func(*world, occasion, int) int {
	return func(_ *world, _ occasion, value int) int { return min(value, n) }
}

// eachFloor is the onEnter that gives so many of an item on a new floor.
func eachFloor(key string, count int) func(*world, occasion) bool {
	return func(w *world, o occasion) bool { return o.first && w.gift(key, count) }
}

// atOnce is the gained that gives so many of an item.
func atOnce(key string, count int) func(*world) { return func(w *world) { w.gift(key, count) } }

// gift puts consumables in the pack, or on the ground if it is full.
func (w *world) gift(key string, count int) bool {
	it := w.rules.newItem(key)
	if it.Count = count; !w.Hero.hasRoomFor(it) {
		_, laid := w.floor.scatter(it, w.Hero.At)
		return laid
	}
	w.Hero.stow(it)
	w.emit(Event{Kind: EventPickedUp, WhatNoun: it.noun(), Amount: count, At: w.Hero.At})
	return true
}

// anyOf draws the key of an item of some classes that is cheap enough to be given away.
func (w *world) anyOf(classes ...Class) string {
	const dearest = 50
	return pickRow(w.dice, w.rules.items, func(k *itemKind) int {
		if k.price > dearest || !slices.Contains(classes, k.Class) {
			return 0
		}
		return k.weight
	}).Key
}

// used reports whether the occasion of an onUse is a consumable of a class.
func (w *world) used(o occasion, class Class) bool {
	return o.what.Sort() == SortItem && w.rules.itemsByKey[o.what.Key()].Class == class
}

func invoked(o occasion) bool { return o.what.Sort() == SortAbility }

// takeNoTime makes the action being played free.
func (w *world) takeNoTime() bool {
	w.free = true
	return true
}

func (w *world) mend(amount int) bool {
	wounds := w.Hero.Wounds
	w.heal(&w.Hero, amount, "")
	return w.Hero.Wounds < wounds
}

// toll takes health from the hero, but never the last.
func (w *world) toll(amount int, source harm) { w.hurt(&w.Hero, min(amount, w.Hero.hp()-1), source) }

// inflict is afflict, and reports whether the status is new.
func (w *world) inflict(c *creature, kind StatusKind, turns int) bool {
	had := c.has(kind)
	w.afflict(c, kind, turns)
	return !had && c.has(kind)
}

// torch is setAlight, and reports whether the fire is new.
func (w *world) torch(c *creature) bool {
	had := c.has(Burning)
	w.setAlight(c)
	return !had && c.has(Burning)
}

// sear deals fire to a creature and sets it alight.
func (w *world) sear(c *creature, damage int) {
	w.hurt(c, w.fireDamage(c, damage), harm{what: HarmFire, fiery: true})
	w.setAlight(c)
}

func (w *world) shock(m *creature, damage int) { w.hurt(m, damage, harm{what: HarmLightning}) }

// knock throws a monster back from the hero, unless it is braced, so that
// several perks cannot take turns to keep it off.
func (w *world) knock(m *creature, cells int) bool {
	if !m.alive() || m.has(Braced) {
		return false
	}
	w.knockBack(&w.Hero, m, cells)
	return true
}

// slipFrom makes a hunter lose the hero. Bosses are not fooled.
func (w *world) slipFrom(m *creature) bool {
	if m.unaware() || m.is(boss|guardian) {
		return false
	}
	m.Mind.State, m.Mind.Threat = Wandering, nil
	return true
}

// soak turns the plain ground of a burst to water.
func (w *world) soak(centre Point, radius int) (wetted bool) {
	for _, p := range w.floor.burst(centre, radius) {
		if cell := w.floor.at(p); !cell.Fire() && slices.Contains([]Terrain{Floor, Corridor, Rubble, Tinder, Scorched, AshDrift}, cell.Terrain()) {
			w.floor.set(p, Water)
			wetted = true
		}
	}
	return wetted
}

func (w *world) wet(c *creature) bool   { return w.floor.terrain(c.At) == Water }
func (w *world) inAsh(c *creature) bool { return w.floor.at(c.At).Ash() }

// othersWithin returns the monsters in a burst about a creature, but for itself.
func (w *world) othersWithin(radius int, c *creature) []*creature {
	return slices.DeleteFunc(w.monstersWithin(radius, c.At), func(m *creature) bool { return m == c })
}

// farHunter returns the nearest monster in sight and within reach that knows of
// the hero and has yet to close in, or nil.
func (w *world) farHunter(reach int) *creature {
	for _, m := range w.visibleMonsters() {
		if distance := m.At.Distance(w.Hero.At); distance > 1 && distance <= reach && !m.unaware() {
			return m
		}
	}
	return nil
}

// toEach applies an effect to all the monsters, and reports whether it worked on any.
func toEach(monsters []*creature, effect func(m *creature) bool) (worked bool) {
	for _, m := range monsters {
		worked = m.alive() && effect(m) || worked
	}
	return worked
}

// hurtEach deals the same harm to all the monsters.
func (w *world) hurtEach(monsters []*creature, damage int, source harm) bool {
	for _, m := range monsters {
		w.hurt(m, damage, source)
	}
	return len(monsters) > 0 && damage > 0
}

func (w *world) stunEach(monsters []*creature, turns int) bool {
	return toEach(monsters, func(m *creature) bool { return w.inflict(m, Stunned, turns) })
}
