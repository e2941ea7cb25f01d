package game

// harm is the source of a wound.
type harm struct {
	what  Noun      // empty for a blow
	by    *creature // the monster behind it, if any
	fiery bool
	sneak bool
}

// to is the occasion of the harm's taking so much from a creature.
func (h harm) to(c *creature, amount int) occasion {
	return occasion{who: c, other: h.by, what: h.what, amount: amount, fiery: h.fiery, sneak: h.sneak}
}

// victims returns the monsters that a move in a direction would strike.
func (w *world) victims(step Point) []*creature {
	var struck []*creature
	ahead := w.Hero.At.Add(step)
	if m := w.floor.monsterAt(ahead); m != nil {
		struck = append(struck, m)
	}
	switch w.Hero.shape() {
	case Reach:
		if m := w.floor.monsterAt(ahead.Add(step)); m != nil && w.heroSees(m) && !w.floor.terrain(ahead).Opaque() {
			struck = append(struck, m)
		}
	case Cleave:
		for _, d := range directions {
			if m := w.floor.monsterAt(w.Hero.At.Add(d)); m != nil && d != step && len(struck) > 0 {
				struck = append(struck, m)
			}
		}
	}
	return struck
}

// strike is one blow of the hero. A sneak attack that kills makes no noise.
func (w *world) strike(m *creature) {
	if !m.alive() {
		return
	}
	due := w.dueBlow(m)
	blow, damage, kind := due.occasion, due.damage, EventHit
	if blow.sneak {
		kind = EventSneakHit
	}
	w.Counters.DamageDealt += damage
	w.Counters.BiggestHit = max(w.Counters.BiggestHit, damage)
	w.emit(Event{Kind: kind, ActorNoun: TheHero, TargetNoun: m.noun(), Amount: damage, At: m.At})
	w.land(blow, damage)
	if blow.sneak && !m.alive() {
		w.Counters.SneakKills++
		return
	}
	w.makeNoise(m.At, fightNoise)
	if m.alive() && m.Kind.afterHurt != nil {
		m.Kind.afterHurt(w, m)
	}
	w.smash(&w.Hero, m)
}

func (w *world) smashes(c *creature) bool {
	if !c.isHero() && w.monsterPush(c) > 0 { // one blow throws only once
		return false
	}
	return c.shape() == Smash || w.modify(statSmashes, occasion{who: c}, 0) > 0
}

// monsterPush is how far a monster's blow throws the hero by its own nature.
func (w *world) monsterPush(m *creature) int {
	return w.modify(statPush, occasion{who: m, other: &w.Hero, at: w.Hero.At}, m.Kind.push)
}

// smash is the knock-back of a smashing weapon. An exposed boss stays within reach.
func (w *world) smash(attacker, victim *creature) {
	if w.smashes(attacker) && !victim.has(Braced) && !victim.has(Exposed) {
		w.knockBack(attacker, victim, 1)
	}
}

// knockBack throws a victim, which then braces for long enough to walk back and
// strike, however far it flew and however slow it is.
func (w *world) knockBack(attacker, victim *creature, cells int) {
	from := victim.At
	w.push(attacker, victim, cells)
	energy, speed := (from.Distance(victim.At)+1)*actionCost, w.speed(victim)
	w.afflict(victim, Braced, max(bracedTurns, (energy+speed-1)/speed))
}

// attack is a monster's usual blow.
func (w *world) attack(m *creature) {
	damage := w.damageToHero(m)
	w.strikeHero(m, EventHit, damage)
	if w.Outcome != Playing || !m.alive() {
		return
	}
	if m.Kind.afterHit != nil {
		m.Kind.afterHit(w, m, damage)
	}
	w.smash(m, &w.Hero)
}

func (w *world) strikeHero(m *creature, kind EventKind, damage int) {
	w.emit(Event{Kind: kind, ActorNoun: m.noun(), TargetNoun: TheHero, Amount: damage, At: w.Hero.At, From: m.At})
	w.land(nextBlow(m, &w.Hero), damage)
}

