package game

import "slices"

// secondFoes sets what the hero is up against.
func secondFoes(r *ruleset) {
	r.bestiary = slices.Concat(r.bestiary, secondBestiary, secondBosses)
	r.perks = slices.Concat(r.perks, secondKnacks, bossKnacks, kingAspects)
	r.attacks, r.lairs, r.lastingWounds = secondAttacks, secondLairs, true
	r.furnish = append(r.furnish, (*builder).addSquads, (*builder).promoteElites)
}
