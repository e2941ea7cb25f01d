package game

import "slices"

// secondHero sets what the hero can be, learn and carry.
func secondHero(r *ruleset) {
	r.kits = slices.Concat(r.kits, secondKits)
	r.items = slices.Concat(r.items, secondItems)
}
