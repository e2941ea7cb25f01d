package game

import "slices"

const (
	softStep    talentKey = "soft_step"
	poise       talentKey = "poise"
	fireproof   talentKey = "fireproof"
	assassin    talentKey = "assassin"
	bloodthirst talentKey = "bloodthirst"
	secondWind  talentKey = "second_wind"
	duellist    talentKey = "duellist"
	footwork    talentKey = "footwork"
	executioner talentKey = "executioner"
	herbalist   talentKey = "herbalist"
	artificer   talentKey = "artificer"
	ashEyes     talentKey = "ash_eyes"
	trapper     talentKey = "trapper"
	ascetic     talentKey = "ascetic"
)

const (
	softStepQuiet    = 1
	poisePower       = 4
	bloodthirstHeal  = 2
	duellistPower    = 2
	duellistRange    = 3
	footworkDefence  = 2
	executionerPower = 3
)

// The log names none of these. Poise and second wind keep their state where the
// first release's saves have it, and not in a memo.
var firstTalents = []perk{
	{noun: "talent.soft_step", figures: []any{"N", softStepQuiet},
		mods: modifiers{statNoise: plus(-softStepQuiet), statRubbleNoise: percent(0)}},
	{noun: "talent.poise", figures: []any{"N", poisePower},
		mods: modifiers{statPower: plusIf(poisePower, func(w *world, o occasion) bool { return o.next && w.Poised })},
		on: triggers{onAct: func(w *world, o occasion) bool {
			w.Poised = o.verb == VerbWait
			return false
		}}},
	{noun: "talent.fireproof", mods: modifiers{statFireTaken: percent(50)}},
	{noun: "talent.assassin", mods: modifiers{statSneakFactor: plus(1)}},
	{noun: "talent.bloodthirst", figures: []any{"N", bloodthirstHeal},
		on: triggers{onKill: func(w *world, o occasion) bool {
			if o.amount > 0 {
				w.heal(o.who, bloodthirstHeal, "")
			}
			return false
		}}},
	{noun: "talent.second_wind",
		on: triggers{onHurt: func(w *world, o occasion) bool {
			if hero := o.who; !w.floor.WindSpent && 4*hero.hp() <= hero.maxHP() {
				w.floor.WindSpent = true
				w.heal(hero, hero.maxHP()/4, "")
			}
			return false
		}}},
	{noun: "talent.duellist", figures: []any{"N", duellistPower, "Range", duellistRange},
		mods: modifiers{statPower: plusIf(duellistPower, func(w *world, o occasion) bool { return w.alone(o.other) })}},
	{noun: "talent.footwork", figures: []any{"N", footworkDefence},
		mods: modifiers{statDefence: plusIf(footworkDefence, func(w *world, o occasion) bool { return w.floor.openAround(o.who.At) })}},
	{noun: "talent.executioner", figures: []any{"N", executionerPower},
		mods: modifiers{statPower: plusIf(executionerPower, func(_ *world, o occasion) bool { return 2*o.amount <= o.other.maxHP() })}},
	{noun: "talent.herbalist", mods: modifiers{statPotion: percent(150)}},
	{noun: "talent.artificer", mods: modifiers{statItemDamage: percent(150)}},
	{noun: "talent.ash_eyes", mods: modifiers{statSeesHidden: plus(1)}},
	{noun: "talent.trapper", mods: modifiers{statSeesTraps: plus(1), statTrapproof: plus(1)}},
	{noun: "talent.ascetic", mods: modifiers{
		statAppetite: plusIf(-1, func(w *world, _ occasion) bool { return w.Turn%3 == 0 }),
		statMending:  percent(150),
	}},
}

// alone reports whether the hero sees no other monster near m.
func (w *world) alone(m *creature) bool {
	return !slices.ContainsFunc(w.floor.Monsters, func(other *creature) bool {
		return other != m && other.At.Distance(m.At) <= duellistRange && w.heroSees(other)
	})
}

const (
	greatPeriod     = 4 // levels from one great level to the next
	firstGreatLevel = 3
)

// The plain gains. Defence comes only at great levels, as more would put the
// hero out of reach. There the others are doubled, so that it is still a choice.
var (
	usualGains = []*perk{vigour(6), might(1)}
	greatGains = []*perk{vigour(12), might(2), guard(1, 4)}
)

// firstLevelOffers mixes talents with plain gains.
func firstLevelOffers(w *world, level int) []*perk {
	if level%greatPeriod == firstGreatLevel {
		return greatGains
	}
	dice, gains := stream(w.Seed, offerStream, level), usualGains
	unlearnt := slices.DeleteFunc(slices.Clone(w.rules.perksBySort[SortTalent]), func(p *perk) bool { return w.holds(p.noun) })
	shuffle(dice, unlearnt)
	if level%2 == 1 && len(unlearnt) > 1 {
		gains = []*perk{pick(dice, gains)}
	}
	return slices.Concat(gains, unlearnt, greatGains[2:])[:usualOffers]
}
