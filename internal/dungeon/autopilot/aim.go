package autopilot

import (
	"iter"
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
)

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
			if worth := areaWorth(v, it.Damage, area) - p.Distance(v.Monsters[i].At); worth > best.worth {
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
func areaWorth(v *game.View, damage int, area []game.Point) int {
	worth := 0
	for i := range v.Monsters {
		m := &v.Monsters[i]
		if !slices.Contains(area, m.At) {
			continue
		}
		worth += 100 + m.DamageDealt*m.HitsToKill - m.At.Distance(v.Hero.At)
		if damage >= m.HP {
			worth += 50
		}
	}
	if damage > 0 && slices.Contains(area, v.Hero.At) {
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
