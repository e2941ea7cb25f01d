package game

import "slices"

// The Catacomb: a maze in the dark, with lamps to light and to fight beside.

const (
	lampsNeeded = 4
	lampsInAll  = 5
	lampReach   = 4
	darkSight   = 2
	darkDamage  = 150 // percent
)

var catacomb = branchPlan(floorPlan{noun: "floor.catacomb", theme: Catacomb, build: buildCatacomb, monsters: 4})

var catacombRule = perk{noun: catacomb.noun, charges: lampsNeeded,
	figures: []any{"N", lampsNeeded, "Reach", lampReach, "Sight", darkSight, "Percent", darkDamage - 100},
	mods: modifiers{statSight: func(w *world, _ occasion, radius int) int {
		if w.inLamplight() {
			return radius
		}
		return min(radius, darkSight)
	}},
	foeMods: modifiers{statDealt: func(w *world, _ occasion, damage int) int {
		if w.inLamplight() {
			return damage
		}
		return damage * darkDamage / 100
	}},
	on: triggers{onAct: lightLamp},
}

// buildCatacomb digs a maze depth first, opens most of its dead ends, and widens half its crossings into vaults.
func buildCatacomb(b *builder) {
	const pitch, loops = 5, 6
	crossings := rect{Max: Point{7, 4}}
	origin := middle(Point{6 * pitch, 3 * pitch}).Min
	place := func(c Point) Point { return origin.Add(Point{c.X * pitch, c.Y * pitch}) }
	tunnel := func(from, to Point) {
		b.set(place(from), Corridor)
		for p := range ray(place(from), place(to), pitch) {
			b.set(p, Corridor)
		}
	}
	var burrow func(from Point)
	burrow = func(from Point) {
		for _, i := range b.dice.Perm(len(compass)) {
			if to := from.Add(compass[i]); crossings.contains(to) && b.terrain(place(to)) == Wall {
				tunnel(from, to)
				burrow(to)
			}
		}
	}
	b.bedrock()
	start := Point{0, b.dice.IntN(crossings.Max.Y)}
	burrow(start)
	for range 2 * loops {
		from := b.anywhereIn(crossings)
		if to := from.Add(pick(b.dice, compass[:])); crossings.contains(to) {
			tunnel(from, to)
		}
	}
	for c := range crossings.cells() {
		if (c.X+c.Y+start.Y)%2 == 0 && c != start {
			b.rooms = append(b.rooms, &room{rect: about(place(c), 1)})
			b.fill(about(place(c), 1), Floor)
		}
	}
	b.arriveAt(place(start))
	exit := b.remotest()
	b.set(exit.Add(Point{1, 1}), LockedReliquary)
	b.hangLamps(exit)
	b.leaveAt(exit)
}

// hangLamps puts one lamp in a vault near the entrance, and each other as far from
// the rest as it can. The hero knows where they are.
func (b *builder) hangLamps(exit Point) {
	vaults := slices.DeleteFunc(slices.Clone(b.rooms), func(r *room) bool { return r.contains(exit) })
	next, _ := b.nearest(b.Entrance, func(p Point) bool {
		return slices.ContainsFunc(vaults, func(r *room) bool { return r.centre() == p })
	})
	taken := []Point{b.Entrance, exit}
	solitude := func(r *room) int {
		return r.centre().squaredDistance(slices.MinFunc(taken, func(p, q Point) int {
			return r.centre().squaredDistance(p) - r.centre().squaredDistance(q)
		}))
	}
	for range lampsInAll {
		b.reveal(next, UnlitLamp)
		taken = append(taken, next)
		next = slices.MaxFunc(vaults, func(x, y *room) int { return solitude(x) - solitude(y) }).centre()
	}
}

func (w *world) inLamplight() bool {
	for p := range about(w.Hero.At, lampReach).cells() {
		if w.floor.terrain(p) == Lamp {
			return true
		}
	}
	return false
}

// lightLamp lights the lamp underfoot, which draws whatever is near.
func lightLamp(w *world, o occasion) bool {
	if w.floor.terrain(w.Hero.At) != UnlitLamp {
		return false
	}
	w.floor.set(w.Hero.At, Lamp)
	w.look()
	w.makeNoise(w.Hero.At, torchRadius)
	if o.charge(1) {
		w.unlock()
	}
	return true
}
