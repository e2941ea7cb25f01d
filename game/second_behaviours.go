package game

import "slices"

const (
	chargeRange    = 6
	lobRange       = 5
	boltRange      = 8
	arcRange       = 4
	drumPower      = 2
	drumRange      = 4
	mourningRange  = 5
	drowningDamage = 6
	oneAction      = 2 // turns of a status given by a monster that last through the hero's next action
)

// within reports whether the hero is from near to far cells away.
func (w *world) within(m *creature, near, far int) bool {
	distance := m.At.Distance(w.Hero.At)
	return distance >= near && distance <= far
}

// allyNear returns a living monster other than m, within a distance of it, that is wanted. It may be nil.
func (w *world) allyNear(m *creature, distance int, wanted func(*creature) bool) *creature {
	for _, ally := range w.floor.Monsters {
		if ally != m && ally.At.Distance(m.At) <= distance && wanted(ally) && ally.alive() {
			return ally
		}
	}
	return nil
}

// alert picks the monsters of a species that have their wits about them.
func alert(key string) func(*creature) bool {
	return func(c *creature) bool { return c.Kind.Key == key && !c.unaware() }
}

func lowerTusks(w *world, m *creature) bool {
	return w.within(m, 2, chargeRange-2) && !m.has(Held) && w.windUpLane(m, AttackCharge, chargeRange)
}

func lobPot(w *world, m *creature) bool {
	if !w.within(m, 2, lobRange) {
		return false
	}
	w.windUp(m, AttackFirePot, w.cross(w.Hero.At, 1))
	return true
}

func takeGuard(w *world, m *creature) bool {
	if !w.besideHero(m) {
		return false
	}
	w.afflict(m, Parrying, oneAction)
	return true
}

func parries(c *creature) bool { return c.has(Parrying) && !c.unaware() }

// clutch leaves a turn between holds, so that there is always a way out.
func clutch(w *world, m *creature, _ int) {
	if m.Mind.Cooldown == 0 {
		w.afflict(&w.Hero, Held, oneAction+1)
		m.Mind.Cooldown = 2 * oneAction
	}
}

// hangBack stays out of the fight while another is in it.
func hangBack(w *world, m *creature) bool {
	fights := func(c *creature) bool { return c.Mind.State == Hunting && w.besideHero(c) }
	return w.within(m, 2, drumRange-1) && w.allyNear(m, drumRange, fights) != nil
}

// gaze is all that an eye does: it has no blow.
func gaze(w *world, m *creature) {
	switch sees := w.seesHero(m); {
	case !w.track(m, sees):
		m.Mind.State = Wandering
	case sees && m.Mind.Cooldown == 0:
		w.windUp(m, AttackGaze, []Point{w.Hero.At})
		w.startCooldown(m)
	}
}

// sowSpikes throws a trap on to the bare cell beside the hero that is farthest from the thrower.
func sowSpikes(w *world, m *creature) bool {
	bare := slices.DeleteFunc(w.floor.ring(w.Hero.At, 1), func(p Point) bool {
		return !w.floor.vacant(p) || !w.floor.openAround(p)
	})
	if !w.within(m, 2, lobRange) || len(bare) == 0 {
		return false
	}
	at := slices.MaxFunc(bare, func(p, q Point) int { return p.squaredDistance(m.At) - q.squaredDistance(m.At) })
	w.floor.set(at, SpikeTrap)
	w.emit(Event{Kind: EventTrapSet, ActorNoun: m.noun(), WhatNoun: SpikeTrap.Noun(), At: at, From: m.At})
	return true
}

// stealPlace drops the hero among the monster's friends.
func stealPlace(w *world, m *creature) bool {
	hunts := func(c *creature) bool { return c.Mind.State == Hunting }
	return w.within(m, 2, m.Kind.pull) && w.allyNear(m, 2, hunts) != nil && w.swapWithHero(m)
}

func (w *world) swapWithHero(m *creature) bool {
	here, there := w.Hero.At, m.At
	if !m.canStand(w.floor.terrain(here)) {
		return false
	}
	w.emit(Event{Kind: EventSwapped, ActorNoun: m.noun(), TargetNoun: TheHero, At: there, From: here})
	m.At = here
	if w.displace(&w.Hero, there); m.alive() {
		w.displace(m, m.At)
	}
	return true
}

func leaveFire(w *world, o occasion) bool {
	if o.who.Mind.State == Hunting {
		w.floor.ignite(o.at)
	}
	return false
}

func aimBolt(w *world, m *creature) bool {
	return !w.besideHero(m) && w.windUpLane(m, AttackBolt, boltRange)
}

// gatherArc marks the hero, whoever is beside the hero, and the water round about.
func gatherArc(w *world, m *creature) bool {
	if !w.within(m, 1, arcRange) {
		return false
	}
	w.windUp(m, AttackArc, slices.DeleteFunc(w.floor.burst(w.Hero.At, arcRange), func(p Point) bool {
		touching := p.Distance(w.Hero.At) <= 1 && w.creatureAt(p) != nil
		return p == m.At || !touching && w.floor.terrain(p) != Water
	}))
	return true
}

// whirlChain marks the cells two and three away, so that the safe step is inwards.
func whirlChain(w *world, m *creature) bool {
	cells := append(w.floor.ring(m.At, 2), w.floor.ring(m.At, 3)...)
	if !slices.Contains(cells, w.Hero.At) {
		return false
	}
	w.windUp(m, AttackWhirl, cells)
	return true
}

// raiseFallen lets an undertaker make a skeleton of a monster that dies near it.
func raiseFallen(w *world, o occasion) bool {
	fallen := o.who
	undertaker := w.allyNear(fallen, mourningRange, alert("undertaker"))
	if undertaker == nil || fallen.Master != 0 || fallen.is(lairbound) || w.creatureAt(fallen.At) != nil {
		return false
	}
	w.callUpAt(undertaker, "skeleton", fallen.At)
	return false
}
