package game

import "slices"

// secondBargains are the boons and banes of altars, which pair them by chance.
// Each bane is nothing to some build and ruin to another.
var secondBargains = slices.Concat(secondBoons, secondBanes)

const (
	stoneShare  = 6 // of full health
	clamourDin  = 3
	murkSight   = 5
	brandDamage = 5
	priceDamage = 3
)

var secondBoons = []perk{
	{noun: "boon.stone_skin",
		mods: modifiers{statTaken: func(_ *world, o occasion, damage int) int { return min(damage, max(1, o.who.maxHP()/stoneShare)) }}},
	{noun: "boon.aegis", charges: 3, figures: []any{"N", 3},
		mods: modifiers{statTaken: percentIf(0, primed)},
		on: triggers{
			onStruck: spendCharge,
			onKill:   chargeQuietly,
		}},
	{noun: "boon.long_shadow",
		on: triggers{onStrike: func(w *world, o occasion) bool { return w.hurtEach(w.othersWithin(1, o.other), o.amount/2, o.harm()) }}},
	{noun: "boon.cold_blood", mods: modifiers{statFireTaken: percent(0)}},
	{noun: "boon.true_edge", foeMods: modifiers{statDefence: percent(0)}},
	{noun: "boon.plenty", gained: atOnce("healing", 1), on: triggers{onEnter: eachFloor("healing", 1)}},
	{noun: "boon.zeal", charges: 2, figures: []any{"N", 2},
		on: triggers{onKill: func(w *world, o occasion) bool {
			o.charge(1)
			return o.charged() && w.refill() && o.spend()
		}}},
	{noun: "boon.good_name", mods: modifiers{statPrice: percent(50)}},
	{noun: "boon.revelation", gained: func(w *world) {
		if relics := w.draw(w.dice, SortRelic, usualOffers); len(relics) > 0 {
			w.Pending = append(w.Pending, choice{Kind: ChoiceRelic, Options: optionsOf(relics)})
		}
	}},
	{noun: "boon.pure_blood", mods: modifiers{statStatusTurns: percentIf(0, func(_ *world, o occasion) bool {
		return slices.Contains([]Noun{Poisoned.Noun(), Held.Noun(), Stunned.Noun(), Confused.Noun()}, o.what)
	}), statHealing: percent(150)}},
}

var secondBanes = []perk{
	{noun: "bane.clamour", figures: []any{"N", clamourDin}, mods: modifiers{statNoise: plus(clamourDin)}},
	{noun: "bane.famine", mods: modifiers{statAppetite: plus(1)}},
	{noun: "bane.thin_blood", mods: modifiers{statPotion: percent(50)}},
	{noun: "bane.tallow", mods: modifiers{statFireTaken: percent(200)}},
	{noun: "bane.murk", figures: []any{"Range", murkSight},
		mods: modifiers{statSight: atMost(murkSight)}},
	{noun: "bane.branded_hand", figures: []any{"N", brandDamage},
		on: triggers{onUse: func(w *world, o occasion) bool {
			if w.used(o, ClassScroll) || w.used(o, ClassTool) {
				w.toll(brandDamage, o.harm())
			}
			return false
		}}},
	{noun: "bane.tithe", gained: func(w *world) { w.Gold /= 2 },
		on: triggers{onEnter: func(w *world, o occasion) bool {
			if o.first {
				w.Gold /= 2
			}
			return o.first
		}}},
	{noun: "bane.blood_price", figures: []any{"N", priceDamage},
		on: triggers{onUse: func(w *world, o occasion) bool {
			if invoked(o) {
				w.toll(priceDamage, o.harm())
			}
			return false
		}}},
	{noun: "bane.honour", mods: modifiers{statSneakFactor: atMost(1)}},
	{noun: "bane.open_flank", mods: modifiers{statDefence: percentIf(0, func(w *world, _ occasion) bool {
		beside := 0
		for _, m := range w.floor.Monsters {
			if m.alive() && w.besideHero(m) {
				beside++
			}
		}
		return beside > 1
	})}},
}