// harmTaken is what hurt would take from a creature.
func (w *world) harmTaken(c *creature, damage int, source harm) int {
	if damage <= 0 {
		return 0
	}
	return w.modify(statHarmTaken, source.to(c, damage), damage)
}

// hurt reports and deals damage that is not a blow, and so ignores defence.
func (w *world) hurt(c *creature, damage int, source harm) {
	if damage = w.harmTaken(c, damage, source); damage > 0 && c.alive() {
		w.reportOn(c, Event{Kind: EventHurt, WhatNoun: source.what, Amount: damage})
		w.wound(c, damage, source)
	}
}

// wound deals damage that has been reported, and draws its consequences.
func (w *world) wound(c *creature, damage int, source harm) {
	if w.Outcome != Playing || !c.alive() {
		return
	}
	if c.Wounds = min(c.Wounds+damage, c.maxHP()); !c.alive() {
		w.fire(onDying, source.to(c, damage))
	}
	switch {
	case c.isHero():
		w.heroWounded(damage, source)
	case !c.alive():
		w.kill(c, source)
	case c.is(timid) && c.Mind.State == Hunting && 3*c.hp() <= c.maxHP() && !w.windedForGood(c):
		w.startFleeing(c)
	case c.Mind.State == Asleep || c.Mind.State == Wandering:
		w.rouse(c, w.Hero.At)
	}
	if c.alive() {
		w.fire(onHurt, source.to(c, damage))
	}
}

func (w *world) heroWounded(damage int, source harm) {
	hero := &w.Hero
	w.Counters.DamageTaken += damage
	if !hero.alive() {
		w.CauseNoun = source.what
		if source.by != nil {
			w.CauseNoun, w.Killer = source.by.noun(), source.by.Kind.Key
		}
		w.Cause = w.CauseNoun.english()
		w.finish(Died, Event{Kind: EventDied, TargetNoun: TheHero, WhatNoun: w.CauseNoun})
		return
	}
	if tenth := hero.maxHP() / 10; hero.hp() <= tenth && hero.hp()+damage > tenth {
		w.Counters.CloseCalls++
	}
}

func (w *world) heal(c *creature, amount int, healer Noun) {
	if amount = min(w.modify(statHealing, occasion{who: c}, amount), c.Wounds); amount > 0 && c.alive() {
		c.Wounds -= amount
		w.reportOn(c, Event{Kind: EventHealed, ActorNoun: healer, Amount: amount})
		w.fire(onHeal, occasion{who: c, amount: amount})
	}
}

// experience is what a monster's death gives.
func (w *world) experience(m *creature) int {
	if m.Master != 0 {
		return 0
	}
	return w.modify(statXP, occasion{who: m}, m.Kind.XP)
}

// kill ends a monster. However it died, the hero gets its experience. The body
// stays in the floor's list until the action is over.
func (w *world) kill(m *creature, source harm) {
	m.Wounds, m.Mind.Threat = m.maxHP(), nil
	xp := w.experience(m)
	death := Event{Kind: EventKilled, TargetNoun: m.noun(), Amount: xp, At: m.At}
	w.report(death)
	w.sweep++
	if w.Kills[m.Kind.Key]++; w.Kills[m.Kind.Key] == 1 {
		w.record(death)
	}
	if source.fiery {
		w.Counters.FireKills++
	}
	if source.what == SpikeTrap.Noun() {
		w.Counters.TrapKills++
	}
	for _, it := range m.Pack {
		it.Worn = false
		if at, ok := w.floor.scatter(it, m.At); ok {
			w.report(Event{Kind: EventDropped, ActorNoun: m.noun(), WhatNoun: it.noun(), At: at})
		}
	}
	m.Pack = nil
	if m.Kind.afterDeath != nil {
		m.Kind.afterDeath(w, m)
	}
	if m.is(boss) && !w.floor.sealed() {
		w.milestone(Event{Kind: EventWayOpened, At: m.At})
	}
	end := source.to(m, xp)
	end.other = &w.Hero
	w.fire(onDeath, end)
	w.fire(onKill, end.reversed())
	w.gainXP(xp)
}
