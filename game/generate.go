package game

import (
	"iter"
	"math/rand/v2"
	"slices"
)

const (
	smallestLeaf = 6 // a room with its walls
	extraLoops   = 4
	loopReach    = 28 // between the centres of the rooms that a loop joins
	loopRooms    = 5  // the fewest rooms on a loop
)

// A rect is the cells from Min up to, but not including, Max.
type rect struct {
	Min Point `json:"min"`
	Max Point `json:"max"`
}

func (r rect) size() Point   { return r.Max.Sub(r.Min) }
func (r rect) centre() Point { return Point{(r.Min.X + r.Max.X) / 2, (r.Min.Y + r.Max.Y) / 2} }

func (r rect) grown(by int) rect { return rect{r.Min.Sub(Point{by, by}), r.Max.Add(Point{by, by})} }

func (r rect) contains(p Point) bool {
	return p.X >= r.Min.X && p.X < r.Max.X && p.Y >= r.Min.Y && p.Y < r.Max.Y
}

func (r rect) cells() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(Point{x, y}) {
					return
				}
			}
		}
	}
}

// A room is the inside of a room, and its design if it has one.
type room struct {
	rect
	design *design
	joined []*room
}

// A builder makes one floor.
type builder struct {
	*floor
	seed    uint64
	heat    int
	drawn   map[*species]int
	stocked map[*itemKind]int
	dice    *rand.Rand
	rooms   []*room
	start   *room
	designs []*design // still to be given a room
}

// A blueprint is all that decides a floor.
type blueprint struct {
	seed  uint64
	depth int
	noun  Noun // empty for the usual floor of the depth
	heat  int
}

func (r *ruleset) build(from blueprint) *builder {
	if from.noun == "" && r.fork != nil { // where there is a choice and none was made, it is the first
		if choices := r.fork(from.seed, from.depth); len(choices) > 0 {
			from.noun = choices[0]
		}
	}
	b := &builder{
		floor: r.newFloor(from.depth, from.noun), seed: from.seed, heat: from.heat,
		dice: stream(from.seed, floorStream, from.depth), drawn: map[*species]int{}, stocked: map[*itemKind]int{},
	}
	if b.plan.build != nil {
		b.plan.build(b)
	} else if lair := r.drawLair(b.seed, b.Depth); lair != nil {
		b.buildLair(lair)
	} else {
		b.buildRooms()
	}
	if r.fork != nil && b.Depth < MaxDepth {
		b.placeFork(r.fork(b.seed, b.Depth+1))
	}
	for _, furnish := range r.furnish {
		furnish(b)
	}
	return b
}

// buildRooms is the usual generator: rooms by binary space partition, and corridors.
func (b *builder) buildRooms() {
	for sound := false; !sound; { // the odd partition leaves no room for a design or a loop
		b.layOut()
		sound = len(b.designs) == 0 && b.addLoops() > 0
	}
	b.hangDoors()
	for _, r := range b.rooms {
		if r.design != nil {
			b.stamp(r)
		}
	}
	b.placeStairs()
	b.decorate()
	b.populate()
}

// layOut carves the rooms and joins them, starting from solid rock.
func (b *builder) layOut() {
	b.bedrock()
	b.designs = b.rules.designs(b)
	size := b.plan.size
	corner := Point{(Width - size.X) / 2, (Height - size.Y) / 2}
	b.rooms = b.partition(rect{corner, corner.Add(size.Point)}, size.splits)
}

// partition splits an area recursively, carves a room in each leaf, and joins
// the two halves by their nearest rooms on the way back up.
func (b *builder) partition(area rect, splits int) []*room {
	if splits <= 1 && len(b.designs) > 0 && b.designs[0].grand {
		if r := b.designedRoom(area); r != nil {
			return []*room{r}
		}
	}
	first, second, ok := b.split(area)
	if splits == 0 || !ok {
		return []*room{b.carveRoom(area)}
	}
	if chance(b.dice, 50) {
		first, second = second, first
	}
	these, those := b.partition(first, splits-1), b.partition(second, splits-1)
	from, to := these[0], those[0]
	for _, this := range these {
		for _, that := range those {
			if this.centre().squaredDistance(that.centre()) < from.centre().squaredDistance(to.centre()) {
				from, to = this, that
			}
		}
	}
	b.join(from, to)
	return slices.Concat(these, those)
}

