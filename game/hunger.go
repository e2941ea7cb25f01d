package game

import "slices"

func (w *world) hunger() Hunger {
	switch {
	case w.Food <= 0:
		return Starving
	case w.Food <= hungryAt && w.rationSlot() < 0:
		return Hungry
	}
	return Fed
}

// rationSlot returns the slot of the hero's food, or -1.
func (w *world) rationSlot() int {
	return slices.IndexFunc(w.Hero.Pack, func(it item) bool { return it.Kind.Class == ClassFood })
}

func needAppetite(w *world) error {
	if w.Food+rationFood > MaxFood {
		return ErrNotHungry
	}
	return nil
}

func eat(w *world, _ Item, _ Point) { w.Food += rationFood }

// digest runs the food clock for a turn. Wounds mend only on a fed hero who
// is not being hunted, so health is bought with food and never in mid-fight.
func (w *world) digest() {
	before := w.hunger()
	w.Food = max(0, w.Food-w.heroFigure(statAppetite, 1))
	if w.Food == 0 {
		if slot := w.rationSlot(); slot >= 0 {
			w.consume(slot, Point{})
		}
	}
	now := w.hunger()
	if now != before && now != Fed {
		w.emit(Event{Kind: EventHunger, WhatNoun: now.Noun(), At: w.Hero.At})
	}
	switch {
	case now == Starving:
		if w.Turn%starvingPeriod == 0 {
			w.hurt(&w.Hero, 1, harm{what: HarmHunger})
		}
	case w.Hero.Wounds > 0 && !w.Hero.has(Poisoned) && !w.hunted():
		w.Mending += w.heroFigure(statMending, w.Hero.maxHP())
		w.Hero.Wounds = max(0, w.Hero.Wounds-w.Mending/w.rules.mendingTurns)
		w.Mending %= w.rules.mendingTurns
	}
}

func (w *world) hunted() bool {
	return slices.ContainsFunc(w.floor.Monsters, func(m *creature) bool {
		return (m.Mind.State == Hunting || m.Mind.State == Cornered) && w.heroSees(m)
	})
}

// restless reports whether something that the hero holds stops wounds from mending.
func (w *world) restless() bool {
	return slices.ContainsFunc(w.Hero.Perks, func(p perkRef) bool {
		modifier := p.mods[statMending]
		return modifier != nil && modifier(w, occasion{who: &w.Hero, perk: p.perk, bearer: &w.Hero}, w.Hero.maxHP()) == 0
	})
}
