package game

import "slices"

// A boss is warded: it takes a quarter of every wound, so trading blows loses.
// Something in its lair wounds it by a share of its health, or leaves it Exposed.

const (
	wardShare  = 4
	reelTurns  = 4 // three blows, and a step to get clear
	overrun    = 2 // cells that a charge goes past the hero
	waxTurns   = 3
	lungeRange = 4
	slideCells = 3
	slideBrace = 8
	mostBrood  = 2
)

func bossRow(s species) species {
	s.MaxDepth, s.traits = s.MinDepth, s.traits|lairbound
	if s.traits&guardian == 0 {
		s.traits, s.afterDeath = s.traits|boss, dismiss
	}
	s.knacks = append([]Noun{"knack.ward"}, s.knacks...)
	return s
}

var secondBosses = []species{
	bossRow(species{Species: Species{Key: "bull", Glyph: 'B', Hue: HueGold, MaxHP: 150, Power: 13, Speed: 100, XP: 90, MinDepth: 3},
		special: stampede, cooldown: 3, afterHit: butt, push: 2, knacks: []Noun{"knack.bull"}}),
	bossRow(species{Species: Species{Key: "listener", Glyph: 'L', Hue: HueBone, MaxHP: 150, Power: 8, Speed: 100, XP: 90, MinDepth: 3},
		acts: listen}),
	bossRow(species{Species: Species{Key: "abbot", Glyph: 'A', Hue: HueBone, MaxHP: 140, Power: 12, Speed: 100, XP: 90, MinDepth: 3},
		acts: officiate, special: flingWax, cooldown: 5, knacks: []Noun{"knack.tallow"}}),
	bossRow(species{Species: Species{Key: "eel", Glyph: 'E', Hue: HueFrost, MaxHP: 140, Power: 13, Speed: 100, XP: 90, MinDepth: 3},
		acts: swim, cooldown: 4, knacks: []Noun{"knack.gills"}}),

	bossRow(species{Species: Species{Key: "smith", Glyph: 'T', Hue: HueEmber, MaxHP: 240, Power: 16, Speed: 100, XP: 100, MinDepth: 6},
		acts: forge, cooldown: 5, knacks: []Noun{"knack.twin"}}),
	bossRow(species{Species: Species{Key: "archivist", Glyph: 'R', Hue: HueArcane, MaxHP: 420, Power: 10, Speed: 100, XP: 200, MinDepth: 6},
		traits: fireborn, acts: recite, cooldown: 4, knacks: []Noun{"knack.bound_in_books"}}),
	bossRow(species{Species: Species{Key: "colossus", Glyph: 'C', Hue: HueAsh, MaxHP: 280, Power: 19, Speed: 80, XP: 200, MinDepth: 6},
		special: windUpSweep, cooldown: 5, afterHit: butt, push: 2, knacks: []Noun{"knack.top_heavy"}}),
	bossRow(species{Species: Species{Key: "queen", Glyph: 'Q', Hue: HuePoison, MaxHP: 420, Power: 15, Speed: 100, XP: 200, MinDepth: 6},
		traits: rooted, acts: brood, cooldown: 5, knacks: []Noun{"knack.thin_skinned"}}),

	bossRow(species{Species: Species{Key: "king", Glyph: 'K', Hue: HueGold, MaxHP: 330, Power: 19, Defence: 2, Speed: 100, XP: 300, MinDepth: 8,
		RuleText: text("monster.king.rule_2")},
		traits: guardian | fireborn, special: reignInAspect, cooldown: 3, afterDeath: unseal}),
}

var bossKnacks = []perk{
	{noun: "knack.ward", on: triggers{onHurt: closeOpening}, mods: modifiers{statTaken: ward, statHarmTaken: ward,
		statStatusTurns: func(w *world, o occasion, turns int) int {
			switch {
			case w.dormant(o.who):
				return 0
			case o.what == Burning.Noun() || o.what == Braced.Noun():
				return turns
			}
			return min(turns, guardianStatusTurns)
		}}},
	{noun: "knack.bull", on: triggers{onTurn: renewing(Pillar)}},
	{noun: "knack.tallow",
		mods: modifiers{statHarmTaken: weakTo(HarmFire, 12), statSpeed: crawlsIfExposed},
		on: triggers{onTurn: func(w *world, o occasion) bool {
			w.exposeIf(o.who, o.who.has(Burning))
			w.renew(Brazier)
			return false
		}}},
	{noun: "knack.gills", mods: modifiers{statSpeed: crawlsIfExposed}, on: triggers{onTurn: gasp}},
	{noun: "knack.twin",
		mods: modifiers{statHarmTaken: weakTo(AttackHammer, 6)},
		on:   triggers{onHurt: shareLife, onDeath: shareLife}},
	{noun: "knack.bound_in_books", on: triggers{onTurn: bleedFor(Shelf, 15, "harm.lost_books")}},
	{noun: "knack.top_heavy",
		mods: modifiers{statHarmTaken: weakTo(HarmLava, 4)},
		on: triggers{
			onStruck: func(w *world, o occasion) bool {
				if o.other.isHero() && !o.who.has(Braced) && !w.dormant(o.who) {
					w.push(o.other, o.who, slideCells)
					w.afflict(o.who, Braced, slideBrace)
				}
				return false
			},
			onHurt: func(w *world, o occasion) bool {
				if o.what != HarmLava || w.floor.Lair == nil {
					return false
				}
				w.sendHome(o.who, 0)
				return true
			}}},
	{noun: "knack.thin_skinned", mods: modifiers{statHarmTaken: weakTo(AttackBlast, 5)}},
}

