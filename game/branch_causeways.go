package game

import "slices"

// The Causeways: islands in lava, where every blow is a shove.

var causeways = branchPlan(floorPlan{noun: "floor.causeways", theme: Causeways, build: buildCauseways,
	prize: "RT", monsters: 4, minDepth: 5})

var causewaysRule = perk{noun: causeways.noun, figures: []any{"N", bracedTurns},
	mods: modifiers{statSmashes: plus(1)}, foeMods: modifiers{statSmashes: plus(1)},
}

// buildCauseways splits a lake of lava into Voronoi cells, keeps the middle of each
// as an island, and bridges neighbours.
func buildCauseways(b *builder) {
	const pitch, shoreSquared = 10, 22
	isles := rect{Max: Point{4, 2}}
	lake := middle(Point{isles.Max.X*pitch + 2, isles.Max.Y*pitch + 2})
	b.bedrock()
	b.fill(lake, Lava)
	var hearts []Point
	for isle := range isles.cells() {
		hearts = append(hearts, b.anywhereIn(about(lake.Min.Add(Point{isle.X*pitch + 6, isle.Y*pitch + 6}), 1)))
	}
	byDistance := slices.Clone(hearts)
	for p := range lake.grown(-1).cells() {
		slices.SortFunc(byDistance, func(x, y Point) int { return p.squaredDistance(x) - p.squaredDistance(y) })
		own, other := p.squaredDistance(byDistance[0]), p.squaredDistance(byDistance[1])
		if own <= shoreSquared-b.dice.IntN(6) && other-own > shoreSquared {
			b.set(p, Floor)
		}
	}
	bridge := func(from, to Point) {
		for p := range ray(from, to, from.Distance(to)) {
			if b.terrain(p) == Lava {
				b.set(p, Scorched)
			}
		}
	}
	unbridged := b.dice.IntN(isles.Max.X)
	for i, heart := range hearts {
		if i%isles.Max.X > 0 {
			bridge(hearts[i-1], heart)
		}
		if i >= isles.Max.X && i%isles.Max.X != unbridged {
			bridge(hearts[i-isles.Max.X], heart)
		}
	}
	row := b.dice.IntN(2)
	b.arriveAt(hearts[row*isles.Max.X])
	b.leaveAt(hearts[(2-row)*isles.Max.X-1])
}
