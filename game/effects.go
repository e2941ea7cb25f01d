package game

import "slices"

const (
	lightningRange = 5
	confusionTurns = 8
	hasteTurns     = 5
	exchangeStun   = 3
	galeDistance   = 4
	galeStun       = 2
	poppySleep     = 10
)

func needWounds(w *world) error {
	if w.Hero.Wounds == 0 {
		return ErrFullHealth
	}
	return nil
}

// potionStrength is what a healing potion heals, before whatever changes all healing.
func (w *world) potionStrength() int {
	return w.heroFigure(statPotion, w.Hero.maxHP()*w.rules.potionPercent/100)
}

func drinkHealing(w *world, _ Item, _ Point) {
	w.Hero.cure(Poisoned)
	w.Hero.cure(Burning)
	w.heal(&w.Hero, w.potionStrength(), "")
}

func drinkHaste(w *world, _ Item, _ Point) { w.afflict(&w.Hero, Hasted, hasteTurns) }

func confuse(w *world, _ Item, target Point) {
	m := w.floor.monsterAt(target)
	w.rouse(m, w.Hero.At)
	w.afflict(m, Confused, confusionTurns)
}

func (w *world) lightningTarget() *creature {
	if seen := w.visibleMonsters(); len(seen) > 0 && seen[0].At.Distance(w.Hero.At) <= lightningRange {
		return seen[0]
	}
	return nil
}

func needLightningTarget(w *world) error {
	if w.lightningTarget() == nil {
		return ErrNoTarget
	}
	return nil
}

func callLightning(w *world, it Item, _ Point) {
	w.hurt(w.lightningTarget(), it.Damage, harm{what: HarmLightning})
}

func throwKnife(w *world, it Item, target Point) {
	w.hurt(w.floor.monsterAt(target), it.Damage, harm{what: it.Noun})
}

func hurlFireball(w *world, it Item, target Point) {
	for _, p := range w.scorch(it, target, HarmFireball) {
		if w.floor.terrain(p).Flammable() {
			w.floor.ignite(p)
		}
	}
	w.makeNoise(target, blastNoise)
}

func throwFlask(w *world, it Item, target Point) {
	for _, p := range w.scorch(it, target, HarmFire) {
		w.floor.ignite(p)
	}
}

// scorch burns everyone in an item's area, and returns the area.
func (w *world) scorch(it Item, target Point, cause Noun) []Point {
	w.emit(Event{Kind: EventExploded, WhatNoun: it.Noun, Amount: it.Radius, At: target})
	area := w.floor.burst(target, it.Radius)
	for _, p := range area {
		if c := w.creatureAt(p); c != nil {
			w.hurt(c, w.fireDamage(c, it.Damage), harm{what: cause, fiery: true})
			w.setAlight(c)
		}
	}
	return area
}

// monstersIn returns the monsters in an item's area.
func (w *world) monstersIn(it Item, target Point) []*creature {
	return w.monstersWithin(it.Radius, target)
}

// monstersWithin returns the monsters in a burst, nearest first.
func (w *world) monstersWithin(radius int, centre Point) []*creature {
	var caught []*creature
	for _, p := range w.floor.burst(centre, radius) {
		if m := w.floor.monsterAt(p); m != nil {
			caught = append(caught, m)
		}
	}
	return caught
}

func throwAsh(w *world, it Item, target Point) {
	w.floor.raiseAsh(target, it.Radius)
	for _, m := range w.monstersIn(it, target) {
		if m.Mind.State != Asleep {
			m.Mind.State, m.Mind.Threat = Wandering, nil
			m.Energy = -actionCost // it coughs
		}
	}
}

func throwPoppy(w *world, it Item, target Point) {
	for _, m := range w.monstersIn(it, target) {
		m.Mind.State, m.Mind.Sleep, m.Mind.Threat = Asleep, poppySleep, nil
		if m.is(guardian) {
			m.Mind.Sleep = guardianStatusTurns
		}
	}
}

func blink(w *world, _ Item, target Point) { w.leap(target, "") }

// leap moves the hero, by an ability if one is given. It lands beside the target if someone unseen is there.
func (w *world) leap(target Point, ability Noun) {
	target, _ = w.floor.nearest(target, func(p Point) bool { return w.floor.monsterAt(p) == nil })
	w.emit(Event{Kind: EventBlinked, TargetNoun: TheHero, WhatNoun: ability, At: target, From: w.Hero.At})
	w.displace(&w.Hero, target)
}

// exchange leaves a monster too broad for the hero's cell as near as it fits.
func exchange(w *world, it Item, target Point) { w.changePlaces(it, target, exchangeStun) }

func (w *world) changePlaces(it Item, target Point, stun int) {
	m, from := w.floor.monsterAt(target), w.Hero.At
	to, _ := w.floor.nearest(from, func(p Point) bool {
		return m.canStand(w.floor.terrain(p)) && w.floor.monsterAt(p) == nil
	})
	m.At = to
	blink(w, it, target)
	w.displace(m, to)
	w.rouse(m, target)
	w.afflict(m, Stunned, stun)
}

func blowGale(w *world, it Item, _ Point) {
	for _, m := range slices.Backward(w.monstersIn(it, w.Hero.At)) { // the farthest make room
		w.push(&w.Hero, m, galeDistance)
		w.rouse(m, w.Hero.At)
		w.afflict(m, Stunned, galeStun)
	}
}

func escape(w *world, it Item, _ Point) {
	for _, m := range w.floor.Monsters {
		m.Mind.Scent = 0
	}
	blink(w, it, w.floor.Entrance)
}

func survey(w *world, _ Item, _ Point) {
	f := w.floor
	for _, t := range f.Traps {
		f.set(t.At, t.Kind)
	}
	f.Traps = nil
	f.flood(w.Hero.At, func(p Point) bool {
		for _, d := range directions {
			if q := p.Add(d); q.Inside() {
				f.Memory[q.Index()] = Cell(f.terrain(q))
			}
		}
		return true
	})
	for i := range f.Items {
		f.Items[i].Seen = true
	}
	w.emit(Event{Kind: EventMapped, At: w.Hero.At})
}

// setTrap needs bare ground: on stairs and the like it falls to the nearest.
func setTrap(w *world, _ Item, target Point) {
	at, ok := w.floor.nearest(target, func(p Point) bool {
		t := w.floor.terrain(p)
		return !t.fixture() && t != Grave && w.floor.trapAt(p) == Unknown && w.floor.itemAt(p) < 0 && w.creatureAt(p) == nil
	})
	if ok {
		w.floor.set(at, SpikeTrap)
	}
}

func needWeapon(w *world) error {
	if w.Hero.worn(ClassWeapon) == nil {
		return ErrNoWeapon
	}
	return nil
}

func sharpen(w *world, _ Item, _ Point) {
	blade := w.Hero.worn(ClassWeapon)
	blade.Plus++
	w.emit(Event{Kind: EventTempered, WhatNoun: blade.noun(), At: w.Hero.At})
}
