package game

// A species is a row of the bestiary: figures, traits, and at most one small
// behaviour from behaviours.go.
type species struct {
	Species
	weight int // its share of the monsters on its floors
	pack   int // companions that it comes with
	traits traits

	// special may replace a step or a blow while the monster sees the hero and
	// its cooldown is over. It reports whether it did.
	special  func(w *world, m *creature) bool
	cooldown int // turns from one special to the next
	charges  int // specials in its life; 0 is no limit

	afterHit   func(w *world, m *creature, damage int) // it struck the hero
	afterHurt  func(w *world, m *creature)             // it was struck, and lives
	afterDeath func(w *world, m *creature)
}

type traits uint16

const (
	timid      traits = 1 << iota // flees when badly hurt
	aloof                         // waits at a distance while it has specials to use
	packHunter                    // stronger for each packmate beside the hero
	longArmed                     // strikes from two cells away
	armed                         // sometimes carries a sword
	bulky                         // does not fit in corridors or doors
	piercing                      // its attack ignores defence
	shadowy                       // seen only from close by
	fireborn                      // immune to fire
	guardian                      // seals the Crown, and shakes off statuses
)

var heroSpecies = species{Species: Species{Key: "hero", Name: You, MaxHP: 30, Power: 4, Defence: 1, Speed: 100}}

