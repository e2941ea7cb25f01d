package game

// A style is the character of a theme.
type style struct {
	doors    int     // percent of doorways that have one
	columns  Terrain // what holds up a large room
	features []feature
}

// A feature is a patch of terrain that some of the rooms have.
type feature struct {
	terrain Terrain
	chance  int // percent of rooms
	size    int // steps of the random walk that lays it
}

// largeRoom is the least size of a room with columns.
var largeRoom = Point{9, 6}

func (b *builder) decorate() {
	look := b.rules.styles[b.plan.theme]
	for _, r := range b.rooms {
		if r.design != nil {
			continue
		}
		if size := r.size(); size.X >= largeRoom.X && size.Y >= largeRoom.Y {
			b.raiseColumns(r, look.columns)
		}
		for _, f := range look.features {
			if chance(b.dice, f.chance) {
				b.spill(r, f)
			}
		}
	}
}

// raiseColumns sets two rows of columns, mirrored about the room's middle.
// Shelves run on into short stacks.
func (b *builder) raiseColumns(r *room, column Terrain) {
	inner := r.grown(-1)
	for offset := 1; 2*offset < inner.size().X-1; offset++ {
		if isPost := offset%3 == 1; !isPost && (column != Shelf || offset%3 == 0) {
			continue
		}
		for _, y := range []int{inner.Min.Y, inner.Max.Y - 1} {
			b.lay(Point{inner.Min.X + offset, y}, column)
			b.lay(Point{inner.Max.X - 1 - offset, y}, column)
		}
	}
}

// spill lays a feature along a random walk. What is solid keeps off the walls,
// and so out of doorways.
func (b *builder) spill(r *room, f feature) {
	area := r.rect
	if !f.terrain.Walkable() {
		area = r.grown(-1)
	}
	p := b.anywhereIn(area)
	for range f.size {
		b.lay(p, f.terrain)
		if next := p.Add(directions[2*b.dice.IntN(4)]); area.contains(next) {
			p = next
		}
	}
}

func (b *builder) anywhereIn(area rect) Point {
	return Point{between(b.dice, area.Min.X, area.Max.X-1), between(b.dice, area.Min.Y, area.Max.Y-1)}
}

// lay puts terrain on a vacant cell, unless that might cut the floor in two.
func (b *builder) lay(p Point, t Terrain) {
	if b.vacant(p) && (t.Walkable() || b.bypassable(p)) {
		b.set(p, t)
	}
}

// bypassable reports whether the safe neighbours of p form one unbroken arc, so
// that any way through p can go round it instead.
func (b *builder) bypassable(p Point) bool {
	safe := func(i int) bool {
		q := p.Add(directions[i%len(directions)])
		return b.terrain(q).Walkable() && b.trapAt(q) == Unknown
	}
	arcs := 0
	for i := range directions {
		if !safe(i) && safe(i+1) {
			arcs++
		}
	}
	return arcs == 1 || arcs == 0 && safe(0)
}
