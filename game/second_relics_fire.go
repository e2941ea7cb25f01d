package game

const (
	emberPower     = 4
	tinderboxReach = 4
	urnRadius      = 2
	mawHeal        = 5
	mawFood        = 120
	bootsReach     = 2
	whiteTurns     = 2
	phoenixKills   = 20
	phoenixRadius  = 2
	phoenixHealth  = 4
	firedampRadius = 3
)

func burning(_ *world, o occasion) bool { return o.who.has(Burning) }

var fireRelics = []perk{
	{noun: "relic.ember_heart", makes: threadFire | threadBlood, figures: []any{"N", emberPower},
		mods: modifiers{
			statPower: plusIf(emberPower, burning),
			statHarmTaken: func(_ *world, o occasion, damage int) int {
				if o.what == HarmFire {
					return min(damage, 1)
				}
				return damage
			},
		},
		on: triggers{
			onStruck: func(w *world, o occasion) bool { return o.amount > 0 && !o.who.has(Burning) && w.torch(o.who) },
			onStrike: func(w *world, o occasion) bool { return o.who.has(Burning) && w.torch(o.other) },
		}},
	{noun: "relic.tinderbox", makes: threadFire | threadTiming, figures: []any{"Range", tinderboxReach},
		on: triggers{onWait: func(w *world, _ occasion) bool {
			m := w.farHunter(tinderboxReach)
			if m == nil {
				return false
			}
			w.floor.ignite(m.At)
			w.sear(m, w.Hero.power()/2)
			return true
		}}},
	{noun: "relic.cinder_boots", makes: threadFire, figures: []any{"Range", bootsReach},
		on: triggers{onMove: func(w *world, o occasion) bool {
			if !toEach(w.monstersWithin(bootsReach, o.at), func(m *creature) bool { return !m.unaware() }) {
				return false
			}
			w.floor.ignite(o.at)
			toEach(w.monstersWithin(1, o.at), w.torch)
			return w.floor.at(o.at).Fire()
		}}},
	{noun: "relic.funeral_urn", wants: threadFire, figures: []any{"Radius", urnRadius},
		on: triggers{onKill: func(w *world, o occasion) bool {
			if !o.burnt() {
				return false
			}
			w.emit(Event{Kind: EventExploded, WhatNoun: o.other.noun(), Amount: urnRadius, At: o.other.At})
			for _, m := range w.monstersWithin(urnRadius, o.other.At) {
				w.sear(m, w.Hero.power())
			}
			return true
		}}},
	{noun: "relic.furnace_maw", makes: threadHunger, wants: threadFire, figures: []any{"N", mawHeal, "Food", mawFood},
		mods: modifiers{statAppetite: plus(1)},
		on: triggers{onKill: func(w *world, o occasion) bool {
			if !o.earned() || !o.burnt() {
				return false
			}
			w.Food = min(w.Food+mawFood, MaxFood)
			w.mend(mawHeal)
			return true
		}}},
	{noun: "relic.white_flame", wants: threadFire, figures: []any{"N", whiteTurns},
		mods: modifiers{statFireTaken: percent(200)},
		foeMods: modifiers{statFireTaken: percent(200), statFireborn: percent(0),
			statStatusTurns: func(_ *world, o occasion, turns int) int {
				if o.what == Burning.Noun() {
					return min(turns, whiteTurns)
				}
				return turns
			}},
		onFoe: triggers{onIgnite: func(w *world, o occasion) bool { return w.heroSees(o.who) }}},
	{noun: "relic.phoenix_feather", charges: phoenixKills, gains: figures{MaxHP: -phoenixHealth},
		figures: []any{"N", phoenixKills, "Health", phoenixHealth},
		gained:  func(w *world) { w.Hero.memo(w.rules.perksByNoun["relic.phoenix_feather"]).Charge = phoenixKills },
		on: triggers{
			onDying: func(w *world, o occasion) bool {
				if !o.spend() {
					return false
				}
				o.who.Wounds = o.who.maxHP() * 2 / 3
				for _, m := range w.monstersWithin(phoenixRadius, o.who.At) {
					w.sear(m, o.who.power())
				}
				return true
			},
			onKill: func(_ *world, o occasion) bool {
				if o.earned() {
					o.charge(1)
				}
				return false
			},
		}},
	{noun: "relic.firedamp_lamp", makes: threadFire | threadAsh, figures: []any{"Radius", firedampRadius},
		mods: modifiers{statSeesHidden: plus(1)},
		on: triggers{
			onKill: func(w *world, o occasion) bool {
				if o.felled() {
					w.floor.raiseAsh(o.other.At, 1)
				}
				return false
			},
			onStrike: func(w *world, o occasion) bool {
				if !o.other.alive() || !w.inAsh(o.other) {
					return false
				}
				w.igniteAsh(o.other.At)
				return true
			},
		}},
}

// igniteAsh burns away the ash about a cell, with the monsters in it.
func (w *world) igniteAsh(centre Point) {
	var caught []*creature
	for _, m := range w.monstersWithin(firedampRadius, centre) {
		if w.inAsh(m) {
			caught = append(caught, m)
		}
	}
	w.floor.clearAsh(centre, firedampRadius)
	for _, m := range caught {
		w.sear(m, w.Hero.power())
	}
}

func (f *floor) clearAsh(centre Point, radius int) {
	kept := f.Clouds[:0]
	for _, cloud := range f.Clouds {
		if cloud.At.Distance(centre) > radius {
			kept = append(kept, cloud)
		} else {
			f.Ground[cloud.At.Index()] &^= cellAsh
		}
	}
	f.Clouds = kept
}