// The columns of Species: key, name, glyph, hue, rule; health, power, defence,
// speed, experience; first and last floor.
var bestiary = []species{
	{Species: Species{"rat", "plague rat", 'r', HuePoison,
		"Quick: it sometimes bites twice. Flees when hurt, and returns mended.",
		6, 4, 0, 130, 6, 1, 3}, weight: 22, traits: timid},
	{Species: Species{"jackal", "soot jackal", 'j', HueAsh,
		"Hunts in packs: +1 power for each other jackal beside you.",
		6, 3, 0, 100, 5, 1, 3}, weight: 10, pack: 2, traits: packHunter},
	{Species: Species{"mason", "mad mason", 'm', HueBone,
		"Winds up a blow of double power. Step off the marked cell.",
		16, 5, 0, 100, 14, 1, 3}, weight: 18, special: windUpHeavyBlow, cooldown: 4},
	{Species: Species{"bloat", "cinder bloat", 'b', HueEmber,
		"Swells beside you and bursts, as it does when killed. Step away, or kill it from afar.",
		3, 6, 0, 100, 5, 1, 6}, weight: 8, traits: piercing, special: swell, afterDeath: explode},
	{Species: Species{"slinger", "slinger", 'a', HueGold,
		"Shoots every other turn. Break its line of sight, and it must come to you.",
		10, 4, 0, 100, 11, 1, 4}, weight: 16, traits: aloof | timid, special: shoot, cooldown: 2},
	{Species: Species{"thief", "ash thief", 't', HueGold,
		"Steals from your pack and runs. Corner it to get your things back.",
		12, 4, 0, 100, 12, 1, 5}, weight: 6, afterHit: steal},
	{Species: Species{"ghoul", "ghoul", 'g', HuePoison,
		"Heals by half as much as it wounds you. Kill it fast.",
		17, 6, 0, 100, 14, 2, 4}, weight: 20, afterHit: feed},
	{Species: Species{"skeleton", "skeleton", 's', HueBone,
		"Strikes from two cells away in a line, even over an ally. A corridor is no refuge.",
		18, 8, 1, 100, 17, 3, 5}, weight: 24, traits: longArmed | armed},
	{Species: Species{"ooze", "tar ooze", 'o', HueArcane,
		"Splits in two when struck. Fire and scrolls do not split it.",
		34, 7, 0, 100, 20, 3, 5}, weight: 12, afterHurt: split},
	{Species: Species{"spider", "crypt spider", 'x', HueFrost,
		"Spits a web that holds you in place, then brings its poison.",
		18, 8, 1, 100, 17, 3, 5}, weight: 14, special: spitWeb, cooldown: 10, afterHit: envenom},
	{Species: Species{"mourner", "mourner", 'n', HueFrost,
		"Shrieks once it has seen you, bringing monsters from far around. Kill it asleep.",
		18, 7, 0, 100, 14, 3, 6}, weight: 7, traits: timid, special: shriek, charges: 1},
	{Species: Species{"ram", "kiln ram", 'q', HueBlood,
		"Butts you two cells back, into whatever is behind you. Walls hurt; lava is worse.",
		34, 10, 1, 100, 24, 4, 7}, weight: 12, afterHit: butt},
	{Species: Species{"cultist", "ash cultist", 'c', HueBlood,
		"Hangs back and summons up to three cinderlings, which die with it.",
		28, 10, 1, 100, 26, 4, 7}, weight: 14, traits: aloof | timid, special: summon, cooldown: 4, charges: 3, afterDeath: dismiss},
	{Species: Species{"cinderling", "cinderling", 'i', HueEmber,
		"Its touch sets you alight, and it walks through fire. Fight it from water.",
		8, 7, 0, 100, 8, 4, 8}, weight: 4, pack: 1, traits: fireborn, afterHit: kindle},
	{Species: Species{"wraith", "wraith", 'w', HueArcane,
		"Very quick, and its touch ignores your defence.",
		34, 6, 2, 140, 30, 5, 7}, weight: 16, traits: piercing},
	{Species: Species{"stalker", "dust stalker", 'l', HueAsh,
		"Unseen until it is two cells away. Slips off when hurt, to try again.",
		34, 14, 1, 100, 28, 5, 8}, weight: 12, traits: shadowy | timid},
	{Species: Species{"sentinel", "stone sentinel", 'S', HueBone,
		"Too broad for corridors and doors, but mends while you keep away.",
		50, 14, 3, 100, 42, 5, 8}, weight: 8, traits: bulky | fireborn},
	{Species: Species{"priest", "ember priest", 'p', HueGold,
		"Heals the monsters near it. Kill it first.",
		34, 14, 1, 100, 30, 6, 8}, weight: 10, traits: timid, special: healAlly, cooldown: 2, charges: 6},
	{Species: Species{"ogre", "smouldering ogre", 'O', HueEmber,
		"Slow, but winds up a sweep of double power that crushes its friends too. Step back.",
		66, 17, 3, 70, 46, 6, 8}, weight: 16, special: windUpSweep, cooldown: 4},
	{Species: Species{"drake", "furnace drake", 'D', HueBlood,
		"Draws breath, then burns a whole line through any armour. Step aside.",
		48, 15, 2, 100, 44, 6, 8}, weight: 12, traits: fireborn, special: drawBreath, cooldown: 6},
	{Species: Species{"warden", "ember warden", 'W', HueEmber,
		"Hooks you from four cells away and drags you out of cover.",
		64, 16, 4, 100, 64, 7, 8}, weight: 14, special: hook, cooldown: 6},
	{Species: Species{"king", "Ashen King", 'K', HueGold,
		"Sweeps, breathes fire, and calls his court as he weakens. Shakes off charms; mends if you leave.",
		200, 19, 4, 100, 300, 8, 8}, traits: guardian | fireborn, special: reign, cooldown: 3, afterDeath: unseal},
	{Species: Species{"ghost", "ghost", 'G', HueFrost,
		"A fallen hero, who fights with the weapon it died holding. Lay it to rest to inherit.",
		14, 3, 0, 100, 30, 0, 0}, afterDeath: layToRest},
}

// speciesByKey is filled by init, as behaviours in the table refer to it.
var speciesByKey = map[string]*species{heroSpecies.Key: &heroSpecies}

func init() {
	for i := range bestiary {
		speciesByKey[bestiary[i].Key] = &bestiary[i]
	}
}

// Bestiary lists every species, shallowest first.
func Bestiary() []Species {
	pages := make([]Species, len(bestiary))
	for i := range bestiary {
		pages[i] = bestiary[i].Species
	}
	return pages
}
