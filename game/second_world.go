package game

import "slices"

// secondWorld sets the floors, and the ways between them.
func secondWorld(r *ruleset) {
	r.branches = secondBranches
	r.treasuries = slices.Concat(r.treasuries, secondRooms)
}
