package game

import "slices"

// The Old Mine: narrow workings, whose roof comes down wherever there is a fight.

const (
	blowsToAFall = 4
	fallOnHero   = 25 // percent of full health
	fallOnFoe    = 50
)

var mine = branchPlan(floorPlan{noun: "floor.old_mine", theme: Mine, build: buildMine, prize: "TT$$", monsters: 6})

var mineRule = perk{noun: mine.noun, figures: []any{"N", blowsToAFall, "Hero", fallOnHero, "Foe", fallOnFoe}, charges: blowsToAFall,
	on: triggers{onStrike: shakeRoof, onStruck: shakeRoof},
}

// buildMine sends three miners east from the shaft on drunken walks. They hollow out
// a stope every few steps, and cross over to meet at the far end.
func buildMine(b *builder) {
	const seams, seamHeight, stopeEvery = 3, 8, 11
	area := middle(Point{40, seams * seamHeight})
	b.bedrock()
	var stopes [seams][]Point
	for i := range stopes {
		seam := rect{area.Min.Add(Point{0, i*seamHeight + 1}), Point{area.Max.X, area.Min.Y + (i+1)*seamHeight - 1}}
		at := Point{seam.Min.X, seam.centre().Y}
		for due := at.X; seam.contains(at); at.X++ {
			if at.X == due {
				stopes[i], due = append(stopes[i], at), due+between(b.dice, stopeEvery-2, stopeEvery)
			}
			b.set(at, Corridor)
			for dy, run := pick(b.dice, []int{-1, 0, 0, 1}), between(b.dice, 1, 2); run > 0 && seam.contains(at.Add(Point{0, dy})); run-- {
				at.Y += dy
				b.set(at, Corridor)
			}
		}
	}
	for i := range seams - 1 {
		upper, lower := stopes[i], stopes[i+1]
		halfway := between(b.dice, 1, 2)
		for _, pair := range [][2]Point{{upper[0], lower[0]}, {upper[halfway], lower[halfway]}, {upper[len(upper)-1], lower[len(lower)-1]}} {
			for p := range ray(pair[0], pair[1], pair[0].Distance(pair[1])) {
				b.set(p, Corridor)
			}
		}
	}
	shaft := stopes[1][0]
	for _, heart := range slices.Concat(stopes[:]...) {
		stope := about(heart, 1)
		b.fill(stope, Floor)
		b.fill(about(b.anywhereIn(stope), 1), Floor)
		if heart.X > shaft.X {
			b.rooms = append(b.rooms, &room{rect: stope})
		}
	}
	b.arriveAt(shaft)
	b.leaveAt(b.remotest())
}

// shakeRoof counts a blow, and now and then loosens the roof over both fighters.
func shakeRoof(w *world, o occasion) bool {
	if !o.tick() {
		return false
	}
	for _, p := range []Point{o.who.At, o.other.At} {
		if !slices.ContainsFunc(w.floor.Falls, func(fall patch) bool { return fall.At == p }) {
			w.floor.Falls = append(w.floor.Falls, patch{p, 2})
		}
	}
	return true
}

// dropRoof lets loose rock fall. It counts only the turns after which the hero
// acts, so however slow, the hero has one action in which to step aside.
func (w *world) dropRoof() {
	f := w.floor
	if len(f.Falls) == 0 || w.Hero.Energy < actionCost {
		return
	}
	var fallen []Point
	f.Falls = age(f.Falls, func(p Point) { fallen = append(fallen, p) })
	for _, p := range fallen {
		if f.terrain(p) == Floor {
			f.set(p, Rubble)
		}
		switch c := w.creatureAt(p); {
		case c == nil:
		case c.isHero():
			w.hurt(c, c.maxHP()*fallOnHero/100, harm{what: HarmRockfall})
		default:
			w.hurt(c, (c.maxHP()*fallOnFoe+99)/100, harm{what: HarmRockfall})
		}
	}
}
