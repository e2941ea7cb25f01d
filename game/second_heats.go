package game

import "slices"

const (
	watchRange   = 4
	frenzyRange  = 2
	draughtTurns = 2
	graceTurns   = 400 // on a floor, before the hunt begins
	huntPeriod   = 80
	mostSunder   = 2
	gaspShare    = 3 // of a blow
)

// heated reports whether a heat's rule is among the first so many.
func (r *ruleset) heated(heat int, noun Noun) bool {
	return slices.ContainsFunc(r.perksBySort[SortHeat][:heat], func(p *perk) bool { return p.noun == noun })
}

// secondHeats are in order: each heat adds the next.
var secondHeats = []perk{
	{noun: "heat.champions"}, // in promoteElites
	{noun: "heat.watchmen", figures: []any{"Cells", watchRange},
		onFoe: triggers{onRouse: func(w *world, o occasion) bool {
			for _, m := range w.floor.Monsters {
				if m.alive() && m.At.Distance(o.who.At) <= watchRange {
					w.rouse(m, w.Hero.At)
				}
			}
			return false
		}}},
	{noun: "heat.embers",
		on: triggers{onDodge: func(w *world, o occasion) bool {
			if t := o.other.Mind.Threat; t != nil && !o.other.is(lairbound) {
				for _, p := range t.Cells {
					w.floor.ignite(p)
				}
			}
			return false
		}}},
	{noun: "heat.retinue",
		onFoe: triggers{onRouse: func(w *world, o occasion) bool {
			if o.who.is(lairbound) {
				w.callUp(o.who, "shield")
			}
			return false
		}}},
	{noun: "heat.frenzy", figures: []any{"Cells", frenzyRange},
		onFoe: triggers{onDeath: func(w *world, o occasion) (tell bool) {
			for _, m := range w.floor.Monsters {
				if m.hunting() && !m.is(lairbound) && m.At.Distance(o.who.At) <= frenzyRange && o.who.Master == 0 {
					w.afflict(m, Hasted, 1)
					tell = true
				}
			}
			return tell
		}}},
	{noun: "heat.thick_draughts", figures: []any{"N", draughtTurns},
		on: triggers{onUse: func(w *world, o occasion) bool {
			if !w.used(o, ClassPotion) {
				return false
			}
			w.afflict(&w.Hero, Held, draughtTurns)
			return true
		}}},
	{noun: "heat.the_hunt", figures: []any{"N", graceTurns, "Every", huntPeriod},
		on: triggers{onTurn: sendHunter, onEnter: func(_ *world, o occasion) bool {
			o.memo().Count = 0
			return false
		}}},
	{noun: "heat.sundering", figures: []any{"N", mostSunder}, charges: mostSunder,
		mods: modifiers{statDefence: func(_ *world, o occasion, defence int) int { return defence - o.recall().Charge }},
		on: triggers{
			onTurn: func(w *world, o occasion) bool {
				if o.memo().Count > 0 { // not at the blow itself, so that the turn's figures come true
					o.charge(1)
				} else if !slices.ContainsFunc(w.floor.Monsters, (*creature).hunting) {
					o.charge(-mostSunder)
				}
				o.memo().Count = 0
				return false
			},
			onStruck: func(_ *world, o occasion) bool {
				o.memo().Count++
				return false
			}}},
	{noun: "heat.parting_blows",
		on: triggers{onMove: func(w *world, o occasion) (tell bool) {
			for _, m := range w.floor.Monsters {
				idle := m.hunting() && m.Mind.Threat == nil && !m.unaware() && !m.is(lairbound|bursting)
				if idle && m.At.Distance(o.at) == 1 && !w.besideHero(m) {
					w.hurt(o.who, w.damageToHero(m)/2, harm{what: "harm.parting_blow", by: m})
				}
			}
			return false
		}}},
	{noun: "heat.last_gasp",
		onFoe: triggers{onDeath: func(w *world, o occasion) bool {
			if m := o.who; w.besideHero(m) && !o.sneak && !o.fiery && m.Master == 0 && !m.is(bursting|lairbound) {
				w.hurt(&w.Hero, w.damageToHero(m)/gaspShare, harm{what: "harm.last_gasp", by: m})
			}
			return false
		}}},
}

// sendHunter counts the turns on a floor, and past the grace sends what gives no experience after the hero.
func sendHunter(w *world, o occasion) bool {
	o.memo().Count++
	late := o.memo().Count - graceTurns
	if f := w.floor; late < 0 || late%huntPeriod != 0 || f.Lair != nil && f.Lair.Shut {
		return false
	}
	at, found := w.floor.nearest(w.Hero.At, func(p Point) bool {
		return p.Distance(w.Hero.At) > torchRadius && w.creatureAt(p) == nil && !w.floor.inLair(p)
	})
	if found {
		m := w.spawnHunter(w.rules.speciesByKey["ghoul"], at)
		m.Master, m.Mind.Scent = m.ID, huntPeriod
	}
	return found
}
