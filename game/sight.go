package game

import (
	"iter"
	"slices"
)

const (
	sightSide    = 2*torchRadius + 1
	sightSquared = torchRadius*torchRadius + torchRadius // a rounder disc than the radius squared
	shadowyRange = 2
)

// sight is the field of view from one cell.
type sight struct {
	origin Point
	light  [sightSide * sightSide]uint8 // about origin; 0 is out of sight
}

// index returns the place of p in light, or -1 beyond the torch.
func (s *sight) index(p Point) int {
	if p.Distance(s.origin) > torchRadius {
		return -1
	}
	return lightIndex(p.Sub(s.origin))
}

// lightIndex returns the place in light of an offset within the torch's reach.
func lightIndex(offset Point) int { return (offset.Y+torchRadius)*sightSide + offset.X + torchRadius }

// lit yields each visible cell with its light.
func (s *sight) lit() iter.Seq2[Point, uint8] {
	return func(yield func(Point, uint8) bool) {
		corner := s.origin.Sub(Point{torchRadius, torchRadius})
		for y := range sightSide {
			for x, light := range s.light[y*sightSide:][:sightSide] {
				if light > 0 && !yield(corner.Add(Point{x, y}), light) {
					return
				}
			}
		}
	}
}

func (s *sight) includes(p Point) bool {
	i := s.index(p)
	return i >= 0 && s.light[i] > 0
}

// An octant maps a scan's columns and rows to steps on the floor.
type octant struct{ column, row Point }

var octants = [8]octant{
	{Point{1, 0}, Point{0, 1}}, {Point{-1, 0}, Point{0, 1}},
	{Point{1, 0}, Point{0, -1}}, {Point{-1, 0}, Point{0, -1}},
	{Point{0, 1}, Point{1, 0}}, {Point{0, -1}, Point{1, 0}},
	{Point{0, 1}, Point{-1, 0}}, {Point{0, -1}, Point{-1, 0}},
}

// A slope is an exact fraction, columns over rows, so that every machine sees
// the same cells.
type slope struct{ columns, rows int }

func (a slope) below(b slope) bool { return a.columns*b.rows < b.columns*a.rows }

// cast fills s by recursive shadowcasting. Whatever blocks is itself seen.
func (s *sight) cast(origin Point, blocks func(Point) bool) {
	*s = sight{origin: origin}
	s.light[s.index(origin)] = MaxLight
	for _, o := range octants {
		s.scan(o, 1, slope{0, 1}, slope{1, 1}, blocks)
	}
}

// scan lights one row of an octant between two slopes, and recurses behind
// each run of clear cells. A cell spans the slopes of its middle line, so a
// pillar's shadow is no wider than it must be.
func (s *sight) scan(o octant, row int, low, high slope, blocks func(Point) bool) {
	if row > torchRadius || !low.below(high) {
		return
	}
	inClear := false
	for column := 0; column <= row; column++ {
		left, right := slope{2*column - 1, 2 * row}, slope{2*column + 1, 2 * row}
		if !low.below(right) {
			continue
		}
		if !left.below(high) {
			break
		}
		offset := Point{column*o.column.X + row*o.row.X, column*o.column.Y + row*o.row.Y}
		p := s.origin.Add(offset)
		if squared := column*column + row*row; squared <= sightSquared && p.Inside() {
			s.light[lightIndex(offset)] = torchLight[squared]
		}
		blocked := blocks(p)
		if blocked && inClear {
			s.scan(o, row+1, low, left, blocks)
		}
		if !blocked && !inClear && low.below(left) {
			low = left
		}
		inClear = !blocked
	}
	if inClear {
		s.scan(o, row+1, low, high, blocks)
	}
}

// narrow puts out the light beyond a radius.
func (s *sight) narrow(radius int) {
	if radius >= torchRadius {
		return
	}
	for p := range s.lit() {
		if p.squaredDistance(s.origin) > radius*radius+radius {
			s.light[s.index(p)] = 0
		}
	}
}

