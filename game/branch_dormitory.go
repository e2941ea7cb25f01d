package game

// The Dormitory: thirty sleepers, their belongings, and a bell.

const (
	bellTolls       = 5
	theftNoise      = 4
	sleepersPerWard = 5
)

// wardSize has beds along both long walls, and an aisle three steps from either.
var wardSize = Point{13, 7}

var dormitory = branchPlan(floorPlan{noun: "floor.dormitory", theme: Dormitory, build: buildDormitory, monsters: 2, ownMonsters: true})

// dormitoryLoot lies by the beds, two things to a ward.
const dormitoryLoot = "PPP$$$$???~["

var dormitoryRule = perk{noun: dormitory.noun, figures: []any{"N", bellTolls, "Noise", theftNoise}, charges: bellTolls,
	mods: modifiers{statNoise: percent(50)},
	on: triggers{onTake: func(w *world, _ occasion) bool {
		w.makeNoise(w.Hero.At, theftNoise)
		return false
	}},
	onFoe: triggers{
		onRouse: tollBell,
		onDeath: func(w *world, o occasion) bool { return o.who.Mind.State == Asleep && tollBell(w, o) },
	},
}

var sleepwalker = species{Species: Species{Key: "sleepwalker", Glyph: 'M', Hue: HueArcane, MaxHP: 7, Power: 4, Speed: 70}}

// buildDormitory lays out six wards in two rows, with a porch before the first.
func buildDormitory(b *builder) {
	pitch := wardSize.Add(Point{1, 1})
	area := middle(Point{3*pitch.X - 1, 2*pitch.Y - 1})
	loot := []byte(dormitoryLoot)
	shuffle(b.dice, loot)
	b.bedrock()
	shut := b.dice.IntN(3) // the column whose wards have no door between them
	for place := range (rect{Max: Point{3, 2}}).cells() {
		corner := area.Min.Add(Point{place.X * pitch.X, place.Y * pitch.Y})
		ward := rect{corner, corner.Add(wardSize)}
		b.fill(ward, Floor)
		if place.X > 0 {
			b.set(Point{ward.Min.X - 1, ward.centre().Y}, Door)
		}
		if place.Y > 0 && place.X != shut {
			b.set(Point{ward.centre().X, ward.Min.Y - 1}, Door)
		}
		b.makeBeds(ward, loot[:2])
		loot = loot[2:]
		aisle := rect{Point{ward.Min.X, ward.centre().Y - 1}, Point{ward.Max.X, ward.centre().Y + 2}}
		b.rooms = append(b.rooms, &room{rect: aisle})
	}
	row := b.dice.IntN(2)
	porch := Point{area.Min.X - 5, b.rooms[3*row].centre().Y}
	b.fill(rect{porch, Point{area.Min.X, porch.Y + 1}}, Corridor)
	b.set(Point{area.Min.X - 1, porch.Y}, Door)
	b.arriveAt(porch)
	last := b.rooms[3*(1-row)+2]
	b.leaveAt(Point{last.Max.X - 1, last.centre().Y})
}

// makeBeds fills most of a ward's eight beds. Loot is at the foot of one, or deeper in beside its pillow.
func (b *builder) makeBeds(ward rect, loot []byte) {
	const lightest, deepest = 4, 13
	var beds []Point
	for _, x := range []int{1, 4, 8, 11} {
		beds = append(beds, Point{ward.Min.X + x, ward.Min.Y}, Point{ward.Min.X + x, ward.Max.Y - 1})
	}
	shuffle(b.dice, beds)
	for i, bed := range beds {
		b.set(bed, Bed)
		if i < sleepersPerWard {
			b.spawn(b.rules.speciesByKey[sleepwalker.Key], bed).Mind = mind{State: Asleep, Sleep: between(b.dice, lightest, deepest)}
		}
		if i < len(loot) {
			b.draw(loot[i], bed.Add(pick(b.dice, []Point{{1, 0}, {0, sign(ward.centre().Y - bed.Y)}})))
			b.Items[len(b.Items)-1].Bait = true
		}
	}
}

// tollBell counts a sleeper that has woken or died. The last toll gets them all
// out of bed, and those nearby know why.
func tollBell(w *world, o occasion) bool {
	if o.who.Kind.Key != "sleepwalker" || o.recall().Charge == bellTolls {
		return false
	}
	if !o.charge(1) {
		return true
	}
	w.emit(Event{Kind: EventBell, At: w.Hero.At})
	for _, m := range w.floor.Monsters {
		switch {
		case m.Kind != o.who.Kind || !m.alive() || m.Mind.State != Asleep:
		case m.At.Distance(w.Hero.At) <= torchRadius:
			w.rouse(m, w.Hero.At)
		default:
			m.Mind.State, m.Mind.Sleep = Wandering, 0
		}
	}
	return false
}
