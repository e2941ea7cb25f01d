package game

import "slices"

// secondFoes sets what the hero is up against.
func secondFoes(r *ruleset) {
	r.bestiary = slices.Concat(r.bestiary, secondBestiary)
}
