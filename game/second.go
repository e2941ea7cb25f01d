package game

import "slices"

// secondEdition is the first, and then the rows of the files second_*.go. A row
// with the key of one of the first edition's takes its place.
func secondEdition() ruleset {
	r := firstEdition()
	r.edition, r.saveVersion = SecondEdition, 2
	r.heatPercent, r.hardening = 10, secondHardening
	r.xpPerLevel = secondXPPerLevel
	secondHero(&r)
	secondFoes(&r)
	secondWorld(&r)
	r.perks = slices.Concat(r.perks,
		secondTalents, secondRelics, secondAbilities, secondRunes, secondBargains,
		secondAffixes, secondHeats, secondLaws, secondFloorRules)
	return r
}
