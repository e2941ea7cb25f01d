package game

// active is what makes a perk an ability. It can be invoked at full charge, which
// that spends; the perk's own triggers charge it again.
type active struct {
	aim           Aim
	reach, radius int
	check         func(w *world, target Point) error // why it cannot be used so, if there is a reason
	effect        func(w *world, target Point)
}

// ability returns the kit's, or nil.
func (w *world) ability() *perk {
	for _, p := range w.Hero.Perks {
		if p.active != nil {
			return p.perk
		}
	}
	return nil
}

func (w *world) viewAbility() Ability {
	p := w.ability()
	if p == nil {
		return Ability{}
	}
	return Ability{Perk: w.Hero.viewPerk(p), Aim: p.active.aim, Range: p.active.reach, Radius: p.active.radius}
}

func (w *world) invoke(target Point) error {
	if err := w.view().CheckAbility(target); err != nil {
		return err
	}
	p := w.ability()
	if p.active.aim == AimNone {
		target = w.Hero.At
	}
	if p.active.check != nil {
		if err := p.active.check(w, target); err != nil {
			return err
		}
	}
	w.Hero.memo(p).Charge = 0
	w.Counters.Invoked++
	w.emit(Event{Kind: EventInvoked, ActorNoun: TheHero, WhatNoun: p.noun, At: target, From: w.Hero.At})
	p.active.effect(w, target)
	w.fire(onUse, occasion{who: &w.Hero, what: p.noun, at: target})
	return nil
}
