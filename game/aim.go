package game

import "slices"

// CheckAim returns the refusal that UseAt(slot, target) would meet for its
// aim, or nil.
func (v *View) CheckAim(slot int, target Point) error {
	if slot < 0 || slot >= len(v.Pack) {
		return ErrNoItem
	}
	return v.checkAim(v.Pack[slot].Aim, v.Pack[slot].Range, target)
}

// CheckAbility returns the refusal that Invoke(target) would meet for its charge or its aim, or nil.
func (v *View) CheckAbility(target Point) error {
	switch ability := v.Hero.Ability; {
	case ability.Noun == "":
		return ErrNoAbility
	case !ability.Ready():
		return ErrNotCharged
	default:
		return v.checkAim(ability.Aim, ability.Range, target)
	}
}

func (v *View) checkAim(aim Aim, reach int, target Point) error {
	terrain := v.At(target).Terrain()
	switch {
	case aim == AimNone:
		return nil
	case !v.At(target).Visible():
		return ErrOutOfSight
	case v.Hero.At.Distance(target) > reach:
		return ErrOutOfRange
	case aim == AimMonster && v.MonsterAt(target) == nil:
		return ErrNoTarget
	case !terrain.Walkable() && (aim == AimFree || !terrain.Flammable()):
		return ErrTargetBlocked
	case aim == AimFree && (target == v.Hero.At || v.MonsterAt(target) != nil):
		return ErrTargetBlocked
	}
	return nil
}

// Area returns the cells that the item in a slot would affect if aimed at
// target, as far as the player knows the ground. It is nil for a bad aim and
// for an item that needs none.
func (v *View) Area(slot int, target Point) []Point {
	if v.CheckAim(slot, target) != nil || v.Pack[slot].Aim == AimNone {
		return nil
	}
	return v.burst(target, v.Pack[slot].Radius)
}

// AbilityArea is [View.Area] for the hero's ability.
func (v *View) AbilityArea(target Point) []Point {
	if v.CheckAbility(target) != nil || v.Hero.Ability.Aim == AimNone {
		return nil
	}
	if v.Hero.Ability.Path {
		return slices.Collect(ray(v.Hero.At, target, v.Hero.At.Distance(target)))
	}
	return v.burst(target, v.Hero.Ability.Radius)
}

func (v *View) burst(centre Point, radius int) []Point {
	return burst(centre, radius, func(p Point) Terrain { return v.At(p).Terrain() })
}

// burst returns the cells of a rounded area about centre, nearest first. It
// flows round pillars and into doors and shelves, but through nothing solid.
func burst(centre Point, radius int, terrainAt func(Point) Terrain) []Point {
	side := 2*radius + 1
	reached := make([]bool, side*side)
	reached[radius*side+radius] = true
	cells := append(make([]Point, 0, side*side), centre)
	for step, next := 0, 0; step < radius; step++ {
		for end := len(cells); next < end; next++ {
			if next > 0 && terrainAt(cells[next]).Opaque() {
				continue
			}
			for _, d := range directions {
				p := cells[next].Add(d)
				i := (p.Y-centre.Y+radius)*side + p.X - centre.X + radius
				t := terrainAt(p)
				if !reached[i] && p.squaredDistance(centre) <= radius*radius+radius && (!t.Opaque() || t.Flammable()) {
					reached[i] = true
					cells = append(cells, p)
				}
			}
		}
	}
	return cells
}
