package game

const (
	toothShare   = 5 // of full health
	fastingFood  = 400
	fastingPower = 4
	beltFood     = 12
	scourgeLoss  = 10
	debtLimit    = 60
	debtPayment  = 2
)

func fasting(w *world, _ occasion) bool  { return w.Food <= fastingFood }
func gorging(w *world, _ occasion) bool  { return w.Food >= beltFood }
func bloodied(_ *world, o occasion) bool { return 2*o.who.hp() <= o.who.maxHP() }

// bloodRelics are those that trade in health and food.
var bloodRelics = []perk{
	{noun: "relic.ghoul_tooth", makes: threadBlood,
		mods: modifiers{statMending: percent(0)},
		on:   triggers{onKill: func(w *world, o occasion) bool { return o.earned() && w.mend(o.who.maxHP()/toothShare) }}},
	{noun: "relic.thorn_crown", makes: threadBlood,
		mods: modifiers{
			statDealt:   percentIf(200, bloodied),
			statMending: percentIf(0, func(_ *world, o occasion) bool { return 2*(o.who.hp()+1) > o.who.maxHP() }),
		},
		on: triggers{onHurt: fellToHalf}},
	{noun: "relic.hair_shirt", makes: threadHunger | threadStealth, figures: []any{"Food", fastingFood, "N", fastingPower},
		gained: func(w *world) { w.Food = min(w.Food, fastingFood) },
		mods:   modifiers{statPower: plusIf(fastingPower, fasting), statNoise: percentIf(50, fasting)},
		on:     triggers{onStrike: func(w *world, o occasion) bool { return fasting(w, o) && !o.other.alive() }}},
	{noun: "relic.glutton_belt", makes: threadHunger, figures: []any{"Food", beltFood},
		mods: modifiers{statDealt: percentIf(150, gorging)},
		on: triggers{onStrike: func(w *world, o occasion) bool {
			fed := gorging(w, o)
			w.Food = max(0, w.Food-beltFood)
			return fed && !o.other.alive()
		}}},
	{noun: "relic.scourge", makes: threadBlood, charges: scourgeLoss, figures: []any{"N", scourgeLoss},
		on: triggers{onHurt: func(w *world, o occasion) bool {
			o.charge(o.amount)
			return o.charged() && w.refill() && o.spend()
		}}},
	{noun: "relic.usurer_mark", makes: threadBlood, charges: debtLimit, figures: []any{"N", debtPayment},
		mods: modifiers{statTaken: func(_ *world, _ occasion, damage int) int { return (damage + 1) / 2 }},
		on: triggers{
			onStruck: func(_ *world, o occasion) bool {
				o.charge(o.amount)
				return false
			},
			onTurn: func(w *world, o occasion) bool {
				if due := min(o.recall().Charge, debtPayment); due > 0 {
					o.charge(-due)
					w.toll(due, o.harm())
				}
				return false
			},
			onKill: func(_ *world, o occasion) bool {
				owed := o.recall().Charge > 0
				o.charge(-debtLimit)
				return owed
			},
		}},
}

// fellToHalf reports whether the wound of an onHurt is the one that left its victim bloodied.
func fellToHalf(w *world, o occasion) bool {
	return bloodied(w, o) && 2*(o.who.hp()+o.amount) > o.who.maxHP()
}
