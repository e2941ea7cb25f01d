package game

import "slices"

// The engine names no perk. Wherever a figure is worked out it asks [world.modify],
// and wherever something happens it calls [world.fire]. This file lists those places.

// An occasion tells a hook what it is asked about. Beside each stat and trigger
// stand the fields that it sets, besides who.
type occasion struct {
	who    *creature // whose figure it is, or whom it befalls
	other  *creature
	what   Noun
	amount int
	spare  int // of a blow's damage, beyond what its victim had left
	at     Point
	fiery  bool
	sneak  bool // the blow catches its victim unaware
	next   bool // the blow is the very next, and not one further on in the forecast
	first  bool
	verb   Verb

	perk   *perk     // whose hook this is,
	bearer *creature // and who has it: who, or for a hook on foes, the hero
}

// reversed is the occasion as the other creature has it.
func (o occasion) reversed() occasion {
	o.who, o.other = o.other, o.who
	return o
}

// A stat is a figure that perks can change. One that asks a question is 0 for no and 1 for yes.
type stat uint8

const (
	// The steps of a blow, in order. They set other, sneak, next, amount to the
	// victim's health before it, and what to the attack if it was wound up.
	// Less health must never mean less damage: see [world.blowsAlike].
	statPower       stat = iota // of who's blow on other
	statDefence                 // who's, against anyone: this one sets nothing
	statSneakFactor             // of who's blow on other
	statDealt                   // by who's blow on other
	statTaken                   // by who, from other's blow

	statFireTaken   // by who, from fire, fiery breath or lava, before statHarmTaken
	statHarmTaken   // by who from what, which is not a blow; other, if a monster is behind it; fiery
	statPoison      // what poison takes from who each turn, before statHarmTaken
	statHealing     // of who, by anything but rest
	statStatusTurns // of the status what on who; 0 wards it off
	statSpeed
	statPush     // cells that who throws other
	statSmashes  // does who's blow knock back, whatever its weapon?
	statCooldown // of the monster who's special
	statNotice   // how far off the wandering monster who spots the hero
	statXP       // for the monster who
	statFireborn // does fire spare who altogether?

	// The hero's alone.
	statSneak // is the blow on other a sneak attack? It sets what the steps of a blow do
	statNoise
	statRubbleNoise
	statSight      // the torch's radius, which can only shrink
	statSeesHidden // does the hero see through ash, and see what is shadowy?
	statSeesTraps  // does the hero notice every trap in sight?
	statTrapproof  // does the hero pass over the trap what?
	statPotion     // what a healing potion heals
	statItemDamage // of the consumable what
	statPrice      // of the ware what
	statAppetite   // food used this turn
	statMending    // progress of rest this turn
	statCount
)

// modifiers return a figure as a perk would have it. Views call them too, which
// is why the shown arithmetic comes true: they change nothing and roll no dice.
type modifiers [statCount]func(w *world, o occasion, value int) int

// plus is the modifier that adds n. plus(1) answers a question with yes.
func plus(n int) func(*world, occasion, int) int {
	return func(_ *world, _ occasion, value int) int { return value + n }
}

// plusIf is the modifier that adds n when a condition holds.
func plusIf(n int, holds func(*world, occasion) bool) func(*world, occasion, int) int {
	return func(w *world, o occasion, value int) int {
		if holds(w, o) {
			return value + n
		}
		return value
	}
}

// percent is the modifier that scales, rounding down.
func percent(n int) func(*world, occasion, int) int {
	return func(_ *world, _ occasion, value int) int { return value * n / 100 }
}

// A trigger is something that perks can answer, once it has happened.
type trigger uint8

