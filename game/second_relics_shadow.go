package game

const (
	shroudRadius    = 2
	censerKills     = 3
	censerRadius    = 2
	dustChoke       = 3
	hoodSight       = 4
	hoodNotice      = 2
	nightcapDin     = 5
	cutpursePockets = 3
	maskPower       = 2
	tallyLimit      = 30
	fangTurns       = 5
	beakRadius      = 2
)

var shadowRelics = []perk{
	{noun: "relic.grey_shroud", makes: threadStealth | threadAsh, figures: []any{"Radius", shroudRadius},
		mods: modifiers{statSeesHidden: plus(1)},
		on:   triggers{onKill: func(w *world, o occasion) bool { return o.sneak && w.vanish(shroudRadius) }}},
	{noun: "relic.censer", makes: threadAsh | threadStealth, charges: censerKills, figures: []any{"N", censerKills, "Radius", censerRadius},
		mods: modifiers{statSeesHidden: plus(1)},
		on: triggers{
			onKill: chargeQuietly,
			onWait: func(w *world, o occasion) bool { return w.hunted() && o.spend() && w.vanish(censerRadius) },
		}},
	{noun: "relic.grave_dust", makes: threadAsh, figures: []any{"N", dustChoke},
		mods:    modifiers{statSeesHidden: plus(1)},
		foeMods: modifiers{statPower: plusIf(-dustChoke, func(w *world, o occasion) bool { return w.inAsh(o.who) })},
		on: triggers{onKill: func(w *world, o occasion) bool {
			w.floor.raiseAsh(o.other.At, 2)
			return true
		}}},
	{noun: "relic.hooded_lantern", makes: threadStealth, figures: []any{"Range", hoodSight, "N", hoodNotice},
		mods: modifiers{
			statSight:       atMost(hoodSight),
			statNoise:       percent(0),
			statRubbleNoise: percent(0),
			statSneakFactor: plus(1),
		},
		foeMods: modifiers{statNotice: atMost(hoodNotice)},
		on:      triggers{onStrike: func(_ *world, o occasion) bool { return o.sneak }}},
	{noun: "relic.nightcap", makes: threadStealth, figures: []any{"Range", nightcapDin},
		gained: func(w *world) { w.lullFloor() },
		on: triggers{
			onEnter: func(w *world, o occasion) bool { return o.first && w.lullFloor() },
			onStrike: func(w *world, o occasion) bool {
				if o.other.alive() {
					w.makeNoise(o.other.At, nightcapDin)
				}
				return false
			},
		}},
	{noun: "relic.cutpurse_glove", makes: threadStealth | threadScrolls, charges: cutpursePockets, figures: []any{"N", cutpursePockets},
		on: triggers{onStrike: func(w *world, o occasion) bool {
			if !o.sneak || w.experience(o.other) == 0 || o.other.recall(o.perk).Count > 0 {
				return false
			}
			o.other.memo(o.perk).Count = 1 // it has one pocket
			return o.tick() && w.gift(w.anyOf(ClassScroll, ClassTool), 1)
		}}},
	{noun: "relic.friendly_mask", makes: threadStealth, figures: []any{"N", maskPower},
		mods: modifiers{
			statSneak: plusIf(1, func(_ *world, o occasion) bool { return o.other.Wounds == 0 }),
			statPower: plusIf(-maskPower, func(_ *world, o occasion) bool { return !o.sneak }),
		},
		on: triggers{onStrike: func(_ *world, o occasion) bool { return o.sneak && o.other.Wounds == o.amount-o.spare }}},
	{noun: "relic.tally_stick", charges: tallyLimit, figures: []any{"N", tallyLimit},
		mods: modifiers{statDealt: func(_ *world, o occasion, damage int) int {
			if o.next {
				return damage + o.recall().Charge
			}
			return damage
		}},
		on: triggers{onStrike: func(w *world, o occasion) bool {
			if w.sweep == 0 || !o.other.alive() { // the rest of a cleave keeps what a kill left
				o.memo().Charge = min(o.spare, tallyLimit)
			}
			return o.spare > 0
		}}},
	{noun: "relic.adder_fang", makes: threadVenom, figures: []any{"N", fangTurns},
		mods:    modifiers{statDealt: func(_ *world, _ occasion, damage int) int { return (damage + 1) / 2 }},
		foeMods: modifiers{statPoison: func(w *world, _ occasion, damage int) int { return damage * max(1, w.Hero.power()*2/3) }},
		on:      triggers{onStrike: func(w *world, o occasion) bool { return w.inflict(o.other, Poisoned, fangTurns) }}},
	{noun: "relic.plague_beak", makes: threadVenom, figures: []any{"Radius", beakRadius, "N", fangTurns},
		on: triggers{onKill: func(w *world, o occasion) bool {
			return toEach(w.monstersWithin(beakRadius, o.other.At), func(m *creature) bool {
				for _, s := range o.other.Statuses {
					switch s.Kind {
					case Burning:
						w.setAlight(m)
					case Stunned, Confused, Held:
						w.afflict(m, s.Kind, max(s.Turns, openingStun))
					}
				}
				w.afflict(m, Poisoned, fangTurns)
				return true
			})
		}},
		foeMods: modifiers{statPoison: percent(200)}},
}

// vanish raises ash round the hero. The monsters in it cough, and lose the hero.
func (w *world) vanish(radius int) bool {
	w.floor.raiseAsh(w.Hero.At, radius)
	for _, m := range w.monstersWithin(radius, w.Hero.At) {
		if w.slipFrom(m) {
			m.Energy = actionCost - 1 - w.speed(m) // just short of its next action
		}
	}
	return true
}

// lullFloor puts the floor's wanderers to sleep.
func (w *world) lullFloor() bool {
	return toEach(w.floor.Monsters, func(m *creature) bool {
		if m.Mind.State != Wandering || m.is(boss|guardian) {
			return false
		}
		m.Mind.State, m.Mind.Sleep = Asleep, deepestSleep
		return true
	})
}
