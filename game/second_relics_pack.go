package game

import "cmp"

const (
	miserShare      = 40 // gold for each point of power
	miserLimit      = 8
	bounty          = 2 // gold for a kill
	gildedToll      = 10
	palimpsestKills = 12
	psalterRadius   = 4
)

func solvent(w *world, _ occasion) bool { return w.Gold >= gildedToll }

// claimBounty pays for a kill. The gold does not score.
func claimBounty(w *world, o occasion) bool {
	if o.earned() {
		w.Gold += bounty
	}
	return o.earned()
}

// packRelics are those of gold, scrolls and tools.
var packRelics = []perk{
	{noun: "relic.miser_purse", makes: threadGold, figures: []any{"Gold", miserShare, "N", miserLimit, "Bounty", bounty},
		mods: modifiers{statPower: func(w *world, _ occasion, power int) int { return power + min(w.Gold/miserShare, miserLimit) }},
		on:   triggers{onKill: claimBounty}},
	{noun: "relic.gilded_mail", makes: threadGold, figures: []any{"Gold", gildedToll, "Bounty", bounty},
		mods: modifiers{statTaken: percentIf(50, solvent)},
		on: triggers{
			onKill: func(w *world, o occasion) bool {
				claimBounty(w, o)
				return false
			},
			onStruck: func(w *world, o occasion) bool {
				pays := solvent(w, o)
				if pays {
					w.Gold -= gildedToll
				}
				return pays
			},
		}},
	{noun: "relic.palimpsest", makes: threadScrolls, charges: palimpsestKills, gained: atOnce("gust", 1), figures: []any{"N", palimpsestKills},
		on: triggers{
			onUse: func(w *world, o occasion) bool {
				if w.used(o, ClassScroll) {
					o.memo().Noun = o.what
				}
				return false
			},
			onKill: func(w *world, o occasion) bool {
				return o.earned() && o.tick() && w.gift(cmp.Or(o.recall().Noun.Key(), "gust"), 1)
			},
		}},
	{noun: "relic.bandolier", makes: threadScrolls, gained: atOnce("knife", 2),
		on: triggers{
			onEnter: eachFloor("knife", 2),
			onUse: func(w *world, o occasion) bool {
				return (w.used(o, ClassScroll) || w.used(o, ClassTool)) && w.takeNoTime()
			},
		}},
	{noun: "relic.juggler_sash", gained: atOnce("knife", 3),
		mods: modifiers{statItemDamage: func(w *world, o occasion, damage int) int {
			if o.what == "item.knife" {
				return damage + w.Hero.power()
			}
			return damage
		}},
		on: triggers{onKill: func(w *world, o occasion) bool { return o.what == "item.knife" && w.gift("knife", 1) }}},
	{noun: "relic.storm_psalter", makes: threadScrolls | threadStorm, figures: []any{"Radius", psalterRadius},
		gained: func(w *world) { w.gift(w.anyOf(ClassScroll), 1) },
		on: triggers{
			onEnter: func(w *world, o occasion) bool { return o.first && w.gift(w.anyOf(ClassScroll), 1) },
			onUse: func(w *world, o occasion) bool {
				return w.used(o, ClassScroll) && w.hurtEach(w.monstersWithin(psalterRadius, o.who.At), o.who.power(), harm{what: HarmLightning})
			},
		}},
}
