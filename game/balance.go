package game

// The figures of the rules. The rest of the balance is in the tables below and
// in those of monsters.go, items.go and talents.go.
const (
	actionCost  = 100 // energy; a creature gains its speed each turn
	torchRadius = 8

	levelHealth     = 2 // comes with every level
	greatPeriod     = 4 // levels from one great level to the next
	firstGreatLevel = 3
	potionPercent   = 40 // of full health
	resalePercent   = 25 // of an item's price
	firstLevelXP    = 40
	xpPerLevel      = 25
	sneakFactor     = 2
	heavyFactor     = 2   // of a wound-up blow's power
	mendingTurns    = 200 // to regain a whole bar of health
	hungryAt        = 250
	starvingPeriod  = 4 // turns for each point of health lost
	rationFood      = 650

	baseNoise    = 4  // how far sleepers hear the hero walk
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
	impactDamage     = 3
	lavaDamage       = 14
	burningTurns     = 3
	poisonTurns      = 4
	fireTurns        = 6
	spreadChance     = 55 // percent, each turn, for each flammable neighbour
	ashTurns         = 12

	floorScore = 250
	crownScore = 5000
	parTurns   = 10000
)

// The plain gains. Defence comes only at great levels, as more would put the
// hero out of reach. There the others are doubled, so that it is still a choice.
var (
	usualGains = []gain{vigour(6), might(1)}
	greatGains = []gain{vigour(12), might(2), guard(1, 4)}
)

// burnDamage is what a burning creature loses each turn.
func burnDamage(depth int) int { return 2 + depth/4 }

func spikeDamage(depth int) int { return 4 + 2*depth }

// seasoning is what a monster gains by living below its first floor, so that
// no armour makes a floor's own monsters harmless.
func seasoning(floorsBelow int) figures {
	return figures{MaxHP: 2 * floorsBelow, Power: floorsBelow}
}

// ghostFigures are those of an even-handed ghost, weapon included.
func ghostFigures(depth int) figures {
	return figures{MaxHP: 14 + 7*depth, Power: 3 + 3*depth/2, Defence: depth / 3}
}

// A floorPlan says what a floor holds.
type floorPlan struct {
	noun        Noun
	theme       Theme
	size        extent
	monsters    int // or packs
	awake       int // percent of them
	consumables int // besides the sure finds
	weapons     int
	armours     int
	purses      int
	traps       int
	market      bool
	sureFinds   []string
}

// An extent is the part of the map that a floor fills, and how many times it
// is halved into rooms.
type extent struct {
	Point
	splits int
}

// The first floors are small so that a run gets going, and the last so that it
// comes to the point.
var (
	small  = extent{Point{52, 32}, 3}
	medium = extent{Point{64, 38}, 4}
	large  = extent{Point{Width, Height}, 4}
)

var floorPlans = [MaxDepth + 1]floorPlan{
	1: {"floor.buried_gate", Streets, small, 10, 35, 3, 1, 0, 3, 2, false, []string{"ration"}},
	2: {"floor.cinder_streets", Streets, small, 8, 30, 3, 0, 0, 4, 4, true, []string{"ration", "healing"}},
	3: {"floor.drowned_crypts", Crypts, medium, 10, 30, 3, 1, 0, 4, 5, false, []string{"ration", "healing", "whetstone"}},
	4: {"floor.ossuary", Crypts, large, 13, 35, 3, 1, 1, 4, 6, true, []string{"ration", "healing"}},
	5: {"floor.scriptorium", Archive, large, 22, 45, 3, 1, 1, 4, 6, false, []string{"ration", "whetstone"}},
	6: {"floor.smouldering_stacks", Archive, large, 19, 40, 3, 1, 1, 4, 7, true, []string{"ration"}},
	7: {"floor.great_forge", Furnace, large, 21, 45, 3, 1, 1, 4, 7, false, []string{"ration", "whetstone"}},
	8: {"floor.court_of_ash", Furnace, small, 5, 40, 2, 0, 0, 3, 4, true, []string{"healing"}},
}

// A kitPlan is how a hero starts. The weapon and the armour are worn.
type kitPlan struct {
	kit    Kit
	gains  figures
	talent talentKey
	items  []string
}

var kitPlans = []kitPlan{
	{Wanderer, figures{}, softStep, []string{"dagger", "leather", "healing", "healing", "ash_bomb", "knife", "knife"}},
	{Lancer, figures{}, poise, []string{"spear", "leather", "healing", "healing", "gust", "bear_trap"}},
	{Kindler, figures{}, fireproof, []string{"hatchet", "leather", "healing", "healing", "fire_flask", "fire_flask", "fire_flask"}},
}
