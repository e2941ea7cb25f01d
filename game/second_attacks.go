package game

// The attacks of the second edition.
const (
	AttackCharge      Noun = "attack.charge"
	AttackFirePot     Noun = "attack.fire_pot"
	AttackGaze        Noun = "attack.gaze"
	AttackBolt        Noun = "attack.bolt"
	AttackArc         Noun = "attack.arc"
	AttackWhirl       Noun = "attack.whirl"
	AttackPounce      Noun = "attack.pounce"
	AttackWax         Noun = "attack.wax"
	AttackLunge       Noun = "attack.lunge"
	AttackHammer      Noun = "attack.hammer"
	AttackBurningWord Noun = "attack.burning_word"
)

// Ignites reports whether the noun is an attack that sets its cells alight.
func (n Noun) Ignites() bool {
	plan := secondAttacks[n]
	return n == AttackFieryBreath || n == AttackRainOfFire || plan != nil && plan.fiery
}

var secondAttacks = map[Noun]*attackPlan{
	AttackCharge:      {percent: 150, lands: crash},
	AttackFirePot:     {percent: 100, fiery: true},
	AttackGaze:        {percent: 100},
	AttackBolt:        {percent: 200},
	AttackArc:         {percent: 150},
	AttackWhirl:       {percent: 150},
	AttackPounce:      {percent: 150, lands: alight},
	AttackWax:         {percent: 100, strikes: func(w *world, _, victim *creature) { w.afflict(victim, Held, waxTurns) }},
	AttackLunge:       {percent: 150, lands: func(w *world, m *creature, t *threat) { w.rush(m, t.Cells) }},
	AttackHammer:      {percent: 150},
	AttackBurningWord: {percent: 150, fiery: true},
}

const crashStun = 3

// crash ends a charge. Any wall stuns a beast, but only a pillar stops a boss.
func crash(w *world, m *creature, t *threat) {
	switch {
	case !w.rush(m, t.Cells) || t.Beyond == Point{}:
	case !m.is(lairbound):
		w.afflict(m, Stunned, crashStun)
	case w.floor.terrain(t.Beyond) == Pillar:
		w.reshape(t.Beyond, Rubble)
		w.maim(m, 10, Pillar.Noun())
		w.reel(m, reelTurns)
	}
}
