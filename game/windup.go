package game

import "slices"

// A threat is an attack that lands on its cells when its maker next acts.
type threat struct {
	Noun   Noun    `json:"noun"`
	Name   string  `json:"name"`
	Cells  []Point `json:"cells"`
	Beyond Point   `json:"beyond,omitzero"` // what cuts a lane short, if anything does
}

// windUp announces an attack. Whatever the monster's speed, it lands after
// exactly one turn.
func (w *world) windUp(m *creature, attack Noun, cells []Point) {
	m.Mind.Threat = &threat{Noun: attack, Name: attack.english(), Cells: cells}
	m.Energy = actionCost - w.speed(m)
	w.emit(Event{Kind: EventWindUp, ActorNoun: m.noun(), WhatNoun: attack, At: m.At})
}

// threatDamage is what m's wound-up attack would take from the victim.
func (w *world) threatDamage(m, victim *creature) int {
	attack := m.Mind.Threat.Noun
	if plan := w.rules.attacks[attack]; plan != nil {
		damage, source := plan.harm(w, m, victim, attack)
		return w.harmTaken(victim, damage, source)
	}
	switch attack {
	case AttackHeavyBlow:
		return w.damage(heavyBlow(m, victim))
	case AttackBlast:
		return w.harmTaken(victim, m.power(), harm{what: attack, by: m})
	}
	return w.harmTaken(victim, w.fireDamage(victim, m.power()), harm{what: attack, by: m, fiery: true})
}

func heavyBlow(m, victim *creature) occasion {
	blow := nextBlow(m, victim)
	blow.what = AttackHeavyBlow
	return blow
}

// release lands a wound-up attack on whoever is there, friend or foe.
func (w *world) release(m *creature) {
	attack := m.Mind.Threat
	if !slices.Contains(attack.Cells, w.Hero.At) {
		w.Counters.BlowsDodged++
		if attack.Noun != AttackBlast {
			w.report(Event{Kind: EventMissed, ActorNoun: m.noun(), WhatNoun: attack.Noun, At: m.At})
		}
		if w.fire(onDodge, occasion{who: &w.Hero, other: m, what: attack.Noun}); !m.alive() {
			return
		}
	}
	if plan := w.rules.attacks[attack.Noun]; plan != nil {
		w.deliver(m, attack, plan)
		return
	}
	if attack.Noun == AttackBlast {
		w.kill(m, harm{})
		return
	}
	for _, p := range attack.Cells {
		if attack.Noun != AttackHeavyBlow {
			w.floor.ignite(p)
		}
		victim := w.creatureAt(p)
		if victim == nil || victim == m || !m.alive() {
			continue
		}
		if attack.Noun == AttackHeavyBlow {
			blow := heavyBlow(m, victim)
			damage := w.damage(blow)
			w.report(Event{Kind: EventHeavyHit, ActorNoun: m.noun(), TargetNoun: victim.noun(), Amount: damage, At: p})
			w.land(blow, damage)
		} else {
			w.hurt(victim, w.fireDamage(victim, m.power()), harm{what: attack.Noun, by: m, fiery: true})
		}
		if !m.alive() { // it set off a bloat
			return
		}
	}
	m.Mind.Threat = nil
}