// split cuts an area across its longer side, as it looks in a terminal.
func (b *builder) split(area rect) (first, second rect, ok bool) {
	size := area.size()
	first, second = area, area
	cut := func(length int) int {
		return max(smallestLeaf, min(length*between(b.dice, 38, 62)/100, length-smallestLeaf))
	}
	switch {
	case size.X >= 2*smallestLeaf && (2*size.X > 3*size.Y || size.Y < 2*smallestLeaf):
		first.Max.X = area.Min.X + cut(size.X)
		second.Min.X = first.Max.X
	case size.Y >= 2*smallestLeaf:
		first.Max.Y = area.Min.Y + cut(size.Y)
		second.Min.Y = first.Max.Y
	default:
		return first, second, false
	}
	return first, second, true
}

func (b *builder) carveRoom(leaf rect) *room {
	if len(b.designs) > 0 && chance(b.dice, 30) {
		if r := b.designedRoom(leaf); r != nil {
			return r
		}
	}
	most, least := leaf.grown(-1).size(), smallestLeaf-2
	return b.carve(leaf, Point{
		between(b.dice, max(least, most.X/2), most.X),
		between(b.dice, max(least, most.Y/2), most.Y),
	})
}

// designedRoom carves a room for the next design, or returns nil if the leaf
// is too small.
func (b *builder) designedRoom(leaf rect) *room {
	size, most := b.designs[0].size().Add(Point{2, 2}), leaf.grown(-1).size()
	if size.X > most.X || size.Y > most.Y {
		return nil
	}
	r := b.carve(leaf, size)
	r.design, b.designs = b.designs[0], b.designs[1:]
	return r
}

func (b *builder) carve(leaf rect, size Point) *room {
	inside := leaf.grown(-1)
	corner := Point{between(b.dice, inside.Min.X, inside.Max.X-size.X), between(b.dice, inside.Min.Y, inside.Max.Y-size.Y)}
	r := &room{rect: rect{corner, corner.Add(size)}}
	for p := range r.cells() {
		b.set(p, Floor)
	}
	return r
}

// join digs an L-shaped corridor between two rooms: of the two ways round, the
// one that tears out less of any room's wall.
func (b *builder) join(from, to *room) {
	from.joined, to.joined = append(from.joined, to), append(to.joined, from)
	start, end := from.centre(), to.centre()
	ways := [][]Point{elbow(start, Point{start.X, end.Y}, end), elbow(start, Point{end.X, start.Y}, end)}
	shuffle(b.dice, ways)
	for _, p := range slices.MinFunc(ways, func(x, y []Point) int { return b.breaches(x) - b.breaches(y) }) {
		if b.terrain(p) == Wall {
			b.set(p, Corridor)
		}
	}
}

func elbow(start, corner, end Point) []Point {
	return slices.AppendSeq(slices.Collect(ray(start, corner, start.Distance(corner))), ray(corner, end, corner.Distance(end)))
}

// breaches counts the walls on a way that have open ground beside them.
func (b *builder) breaches(way []Point) int {
	count := 0
	for _, p := range way {
		if b.terrain(p) == Wall && slices.ContainsFunc(directions[:], func(d Point) bool { return b.terrain(p.Add(d)) != Wall }) {
			count++
		}
	}
	return count
}