// torchLight maps a squared distance to its band of light.
var torchLight = func() (levels [sightSquared + 1]uint8) {
	outerEdges := [MaxLight]int{sightSquared, 53, 37, 22, 12, 5}
	for level, edge := range outerEdges {
		for squared := range edge + 1 {
			levels[squared] = uint8(level + 1)
		}
	}
	return levels
}()

// look recomputes the hero's sight, and remembers what is in it.
func (w *world) look() {
	f := w.floor
	if still := w.stillPoint(); still == (stillPoint{}) || still != w.castFrom {
		w.castFrom = still
		w.castSight()
		w.sight.narrow(w.sightRadius())
	}
	for p := range w.sight.lit() {
		f.Memory[p.Index()] = f.Ground[p.Index()] & cellTerrain
	}
	for i := range f.Items {
		if w.sight.includes(f.Items[i].At) {
			f.Items[i].Seen = true
		}
	}
	if grave := f.Grave; grave != nil && !grave.Seen && w.sight.includes(grave.At) {
		grave.Seen = true
		w.milestone(Event{Kind: EventGrave, TargetNoun: Named(grave.Name), At: grave.At})
	}
}

func (w *world) sightRadius() int { return max(1, w.heroFigure(statSight, torchRadius)) }
func (w *world) seesHidden() bool { return w.heroFigure(statSeesHidden, 0) > 0 }

func (w *world) castSight() {
	f, ashBlocks := w.floor, !w.seesHidden()
	w.sight.cast(w.Hero.At, func(p Point) bool {
		cell := f.at(p)
		if ashBlocks && cell.Ash() {
			return true
		}
		return cell.Terrain().Opaque() && (cell.Terrain() != Door || f.monsterAt(p) == nil)
	})
}

// A stillPoint is the hero's place while only walls and shut doors block sight,
// so that the same point has the same view. That spares most casts.
type stillPoint struct {
	depth  int
	at     Point
	radius int
}

// stillPoint is zero while ash, or a monster in a door, is near enough to alter the view.
func (w *world) stillPoint() stillPoint {
	f := w.floor
	near := func(p Point) bool { return p.Distance(w.Hero.At) <= torchRadius }
	inDoor := func(m *creature) bool { return near(m.At) && f.terrain(m.At) == Door }
	if slices.ContainsFunc(f.Clouds, func(cloud patch) bool { return near(cloud.At) }) || slices.ContainsFunc(f.Monsters, inDoor) {
		return stillPoint{}
	}
	return stillPoint{w.Depth, w.Hero.At, w.sightRadius()}
}

// reshape changes terrain in a way that may change what the hero sees.
func (w *world) reshape(p Point, t Terrain) {
	w.floor.set(p, t)
	w.castFrom = stillPoint{}
}

func (w *world) heroHidden() bool { return w.floor.at(w.Hero.At).Ash() }

// heroSees reports whether a living monster is visible.
func (w *world) heroSees(m *creature) bool {
	return w.sight.includes(m.At) && m.alive() && w.makesOut(m)
}

// makesOut reports whether the hero would see a monster whose cell is in sight.
func (w *world) makesOut(m *creature) bool {
	distance := m.At.Distance(w.Hero.At)
	hidden := w.floor.at(m.At).Ash() || m.is(shadowy) && distance > shadowyRange
	return !hidden || distance == 1 || w.seesHidden()
}

// seesHero reports whether a monster sees the hero. It must stand in the
// hero's own sight, so nothing attacks from where the hero could not look.
func (w *world) seesHero(m *creature) bool {
	distance := m.At.Distance(w.Hero.At)
	if distance == 1 {
		return true
	}
	if !w.sight.includes(m.At) {
		return false
	}
	for p := range ray(m.At, w.Hero.At, distance) {
		if w.floor.at(p).Ash() {
			return false
		}
	}
	return true
}
