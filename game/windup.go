package game

import "slices"

// The attacks that are wound up.
const (
	heavyBlow   = "heavy blow"
	blast       = "blast"
	fieryBreath = "fiery breath"
	rainOfFire  = "rain of fire"
)

// A threat is an attack that lands on its cells when its maker next acts.
type threat struct {
	Name  string  `json:"name"`
	Cells []Point `json:"cells"`
}

// windUp announces an attack. Whatever the monster's speed, it lands after
// exactly one turn.
func (w *world) windUp(m *creature, name string, cells []Point) {
	m.Mind.Threat = &threat{name, cells}
	m.Energy = actionCost - m.speed()
	w.emit(Event{Kind: EventWindUp, Actor: m.name(), What: name, At: m.At})
}

// threatDamage is what m's wound-up attack would take from the victim.
func (w *world) threatDamage(m, victim *creature) int {
	switch m.Mind.Threat.Name {
	case heavyBlow:
		return max(0, heavyFactor*m.power()-w.defence(victim))
	case blast:
		return m.power()
	}
	return w.fireDamage(victim, m.power())
}

// release lands a wound-up attack on whoever is there, friend or foe.
func (w *world) release(m *creature) {
	attack := m.Mind.Threat
	if !slices.Contains(attack.Cells, w.Hero.At) {
		w.Counters.BlowsDodged++
		if attack.Name != blast {
			w.report(Event{Kind: EventMissed, Actor: m.name(), What: attack.Name, At: m.At})
		}
	}
	if attack.Name == blast {
		w.kill(m, harm{})
		return
	}
	for _, p := range attack.Cells {
		if attack.Name != heavyBlow {
			w.floor.ignite(p)
		}
		victim := w.creatureAt(p)
		if victim == nil || victim == m || !m.alive() {
			continue
		}
		damage := w.threatDamage(m, victim)
		if attack.Name == heavyBlow {
			w.report(Event{Kind: EventHeavyHit, Actor: m.name(), Target: victim.name(), Amount: damage, At: p})
			w.wound(victim, damage, harm{by: m})
		} else {
			w.hurt(victim, damage, harm{what: attack.Name, by: m, fiery: true})
		}
		if !m.alive() { // it set off a bloat
			return
		}
	}
	m.Mind.Threat = nil
}
