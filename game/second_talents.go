package game

import "slices"

// The talents that kits and weapons name.
const (
	heavyHand talentKey = "heavy_hand"
	stagger   talentKey = "stagger"
	envenomer talentKey = "envenom"
	hamstring talentKey = "hamstring"
	momentum  talentKey = "momentum"
	riposte   talentKey = "riposte"
)

const (
	burstOfSpeed   = 2 // turns of haste
	hamstringTurns = 3
	festerPower    = 2
	heavyImpact    = 2
	shoveCells     = 2
	staggerPower   = 2
	ripostePower   = 5
	momentumPower  = 3
	flourishPower  = 4
	rampageKills   = 3
	dreadRadius    = 3
	grudgeDamage   = 2
	scholarHeal    = 6
	staticDamage   = 8
	tripwireTurns  = 4
	salvageKills   = 3
	undertowTurns  = 2
)

func (w *world) quicken() bool { return w.inflict(&w.Hero, Hasted, burstOfSpeed) }

// threadedFirstTalents places the first edition's talents in the threads. Those
// that seldom matter are kept for the builds where they do.
func threadedFirstTalents() []perk {
	makes := map[talentKey]threads{softStep: threadStealth, poise: threadTiming, artificer: threadScrolls, bloodthirst: threadBlood, secondWind: threadBlood}
	wants := map[talentKey]threads{assassin: threadStealth, ashEyes: threadAsh, trapper: threadTraps, ascetic: threadHunger}
	talents := slices.Clone(firstTalents)
	for i := range talents {
		key := talentKey(talents[i].noun.Key())
		talents[i].makes, talents[i].wants = makes[key], wants[key]
		if key == secondWind {
			talents[i].text = text("talent.second_wind.rule_2")
		}
	}
	return talents
}

