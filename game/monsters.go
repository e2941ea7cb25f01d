package game

import "cmp"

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

// word gives a row its noun and its English. Its rule is the noun's, unless the row has another.
func (s *species) word() {
	s.Noun = "monster." + Noun(s.Key)
	s.RuleText = cmp.Or(s.RuleText, s.Noun.rule())
	s.Name, s.Rule = s.Noun.english(), s.RuleText.english()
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

var heroSpecies = species{Species: Species{Key: "hero", Noun: TheHero, Name: You, MaxHP: 30, Power: 4, Defence: 1, Speed: 100}}

var bestiary = []species{
	{Species: Species{Key: "rat", Glyph: 'r', Hue: HuePoison, MaxHP: 6, Power: 4, Speed: 130, XP: 6, MinDepth: 1, MaxDepth: 3},
		weight: 22, traits: timid},
	{Species: Species{Key: "jackal", Glyph: 'j', Hue: HueAsh, MaxHP: 6, Power: 3, Speed: 100, XP: 5, MinDepth: 1, MaxDepth: 3},
		weight: 10, pack: 2, traits: packHunter},
	{Species: Species{Key: "mason", Glyph: 'm', Hue: HueBone, MaxHP: 16, Power: 5, Speed: 100, XP: 14, MinDepth: 1, MaxDepth: 3},
		weight: 18, special: windUpHeavyBlow, cooldown: 4},
	{Species: Species{Key: "bloat", Glyph: 'b', Hue: HueEmber, MaxHP: 3, Power: 6, Speed: 100, XP: 5, MinDepth: 1, MaxDepth: 6},
		weight: 8, traits: piercing, special: swell, afterDeath: explode},
	{Species: Species{Key: "slinger", Glyph: 'a', Hue: HueGold, MaxHP: 10, Power: 4, Speed: 100, XP: 11, MinDepth: 1, MaxDepth: 4},
		weight: 16, traits: aloof | timid, special: shoot, cooldown: 2},
	{Species: Species{Key: "thief", Glyph: 't', Hue: HueGold, MaxHP: 12, Power: 4, Speed: 100, XP: 12, MinDepth: 1, MaxDepth: 5},
		weight: 6, afterHit: steal},
	{Species: Species{Key: "ghoul", Glyph: 'g', Hue: HuePoison, MaxHP: 17, Power: 6, Speed: 100, XP: 14, MinDepth: 2, MaxDepth: 4},
		weight: 20, afterHit: feed},
	{Species: Species{Key: "skeleton", Glyph: 's', Hue: HueBone, MaxHP: 18, Power: 8, Defence: 1, Speed: 100, XP: 17, MinDepth: 3, MaxDepth: 5},
		weight: 24, traits: longArmed | armed},
	{Species: Species{Key: "ooze", Glyph: 'o', Hue: HueArcane, MaxHP: 34, Power: 7, Speed: 100, XP: 20, MinDepth: 3, MaxDepth: 5},
		weight: 12, afterHurt: split},
	{Species: Species{Key: "spider", Glyph: 'x', Hue: HueFrost, MaxHP: 18, Power: 8, Defence: 1, Speed: 100, XP: 17, MinDepth: 3, MaxDepth: 5},
		weight: 14, special: spitWeb, cooldown: 10, afterHit: envenom},
	{Species: Species{Key: "mourner", Glyph: 'n', Hue: HueFrost, MaxHP: 18, Power: 7, Speed: 100, XP: 14, MinDepth: 3, MaxDepth: 6},
		weight: 7, traits: timid, special: shriek, charges: 1},
	{Species: Species{Key: "ram", Glyph: 'q', Hue: HueBlood, MaxHP: 34, Power: 10, Defence: 1, Speed: 100, XP: 24, MinDepth: 4, MaxDepth: 7},
		weight: 12, afterHit: butt},
	{Species: Species{Key: "cultist", Glyph: 'c', Hue: HueBlood, MaxHP: 28, Power: 10, Defence: 1, Speed: 100, XP: 26, MinDepth: 4, MaxDepth: 7},
		weight: 14, traits: aloof | timid, special: summon, cooldown: 4, charges: 3, afterDeath: dismiss},
	{Species: Species{Key: "cinderling", Glyph: 'i', Hue: HueEmber, MaxHP: 8, Power: 7, Speed: 100, XP: 8, MinDepth: 4, MaxDepth: 8},
		weight: 4, pack: 1, traits: fireborn, afterHit: kindle},
	{Species: Species{Key: "wraith", Glyph: 'w', Hue: HueArcane, MaxHP: 34, Power: 6, Defence: 2, Speed: 140, XP: 30, MinDepth: 5, MaxDepth: 7},
		weight: 16, traits: piercing},
	{Species: Species{Key: "stalker", Glyph: 'l', Hue: HueAsh, MaxHP: 34, Power: 14, Defence: 1, Speed: 100, XP: 28, MinDepth: 5, MaxDepth: 8},
		weight: 12, traits: shadowy | timid},
	{Species: Species{Key: "sentinel", Glyph: 'S', Hue: HueBone, MaxHP: 50, Power: 14, Defence: 3, Speed: 100, XP: 42, MinDepth: 5, MaxDepth: 8},
		weight: 8, traits: bulky | fireborn},
	{Species: Species{Key: "priest", Glyph: 'p', Hue: HueGold, MaxHP: 34, Power: 14, Defence: 1, Speed: 100, XP: 30, MinDepth: 6, MaxDepth: 8},
		weight: 10, traits: timid, special: healAlly, cooldown: 2, charges: 6},
	{Species: Species{Key: "ogre", Glyph: 'O', Hue: HueEmber, MaxHP: 66, Power: 17, Defence: 3, Speed: 70, XP: 46, MinDepth: 6, MaxDepth: 8},
		weight: 16, special: windUpSweep, cooldown: 4},
	{Species: Species{Key: "drake", Glyph: 'D', Hue: HueBlood, MaxHP: 48, Power: 15, Defence: 2, Speed: 100, XP: 44, MinDepth: 6, MaxDepth: 8},
		weight: 12, traits: fireborn, special: drawBreath, cooldown: 6},
	{Species: Species{Key: "warden", Glyph: 'W', Hue: HueEmber, MaxHP: 64, Power: 16, Defence: 4, Speed: 100, XP: 64, MinDepth: 7, MaxDepth: 8},
		weight: 14, special: hook, cooldown: 6},
	{Species: Species{Key: "king", Glyph: 'K', Hue: HueGold, MaxHP: 200, Power: 19, Defence: 4, Speed: 100, XP: 300, MinDepth: 8, MaxDepth: 8},
		traits: guardian | fireborn, special: reign, cooldown: 3, afterDeath: unseal},
	{Species: Species{Key: "ghost", Glyph: 'G', Hue: HueFrost, MaxHP: 14, Power: 3, Speed: 100, XP: 30},
		afterDeath: layToRest},
}

// speciesByKey is filled by init, as behaviours in the table refer to it.
var speciesByKey = map[string]*species{heroSpecies.Key: &heroSpecies}

func init() {
	for i := range bestiary {
		bestiary[i].word()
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
