package game

// tuning is the figures that an edition sets for itself.
type tuning struct {
	levelHealth   int // comes with every level
	firstLevelXP  int
	xpPerLevel    int
	potionPercent int // of full health
	mendingTurns  int // to regain a whole bar of health
	baseNoise     int // how far sleepers hear the hero walk
	sneakFactor   int
	impactDamage  int
	lavaDamage    int
	spreadChance  int // percent, each turn, for each flammable neighbour of a fire
	floorScore    int
	crownScore    int
	parTurns      int
	heatPercent   int // added to the score for each heat
	// seasoning is what a monster gains for each floor below its first, so that
	// no armour makes a floor's own monsters harmless.
	seasoning figures
	// hardening is what the common monsters gain from the depth of its floor.
	hardening [MaxDepth + 1]hardening
}

// A hardening keeps monsters in step with a hero who gathers relics.
type hardening struct {
	health int // percent of its species'
	power  int
	burn   int // what any monster loses each turn that it burns, beyond what the hero would
}

// The figures that all editions share, and that therefore never change. To give
// one another value, move it into tuning.
const (
	actionCost  = 100 // energy; a creature gains its speed each turn
	torchRadius = 8
	leastSpeed  = 25 // whatever perks make of it
	mostSpeed   = 300

	resalePercent  = 25 // of an item's price
	heavyFactor    = 2  // of a wound-up blow's power
	hungryAt       = 250
	starvingPeriod = 4 // turns for each point of health lost
	rationFood     = 650

	noticeMargin = 2  // how much farther a wanderer spots the hero
	fightNoise   = 3  // how far a blow carries
	rubbleNoise  = 7  // likewise for rubble underfoot,
	blastNoise   = 7  // an explosion,
	alarmNoise   = 16 // and an alarm or a shriek
	scentTurns   = 12 // how long a hunter follows a hero out of sight

	fleeingBreath = 6  // steps that a monster runs in sight before it turns
	companyChance = 35 // percent of monsters that are placed with the previous one

	trapNoticeRange  = 3
	trapNoticeChance = 30 // percent, each turn
	snareTurns       = 6
	bracedTurns      = 3
	burningTurns     = 3
	poisonTurns      = 4
	fireTurns        = 6
	ashTurns         = 12
)

// burnDamage is what a burning creature loses each turn.
func burnDamage(depth int) int { return 2 + depth/4 }

func (w *world) burnDamage(c *creature) int {
	if c.isHero() {
		return burnDamage(w.Depth)
	}
	return burnDamage(w.Depth) + w.rules.hardening[w.Depth].burn
}

func spikeDamage(depth int) int { return 4 + 2*depth }

// ghostFigures are those of an even-handed ghost, weapon included.
func ghostFigures(depth int) figures {
	return figures{MaxHP: 14 + 7*depth, Power: 3 + 3*depth/2, Defence: depth / 3}
}