// secondTalents join the first edition's.
var secondTalents = []perk{
	{noun: "talent.wildfire", makes: threadFire,
		on: triggers{onKill: func(w *world, o occasion) bool { return toEach(w.monstersWithin(1, o.other.At), w.torch) }}},
	{noun: "talent.bellows", wants: threadFire,
		on: triggers{onStrike: func(w *world, o occasion) bool {
			return o.other.has(Burning) && toEach(w.monstersWithin(1, o.other.At), func(m *creature) bool {
				w.sear(m, w.burnDamage(m))
				return true
			})
		}}},
	{noun: "talent.hotfoot", needs: "talent.fireproof", figures: []any{"N", burstOfSpeed},
		on: triggers{onIgnite: func(w *world, _ occasion) bool { return w.quicken() }}},

	{noun: "talent.hamstring", makes: threadStealth, figures: []any{"N", hamstringTurns},
		on: triggers{onStrike: func(w *world, o occasion) bool { return o.sneak && w.inflict(o.other, Held, hamstringTurns) }}},
	{noun: "talent.shadow_dance", wants: threadStealth, figures: []any{"N", burstOfSpeed},
		on: triggers{onKill: func(w *world, o occasion) bool { return o.sneak && w.quicken() }}},
	{noun: "talent.envenom", makes: threadVenom | threadStealth, figures: []any{"N", 2 * venomTurns},
		on: triggers{onStrike: func(w *world, o occasion) bool { return o.sneak && w.inflict(o.other, Poisoned, 2*venomTurns) }}},
	{noun: "talent.fester", wants: threadVenom, figures: []any{"N", festerPower},
		foeMods: modifiers{statPower: plusIf(-festerPower, func(_ *world, o occasion) bool { return o.who.has(Poisoned) })}},

	{noun: "talent.shove", makes: threadForce | threadTiming, charges: 1, figures: []any{"Cells", shoveCells},
		on: triggers{
			onAct:    primeAfter(VerbWait),
			onStrike: func(w *world, o occasion) bool { return o.charged() && w.knock(o.other, shoveCells) },
		}},
	{noun: "talent.heavy_hand", wants: threadForce, figures: []any{"N", heavyImpact},
		on: triggers{onCollision: func(w *world, o occasion) bool {
			w.hurtEach(w.collided(o), heavyImpact, o.harm())
			return false // the wounds name it
		}}},
	{noun: "talent.skittles", needs: "talent.heavy_hand", figures: []any{"Cells", shoveCells},
		on: triggers{onCollision: func(w *world, o occasion) bool {
			m := w.floor.monsterAt(o.at)
			if m == nil {
				return false
			}
			w.knock(m, shoveCells)
			w.stunEach([]*creature{o.other, m}, 1)
			return true
		}}},
	{noun: "talent.stagger", wants: threadForce, figures: []any{"N", staggerPower},
		mods: modifiers{statPower: plusIf(staggerPower, func(_ *world, o occasion) bool { return o.other.has(Braced) })}},

	{noun: "talent.riposte", makes: threadTiming, charges: 1, figures: []any{"N", ripostePower},
		mods: modifiers{statPower: plusIf(ripostePower, primed)},
		on:   triggers{onDodge: gainCharge, onStrike: spendQuietly}},
	{noun: "talent.fleet_foot", needs: "talent.riposte", figures: []any{"N", burstOfSpeed},
		on: triggers{onDodge: func(w *world, _ occasion) bool { return w.quicken() }}},
	{noun: "talent.deep_breath", makes: threadTiming,
		on: triggers{onDodge: func(w *world, _ occasion) bool { return w.refill() }}},
	{noun: "talent.patience", needs: "talent.poise",
		on: triggers{onAct: func(w *world, _ occasion) bool {
			w.Poised = w.Poised || w.sweep > 0
			return w.sweep > 0
		}}},

	{noun: "talent.momentum", charges: 1, figures: []any{"N", momentumPower},
		mods: modifiers{statPower: plusIf(momentumPower, primed)},
		on: triggers{
			onKill:   gainCharge,
			onStrike: func(w *world, o occasion) bool { return w.sweep == 0 && spendQuietly(w, o) },
		}},
	{noun: "talent.rampage", needs: "talent.momentum", charges: rampageKills, figures: []any{"N", rampageKills, "Turns", 2 * burstOfSpeed},
		on: triggers{onKill: func(w *world, o occasion) bool {
			o.charge(1)
			return w.hunted() && o.spend() && w.inflict(o.who, Hasted, 2*burstOfSpeed)
		}}},
	{noun: "talent.dread", needs: "talent.executioner", figures: []any{"Radius", dreadRadius, "N", openingStun},
		on: triggers{onKill: func(w *world, o occasion) bool {
			return toEach(w.monstersWithin(dreadRadius, o.other.At), func(m *creature) bool {
				return m.Wounds > 0 && w.inflict(m, Stunned, openingStun)
			})
		}}},

	{noun: "talent.grudge", makes: threadBlood, figures: []any{"N", grudgeDamage},
		on: triggers{onStruck: func(w *world, o occasion) bool {
			if o.amount > 0 && w.besideHero(o.other) {
				w.hurt(o.other, grudgeDamage, o.harm())
			}
			return false // the wound names it
		}}},
	{noun: "talent.adrenaline", makes: threadBlood, figures: []any{"N", 2 * burstOfSpeed},
		on: triggers{onStruck: func(w *world, o occasion) bool { return fellToHalf(w, o) && w.inflict(o.who, Hasted, 2*burstOfSpeed) }}},
	{noun: "talent.defiance", needs: "talent.adrenaline", makes: threadForce, figures: []any{"Cells", shoveCells},
		on: triggers{onStruck: func(w *world, o occasion) bool {
			if !fellToHalf(w, o) {
				return false
			}
			w.refill()
			toEach(w.monstersWithin(1, o.who.At), func(m *creature) bool { return w.knock(m, shoveCells) })
			return true
		}}},

	{noun: "talent.quick_draught",
		on: triggers{onUse: func(w *world, o occasion) bool { return w.used(o, ClassPotion) && w.takeNoTime() }}},
	{noun: "talent.fumes", needs: "talent.quick_draught", figures: []any{"N", openingStun},
		on: triggers{onUse: func(w *world, o occasion) bool {
			return w.used(o, ClassPotion) && w.stunEach(w.monstersWithin(1, o.who.At), openingStun)
		}}},
	{noun: "talent.scholar", makes: threadScrolls, figures: []any{"N", scholarHeal},
		on: triggers{onUse: func(w *world, o occasion) bool {
			if !w.used(o, ClassScroll) {
				return false
			}
			refilled := w.refill()
			return w.mend(scholarHeal) || refilled
		}}},
	{noun: "talent.static", needs: "talent.artificer", makes: threadStorm, figures: []any{"Damage", staticDamage, "Range", lightningRange},
		on: triggers{onUse: func(w *world, o occasion) bool {
			m := w.lightningTarget()
			return m != nil && !invoked(o) && w.hurtEach([]*creature{m}, staticDamage, harm{what: HarmLightning})
		}}},
	{noun: "talent.scavenger", makes: threadScrolls,
		on: triggers{onEnter: func(w *world, o occasion) bool { return o.first && w.gift(w.anyOf(ClassTool), 2) }}},
	{noun: "talent.pathfinder", gained: func(w *world) { survey(w, Item{}, Point{}) },
		on: triggers{onEnter: func(w *world, o occasion) bool {
			if o.first {
				survey(w, Item{}, Point{})
			}
			return o.first
		}}},

	{noun: "talent.tripwire", wants: threadTraps, figures: []any{"N", tripwireTurns},
		onFoe: triggers{onTrap: func(w *world, o occasion) bool { return w.inflict(o.who, Held, tripwireTurns) }}},
	{noun: "talent.salvage", wants: threadTraps, charges: salvageKills, figures: []any{"N", salvageKills},
		on: triggers{onKill: func(w *world, o occasion) bool {
			return o.earned() && o.what == SpikeTrap.Noun() && o.tick() && w.gift("bear_trap", 1)
		}}},
	{noun: "talent.undertow", wants: threadWater, figures: []any{"N", undertowTurns},
		onFoe: triggers{onMove: func(w *world, o occasion) bool {
			return w.wet(o.who) && w.floor.terrain(o.at) != Water && w.heroSees(o.who) && !o.who.has(Braced) &&
				w.inflict(o.who, Stunned, undertowTurns) && w.inflict(o.who, Braced, clapperBrace)
		}}},

	{noun: "talent.flourish", charges: 1, figures: []any{"N", flourishPower},
		mods: modifiers{statPower: plusIf(flourishPower, primed)},
		on:   triggers{onUse: chargeOnInvoking, onStrike: spendQuietly}},
	{noun: "talent.ward", needs: "talent.flourish", charges: 1,
		mods: modifiers{statTaken: percentIf(50, primed)},
		on:   triggers{onUse: chargeOnInvoking, onStruck: spendQuietly}},
	{noun: "talent.smokescreen", makes: threadAsh,
		mods: modifiers{statSeesHidden: plus(1)},
		on: triggers{onUse: func(w *world, o occasion) bool {
			if invoked(o) {
				w.floor.raiseAsh(o.who.At, 1)
			}
			return invoked(o)
		}}},
}

func chargeOnInvoking(_ *world, o occasion) bool { return invoked(o) && o.charge(1) }
