package game

func (w *world) besideHero(m *creature) bool { return m.At.Distance(w.Hero.At) == 1 }

// creatureAt returns the hero or the living monster at p, or nil.
func (w *world) creatureAt(p Point) *creature {
	if p == w.Hero.At {
		return &w.Hero
	}
	return w.floor.monsterAt(p)
}

// canStand reports whether the terrain would bear the creature.
func (c *creature) canStand(t Terrain) bool {
	return t.Walkable() && (!c.is(bulky) || t != Corridor && t != Door)
}

// fits reports whether the creature could be at p now.
func (w *world) fits(c *creature, p Point) bool {
	return c.canStand(w.floor.terrain(p)) && w.creatureAt(p) == nil
}

// moveHero is the hero's move: a blow if the weapon finds anyone, else a step.
func (w *world) moveHero(step Point) error {
	if step.Distance(Point{}) != 1 || !w.Hero.At.Add(step).Inside() {
		return ErrBadAction
	}
	ahead := w.Hero.At.Add(step)
	victims := w.victims(step)
	w.promise(2)
	switch terrain := w.floor.terrain(ahead); {
	case len(victims) > 0:
		for _, m := range victims {
			w.strike(m)
		}
	case terrain == Brazier:
		w.tipBrazier(ahead, step)
	case !terrain.Walkable():
		return ErrBlocked
	case w.Hero.has(Held):
		return ErrHeld
	default:
		quarry := w.floor.monsterAt(ahead.Add(step))
		lunges := w.Hero.shape() == Lunge && quarry != nil && w.heroSees(quarry)
		w.walk(&w.Hero, ahead)
		if lunges && w.Outcome == Playing {
			w.strike(quarry)
		}
	}
	return nil
}

// walk is a step that a creature takes of its own accord.
func (w *world) walk(c *creature, to Point) {
	from := c.At
	if w.place(c, to); c.alive() {
		w.fire(onMove, occasion{who: c, at: from})
	}
}

// place puts a creature on a free cell, and lets the cell work on it.
func (w *world) place(c *creature, p Point) {
	c.At = p
	if c.isHero() {
		w.heroArrives()
	}
	w.springTrap(c)
}

// displace is place for a creature that does not walk: it is torn free of
// whatever held it, and loses its wind-up.
func (w *world) displace(c *creature, p Point) {
	c.cure(Held)
	c.Mind.Threat = nil
	w.place(c, p)
}

func (w *world) heroArrives() {
	at := w.Hero.At
	switch w.floor.terrain(at) {
	case AshDrift:
		w.floor.set(at, Floor)
		w.floor.raiseAsh(at, 1)
		w.emit(Event{Kind: EventAshRaised, ActorNoun: TheHero, At: at})
	case Rubble:
		if noise := w.heroFigure(statRubbleNoise, rubbleNoise); noise > 0 {
			w.makeNoise(at, noise)
		}
	case Reliquary, Altar:
		w.emit(Event{Kind: EventStandsOn, WhatNoun: w.floor.terrain(at).Noun(), At: at})
	}
	w.look()
	for i := range w.floor.Sites {
		if s := &w.floor.Sites[i]; !s.Found && s.Area.contains(at) {
			s.Found = true
			w.milestone(Event{Kind: EventDiscovery, WhatNoun: s.Noun, At: at})
			if s.Catch != "" {
				w.emit(Event{Kind: EventWarned, WhatNoun: s.Catch, At: at})
			}
		}
	}
	w.stepOnItem()
}

// push throws the victim straight away from the pusher. What stops it short
// hurts it.
func (w *world) push(pusher, victim *creature, distance int) {
	if !victim.alive() {
		return
	}
	from, step := victim.At, pusher.At.toward(victim.At)
	to, blocked := from, false
	shove := occasion{who: pusher, other: victim, at: from}
	for range w.modify(statPush, shove, distance) {
		if blocked = !w.fits(victim, to.Add(step)); blocked {
			break
		}
		if to = to.Add(step); w.floor.trapAt(to) != Unknown {
			break
		}
	}
	if to != from {
		w.report(Event{Kind: EventPushed, ActorNoun: pusher.noun(), TargetNoun: victim.noun(), At: to, From: from})
		w.displace(victim, to)
		w.fire(onPush, shove)
	}
	switch {
	case !blocked:
	case w.floor.terrain(to.Add(step)) == Lava:
		w.hurt(victim, w.fireDamage(victim, w.rules.lavaDamage), harm{what: HarmLava, fiery: true})
		w.setAlight(victim)
	case pusher.isHero():
		w.hurt(victim, w.rules.impactDamage, harm{what: HarmImpact})
	default:
		w.hurt(victim, w.rules.impactDamage, harm{what: HarmImpact, by: pusher})
	}
	if blocked {
		shove.at = to.Add(step)
		w.fire(onCollision, shove)
	}
}
