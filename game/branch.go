package game

import "slices"

// What the generators of branches share. Each is in a file branch_*.go with its
// floor's plan and rule, and goes from bedrock, through arriveAt, to leaveAt.

// branchPlan completes the row of a branch with the finds that they all have.
func branchPlan(plan floorPlan) floorPlan {
	plan.sureFinds = append(plan.sureFinds, "whetstone")
	plan.consumables, plan.purses, plan.awake = plan.consumables+2, plan.purses+3, 40
	return plan
}

// middle is the area of a size in the middle of the map.
func middle(size Point) rect {
	corner := Point{(Width - size.X) / 2, (Height - size.Y) / 2}
	return rect{corner, corner.Add(size)}
}

// about is the square of cells within a distance of p.
func about(p Point, distance int) rect { return rect{p, p.Add(Point{1, 1})}.grown(distance) }

func (b *builder) fill(area rect, t Terrain) {
	for p := range area.cells() {
		b.set(p, t)
	}
}

func (b *builder) bedrock() { b.fill(rect{Max: Point{Width, Height}}, Wall) }

// arriveAt clears the ground about the entrance, and walls up whatever cannot be
// reached from it. It returns how many cells can.
func (b *builder) arriveAt(entrance Point) (open int) {
	const elbowRoom = 4 // no monster starts as near as this
	b.Entrance, b.start = entrance, &room{rect: about(entrance, elbowRoom)}
	b.fill(about(entrance, 1), Floor)
	b.set(entrance, StairsUp)
	var reached [Width * Height]bool
	b.flood(entrance, func(p Point) bool {
		reached[p.Index()] = true
		open++
		return true
	})
	for i, cell := range b.Ground {
		if cell.Terrain().Walkable() && !reached[i] {
			b.Ground[i] = Cell(Wall)
		}
	}
	return open
}

// remotest returns the vacant cell with open ground all round it that is farthest on foot from the entrance.
func (b *builder) remotest() (last Point) {
	b.flood(b.Entrance, func(p Point) bool {
		if b.vacant(p) && b.openAround(p) {
			last = p
		}
		return true
	})
	return last
}

// leaveAt puts the stairs down and the prize beside them, so that nobody walks
// back for either. Then it decorates and fills the floor.
func (b *builder) leaveAt(exit Point) {
	b.Exit = exit
	b.set(exit, StairsDown)
	for _, letter := range []byte(b.plan.prize) {
		at, _ := b.nearest(exit, func(p Point) bool { return b.vacant(p) && p.Distance(exit) > 1 })
		b.draw(letter, at)
	}
	if b.rooms == nil {
		b.rooms = b.quarters()
	}
	b.decorate()
	b.populate()
}

// quarters stand for rooms on a floor that has none: the squares of a grid that
// have open ground, and are clear of the entrance.
func (b *builder) quarters() (rooms []*room) {
	const side, leastOpen = 6, 10
	for corner := range (rect{Max: Point{Width / side, Height / side}}).cells() {
		corner = Point{corner.X * side, corner.Y * side}
		square := rect{corner, corner.Add(Point{side, side})}
		cells := slices.Collect(square.cells())
		if !slices.ContainsFunc(cells, b.start.contains) && countWhere(cells, b.vacant) >= leastOpen {
			rooms = append(rooms, &room{rect: square})
		}
	}
	return rooms
}

func countWhere[T any](all []T, wanted func(T) bool) (count int) {
	for _, one := range all {
		if wanted(one) {
			count++
		}
	}
	return count
}

// addNatives puts monsters of the branch's own in rooms of their own, as far as those go, and returns them.
func (b *builder) addNatives(key string, count int) []*creature {
	order := b.dice.Perm(len(b.rooms))
	for i := range count {
		b.addMonster(b.rules.speciesByKey[key], b.spotIn(b.rooms[order[i%len(order)]]), false)
	}
	return b.Monsters[len(b.Monsters)-count:]
}

// find returns the first cell of a terrain.
func (f *floor) find(t Terrain) (Point, bool) {
	i := slices.IndexFunc(f.Ground[:], func(c Cell) bool { return c.Terrain() == t })
	return PointAt(max(0, i)), i >= 0
}

// reveal changes a cell, and lets the hero know of it from any distance.
func (f *floor) reveal(p Point, t Terrain) {
	f.set(p, t)
	f.Memory[p.Index()] = Cell(t)
}

// unlock opens the floor's locked reliquary, if it has one.
func (w *world) unlock() {
	if at, found := w.floor.find(LockedReliquary); found {
		w.floor.reveal(at, Reliquary)
		w.emit(Event{Kind: EventUnlocked, At: at})
	}
}
