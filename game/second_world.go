package game

import (
	"maps"
	"slices"
)

// secondWorld sets the floors, and the ways between them.
func secondWorld(r *ruleset) {
	for depth, plan := range secondFloors {
		r.floors[depth] = plan
	}
	r.branches, r.fork = slices.Concat(relicBranches, otherBranches), secondFork
	r.treasuries = slices.Concat(reliquaryRooms, altarRooms, treasureRooms)
	r.designs, r.catches = secondDesigns, secondCatches
	r.bestiary = slices.Concat(r.bestiary, natives(watcher, lamprey, sleepwalker, egg, broodling, duneArcher, cutpurse))
	r.styles = maps.Clone(r.styles)
	maps.Copy(r.styles, branchStyles)
}

// The branches, by whether their prize is a relic.
var (
	relicBranches = []floorPlan{cistern, library, catacomb, pit, caves}
	otherBranches = []floorPlan{dormitory, mine, dunes, causeways, bazaar}
)

// secondFloorRules are the branches' rules, and the knacks of their monsters.
var secondFloorRules = []perk{
	cisternRule, libraryRule, catacombRule, pitRule, cavesRule, dormitoryRule, mineRule, dunesRule, causewaysRule, bazaarRule,
	native, swimmer, hatching,
}

var branchStyles = map[Theme]style{
	Cistern:   {features: []feature{{Pillar, 50, 1}}},
	Dormitory: {features: []feature{{Rubble, 50, 2}, {AshDrift, 50, 1}}},
	Catacomb:  {features: []feature{{Rubble, 30, 2}}},
	Caves:     {features: []feature{{Tinder, 40, 14}, {Pillar, 60, 1}, {Water, 15, 8}}},
	Mine:      {features: []feature{{Rubble, 50, 3}, {Pillar, 60, 1}, {Brazier, 20, 1}}},
	Causeways: {features: []feature{{Statue, 45, 1}}},
	Dunes:     {features: []feature{{AshDrift, 50, 2}, {Statue, 25, 1}, {Scorched, 40, 10}}},
	Bazaar:    {features: []feature{{Brazier, 35, 1}}},
}

// forkDepths are the floors that the hero chooses, on the floor above.
var forkDepths = []int{2, 5, 7}

// secondFork deals a run six different branches. One fork sets a relic against
// something else, one has a relic either way, and one has none: with the four
// that every run finds, that makes five or six.
func secondFork(seed uint64, depth int) (below []Noun) {
	if !slices.Contains(forkDepths, depth) {
		return nil
	}
	dice := stream(seed, forkStream, 0)
	decks := [2][]floorPlan{slices.Clone(relicBranches), slices.Clone(otherBranches)}
	shuffle(dice, decks[0])
	shuffle(dice, decks[1])
	hands := [][2]int{{0, 1}, {0, 0}, {1, 1}}
	shuffle(dice, hands)
	for i, at := range forkDepths[:slices.Index(forkDepths, depth)+1] {
		below = nil
		for _, deck := range hands[i] {
			top := slices.IndexFunc(decks[deck], func(plan floorPlan) bool { return plan.minDepth <= at })
			below = append(below, decks[deck][top].noun)
			decks[deck] = slices.Delete(decks[deck], top, top+1)
		}
		shuffle(dice, below)
	}
	return below
}
