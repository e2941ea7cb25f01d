package game

import "slices"

// The Cistern: two rivers that swell until only the stepping stones are dry.

const (
	tideTurns = 30
	arcRadius = 2
	firstTide = 8 // turns after the hero comes down
)

var cistern = branchPlan(floorPlan{noun: "floor.cistern", theme: Cistern, build: buildCistern,
	prize: "{", monsters: 3, sureFinds: []string{"lightning"}})

var cisternRule = perk{noun: cistern.noun, figures: []any{"N", tideTurns, "Radius", arcRadius}, charges: tideTurns,
	on: triggers{
		onEnter: func(_ *world, o occasion) bool { return o.charge(tideTurns - firstTide) },
		onTurn:  func(w *world, o occasion) bool { return o.tick() && w.floor.rise() },
		onHurt:  conduct,
	},
	onFoe: triggers{onHurt: conduct, onDying: conduct},
}

var lamprey = species{Species: Species{Key: "lamprey", Glyph: 'Y', Hue: HueFrost, MaxHP: 7, Power: 2, Speed: 100, XP: 9},
	traits: aloof | piercing | ranged, knacks: []Noun{"knack.swimmer"}, special: discharge, cooldown: 3}

var swimmer = perk{noun: "knack.swimmer", mods: modifiers{statSpeed: func(w *world, o occasion, speed int) int {
	if w.wet(o.who) {
		return speed
	}
	return speed / 2
}}}

// buildCistern lets two rivers meander from west to east, and cuts sluices between them.
func buildCistern(b *builder) {
	area := middle(Point{44, 22})
	b.bedrock()
	var courses [2][]Point
	for i := range courses {
		top := area.Min.Y + i*area.size().Y/2
		courses[i] = b.meander(area, top+3, top+7)
	}
	for x := between(b.dice, 1, 4); x < area.size().X-1; x += between(b.dice, 11, 14) {
		north, south := courses[0][x], courses[1][x]
		b.dig(rect{north.Add(Point{-1, 0}), south.Add(Point{2, 0})})
		b.fill(rect{north, south.Add(Point{1, 0})}, Water)
	}
	for p := range area.cells() { // stepping stones
		if p.X%4 == 0 && (p.Y+p.X/2)%4 == 0 && b.terrain(p).Walkable() {
			b.set(p, Dais)
		}
	}
	b.arriveAt(pick(b.dice, courses[:])[1].Add(Point{0, -2}))
	b.leaveAt(b.remotest())
	for _, m := range b.addNatives(lamprey.Key, 4) {
		m.At, _ = b.nearest(m.At, func(p Point) bool { return b.terrain(p) == Water && b.monsterAt(p) == nil && !b.start.contains(p) })
	}
}

// meander carves a river and its banks between two rows, and returns its course.
func (b *builder) meander(area rect, top, bottom int) (course []Point) {
	y, drift, bank := between(b.dice, top, bottom), 0, 2
	for x := area.Min.X; x < area.Max.X; x++ {
		if x%3 == 0 {
			drift, bank = between(b.dice, -1, 1), between(b.dice, 2, 3)
		}
		y = max(top, min(y+drift, bottom))
		b.dig(rect{Point{x, y - bank}, Point{x + 1, y + bank + 1}})
		b.fill(rect{Point{x, y}, Point{x + 1, y + 2}}, Water)
		course = append(course, Point{x, y})
	}
	return course
}

// dig turns the rock of an area to floor.
func (b *builder) dig(area rect) {
	for p := range area.cells() {
		if b.terrain(p) == Wall {
			b.set(p, Floor)
		}
	}
}

// rise floods the bare ground beside the water, and reports whether any was left.
func (f *floor) rise() bool {
	var shore []Point
	for i, cell := range f.Ground {
		t, p := cell.Terrain(), PointAt(i)
		if (t == Floor || t == Rubble || t == Scorched) && !cell.Fire() &&
			slices.ContainsFunc(compass[:], func(d Point) bool { return f.terrain(p.Add(d)) == Water }) {
			shore = append(shore, p)
		}
	}
	for _, p := range shore {
		f.set(p, Water)
	}
	return len(shore) > 0
}

// conduct passes lightning on from one who stands in water to all who stand in it nearby, lampreys aside.
func conduct(w *world, o occasion) bool {
	if o.what != HarmLightning || !w.wet(o.who) {
		return false
	}
	for _, p := range w.floor.burst(o.who.At, arcRadius)[1:] {
		if c := w.creatureAt(p); c != nil && c.Kind.Key != "lamprey" && w.wet(c) {
			w.hurt(c, o.amount, harm{what: HarmCurrent})
		}
	}
	return false
}

// discharge is a lamprey's lightning, which needs water at both ends.
func discharge(w *world, m *creature) bool {
	if w.besideHero(m) || m.At.Distance(w.Hero.At) > aloofDistance || !w.wet(m) || !w.wet(&w.Hero) {
		return false
	}
	w.hurt(&w.Hero, w.damageToHero(m), harm{what: HarmLightning, by: m})
	return true
}
