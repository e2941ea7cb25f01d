package game

import "slices"

// drawLair returns the seed's lair for a depth, or nil if that has none.
func (r *ruleset) drawLair(seed uint64, depth int) *lairPlan {
	var pool []*lairPlan
	for i := range r.lairs {
		if r.lairs[i].depth == depth {
			pool = append(pool, &r.lairs[i])
		}
	}
	if len(pool) == 0 {
		return nil
	}
	return pick(stream(seed, lairStream, depth), pool)
}

// buildLair is buildRooms with an arena to the east, at a dead end, so that to enter it is a choice.
func (b *builder) buildLair(plan *lairPlan) {
	arena := Point{len(plan.rows[0]), len(plan.rows)}
	size := Point{min(b.plan.size.X, Width-arena.X-lairApproach), b.plan.size.Y}
	corner := Point{(Width - size.X - lairApproach - arena.X) / 2, (Height - size.Y) / 2}
	for sound := false; !sound; {
		b.bedrock()
		b.designs = slices.DeleteFunc(b.rules.designs(b), func(d *design) bool { return d.grand })
		b.rooms = b.partition(rect{corner, corner.Add(size)}, b.plan.size.splits)
		sound = len(b.designs) == 0
	}
	b.addLoops()
	plain := slices.DeleteFunc(slices.Clone(b.rooms), func(r *room) bool { return r.design != nil })
	porch := slices.MaxFunc(plain, func(x, y *room) int { return x.Max.X - y.Max.X }).centre()
	top := max(0, min(porch.Y-arena.Y/2, Height-arena.Y))
	b.raiseLair(plan, Point{corner.X + size.X + lairApproach, top})
	before := b.Lair.gate().Sub(Point{1, 0})
	bend := before.Sub(Point{1, 0})
	for _, p := range append(elbow(porch, Point{bend.X, porch.Y}, bend), before) {
		if b.terrain(p) == Wall {
			b.set(p, Corridor)
		}
	}
	b.hangDoors()
	for _, r := range b.rooms {
		if r.design != nil {
			b.stamp(r)
		}
	}
	b.start = b.farthest(before, plain)
	b.Entrance = b.start.centre()
	b.set(b.Entrance, StairsUp)
	b.decorate()
	b.populate()
}

// raiseLair lays out an arena with its boss asleep.
func (f *floor) raiseLair(plan *lairPlan, corner Point) {
	area := rect{corner, corner.Add(Point{len(plan.rows[0]), len(plan.rows)})}
	f.Lair = &lair{plan: plan, Noun: plan.noun, Area: area.grown(-1)}
	f.Sites = append(f.Sites, site{Noun: plan.noun, Name: plan.noun.english(), Area: f.Lair.Area})
	for p := range area.cells() {
		f.set(p, f.Lair.drawn(p))
		if f.terrain(p) == StairsDown {
			f.Exit = p
		}
	}
	for _, p := range f.Lair.cells('&') {
		f.Exit, f.Items = p, append(f.Items, lyingItem{item: f.rules.newItem("crown"), At: p})
	}
	for _, p := range f.Lair.cells('B') {
		m := f.spawn(f.rules.speciesByKey[plan.boss], p)
		if m.Mind = (mind{State: Asleep, Sleep: 1}); plan.aspect != "" {
			m.take(f.rules.perksByNoun[plan.aspect])
		}
	}
}
