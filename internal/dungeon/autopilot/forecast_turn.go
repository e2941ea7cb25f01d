package autopilot

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
)

// The part of a forecast that follows the hero's action.

// timePasses reports whether the action is sure to end the turn, which one of a
// hasted hero's two does not.
func (f *forecast) timePasses() bool {
	v := f.v
	hasted := Has(v, game.Hasted)
	for i := v.History.Len() - 1; i >= 0 && v.History.At(i).Turn == v.Turn; i-- {
		m := v.History.At(i)
		hasted = hasted || m.Kind == game.EventStatusEnd && m.WhatNoun == game.Hasted.Noun()
	}
	return !hasted || slices.ContainsFunc(v.Monsters, func(m game.Monster) bool { return m.State != game.Asleep && !m.SkipsTurn })
}

// monstersAct plays the monsters in the order of their IDs, as the rules do.
func (f *forecast) monstersAct() {
	var order []*game.Monster
	for i := range f.v.Monsters {
		order = append(order, &f.v.Monsters[i])
	}
	slices.SortFunc(order, func(a, b *game.Monster) int { return a.ID - b.ID })
	for _, m := range order {
		switch {
		case m.SkipsTurn || m.State == game.Asleep:
		case m.WindUpNoun != "":
			f.release(m)
		default:
			f.pursue(m)
		}
		if suffers(m.Statuses, game.Burning) || f.v.At(m.At).Fire() {
			f.mayBurn(m, m.DamageTaken)
		}
	}
}

func (f *forecast) release(m *game.Monster) {
	if slices.Contains(m.Threat, f.at) && f.doubts[m] < mayStop && !f.thrown {
		f.wound(ByWindUp, m.ThreatDamage-f.footwork()-drumbeat(m), m)
		f.burning = f.burning || ignites(m)
	}
	for _, caught := range f.standingIn(m.Threat) {
		if caught == m {
			f.doubt(m, mayDie)
		} else {
			f.mayHurt(caught, 2*m.Power+caught.DamageTaken)
		}
	}
}

func (f *forecast) pursue(m *game.Monster) {
	if !hunts(m) || f.thrown {
		return
	}
	if distance := m.At.Distance(f.at); distance > 1 && distance <= m.Pull {
		f.thrown = true
	}
	if !reaches(f.v, m, f.at) {
		return
	}
	sure := !m.Wily && f.doubts[m] == 0
	if blow := m.DamageDealt - f.footwork() - f.packLost(m) - drumbeat(m); sure && m.ActsTwice && m.Push == 0 {
		f.wound(ByBlow, 2*blow, m)
	} else if sure {
		f.wound(ByBlow, blow, m)
	}
	if m.Push == 0 {
		return
	}
	switch behind := f.v.At(f.at.Add(f.at.Sub(m.At))).Terrain(); {
	case behind.Walkable() || behind == game.Unknown || m.At.Distance(f.at) > 1:
		f.thrown = true
	case !sure || m.Push == 1 && Has(f.v, game.Braced):
	case behind == game.Lava:
		f.wound(ByLava, f.fire(lavaDamage), m)
		f.burning = true
	default:
		f.wound(ByImpact, impactDamage, m)
	}
}

// footwork is the most defence that the hero may gain by moving.
func (f *forecast) footwork() int {
	if f.at != f.v.Hero.At && knows(f.v, "talent.footwork") {
		return footworkDefence
	}
	return 0
}

// drumbeat is the power that a monster loses if its drummer dies or is left behind.
func drumbeat(m *game.Monster) int {
	if i := slices.IndexFunc(m.DealtTerms, func(t game.Term) bool { return t.Noun == "law.drumbeat" }); i >= 0 {
		return m.DealtTerms[i].Amount
	}
	return 0
}

// packLost is the most power that a monster may lose with the packmates that
// stood beside the hero.
func (f *forecast) packLost(m *game.Monster) (lost int) {
	for i := range f.v.Monsters {
		mate := &f.v.Monsters[i]
		stays := hunts(mate) && f.doubts[mate] == 0 && mate.At.Distance(f.at) == 1
		if mate != m && mate.Key == m.Key && mate.At.Distance(f.v.Hero.At) == 1 && !stays {
			lost++
		}
	}
	return min(lost, max(0, m.DamageDealt-(m.Power-f.v.Hero.Defence)))
}

func (f *forecast) heroEndures() {
	v, ground := f.v, f.v.At(f.at)
	wet := ground.Terrain() == game.Water
	if f.thrown {
		wet = v.Cells.Any(func(c game.Cell) bool { return c.Terrain() == game.Water })
	}
	if !wet && (f.burning || ground.Fire() && !f.thrown) {
		f.wound(ByFire, f.fire(burnDamage(v.Depth)), nil)
	}
	if f.poisoned {
		f.wound(ByPoison, poisonDamage, nil)
	}
	marksHere := func(m game.Monster) bool { return slices.Contains(m.Threat, f.at) }
	if v.Theme == game.Mine && ground.Threatened() && !f.thrown && !slices.ContainsFunc(v.Monsters, marksHere) {
		f.wound(ByRoof, v.Hero.MaxHP*roofPercent/100, nil)
	}
	if v.Hero.Hunger == game.Starving && (v.Turn+1)%starvingPeriod == 0 && !hasFood(v) && v.ItemAt(f.at) == nil && !f.thrown {
		f.wound(ByHunger, 1, nil)
	}
}

// spoils is the most health that the deaths of monsters may bring the hero.
func (f *forecast) spoils() (health int) {
	xp := f.v.Hero.XP
	for m, d := range f.doubts {
		if d == mayDie && m.XP > 0 {
			xp += m.XP
			if knows(f.v, "talent.bloodthirst") {
				health += bloodthirstHeal
			}
		}
	}
	if f.v.Hero.NextXP > 0 {
		health += xp / f.v.Hero.NextXP * levelHealth
	}
	return health
}

// secondWind is the most health that it may give. It cannot save a hero from a
// first wound that kills outright.
func (f *forecast) secondWind() int {
	v, first := f.v, f.wounds[0]
	alone := len(v.Monsters) == 0 || len(v.Monsters) == 1 && first.By != nil && !first.By.ActsTwice
	if !knows(v, "talent.second_wind") || windSpent(v) || alone && first.Damage >= v.Hero.HP+f.healing+f.spoils() {
		return 0
	}
	return (v.Hero.MaxHP + levelHealth) / 4
}

// windSpent reports whether, since coming to this floor, the hero was seen to
// heal straight after a wound, by more than the kill of a bloat would bring.
func windSpent(v *game.View) bool {
	for i := v.History.Len() - 1; i > 0; i-- {
		switch m := v.History.At(i); {
		case m.Kind == game.EventEntered, m.Kind == game.EventReturned:
			return false
		case m.Kind == game.EventHealed && m.TargetNoun == game.TheHero && m.Amount > bloodthirstHeal && wounds(v.History.At(i-1).Event):
			return true
		}
	}
	return false
}