func ward(w *world, o occasion, damage int) int {
	switch {
	case w.dormant(o.who):
		return 0
	case o.who.has(Exposed):
		return damage
	}
	return (damage + wardShare - 1) / wardShare
}

// closeOpening raises the ward of a reeling boss that has lost a third of its health, so that no one opening wins the fight.
func closeOpening(_ *world, o occasion) bool {
	lost := o.memo()
	if !o.who.has(Exposed) || !o.who.has(Stunned) {
		lost.Count = 0
		return false
	}
	if lost.Count += o.amount; lost.Count < o.who.share(3) {
		return false
	}
	lost.Count = 0
	o.who.cure(Exposed)
	return true
}

// share is one of so many parts of a creature's full health.
func (c *creature) share(parts int) int { return (c.maxHP() + parts - 1) / parts }

// weakTo makes a harm take a share of a boss's health, whatever its ward made of it.
func weakTo(what Noun, parts int) func(*world, occasion, int) int {
	return func(w *world, o occasion, damage int) int {
		if o.what == what && !w.dormant(o.who) {
			return o.who.share(parts)
		}
		return damage
	}
}

// maim takes a share of a boss's health, past its ward.
func (w *world) maim(m *creature, parts int, what Noun) {
	if m.alive() {
		w.reportOn(m, Event{Kind: EventHurt, WhatNoun: what, Amount: m.share(parts)})
		w.wound(m, m.share(parts), harm{what: what})
	}
}

// reel stuns and exposes a boss, for longer than anything but its lair can.
func (w *world) reel(m *creature, turns int) {
	if !m.alive() {
		return
	}
	m.cure(Stunned)
	m.cure(Exposed)
	m.Statuses, m.Mind.Threat = append(m.Statuses, Status{Exposed, turns}, Status{Stunned, turns}), nil
	w.reportOn(m, Event{Kind: EventStatus, WhatNoun: Exposed.Noun(), Amount: turns})
}

// exposeIf is called each turn, to keep a boss exposed for as long as something holds.
func (w *world) exposeIf(m *creature, holds bool) {
	if holds && !m.has(Exposed) {
		w.reportOn(m, Event{Kind: EventStatus, WhatNoun: Exposed.Noun(), Amount: oneAction})
	}
	if m.cure(Exposed); holds {
		m.Statuses = append(m.Statuses, Status{Exposed, oneAction})
	}
}

func crawlsIfExposed(_ *world, o occasion, speed int) int {
	if o.who.has(Exposed) {
		return speed / 2
	}
	return speed
}

func renewing(t Terrain) func(*world, occasion) bool {
	return func(w *world, o occasion) bool {
		if !o.who.has(Exposed) {
			w.renew(t)
		}
		return false
	}
}

// bleedFor takes a share of a boss's health for each cell of a terrain that its lair has lost since the last turn.
func bleedFor(t Terrain, parts int, what Noun) func(*world, occasion) bool {
	return func(w *world, o occasion) bool {
		if w.dormant(o.who) {
			return false
		}
		left := w.floor.leftInLair(t)
		for range o.memo().Count - left {
			w.maim(o.who, parts, what)
		}
		renewing(t)(w, o)
		o.memo().Count = w.floor.leftInLair(t)
		return false
	}
}

func shareLife(w *world, o occasion) bool {
	twins := slices.DeleteFunc(w.floor.bosses(), func(m *creature) bool { return m == o.who })
	for _, twin := range twins {
		if twin.Wounds = o.who.Wounds; !twin.alive() {
			w.kill(twin, harm{})
		}
	}
	return false
}
