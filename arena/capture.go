package arena

// capture turns the owner's band, and all that it encloses, into territory.
//
// A territory never has a hole: each capture fills its own, and what the other
// player takes is joined to ground that already reaches the edge. So a region
// enclosed now lies beside the band, and only those regions are searched.
func (b *Board) capture(owner Player) {
	s := b.s
	trail := s.trails[owner.Index()]
	s.trails[owner.Index()] = trail[:0]
	for _, step := range trail {
		s.bands[s.index(step.Point())] = Nobody
		s.give(step.Point(), owner)
		s.captured = append(s.captured, step.Point())
	}
	b.flood.begin(len(s.fields))
	for _, step := range trail {
		for d := range Direction(4) {
			region := b.flood.enclosed(s, step.Point().Step(d), owner)
			for _, p := range region {
				s.give(p, owner)
			}
			s.captured = append(s.captured, region...)
		}
	}
}

// flood is the scratch memory of a board's searches for enclosed regions.
type flood struct {
	visitedBy     []uint64 // per cell, the number of the last search that came by
	first, latest uint64   // the numbers of this capture's searches
	region, stack []Point
}

// begin forgets what the searches of earlier captures found.
func (f *flood) begin(cells int) {
	if f.visitedBy == nil {
		f.visitedBy = make([]uint64, cells)
	}
	f.first = f.latest + 1
}

// enclosed returns the region around from that owner does not own, or nothing
// if it touches the edge. The result is valid until the next call, by which
// time it must have been given to owner.
//
// The search is depth first, so in the open it runs straight to the edge, or to
// the track of an earlier search that did, and stops there.
func (f *flood) enclosed(s *state, from Point, owner Player) []Point {
	if !s.contains(from) || s.fields[s.index(from)] == owner || f.visitedBy[s.index(from)] >= f.first {
		return nil
	}
	f.latest++
	f.visitedBy[s.index(from)] = f.latest
	f.region, f.stack = f.region[:0], append(f.stack[:0], from)
	for len(f.stack) > 0 {
		p := f.stack[len(f.stack)-1]
		f.stack = f.stack[:len(f.stack)-1]
		if p.X == 0 || p.Y == 0 || p.X == s.width-1 || p.Y == s.height-1 {
			return nil
		}
		f.region = append(f.region, p)
		for d := range Direction(4) {
			next := p.Step(d)
			cell := s.index(next)
			if s.fields[cell] == owner || f.visitedBy[cell] == f.latest {
				continue
			}
			if f.visitedBy[cell] >= f.first {
				return nil
			}
			f.visitedBy[cell] = f.latest
			f.stack = append(f.stack, next)
		}
	}
	return f.region
}
