package game

// firstEdition is the rules of the first release. Neither they nor the tables
// in the files first_*.go ever change: golden runs hold them.
func firstEdition() ruleset {
	return ruleset{
		edition: FirstEdition, saveVersion: 1,
		tuning: tuning{
			levelHealth: 2, firstLevelXP: 40, xpPerLevel: 25,
			potionPercent: 40, mendingTurns: 200, baseNoise: 4, sneakFactor: 2,
			impactDamage: 3, lavaDamage: 14, spreadChance: 55,
			floorScore: 250, crownScore: 5000, parTurns: 10000,
			seasoning: figures{MaxHP: 2, Power: 1},
		},
		hero: firstHero, bestiary: firstBestiary, items: firstItems, kits: firstKits, perks: firstTalents,
		floors: firstFloors, styles: firstStyles, treasuries: firstTreasuries,
		levelOffers: firstLevelOffers, designs: firstDesigns,
	}
}
