package autopilot

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
)

// knows reports whether the hero has a talent, learnt or lent.
func knows(v *game.View, talent game.Noun) bool {
	return slices.ContainsFunc(v.Hero.Talents, func(t game.Offer) bool { return t.Noun == talent }) ||
		slices.ContainsFunc(v.Pack, func(it game.Item) bool { return it.Worn && it.Lends == talent })
}

// Trapproof reports whether the hero never sets off a trap.
func Trapproof(v *game.View) bool {
	return knows(v, "talent.trapper") || slices.ContainsFunc(v.Hero.Relics, func(p game.Perk) bool { return p.Noun == "relic.bone_caltrops" })
}

// ignites reports whether what a monster has wound up sets its cells alight.
func ignites(m *game.Monster) bool {
	return m.WindUpNoun.Ignites()
}

func hunts(m *game.Monster) bool {
	return !m.Unaware && (m.State == game.Hunting || m.State == game.Cornered)
}

func suffers(statuses []game.Status, kind game.StatusKind) bool {
	return slices.ContainsFunc(statuses, func(s game.Status) bool { return s.Kind == kind })
}

// reaches reports whether a monster's usual blow would land on a hero at p.
func reaches(v *game.View, m *game.Monster, p game.Point) bool {
	distance := m.At.Distance(p)
	if distance != 2 || m.Reach < 2 {
		return distance == 1
	}
	step, inLine := halfway(m.At, p)
	hides := func(q game.Point) bool { return v.At(q).Ash() || v.At(q).Terrain() == game.AshDrift }
	between := v.At(m.At.Add(step)).Terrain()
	return inLine && !between.Opaque() && between != game.OpenDoor && !hides(m.At) && !hides(m.At.Add(step)) && !hides(p)
}

// halfway returns the step that, taken twice, leads from one cell to another.
func halfway(from, to game.Point) (step game.Point, ok bool) {
	gap := to.Sub(from)
	return game.Point{X: gap.X / 2, Y: gap.Y / 2}, from.Distance(to) == 2 && gap.X%2 == 0 && gap.Y%2 == 0
}

// Victims returns the monsters that a move would strike, and where it would
// leave the hero.
func Victims(v *game.View, step game.Point) (struck []*game.Monster, at game.Point) {
	at = v.Hero.At
	ahead := at.Add(step)
	near, far := v.MonsterAt(ahead), v.MonsterAt(ahead.Add(step))
	if near != nil {
		struck = append(struck, near)
	}
	switch shape := v.Hero.Shape; {
	case shape == game.Reach && far != nil && !v.At(ahead).Terrain().Opaque():
		struck = append(struck, far)
	case shape == game.Cleave && near != nil:
		for i := range v.Monsters {
			if m := &v.Monsters[i]; m != near && m.At.Distance(at) == 1 {
				struck = append(struck, m)
			}
		}
	case near == nil && v.At(ahead).Terrain().Walkable() && !Has(v, game.Held):
		if at = ahead; shape == game.Lunge && far != nil {
			struck = append(struck, far)
		}
	}
	return struck, at
}
