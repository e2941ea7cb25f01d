package game

const (
	venomTurns  = 6
	stormBlows  = 4
	stormDamage = 8
	leechHeal   = 2
	frostTurns  = 3
	tidePower   = 2
	reapShare   = 5 // of full health
	duskBlows   = 4
)

// Each rune is a way into a thread, for a hero whose kit and relics have none.
var secondRunes = []perk{
	{noun: "rune.flame", makes: threadFire,
		on: triggers{onStrike: func(w *world, o occasion) bool { return !o.other.has(Burning) && w.torch(o.other) }}},
	{noun: "rune.venom", makes: threadVenom, figures: []any{"N", venomTurns},
		on: triggers{onStrike: func(w *world, o occasion) bool { return w.inflict(o.other, Poisoned, venomTurns) }}},
	{noun: "rune.storms", makes: threadStorm, charges: stormBlows, figures: []any{"N", stormBlows, "Damage", stormDamage},
		on: triggers{onStrike: func(w *world, o occasion) bool {
			return o.tick() && w.hurtEach(w.monstersWithin(1, o.other.At), stormDamage, harm{what: HarmLightning})
		}}},
	{noun: "rune.thunder", makes: threadForce, figures: []any{"N", bracedTurns},
		mods: modifiers{statPush: plus(1)},
		on:   triggers{onStrike: func(w *world, o occasion) bool { return w.knock(o.other, 1) }}},
	{noun: "rune.thirst", makes: threadBlood, figures: []any{"N", leechHeal},
		on: triggers{onKill: func(w *world, o occasion) bool { return o.felled() && o.earned() && w.mend(leechHeal) }}},
	{noun: "rune.frost", makes: threadTiming, figures: []any{"N", frostTurns},
		on: triggers{onStrike: func(w *world, o occasion) bool {
			return o.other.Wounds == o.amount && w.inflict(o.other, Held, frostTurns)
		}}},
	{noun: "rune.tides", makes: threadWater, figures: []any{"N", tidePower},
		mods: modifiers{statPower: plusIf(tidePower, func(w *world, o occasion) bool { return w.wet(o.other) })},
		on:   triggers{onStrike: func(w *world, o occasion) bool { return w.soak(o.other.At, 0) }}},
	{noun: "rune.reaping",
		foeMods: modifiers{statTaken: func(_ *world, o occasion, damage int) int { // the last step, so that nothing lessens it
			if o.other.isHero() && damage > 0 && !o.who.is(boss|guardian) && reapShare*(o.amount-damage) <= o.who.maxHP() {
				return max(damage, o.amount)
			}
			return damage
		}}},
	{noun: "rune.dusk", makes: threadAsh | threadStealth, charges: duskBlows, figures: []any{"N", duskBlows},
		mods: modifiers{statSeesHidden: plus(1)},
		on: triggers{
			onKill: chargeQuietly,
			onAct:  func(w *world, o occasion) bool { return w.sweep > 0 && o.spend() && w.vanish(1) }, // once the blow's noise is over
		}},
	{noun: "rune.echoes",
		on: triggers{onKill: func(w *world, o occasion) bool { return o.felled() && w.recharge(2) }}},
}

const runestonePrice = 90

// runestones returns an item for each rune, which inscribes the weapon in hand.
func runestones() (stones []itemKind) {
	for _, p := range secondRunes {
		stones = append(stones, itemKind{
			Item: Item{Key: runestoneKey(p.noun), Glyph: '*', Hue: HueArcane, Class: ClassTool,
				DescriptionText: p.noun.rule(p.figures...).and(text("rune.inscribe"))},
			findings: findings{3, 7, 1, runestonePrice}, check: needWeapon,
			effect: func(w *world, _ Item, _ Point) {
				blade := w.Hero.worn(ClassWeapon)
				blade.Rune = perkRef{w.rules.perksByNoun[p.noun]}
				w.emit(Event{Kind: EventTempered, WhatNoun: blade.noun(), At: w.Hero.At})
			},
		})
	}
	return stones
}

func runestoneKey(inscription Noun) string { return "rune_" + inscription.Key() }
