package game

// active is what makes a perk an ability. It can be invoked at full charge, which
// that spends; the perk's own triggers charge it again.
type active struct {
	aim           Aim
	reach, radius int
	path          bool                               // it acts on every cell on the way to its target
	damage        func(w *world) int                 // if it has a figure of its own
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
	seen := Ability{Perk: w.Hero.viewPerk(p), Aim: p.active.aim, Range: p.active.reach, Radius: p.active.radius, Path: p.active.path}
	if p.active.damage != nil {
		seen.Damage = p.active.damage(w)
	}
	return seen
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
	w.promise(p.active.reach)
	p.active.effect(w, target)
	w.fire(onUse, occasion{who: &w.Hero, what: p.noun, at: target})
	return nil
}

// recharge adds to the ability's charge, and reports whether it had room for any.
func (w *world) recharge(n int) bool {
	p := w.ability()
	if p == nil || w.Hero.recall(p).Charge >= p.charges {
		return false
	}
	occasion{perk: p, bearer: &w.Hero}.charge(n)
	return true
}

// refill is recharge to the brim.
func (w *world) refill() bool { return w.recharge(largestFigure) }
