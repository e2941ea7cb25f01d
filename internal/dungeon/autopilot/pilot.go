package autopilot

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
)

// A Pilot makes the tasks of one person's run, and remembers from one command to
// the next what they have been told and how long they have waited. The zero
// Pilot is ready to use.
type Pilot struct {
	sleepers sleepers
	shrines  shrineVisits
	waits    int // in a row, for a hunter to come
	waitedAt int // the turn of the latest
}

// patience is how many turns a hunter gets to take its last step. A slow one needs two.
const patience = 2

// Explore is [Explore], which stops only once for each sleeper and then goes round
// it. It also leads once to each reliquary and altar.
func (p *Pilot) Explore() *Task { return p.creeping(explore(&p.shrines)) }

// Travel is [Travel], with sleepers treated as by [Pilot.Explore].
func (p *Pilot) Travel(goal game.Point) *Task { return p.creeping(Travel(goal)) }

// ToStairs is [ToStairs], with sleepers treated as by [Pilot.Explore].
func (p *Pilot) ToStairs(stairs game.Terrain) *Task { return p.creeping(ToStairs(stairs)) }

func (p *Pilot) creeping(t *Task) *Task {
	t.walk.sleepers = &p.sleepers
	return t
}

// Fight strikes the nearest monster once, steps towards it, looks for a way round
// the traps before it, or waits a turn for it to come. It stops rather than blunder.
func (p *Pilot) Fight() *Task {
	t, ending := new(Task), Done
	t.step = func(v *game.View, started bool) (game.Action, Stop) {
		if started {
			return game.Action{}, ending
		}
		action, about, stop := attack(v)
		if stop == Hazard || stop == NoPath {
			if step, found := detour(v, about); found {
				action, stop, ending = step, Continue, Detour
			}
		}
		if hunter := firstToStrike(v, action); stop == Continue && hunter != nil && p.mayWait(v) {
			action, about, ending = game.Wait(), hunter, Waited
		}
		if t.about = about; stop == Continue && Fatal(v, action) != nil {
			return game.Action{}, Deadly
		}
		return action, stop
	}
	return t.Despite(Monster, Damage, Hunger, Found)
}

// attack returns the blow or step, or why there is none, and the monster that it is about.
func attack(v *game.View) (game.Action, *game.Monster, Stop) {
	switch here := v.At(v.Hero.At); {
	case len(v.Monsters) == 0:
		return game.Action{}, nil, NoMonster
	case here.Threatened():
		return game.Action{}, nil, Marked
	case here.Fire():
		return game.Action{}, nil, InFire
	}
	var spared *game.Monster
	target := nearest(v, func(m *game.Monster) bool {
		action, _ := Engage(v, m)
		burster := setsOff(v, action, m)
		if spared == nil {
			spared = burster
		}
		return burster == nil
	})
	// It does not turn its back on a burster to go for something farther off.
	if target == nil || spared != nil && spared.At.Distance(v.Hero.At) < target.At.Distance(v.Hero.At) && !strikes(v, target) {
		return game.Action{}, spared, Burst
	}
	if suffers(target.Statuses, game.Parrying) && target.DamageTaken == 0 && target.At.Distance(v.Hero.At) == 1 {
		return game.Action{}, target, Parry
	}
	action, stop := Engage(v, target)
	return action, target, stop
}

// detourRange is how far from a monster a way round to it is looked for: the breadth of a designed room.
const detourRange = 6

// detour returns a step towards the unseen ground near a monster. Fire and blows
// pass by themselves, so there is no going round those.
func detour(v *game.View, m *game.Monster) (game.Action, bool) {
	if v.Cells.Any(func(c game.Cell) bool { return c.Fire() || c.Threatened() }) {
		return game.Action{}, false
	}
	step, stop := new(walk).toward(v, NoPath, func(p game.Point) bool {
		return p.Distance(m.At) <= detourRange && v.MonsterAt(p) == nil && bordersUnseen(v, p)
	})
	return step, stop == Continue
}

func strikes(v *game.View, m *game.Monster) bool {
	_, ok := Blow(v, m)
	return ok
}

// setsOff returns the monster that bursts and that an action, made against a
// target, would strike at arm's length or step up to. It is nil if there is none.
func setsOff(v *game.View, action game.Action, target *game.Monster) *game.Monster {
	if action.Verb != game.VerbMove {
		return nil
	}
	struck, at := Victims(v, action.At)
	for _, m := range append(struck, target) {
		if m.Burst > 0 && m.At.Distance(at) == 1 {
			return m
		}
	}
	return nil
}

// firstToStrike returns the hunter that a step would hand the first blow, or nil.
// A hero who is under attack already gains nothing by standing still.
func firstToStrike(v *game.View, action game.Action) *game.Monster {
	if action.Verb != game.VerbMove {
		return nil
	}
	struck, at := Victims(v, action.At)
	attacked := slices.ContainsFunc(v.Monsters, func(m game.Monster) bool { return hunts(&m) && reaches(v, &m, v.Hero.At) })
	shot := slices.ContainsFunc(v.Events, func(e game.Event) bool {
		return e.Kind == game.EventShot || wounds(e) && e.WhatNoun == game.HarmLightning
	})
	if len(struck) > 0 || attacked || shot {
		return nil
	}
	for i := range v.Monsters {
		m := &v.Monsters[i]
		if hunts(m) && !m.SkipsTurn && m.WindUpNoun == "" && (reaches(v, m, at) || m.ActsTwice && m.At.Distance(at) == 2) {
			return m
		}
	}
	return nil
}

// mayWait counts a turn of waiting, unless patience has run out.
func (p *Pilot) mayWait(v *game.View) bool {
	if v.Turn != p.waitedAt+1 {
		p.waits = 0
	}
	p.waits, p.waitedAt = p.waits+1, v.Turn
	return p.waits <= patience
}
