package game

const (
	shotRange    = 6
	webRange     = 4
	webTurns     = 4
	breathRange  = 7
	healRange    = 5
	priestHeal   = 10
	smallestOoze = 4 // health
)

func windUpHeavyBlow(w *world, m *creature) bool {
	if !w.besideHero(m) {
		return false
	}
	w.windUp(m, AttackHeavyBlow, []Point{w.Hero.At})
	return true
}

// windUpSweep threatens the hero's cell and those beside both fighters.
func windUpSweep(w *world, m *creature) bool {
	if !w.besideHero(m) {
		return false
	}
	var arc []Point
	for _, d := range directions {
		if p := m.At.Add(d); p.Distance(w.Hero.At) <= 1 && w.floor.terrain(p).Walkable() {
			arc = append(arc, p)
		}
	}
	w.windUp(m, AttackHeavyBlow, arc)
	return true
}

func drawBreath(w *world, m *creature) bool {
	if !w.hasShot(m, breathRange) {
		return false
	}
	var lane []Point
	for p := range ray(m.At, w.Hero.At, breathRange) {
		if w.floor.terrain(p).Opaque() && p != w.Hero.At {
			break
		}
		lane = append(lane, p)
	}
	w.windUp(m, AttackFieryBreath, lane)
	return true
}

func swell(w *world, m *creature) bool {
	if !w.besideHero(m) {
		return false
	}
	w.windUp(m, AttackBlast, w.floor.burst(m.At, 1))
	return true
}

func explode(w *world, m *creature) {
	w.report(Event{Kind: EventExploded, ActorNoun: m.noun(), Amount: 1, At: m.At})
	for _, p := range w.floor.burst(m.At, 1) {
		if w.floor.terrain(p).Flammable() {
			w.floor.ignite(p)
		}
		if victim := w.creatureAt(p); victim != nil {
			w.hurt(victim, m.power(), harm{what: AttackBlast, by: m})
		}
	}
	w.makeNoise(m.At, blastNoise)
}

func shoot(w *world, m *creature) bool {
	if w.besideHero(m) || !w.hasShot(m, shotRange) {
		return false
	}
	w.strikeHero(m, EventShot, w.damageToHero(m))
	return true
}

func spitWeb(w *world, m *creature) bool {
	if w.besideHero(m) || !w.hasShot(m, webRange) {
		return false
	}
	w.afflict(&w.Hero, Held, webTurns)
	return true
}

func hook(w *world, m *creature) bool {
	if w.besideHero(m) || !w.hasShot(m, m.Kind.pull) {
		return false
	}
	for p := range ray(m.At, w.Hero.At, 1) {
		if w.fits(&w.Hero, p) {
			w.emit(Event{Kind: EventPulled, ActorNoun: m.noun(), TargetNoun: TheHero, At: p, From: w.Hero.At})
			w.displace(&w.Hero, p)
			return true
		}
	}
	return false
}

func shriek(w *world, m *creature) bool {
	w.emit(Event{Kind: EventShrieked, ActorNoun: m.noun(), At: m.At})
	w.raiseAlarm(m.At)
	return true
}

func summon(w *world, m *creature) bool { return w.callUp(m, "cinderling") }

// callUp brings a minion to a free cell beside its master.
func (w *world) callUp(master *creature, key string) bool {
	minion := w.spawnBeside(master, w.rules.speciesByKey[key])
	if minion == nil {
		return false
	}
	w.report(Event{Kind: EventSummoned, ActorNoun: master.noun(), TargetNoun: minion.noun(), At: minion.At})
	return true
}

// spawnBeside adds a hunting minion, as near to the hero as it can. It returns
// nil if there is no room.
func (w *world) spawnBeside(master *creature, kind *species) *creature {
	at, found := Point{}, false
	for _, d := range directions {
		p := master.At.Add(d)
		nearer := !found || p.squaredDistance(w.Hero.At) < at.squaredDistance(w.Hero.At)
		if nearer && w.floor.terrain(p).Walkable() && w.creatureAt(p) == nil {
			at, found = p, true
		}
	}
	if !found {
		return nil
	}
	minion := w.spawnHunter(kind, at)
	minion.Master = master.ID
	return minion
}

// spawnHunter adds a monster that knows where the hero is.
func (w *world) spawnHunter(kind *species, at Point) *creature {
	m := w.floor.spawn(kind, at)
	m.hunt(w.Hero.At)
	w.fire(onSpawn, occasion{who: m})
	return m
}

// unleash adds a hunter that spends an action coming to its senses.
func (w *world) unleash(key string, at Point) *creature {
	m := w.spawnHunter(w.rules.speciesByKey[key], at)
	m.Energy = -actionCost
	return m
}

// callUpAt is unleash for a minion, which is announced.
func (w *world) callUpAt(master *creature, key string, at Point) *creature {
	minion := w.unleash(key, at)
	minion.Master = master.ID
	w.report(Event{Kind: EventSummoned, ActorNoun: master.noun(), TargetNoun: minion.noun(), At: at})
	return minion
}

func dismiss(w *world, master *creature) {
	for _, m := range w.floor.Monsters {
		if m.Master == master.ID && m.alive() {
			w.kill(m, harm{})
		}
	}
}

func split(w *world, m *creature) {
	half := m.hp() / 2
	if half < smallestOoze {
		return
	}
	if twin := w.spawnBeside(m, m.Kind.species); twin != nil {
		m.Wounds += half
		twin.Wounds = twin.maxHP() - half
		w.report(Event{Kind: EventSplit, ActorNoun: m.noun(), At: twin.At})
	}
}

func healAlly(w *world, m *creature) bool {
	for _, ally := range w.floor.Monsters {
		if ally != m && ally.alive() && ally.Wounds >= priestHeal/2 && ally.At.Distance(m.At) <= healRange {
			w.heal(ally, priestHeal, m.noun())
			return true
		}
	}
	return false
}

// steal takes one consumable. A thief has hands for only one.
func steal(w *world, m *creature, _ int) {
	var slots []int
	for slot, it := range w.Hero.Pack {
		if it.Kind.consumable() {
			slots = append(slots, slot)
		}
	}
	if len(m.Pack) > 0 || len(slots) == 0 {
		return
	}
	loot := w.Hero.takeOne(pick(w.dice, slots))
	m.Pack = append(m.Pack, loot)
	w.emit(Event{Kind: EventStole, ActorNoun: m.noun(), WhatNoun: loot.noun(), At: m.At})
	w.startFleeing(m)
}

func feed(w *world, m *creature, damage int) { w.heal(m, damage/2, "") }

func envenom(w *world, _ *creature, damage int) {
	if damage > 0 {
		w.afflict(&w.Hero, Poisoned, poisonTurns)
	}
}

func kindle(w *world, _ *creature, _ int) { w.setAlight(&w.Hero) }

func butt(w *world, m *creature, _ int) { w.push(m, &w.Hero, m.Kind.push) }
