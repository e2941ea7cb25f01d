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
	r.treasuries = slices.Concat(reliquaryRooms, altarRooms, treasureRooms)
	r.designs, r.catches = secondDesigns, secondCatches
	r.bestiary = slices.Concat(r.bestiary, secondNatives)
	r.styles = maps.Clone(r.styles)
}
