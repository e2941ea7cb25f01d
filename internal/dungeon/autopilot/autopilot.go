// Package autopilot plays the dull parts of a run: exploring, travelling, resting
// and walking up to a monster. It works from views alone, so it knows nothing
// that the player does not.
package autopilot

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
)

// A Stop is the reason why a task ends.
type Stop string

// The reasons to stop.
const (
	Continue   Stop = ""            // not a stop: apply the action, and ask again
	Done       Stop = "done"        // arrived, rested, or struck the blow
	Explored   Stop = "explored"    // nothing is left to explore
	Monster    Stop = "monster"     // a monster is in view
	Damage     Stop = "damage"      // the hero was hurt, or is burning or poisoned
	LowHealth  Stop = "low_health"  // see Low
	Hunger     Stop = "hunger"      // hunger has worsened, or forbids resting
	Hazard     Stop = "hazard"      // fire or a known trap bars the way, or a blow is about to land here
	Found      Stop = "found"       // something worth a look: gear, a ware, a trap, a room
	NoPath     Stop = "no_path"     // no known way leads there
	NoStairs   Stop = "no_stairs"   // those stairs have not been seen
	NoMonster  Stop = "no_monster"  // there is nothing to fight
	FullHealth Stop = "full_health" // there is no need to rest
	Restless   Stop = "restless"    // a relic keeps rest from healing any more
	Busy       Stop = "busy"        // a level-up is waiting, or the run is over

	// Only a [Pilot]'s tasks stop for these.
	Sleeper Stop = "sleeper" // a sleeper has come into view; the same command again goes round it
	Barred  Stop = "barred"  // the only way on is through a sleeper
	Marked  Stop = "marked"  // a blow is about to land where the hero stands
	InFire  Stop = "in_fire" // the hero stands in fire
	Burst   Stop = "burst"   // the monster to fight would burst on the hero
	Parry   Stop = "parry"   // the monster to fight would turn the blow, and answer it
	AtGate  Stop = "at_gate" // all that is left to explore is a boss's lair
	Deadly  Stop = "deadly"  // the step or blow would be fatal
	Waited  Stop = "waited"  // the hero let a hunter come, in place of stepping up to it
	Detour  Stop = "detour"  // no safe way to the monster is known, so the hero took a step to look for one
)

// A Task is one command of the player that may take many turns.
type Task struct {
	step    func(v *game.View, started bool) (game.Action, Stop)
	ignores []Stop
	started bool
	walk    walk
	about   *game.Monster
}

// About returns the monster that the latest stop concerns: there is one for
// Monster, Sleeper, Barred, Burst, Parry, Waited and Detour.
func (t *Task) About() *game.Monster { return t.about }

// Despite makes the task carry on through Monster, Damage, LowHealth, Hunger or
// Found, and returns it. It is for players who are programs.
func (t *Task) Despite(reasons ...Stop) *Task {
	t.ignores = append(t.ignores, reasons...)
	return t
}

// Next returns the task's next action, or the reason to stop. Call it with the
// view that follows each action, until it stops.
func (t *Task) Next(v *game.View) (game.Action, Stop) {
	if v.Outcome != game.Playing || len(v.Offers) > 0 {
		return game.Action{}, Busy
	}
	if !slices.Contains(t.ignores, Monster) {
		if m, stop := t.walk.sleepers.company(v); stop != Continue {
			t.about = m
			return game.Action{}, stop
		}
	}
	for _, alarm := range [...]struct {
		raised bool
		stop   Stop
	}{
		{t.started && hurt(v), Damage},
		{Low(v), LowHealth},
		{t.started && hungrier(v), Hunger},
		{t.started && found(v), Found},
	} {
		if alarm.raised && !slices.Contains(t.ignores, alarm.stop) {
			return game.Action{}, alarm.stop
		}
	}
	action, stop := t.step(v, t.started)
	if t.started = true; stop == Barred {
		t.about = t.walk.barrier
	}
	return action, stop
}

// Low reports whether the hero's health is low: a third or less.
func Low(v *game.View) bool { return 3*v.Hero.HP <= v.Hero.MaxHP }

// Danger reports whether danger appeared between two views: time to drop a
// held key and ring the bell.
func Danger(before, after *game.View) bool {
	for i := range after.Monsters {
		m := &after.Monsters[i]
		j := slices.IndexFunc(before.Monsters, func(old game.Monster) bool { return old.ID == m.ID })
		if j < 0 || before.Monsters[j].State == game.Asleep && m.State != game.Asleep {
			return true
		}
	}
	inHarm := func(v *game.View) bool { return v.At(v.Hero.At).Threatened() || v.At(v.Hero.At).Fire() }
	ambushed := after.Hero.HP < before.Hero.HP && len(before.Monsters) == 0
	return ambushed || inHarm(after) && !inHarm(before) || Low(after) && !Low(before) ||
		after.Hero.Hunger == game.Starving && before.Hero.Hunger != game.Starving
}

// hurt reports whether the latest action harmed the hero. Starving does not
// count, or a starving hero could not go looking for food.
func hurt(v *game.View) bool {
	return slices.ContainsFunc(v.Events, func(e game.Event) bool {
		return wounds(e) && e.WhatNoun != game.HarmHunger || e.Kind == game.EventTrap && e.TargetNoun == game.TheHero
	})
}

// wounds reports whether an event is a blow or other harm to the hero.
func wounds(e game.Event) bool {
	switch e.Kind {
	case game.EventHit, game.EventHeavyHit, game.EventShot, game.EventHurt:
		return e.TargetNoun == game.TheHero
	}
	return false
}

// hungrier reports whether hunger has just worsened with no food in the pack.
func hungrier(v *game.View) bool {
	return slices.ContainsFunc(v.Events, func(e game.Event) bool { return e.Kind == game.EventHunger }) && !hasFood(v)
}

func hasFood(v *game.View) bool {
	return slices.ContainsFunc(v.Pack, func(it game.Item) bool { return it.Class == game.ClassFood })
}

func found(v *game.View) bool {
	return slices.ContainsFunc(v.Events, func(e game.Event) bool {
		return e.Kind == game.EventDiscovery || e.Kind == game.EventGrave
	})
}

// Has reports whether the hero has a status.
func Has(v *game.View, kind game.StatusKind) bool { return suffers(v.Hero.Statuses, kind) }
