package autopilot

import (
	"cmp"
	"iter"
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
)

// Fight takes one step towards the nearest monster, or strikes it once. It will
// not stand under a wound-up blow unless its own blow kills the attacker.
func Fight() *Task {
	task := &Task{step: func(v *game.View, started bool) (game.Action, Stop) {
		switch {
		case started:
			return game.Action{}, Done
		case len(v.Monsters) == 0:
			return game.Action{}, NoMonster
		}
		target := nearest(v)
		_, strikes := Blow(v, target)
		forestalls := strikes && target.WindUp != "" && target.WindUp != "blast" && target.HitsToKill == 1
		if strikes && v.At(v.Hero.At).Threatened() && !forestalls {
			return game.Action{}, Hazard
		}
		return Engage(v, target)
	}}
	return task.Despite(Monster, Damage, Hunger, Found)
}

// nearest returns the monster to fight: one that can be struck now if there is
// any, and among equals the one that dies soonest.
func nearest(v *game.View) *game.Monster {
	cost := func(m *game.Monster) int {
		if _, ok := Blow(v, m); ok {
			return 0
		}
		return m.At.Distance(v.Hero.At)
	}
	best := &v.Monsters[0]
	for i := range v.Monsters {
		if m := &v.Monsters[i]; cmp.Or(cost(m)-cost(best), m.HP-best.HP) < 0 {
			best = m
		}
	}
	return best
}

// Blow returns the move that strikes a monster now, if the weapon reaches it.
func Blow(v *game.View, m *game.Monster) (game.Action, bool) {
	gap := m.At.Sub(v.Hero.At)
	if m.At.Distance(v.Hero.At) == 1 {
		return game.Move(gap), true
	}
	if m.At.Distance(v.Hero.At) != 2 || gap.X%2 != 0 || gap.Y%2 != 0 {
		return game.Action{}, false
	}
	step := game.Point{X: gap.X / 2, Y: gap.Y / 2}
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
	return new(walk).toward(v, func(p game.Point) bool { return p == m.At }, NoPath)
}

// Targets lists the cells worth aiming the item in a slot at, best first.
func Targets(v *game.View, slot int) []game.Point {
	if slot < 0 || slot >= len(v.Pack) || v.Pack[slot].Aim == game.AimNone {
		return nil
	}
	it := &v.Pack[slot]
	if it.Aim == game.AimFree {
		return freeTarget(v, slot)
	}
	type target struct {
		at    game.Point
		worth int
	}
	var targets []target
	for i := range v.Monsters {
		// The best cell that catches this monster, which need not be its own.
		best := target{worth: -1 << 30}
		for p := range square(v.Monsters[i].At, it.Radius) {
			area := v.Area(slot, p)
			if !slices.Contains(area, v.Monsters[i].At) {
				continue
			}
			if worth := areaWorth(v, it, area) - p.Distance(v.Monsters[i].At); worth > best.worth {
				best = target{p, worth}
			}
		}
		if best.at != (game.Point{}) && !slices.ContainsFunc(targets, func(t target) bool { return t.at == best.at }) {
			targets = append(targets, best)
		}
	}
	slices.SortStableFunc(targets, func(a, b target) int { return b.worth - a.worth })
	cells := make([]game.Point, len(targets))
	for i, t := range targets {
		cells[i] = t.at
	}
	return cells
}

// areaWorth rates an area by the menace of those in it. Burning the hero
// outweighs any gain.
func areaWorth(v *game.View, it *game.Item, area []game.Point) int {
	worth := 0
	for i := range v.Monsters {
		m := &v.Monsters[i]
		if !slices.Contains(area, m.At) {
			continue
		}
		worth += 100 + m.DamageDealt*m.HitsToKill - m.At.Distance(v.Hero.At)
		if it.Damage >= m.HP {
			worth += 50
		}
	}
	if it.Damage > 0 && slices.Contains(area, v.Hero.At) {
		worth -= 10_000
	}
	return worth
}

// freeTarget returns the one best cell for a trap or a leap, if there is any.
func freeTarget(v *game.View, slot int) []game.Point {
	it, worth := &v.Pack[slot], leapWorth
	if it.Class == game.ClassTool {
		worth = trapWorth
	}
	var best []game.Point
	for p := range square(v.Hero.At, it.Range) {
		if v.CheckAim(slot, p) == nil && Safe(v, p) && (best == nil || worth(v, p) > worth(v, best[0])) {
			best = []game.Point{p}
		}
	}
	return best
}

// leapWorth is highest far from every monster.
func leapWorth(v *game.View, p game.Point) int {
	clearance := game.Width
	for i := range v.Monsters {
		clearance = min(clearance, p.Distance(v.Monsters[i].At))
	}
	return 10*clearance + p.Distance(v.Hero.At)
}

// trapWorth is highest early on the nearest monster's straight way to the hero.
func trapWorth(v *game.View, p game.Point) int {
	from := v.Hero.At
	if len(v.Monsters) > 0 {
		from = v.Monsters[0].At
	}
	return -10*(octile(from, p)+octile(p, v.Hero.At)) - p.Distance(from)
}

// octile is the length of a walk over open ground, as monsters reckon it.
func octile(p, q game.Point) int {
	d := p.Sub(q)
	dx, dy := max(d.X, -d.X), max(d.Y, -d.Y)
	return 10*max(dx, dy) + 4*min(dx, dy)
}

// square yields the cells within radius of centre.
func square(centre game.Point, radius int) iter.Seq[game.Point] {
	return func(yield func(game.Point) bool) {
		for y := centre.Y - radius; y <= centre.Y+radius; y++ {
			for x := centre.X - radius; x <= centre.X+radius; x++ {
				if !yield(game.Point{X: x, Y: y}) {
					return
				}
			}
		}
	}
}