// addLoops joins rooms that are near as the crow flies but far on foot, so that
// there is more than one way round. It returns how many it made.
func (b *builder) addLoops() int {
	var pairs [][2]*room
	for i, from := range b.rooms {
		for _, to := range b.rooms[:i] {
			if corridorLength(from, to) <= loopReach {
				pairs = append(pairs, [2]*room{from, to})
			}
		}
	}
	shuffle(b.dice, pairs)
	loops := 0
	for _, pair := range pairs {
		if loops < extraLoops && !pair[0].leadsTo(pair[1], loopRooms-2) {
			b.join(pair[0], pair[1])
			loops++
		}
	}
	return loops
}

// leadsTo reports whether goal is at most so many corridors away.
func (r *room) leadsTo(goal *room, corridors int) bool {
	return r == goal || corridors > 0 && slices.ContainsFunc(r.joined, func(next *room) bool { return next.leadsTo(goal, corridors-1) })
}

func corridorLength(from, to *room) int {
	gap := from.centre().Sub(to.centre())
	return abs(gap.X) + abs(gap.Y)
}

// hangDoors puts doors in the gaps of rooms' walls that are one cell wide.
func (b *builder) hangDoors() {
	across := func(p, d Point) bool { return b.terrain(p.Add(d)) == Wall && b.terrain(p.Sub(d)) == Wall }
	for _, r := range b.rooms {
		for p := range r.grown(1).cells() {
			if b.terrain(p) != Corridor || !across(p, Point{1, 0}) && !across(p, Point{0, 1}) {
				continue
			}
			paired := slices.ContainsFunc(directions[:], func(d Point) bool { return b.terrain(p.Add(d)) == Door })
			if !paired && (r.design != nil || chance(b.dice, b.rules.styles[b.plan.theme].doors)) {
				b.set(p, Door)
			}
		}
	}
}

// placeStairs puts the way down in the room farthest on foot from the start.
// On the last floor the Crown is fixed, so the start is farthest from it.
// A reliquary is fixed likewise, and has the stairs beside it.
func (b *builder) placeStairs() {
	plain := slices.DeleteFunc(slices.Clone(b.rooms), func(r *room) bool { return r.design != nil })
	shrine := slices.IndexFunc(b.rooms, func(r *room) bool { return r.design != nil && r.design.shrine() == Reliquary })
	switch {
	case b.Depth == MaxDepth:
		b.start = b.farthest(b.Exit, plain)
	case shrine >= 0:
		b.start = b.farthest(b.rooms[shrine].Min, plain)
		b.Exit = b.farCorner(b.rooms[shrine])
		b.set(b.Exit, StairsDown)
	default:
		b.start = pick(b.dice, plain)
		last := b.farthest(b.start.centre(), b.rooms)
		b.Exit, _ = b.nearest(last.centre(), b.vacant)
		b.set(b.Exit, StairsDown)
	}
	b.Entrance = b.start.centre()
	if b.Depth > 1 {
		b.set(b.Entrance, StairsUp)
	}
}

// farCorner returns the corner of a designed room that a walk from the start reaches last.
func (b *builder) farCorner(r *room) (last Point) {
	b.flood(b.start.centre(), func(p Point) bool {
		if (p.X == r.Min.X || p.X == r.Max.X-1) && (p.Y == r.Min.Y || p.Y == r.Max.Y-1) {
			last = p
		}
		return true
	})
	return last
}

// farthest returns the room that a walk from start enters last.
func (b *builder) farthest(start Point, rooms []*room) (last *room) {
	unvisited := slices.Clone(rooms)
	b.flood(start, func(p Point) bool {
		if i := slices.IndexFunc(unvisited, func(r *room) bool { return r.contains(p) }); i >= 0 {
			last = unvisited[i]
			unvisited = slices.Delete(unvisited, i, i+1)
		}
		return len(unvisited) > 0
	})
	return last
}

// vacant reports whether p is bare floor with nothing and nobody on it.
func (f *floor) vacant(p Point) bool {
	return f.terrain(p) == Floor && p != f.Entrance && f.monsterAt(p) == nil && f.itemAt(p) < 0 && f.trapAt(p) == Unknown
}
