package game

var secondKits = []kitPlan{
	{kit: Wanderer, talent: softStep, ability: "ability.shadowstep",
		items: []string{"dagger", "leather", "healing", "healing", "ash_bomb", "knife"}},
	{kit: Lancer, talent: poise, ability: "ability.skewer", gains: figures{MaxHP: -2},
		items: []string{"spear", "leather", "healing", "healing", "gust"}},
	{kit: Kindler, talent: fireproof, ability: "ability.flare", gains: figures{MaxHP: 3},
		items: []string{"hatchet", "leather", "healing", "healing", "fire_flask"}},
	{kit: Breaker, talent: heavyHand, ability: "ability.stamp", gains: figures{MaxHP: 8, Power: -1},
		items: []string{"mace", "leather", "healing", "healing", "swap"}},
	{kit: Poacher, talent: trapper, ability: "ability.lay_trap", gains: figures{MaxHP: -2},
		items: []string{"sword", "leather", "healing", "healing", "bear_trap", "knife"}},
	{kit: Scribe, talent: artificer, ability: "ability.arc", gains: figures{MaxHP: -1},
		items: []string{"staff", "leather", "healing", "healing", "healing", "blink"}},
}

const (
	shadowstepReach   = 5
	shadowstepCharges = 3
	skewerReach       = 4
	skewerCharges     = 6
	flareReach        = 5
	flareCharges      = 8
	stampRadius       = 2
	stampCells        = 3
	stampCharges      = 3
	layTrapReach      = 3
	layTrapCharges    = 4
	arcReach          = 5
	arcCharges        = 6
	arcBase           = 4
)

func arcDamage(w *world) int { return arcBase + w.Level }

// refillOnNewFloor is every ability's onEnter.
func refillOnNewFloor(w *world, o occasion) bool { return o.first && w.refill() }

var secondAbilities = []perk{
	{noun: "ability.shadowstep", makes: threadStealth, charges: shadowstepCharges,
		figures: []any{"Range", shadowstepReach, "Turns", openingStun, "N", shadowstepCharges},
		active:  &active{aim: AimMonster, reach: shadowstepReach, check: needRoomBehind, effect: shadowstep},
		on: triggers{
			onEnter:  refillOnNewFloor,
			onStrike: func(_ *world, o occasion) bool { return o.sneak && o.charge(1) },
		}},
	{noun: "ability.skewer", makes: threadTiming, charges: skewerCharges,
		figures: []any{"Range", skewerReach, "N", skewerCharges},
		active:  &active{aim: AimFree, reach: skewerReach, path: true, effect: skewer},
		on: triggers{
			onEnter: refillOnNewFloor,
			onStrike: func(w *world, o occasion) bool {
				leaping := o.recall().Count > 0
				return !leaping && (w.Poised || o.other.At.Distance(o.who.At) == 2) && o.charge(1)
			},
		}},
	{noun: "ability.flare", makes: threadFire, charges: flareCharges,
		figures: []any{"Range", flareReach, "N", flareCharges},
		active:  &active{aim: AimCell, reach: flareReach, radius: 1, effect: flare},
		on:      triggers{onEnter: refillOnNewFloor, onHurt: feedFlare, onKill: gainCharge},
		onFoe:   triggers{onHurt: feedFlare}},
	{noun: "ability.stamp", makes: threadForce, charges: stampCharges,
		figures: []any{"Radius", stampRadius, "Cells", stampCells, "N", stampCharges},
		active:  &active{radius: stampRadius, check: needSomeoneToStamp, effect: stampGround},
		on:      triggers{onEnter: refillOnNewFloor, onCollision: gainCharge}},
	{noun: "ability.lay_trap", makes: threadTraps, charges: layTrapCharges,
		figures: []any{"Range", layTrapReach, "N", layTrapCharges},
		active:  &active{aim: AimFree, reach: layTrapReach, effect: func(w *world, target Point) { setTrap(w, Item{}, target) }},
		on:      triggers{onEnter: refillOnNewFloor, onKill: gainCharge, onWait: liftTrap},
		onFoe:   triggers{onTrap: func(_ *world, o occasion) bool { return o.charge(2) }}},
	{noun: "ability.arc", makes: threadStorm | threadScrolls, charges: arcCharges,
		figures: []any{"Range", arcReach, "Damage", arcBase, "N", arcCharges},
		active: &active{aim: AimMonster, reach: arcReach, damage: arcDamage,
			effect: func(w *world, target Point) { w.shock(w.floor.monsterAt(target), arcDamage(w)) }},
		on: triggers{
			onEnter:  refillOnNewFloor,
			onStrike: gainCharge,
			onKill:   func(w *world, o occasion) bool { return o.what == HarmLightning && w.refill() },
			onUse:    func(w *world, o occasion) bool { return w.used(o, ClassScroll) && w.refill() },
		}},
}

// behind returns the free cell beside the one given that is farthest from the hero.
func (w *world) behind(at Point) (best Point, found bool) {
	for _, d := range directions {
		p := at.Add(d)
		safe := w.fits(&w.Hero, p) && !w.floor.at(p).Fire() && !w.floor.terrain(p).Trap()
		if safe && (!found || p.squaredDistance(w.Hero.At) > best.squaredDistance(w.Hero.At)) {
			best, found = p, true
		}
	}
	return best, found
}

func needRoomBehind(w *world, target Point) error {
	if _, found := w.behind(target); !found {
		return ErrTargetBlocked
	}
	return nil
}

func shadowstep(w *world, target Point) {
	to, _ := w.behind(target)
	w.afflict(w.floor.monsterAt(target), Stunned, openingStun)
	w.leap(to, w.ability().noun)
}

// skewer strikes those on the way, and stuns them for as long as the leap takes.
func skewer(w *world, target Point) {
	var passed []*creature
	for p := range ray(w.Hero.At, target, w.Hero.At.Distance(target)) {
		if m := w.floor.monsterAt(p); m != nil {
			passed = append(passed, m)
		}
	}
	w.leap(target, w.ability().noun)
	leaping := w.Hero.memo(w.ability())
	leaping.Count = 1 // its own blows do not recharge it
	for _, m := range passed {
		w.strike(m)
		w.afflict(m, Stunned, 1)
	}
	leaping.Count = 0
}

func flare(w *world, target Point) {
	w.emit(Event{Kind: EventExploded, WhatNoun: HarmFire, Amount: 1, At: target})
	for _, p := range w.floor.burst(target, 1) {
		if p != w.Hero.At {
			w.floor.ignite(p)
		}
	}
	toEach(w.monstersWithin(1, target), w.torch)
}

func feedFlare(_ *world, o occasion) bool { return o.fiery && o.charge(1) }

func needSomeoneToStamp(w *world, at Point) error {
	if !toEach(w.monstersWithin(stampRadius, at), w.heroSees) {
		return ErrNoTarget
	}
	return nil
}

// stampGround throws the nearest first, so that those behind them are run into.
func stampGround(w *world, at Point) {
	for _, m := range w.monstersWithin(stampRadius, at) {
		w.push(&w.Hero, m, stampCells)
		if m.alive() {
			w.rouse(m, at)
			w.afflict(m, Stunned, 1)
		}
	}
}

func liftTrap(w *world, o occasion) bool {
	if !w.floor.terrain(o.who.At).Trap() || !w.refill() {
		return false
	}
	w.floor.set(o.who.At, Floor)
	return true
}
