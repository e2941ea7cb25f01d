package game

// A Species is a page of the bestiary.
type Species struct {
	Key      string `json:"key"`
	Name     string `json:"name"`
	Noun     Noun   `json:"noun,omitempty"`
	Glyph    rune   `json:"glyph"` // ASCII
	Hue      Hue    `json:"hue"`
	Rule     string `json:"rule"` // what sets it apart, in a sentence or two
	RuleText Text   `json:"rule_text,omitempty"`
	MaxHP    int    `json:"max_hp"`
	Power    int    `json:"power"`
	Defence  int    `json:"defence"`
	Speed    int    `json:"speed"`
	XP       int    `json:"xp"`
	// The floors where it lives. Both are 0 for ghosts, which may be on any.
	MinDepth int `json:"min_depth"`
	MaxDepth int `json:"max_depth"`
}

// A Monster is a monster in sight. Its Species holds its own name and figures,
// which may differ from the bestiary's.
type Monster struct {
	Species
	ID          int      `json:"id"` // the same throughout the run
	At          Point    `json:"at"`
	HP          int      `json:"hp"`
	State       State    `json:"state"`
	Sleep       int      `json:"sleep,omitempty"` // turns within the hero's Noise that it takes to wake it
	Statuses    []Status `json:"statuses,omitempty"`
	Carries     string   `json:"carries,omitempty"` // the name of its weapon or loot
	CarriesNoun Noun     `json:"carries_noun,omitempty"`

	DamageTaken int  `json:"damage_taken"`         // from the hero's next blow
	DamageDealt int  `json:"damage_dealt"`         // by its usual attack on the hero
	HitsToKill  int  `json:"hits_to_kill"`         // blows that the hero needs; 0 if they do nothing
	HitsToDie   int  `json:"hits_to_die"`          // blows that it needs; 0 if they do nothing
	Unaware     bool `json:"unaware,omitempty"`    // it is open to sneak attacks. A relic may make one on another: see TakenTerms
	ActsTwice   bool `json:"acts_twice,omitempty"` // after the hero's next action
	SkipsTurn   bool `json:"skips_turn,omitempty"` // likewise

	// LaterDamage is DamageDealt once the hero's guard against a single blow is spent. It is 0 if there is none.
	LaterDamage int `json:"later_damage,omitempty"`

	// WindUp names the attack that lands on Threat when it next acts, for
	// ThreatDamage.
	WindUp       string  `json:"wind_up,omitempty"`
	WindUpNoun   Noun    `json:"wind_up_noun,omitempty"`
	Threat       []Point `json:"threat,omitempty"`
	ThreatDamage int     `json:"threat_damage,omitempty"`

	// The arithmetic of DamageTaken and DamageDealt, where it is more than power less defence.
	TakenTerms []Term `json:"taken_terms,omitempty"`
	DealtTerms []Term `json:"dealt_terms,omitempty"`

	Mark Perk `json:"mark,omitzero"`  // an elite's affix, or the King's aspect
	Boss bool `json:"boss,omitempty"` // it seals the stairs or the Crown

	// What its Rule says, for programs.
	Reach int  `json:"reach,omitempty"` // how far its usual blow goes in a line
	Push  int  `json:"push,omitempty"`  // cells that its blow may throw the hero
	Pull  int  `json:"pull,omitempty"`  // from how far it may drag the hero in
	Burst int  `json:"burst,omitempty"` // what its death would take from the hero beside it
	Wily  bool `json:"wily,omitempty"`  // beside the hero it may do something other than strike
}

// A State is what a monster is about.
type State string

// The states of a monster.
const (
	Asleep    State = "asleep"
	Wandering State = "wandering" // awake, and unaware of the hero
	Hunting   State = "hunting"
	Fleeing   State = "fleeing"
	Cornered  State = "cornered" // it fled, and now fights to the death
)
