package game

import "slices"

// secondHero sets what the hero can be, learn and carry.
func secondHero(r *ruleset) {
	r.kits = secondKits
	r.items = slices.Concat(slices.DeleteFunc(slices.Clone(r.items), func(k itemKind) bool { return isWeapon(&k) }),
		secondWeapons, secondConsumables, runestones())
	r.perks = slices.Concat(r.perks, threadedFirstTalents(), []perk{blowsEndConfusion})
	r.levelOffers = secondLevelOffers
	r.keepsPromises, r.edgeFollows = true, true
}

// Defence comes only at every other level of gains, as more would put the hero out of reach.
var secondGains = []*perk{vigour(10), might(2), guard(1, 3)}

// secondLevelOffers gives talents at odd levels and plain gains at even ones, so
// that neither is the price of the other.
func secondLevelOffers(w *world, level int) []*perk {
	if level%2 == 1 {
		if talents := w.draw(stream(w.Seed, offerStream, level), SortTalent, usualOffers); len(talents) > 0 {
			return talents
		}
	}
	if level%4 == 0 {
		return secondGains
	}
	return secondGains[:2]
}
