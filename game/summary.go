package game

// A Summary is the account of a run, for boards, feats and the morgue. It
// holds the seed, so keep it from the player until the run is over.
type Summary struct {
	Edition Edition `json:"edition,omitempty"`
	Seed    uint64  `json:"seed,string"`
	Kit     Kit     `json:"kit"`
	Outcome Outcome `json:"outcome"`
	// Cause is what killed the hero, with no article: a monster's name, or
	// "fire", "poison", "hunger", "lava", "fireball", "spike trap" and the like.
	Cause     string `json:"cause,omitempty"`
	CauseNoun Noun   `json:"cause_noun,omitempty"`
	// Killer is the Species.Key behind Cause, if it was a monster.
	Killer string `json:"killer,omitempty"`
	// Score is experience earned + gold found + 250 for each floor below the
	// first. The Crown adds 5,000, and one more for each turn under 10,000.
	// Experience and gold are finite, so waiting earns nothing. Each heat adds
	// a tenth.
	Score    int         `json:"score"`
	Depth    int         `json:"depth"`
	Deepest  int         `json:"deepest"`
	Turns    int         `json:"turns"`
	Hero     Hero        `json:"hero"` // level, figures, talents, gold and the number of kills
	Pack     []Item      `json:"pack"`
	Kills    []Tally     `json:"kills"` // by species, most first
	Used     []Tally     `json:"used"`  // by consumable, most first
	Timeline []Milestone `json:"timeline"`
	Counters Counters    `json:"counters"`
	Avenged  []string    `json:"avenged,omitempty"` // the IDs of ghosts laid to rest
	// Ghost is what a dead hero leaves, with ID and Name for the caller to
	// fill in. It is nil unless the hero died.
	Ghost *Ghost `json:"ghost,omitempty"`

	Heat     int    `json:"heat,omitempty"`
	Route    []Noun `json:"route,omitempty"`    // the floors entered, from the top
	Branches []Noun `json:"branches,omitempty"` // those of them that only a fork leads to
	Bosses   []Noun `json:"bosses,omitempty"`   // of those floors, the King with his aspect among them
	Rooms    []Noun `json:"rooms,omitempty"`    // the designed rooms entered
}

// A Tally counts one species or one kind of item.
type Tally struct {
	Key   string `json:"key"`
	Name  string `json:"name"`
	Count int    `json:"count"`
	Noun  Noun   `json:"noun,omitempty"`
}

// A Milestone is an event worth a line in the story of a run: a new floor or
// level, a choice, a purchase, a first kill of a species, a ghost, the end.
type Milestone struct {
	Event
	Turn  int `json:"turn"`
	Depth int `json:"depth"`
	Kills int `json:"kills,omitempty"` // in the run so far
}

// Counters are running totals of a run.
type Counters struct {
	Experience   int `json:"experience"`
	GoldFound    int `json:"gold_found"`
	GoldSpent    int `json:"gold_spent"`
	DamageDealt  int `json:"damage_dealt"` // by the hero's blows
	DamageTaken  int `json:"damage_taken"`
	BiggestHit   int `json:"biggest_hit"`
	SneakKills   int `json:"sneak_kills"`
	FireKills    int `json:"fire_kills"`    // by fire, fireball or lava
	TrapKills    int `json:"trap_kills"`    // by spike traps
	BestSweep    int `json:"best_sweep"`    // most kills in one action
	BlowsDodged  int `json:"blows_dodged"`  // wind-ups stepped away from
	CloseCalls   int `json:"close_calls"`   // falls to a tenth of full health, survived
	PotionsDrunk int `json:"potions_drunk"` // of any kind
	ScrollsRead  int `json:"scrolls_read"`
	ToolsUsed    int `json:"tools_used"`
	MealsEaten   int `json:"meals_eaten"`
	StairsUp     int `json:"stairs_up"`         // times the hero climbed
	Invoked      int `json:"invoked,omitempty"` // uses of the ability
}

// A Ghost is a hero who fell in another run. Given to [New], it gets a grave
// on the floor where it fell, and guards its weapon or armour there. Figures
// are scaled to that floor, and keys that these rules lack are ignored.
type Ghost struct {
	ID        string  `json:"id"` // opaque; returned in EventAvenged and Summary.Avenged
	Name      string  `json:"name"`
	Depth     int     `json:"depth"`
	Cause     string  `json:"cause"`
	CauseNoun Noun    `json:"cause_noun,omitempty"`
	Level     int     `json:"level"`
	MaxHP     int     `json:"max_hp"`
	Power     int     `json:"power"`
	Defence   int     `json:"defence"`
	Weapon    string  `json:"weapon,omitempty"`  // an Item.Key
	Armour    string  `json:"armour,omitempty"`  // an Item.Key
	Edition   Edition `json:"edition,omitempty"` // that it fell in; it can haunt any
}

// Config is all that decides a run, besides the player's actions.
type Config struct {
	Seed    uint64
	Kit     Kit     // an empty or unknown kit means Wanderer
	Ghosts  []Ghost // only the first for each depth is used
	Edition Edition // zero, or one that is not [Edition.Known], means the first
	Heat    int     `json:",omitempty"` // brought within 0 and [Edition.MaxHeat]
	Relic   Noun    `json:",omitempty"` // to start with, if the edition has it
}

// A Kit is a way to start.
type Kit string

// The kits.
const (
	Wanderer Kit = "wanderer" // the default
	Lancer   Kit = "lancer"
	Kindler  Kit = "kindler"
	Breaker  Kit = "breaker" // this and the rest are the second edition's
	Poacher  Kit = "poacher"
	Scribe   Kit = "scribe"
)

// KitInfo describes a kit to someone choosing one.
type KitInfo struct {
	Kit             Kit
	Name            string
	Description     string // one sentence on how it plays
	DescriptionText Text
	MaxHP           int
	Talent          Offer
	Items           []Item
	Ability         Ability
}
