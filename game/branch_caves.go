package game

// The Brood Caves: eggs that hatch while they can see the hero.

const (
	clutches      = 5
	eggsInAClutch = 3
)

var caves = branchPlan(floorPlan{noun: "floor.brood_caves", theme: Caves, build: buildCaves, prize: "{", monsters: 3})

var cavesRule = perk{noun: caves.noun, mods: modifiers{statNoise: percent(200)}}

var (
	egg = species{Species: Species{Key: "egg", Glyph: '9', Hue: HuePoison, MaxHP: 1, Speed: 100, XP: 2},
		knacks: []Noun{"knack.hatching"}}
	broodling = species{Species: Species{Key: "broodling", Glyph: 'v', Hue: HuePoison, MaxHP: 4, Power: 3, Speed: 130, XP: 2}}
)

// hatching makes an egg's waking its end. Until then it stays as frail as its row.
var hatching = perk{noun: "knack.hatching", on: triggers{
	onSpawn: func(_ *world, o occasion) bool {
		o.who.Gains = figures{}
		return false
	},
	onRouse: func(w *world, o occasion) bool {
		o.who.Wounds = o.who.maxHP()
		w.unleash("broodling", o.who.At)
		return true
	},
}}

// buildCaves smooths noise into caves with a cellular automaton, until one is large enough.
func buildCaves(b *builder) {
	const rockChance, smoothings, leastOpen = 45, 4, 380
	area := middle(Point{42, 22})
	for open := 0; open < leastOpen; {
		b.bedrock()
		for p := range area.cells() {
			if !chance(b.dice, rockChance) {
				b.set(p, Floor)
			}
		}
		for range smoothings {
			b.smooth(area)
		}
		open = b.arriveAt(Point{area.Min.X + 4, between(b.dice, area.Min.Y+4, area.Max.Y-5)})
	}
	b.leaveAt(b.remotest())
	nests := b.dice.Perm(len(b.rooms))
	for i := range clutches {
		nest := b.spotIn(b.rooms[nests[i%len(nests)]])
		if i == 0 { // close enough to show the rule at once
			nest, _ = b.nearest(b.Entrance, func(p Point) bool { return b.vacant(p) && p.Distance(b.Entrance) >= torchRadius-1 })
		}
		for range eggsInAClutch {
			b.spawn(b.rules.speciesByKey[egg.Key], b.vacantNear(nest)).Mind = mind{State: Asleep, Sleep: between(b.dice, 5, 11)}
		}
	}
}

// smooth makes each cell like most of the nine about it.
func (b *builder) smooth(area rect) {
	before := *b.Ground
	for p := range area.cells() {
		rock := 0
		for q := range about(p, 1).cells() {
			if before[q.Index()].Terrain() == Wall {
				rock++
			}
		}
		if b.set(p, Floor); rock >= 5 {
			b.set(p, Wall)
		}
	}
}
