package game

import "slices"

const (
	chaseSteps = 4 // that a hunter takes without gaining before it runs
	runTurns   = 3
)

// secondLaws hold in every run. The first three close the ways round a fight, and
// the rest carry the rules by which one monster helps another.
var secondLaws = []perk{
	{noun: "law.no_way_back", on: triggers{onEnter: func(w *world, _ occasion) bool {
		if w.floor.terrain(w.floor.Entrance) != StairsUp {
			return false
		}
		w.floor.set(w.floor.Entrance, Scorched)
		return true
	}}},
	{noun: "law.no_rest", mods: modifiers{statMending: func(w *world, _ occasion, progress int) int {
		if slices.ContainsFunc(w.floor.Monsters, (*creature).hunting) {
			return 0
		}
		return progress
	}}},
	{noun: "law.chase", onFoe: triggers{onMove: giveChase, onStrike: func(_ *world, o occasion) bool {
		o.who.Mind.Chase = 0
		return false
	}}},

	{noun: "law.lair", on: triggers{onAct: tend, onTurn: tend}, onFoe: triggers{onDeath: tend}},
	{noun: "law.drumbeat", foeMods: modifiers{statPower: plusIf(drumPower, func(w *world, o occasion) bool {
		return w.allyNear(o.who, drumRange, alert("drummer")) != nil
	})}},
	{noun: "law.shield_wall", foeMods: modifiers{statTaken: func(w *world, o occasion, damage int) int {
		if !o.who.is(crouching) && w.allyNear(o.who, 1, alert("shield")) != nil {
			return damage / 2
		}
		return damage
	}}},
	{noun: "law.undertaking", onFoe: triggers{onDeath: raiseFallen}},
	{noun: "law.vengeance", onFoe: triggers{onDeath: avenge}},
	{noun: "law.withering", mods: modifiers{statHealing: wither}},
}

func tend(w *world, _ occasion) bool {
	w.tendLair()
	return false
}

func (c *creature) hunting() bool {
	return (c.Mind.State == Hunting || c.Mind.State == Cornered) && c.alive()
}

// giveChase makes a hunter run once the hero has walked away from it for a few steps.
// A slow boss never does, as it is beaten by being walked round.
func giveChase(w *world, o occasion) bool {
	m := o.who
	plods := m.is(lairbound) && m.Kind.Speed < actionCost
	if !m.hunting() || m.has(Hasted) || m.has(Exposed) || plods {
		return false
	}
	gap := m.At.Distance(w.Hero.At)
	if gap <= o.at.Distance(w.Hero.At) && gap >= m.Mind.Gap && m.Mind.Gap > 0 && (gap <= 2 || w.seesHero(m)) {
		m.Mind.Chase++
	}
	if m.Mind.Gap = gap; m.Mind.Chase >= chaseSteps {
		m.Mind.Chase = 0
		w.reportBy(m, Event{Kind: EventTriggered, WhatNoun: o.perk.noun})
		w.afflict(m, Hasted, runTurns+1)
	}
	return false
}
