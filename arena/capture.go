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
	b.finder.Begin(s.fields, s.width, owner)
	for _, step := range trail {
		for d := range Direction(4) {
			beside := step.Point().Step(d)
			if !s.contains(beside) {
				continue
			}
			for _, cell := range b.finder.Region(s.index(beside)) {
				p := Point{cell % s.width, cell / s.width}
				s.give(p, owner)
				s.captured = append(s.captured, p)
			}
		}
	}
}
