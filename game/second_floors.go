package game

// Eight small rooms make a floor: enough to get lost in, and not to trudge through.
var (
	cramped = extent{Point{44, 24}, 3}
	roomy   = extent{Point{50, 28}, 3}
)

// secondFloors are the floors that every run passes through, by depth. They hold
// all the sure food, so that no choice of route starves a hero.
var secondFloors = map[int]floorPlan{
	1: {noun: "floor.buried_gate", theme: Streets, size: cramped, monsters: 5, awake: 35, reliquary: true, treasuries: 1,
		consumables: 2, weapons: 1, purses: 3, traps: 2, sureFinds: []string{"ration"}},
	3: {noun: "floor.drowned_crypts", theme: Crypts, size: cramped, monsters: 4, awake: 35, market: true, treasuries: 1,
		consumables: 1, armours: 1, purses: 3, traps: 3, sureFinds: []string{"ration", "healing", "whetstone"}},
	4: {noun: "floor.ossuary", theme: Crypts, size: roomy, monsters: 6, awake: 40, reliquary: true, altar: true, treasuries: 1,
		consumables: 2, weapons: 1, runestones: 1, purses: 3, traps: 4, sureFinds: []string{"ration"}},
	6: {noun: "floor.smouldering_stacks", theme: Archive, size: cramped, monsters: 4, awake: 40, market: true, treasuries: 1,
		consumables: 2, weapons: 1, armours: 1, purses: 3, traps: 3, sureFinds: []string{"ration", "whetstone"}},
	8: {noun: "floor.court_of_ash", theme: Furnace, size: cramped, monsters: 4, awake: 40, market: true,
		consumables: 2, purses: 2, traps: 3},
}

// secondDesigns deals each floor its rooms from decks that the seed has shuffled.
// It deals to the floors above first, so that no run meets a room twice.
func secondDesigns(b *builder) (hand []*design) {
	deck := make([]*design, len(b.rules.treasuries))
	for i := range deck {
		deck[i] = &b.rules.treasuries[i]
	}
	shuffle(stream(b.seed, designStream, 0), deck)
	for depth := 1; depth <= b.Depth; depth++ {
		plan := &b.rules.floors[depth]
		if hand = nil; depth == b.Depth {
			plan = b.plan
		}
		deal := func(shrine Terrain) {
			for i, d := range deck {
				if d != nil && d.shrine() == shrine && depth >= d.minDepth && depth <= d.maxDepth {
					hand, deck[i] = append(hand, d), nil
					return
				}
			}
		}
		if plan.reliquary {
			deal(Reliquary)
		}
		if plan.altar {
			deal(Altar)
		}
		for range plan.treasuries {
			deal(Unknown)
		}
	}
	if b.plan.market {
		hand = append(hand, &market)
	}
	return hand
}