const (
	onTurn      trigger = iota // a turn has ended for who
	onMove                     // who has walked from at
	onStrike                   // who has struck other, who may be dead, for amount; spare; sneak; what, if it was wound up
	onStruck                   // who has been struck by other, and lives; likewise
	onHurt                     // who has lost amount, which may be 0, and lives; what, unless to a blow; other, if a monster's doing; fiery
	onDying                    // who has no health left, likewise. It lives if the hook lessens its Wounds
	onKill                     // who is the hero, however other died; amount of experience; what; fiery; sneak
	onDeath                    // who is the monster, and other the hero; likewise
	onHeal                     // who has regained amount
	onStatus                   // who has newly got the status what, for amount turns
	onIgnite                   // who has caught fire
	onPush                     // who has thrown other back from at
	onCollision                // who has thrown other against whatever is on the cell at
	onTrap                     // who has set off the trap what, on the cell at
	onSpawn                    // the monster who is new, or its floor is
	onRouse                    // the monster who has begun to hunt

	// The hero's alone.
	onAct   // any action that takes time, before the monsters answer; verb
	onWait  // a wait, likewise
	onDodge // other's attack what is about to land where the hero is not
	onUse   // the consumable or ability what, aimed at the cell at
	onTake  // something has been picked up, or bought
	onEnter // a floor; first, if it is new
	onLeave // a floor, which is still w.floor
	triggerCount
)

// triggers answer an occasion, and report whether the log should name the perk.
type triggers [triggerCount]func(w *world, o occasion) (tell bool)

// modify returns a figure as the perks in force would have it.
func (w *world) modify(s stat, o occasion, value int) int {
	figure := sum{total: value}
	w.reckon(s, o, &figure)
	return figure.total
}

// heroFigure is modify for a stat that needs only the hero.
func (w *world) heroFigure(s stat, value int) int { return w.modify(s, occasion{who: &w.Hero}, value) }

// reckon runs a sum through who's perks, and for a monster then through the
// hero's hooks on foes. No perk takes a figure below zero.
func (w *world) reckon(s stat, o occasion, figure *sum) {
	own, others := o.who.Perks, w.inForce.byFoeStat[s]
	if o.who == &w.Hero {
		own, others = w.inForce.byStat[s], nil
	}
	for _, p := range own {
		if modifier := p.mods[s]; modifier != nil {
			o.perk, o.bearer = p.perk, o.who
			figure.become(p.noun, max(0, modifier(w, o, figure.total)))
		}
	}
	for _, p := range others {
		o.perk, o.bearer = p.perk, &w.Hero
		figure.become(p.noun, max(0, p.foeMods[s](w, o, figure.total)))
	}
}

// fire lets the perks answer an occasion, in the order of reckon.
func (w *world) fire(t trigger, o occasion) {
	for _, p := range w.perksOf(o.who) {
		if hook := p.on[t]; hook != nil {
			o.perk, o.bearer = p.perk, o.who
			w.answer(link{p.perk, t, o.bearer}, hook, o)
		}
	}
	if w.inForce.foeTriggers&(1<<t) == 0 || o.who == &w.Hero {
		return
	}
	for _, p := range w.inForce.perks {
		if hook := p.onFoe[t]; hook != nil {
			o.perk, o.bearer = p.perk, &w.Hero
			w.answer(link{p.perk, t, o.bearer}, hook, o)
		}
	}
}

// A chain is the hooks that are running, each set off by the one before. It
// always ends: no hook is set off by its own consequences, and all that follows
// from the first is at most longestChain hooks.
type chain struct {
	running []link
	length  int
}

type link struct {
	perk    *perk
	trigger trigger
	bearer  *creature
}

const longestChain = 256

// answer runs one hook. If the perk is to be named, that comes before what it did.
func (w *world) answer(l link, hook func(*world, occasion) bool, o occasion) {
	c := &w.chain
	if len(c.running) == 0 {
		c.length = 0
	}
	if w.Outcome != Playing || c.length >= longestChain || slices.Contains(c.running, l) {
		return
	}
	told, at := len(w.Events), o.bearer.At
	c.running, c.length = append(c.running, l), c.length+1
	tell := hook(w, o)
	c.running = c.running[:len(c.running)-1]
	if tell && (o.bearer.isHero() || w.sight.includes(at) && w.makesOut(o.bearer)) {
		e := Event{Kind: EventTriggered, ActorNoun: o.bearer.noun(), WhatNoun: o.perk.noun, At: at}
		w.Events = slices.Insert(w.Events, told, e.worded())
	}
}
