package autopilot

import (
	"cmp"

	"github.com/ashen-depths/ashen-ssh/game"
)

// Fight takes one step towards the nearest monster, or strikes it once. It will
// not stand under a wound-up blow unless its own blow kills the attacker, and
// takes no other care: it is for programs, and [Pilot.Fight] for people.
func Fight() *Task {
	task := &Task{step: func(v *game.View, started bool) (game.Action, Stop) {
		switch {
		case started:
			return game.Action{}, Done
		case len(v.Monsters) == 0:
			return game.Action{}, NoMonster
		}
		target := nearest(v, func(*game.Monster) bool { return true })
		_, strikes := Blow(v, target)
		forestalls := strikes && target.WindUpNoun != "" && target.Burst == 0 && target.HitsToKill == 1
		if strikes && v.At(v.Hero.At).Threatened() && !forestalls {
			return game.Action{}, Hazard
		}
		return Engage(v, target)
	}}
	return task.Despite(Monster, Damage, Hunger, Found)
}

// nearest returns the monster to fight: one that can be struck now if there is
// any, and among equals the one that dies soonest. It is nil if none is fit.
func nearest(v *game.View, fit func(*game.Monster) bool) *game.Monster {
	cost := func(m *game.Monster) int {
		if _, ok := Blow(v, m); ok {
			return 0
		}
		return m.At.Distance(v.Hero.At)
	}
	var best *game.Monster
	for i := range v.Monsters {
		if m := &v.Monsters[i]; fit(m) && (best == nil || cmp.Or(cost(m)-cost(best), m.HP-best.HP) < 0) {
			best = m
		}
	}
	return best
}

// Blow returns the move that strikes a monster now, if the weapon reaches it.
func Blow(v *game.View, m *game.Monster) (game.Action, bool) {
	if m.At.Distance(v.Hero.At) == 1 {
		return game.Move(m.At.Sub(v.Hero.At)), true
	}
	step, inLine := halfway(v.Hero.At, m.At)
	if !inLine {
		return game.Action{}, false
	}
	between := v.Hero.At.Add(step)
	switch v.Hero.Shape {
	case game.Reach:
		return game.Move(step), !v.At(between).Terrain().Opaque()
	case game.Lunge:
		return game.Move(step), Safe(v, between) && v.MonsterAt(between) == nil && !Has(v, game.Held)
	}
	return game.Action{}, false
}

// Engage returns the blow on a monster, or else the next step towards it.
func Engage(v *game.View, m *game.Monster) (game.Action, Stop) {
	if blow, ok := Blow(v, m); ok {
		return blow, Continue
	}
	return new(walk).toward(v, NoPath, func(p game.Point) bool { return p == m.At })
}
