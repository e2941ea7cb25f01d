package game

import "slices"

// An attackPlan is a row of what can be wound up, besides the four of windup.go.
// It strikes everyone on its cells, friend or foe, through any armour.
type attackPlan struct {
	percent int  // of its maker's power
	fiery   bool // it sets its cells alight

	strikes func(w *world, m, victim *creature)    // each victim that lives
	lands   func(w *world, m *creature, t *threat) // afterwards
}

// harm is what the attack would take from a victim, before the victim's perks.
func (a *attackPlan) harm(w *world, m, victim *creature, noun Noun) (int, harm) {
	damage := m.power() * a.percent / 100
	if a.fiery {
		damage = w.fireDamage(victim, damage)
	}
	return damage, harm{what: noun, by: m, fiery: a.fiery}
}

func (w *world) deliver(m *creature, t *threat, a *attackPlan) {
	m.Mind.Threat = nil
	var victims []*creature
	for _, p := range t.Cells {
		if a.fiery {
			w.floor.ignite(p)
		}
		if victim := w.creatureAt(p); victim != nil && victim != m {
			victims = append(victims, victim)
		}
	}
	for _, victim := range victims {
		damage, source := a.harm(w, m, victim, t.Noun)
		if w.hurt(victim, damage, source); victim.alive() && a.strikes != nil {
			a.strikes(w, m, victim)
		}
	}
	if a.lands != nil && m.alive() && w.Outcome == Playing {
		a.lands(w, m, t)
	}
}

// windUpLane marks the open cells of the line through the hero, if that reaches the hero.
func (w *world) windUpLane(m *creature, attack Noun, length int) bool {
	var lane []Point
	var beyond Point
	for p := range ray(m.At, w.Hero.At, length) {
		if !m.canStand(w.floor.terrain(p)) {
			beyond = p
			break
		}
		lane = append(lane, p)
	}
	if !slices.Contains(lane, w.Hero.At) {
		return false
	}
	w.windUp(m, attack, lane)
	m.Mind.Threat.Beyond = beyond
	return true
}

// ring returns the open cells at a distance from centre that a blast there would reach.
func (f *floor) ring(centre Point, distance int) []Point {
	return slices.DeleteFunc(f.burst(centre, distance), func(p Point) bool {
		return p.Distance(centre) != distance || !f.terrain(p).Walkable()
	})
}

// rush carries m to the last free cell of a lane, and reports whether that is the lane's end.
func (w *world) rush(m *creature, lane []Point) bool {
	for i, p := range slices.Backward(lane) {
		if w.fits(m, p) {
			w.displace(m, p)
			return i == len(lane)-1 && m.alive()
		}
	}
	return false
}
