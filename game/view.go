package game

// A View is all that the player may know at one moment. It never changes once
// returned, and shares memory with other views: do not write to it.
//
// Here and throughout, a name or a description is in English, and has a [Noun] or
// a [Text] beside it, for logic and for other languages.
type View struct {
	Edition   Edition `json:"edition,omitempty"`
	Turn      int     `json:"turn"`
	Depth     int     `json:"depth"`
	Theme     Theme   `json:"theme"`
	FloorName string  `json:"floor_name"`
	FloorNoun Noun    `json:"floor_noun,omitempty"`
	Score     int     `json:"score"`
	Outcome   Outcome `json:"outcome,omitempty"`
	Cause     string  `json:"cause,omitempty"` // as in Summary, once the hero is dead
	CauseNoun Noun    `json:"cause_noun,omitempty"`

	Hero     Hero        `json:"hero"`
	Pack     []Item      `json:"pack,omitempty"`     // an item's index is its slot
	Offers   []Offer     `json:"offers,omitempty"`   // up to three, while a choice waits for Choose
	Monsters []Monster   `json:"monsters,omitempty"` // those in sight, nearest first
	Items    []FloorItem `json:"items,omitempty"`    // those seen on this floor, at most one a cell
	Graves   []Epitaph   `json:"graves,omitempty"`   // those seen on this floor
	Events   []Event     `json:"events,omitempty"`   // of the latest action

	Choice    ChoiceKind `json:"choice,omitempty"` // what Offers are for
	Heat      int        `json:"heat,omitempty"`
	HeatRules []Perk     `json:"heat_rules,omitempty"` // one for each heat
	Route     []Noun     `json:"route,omitempty"`      // the floors entered so far, from the top
	Branch    bool       `json:"branch,omitempty"`     // this is not the usual floor of its depth
	FloorRule Perk       `json:"floor_rule,omitzero"`  // if this floor has one of its own
	Catch     Perk       `json:"catch,omitzero"`       // what taking anything in this room would set off
	Fork      []Stairs   `json:"fork,omitempty"`       // the stairs seen, while there is a choice of them
	Sealed    bool       `json:"sealed,omitempty"`     // a boss bars the way down
	Lair      Lair       `json:"lair,omitzero"`        // once its gate has been seen

	Cells   Grid    `json:"-"`
	History History `json:"-"` // includes Events
}

// At returns the cell at p, or the zero Cell outside the floor.
func (v *View) At(p Point) Cell {
	if !p.Inside() {
		return 0
	}
	return v.Cells[p.Y][p.X]
}

// MonsterAt returns the visible monster at p, or nil.
func (v *View) MonsterAt(p Point) *Monster {
	for i := range v.Monsters {
		if v.Monsters[i].At == p {
			return &v.Monsters[i]
		}
	}
	return nil
}

// ItemAt returns the item seen at p, or nil.
func (v *View) ItemAt(p Point) *FloorItem {
	for i := range v.Items {
		if v.Items[i].At == p {
			return &v.Items[i]
		}
	}
	return nil
}

// An Outcome is how a run stands.
type Outcome string

// The outcomes.
const (
	Playing   Outcome = ""
	Won       Outcome = "won"
	Died      Outcome = "died"
	Abandoned Outcome = "abandoned"
)

// A Theme is the look and character of a pair of floors.
type Theme string

// The themes, from the top down.
const (
	Streets Theme = "streets" // a buried town: ash drifts, rubble, dead gardens
	Crypts  Theme = "crypts"  // flooded tombs: water, pillars
	Archive Theme = "archive" // a library waiting for a spark: shelves, paper
	Furnace Theme = "furnace" // the King's forges: lava, braziers, statues
)

// The themes of branches, one each.
const (
	Cistern   Theme = "cistern"   // rivers under vaults: water, stepping stones
	Library   Theme = "library"   // one long hall of shelves, on fire
	Catacomb  Theme = "catacomb"  // a black maze, and a few lamps
	Arena     Theme = "arena"     // a ring of sand
	Caves     Theme = "caves"     // wet rock, moss and eggs
	Dormitory Theme = "dormitory" // moonlit wards of beds
	Mine      Theme = "mine"      // narrow workings: props, rubble
	Dunes     Theme = "dunes"     // a grey plain under blowing ash
	Causeways Theme = "causeways" // black islands in lava
	Bazaar    Theme = "bazaar"    // streets of booths by lantern light
)

// A Hue names the colour of a glyph. The screen chooses the shade.
type Hue string

// The hues.
const (
	HueBone   Hue = "bone"
	HueAsh    Hue = "ash"
	HueEmber  Hue = "ember"
	HueBlood  Hue = "blood"
	HuePoison Hue = "poison"
	HueArcane Hue = "arcane"
	HueGold   Hue = "gold"
	HueFrost  Hue = "frost"
)

// Hero is the player's character. Power and Defence include what is worn.
type Hero struct {
	At         Point    `json:"at"`
	Kit        Kit      `json:"kit"`
	HP         int      `json:"hp"`
	MaxHP      int      `json:"max_hp"`
	Power      int      `json:"power"`
	Defence    int      `json:"defence"`
	Speed      int      `json:"speed"`
	Level      int      `json:"level"`
	XP         int      `json:"xp"`      // earned towards the next level
	NextXP     int      `json:"next_xp"` // what the next level takes
	Gold       int      `json:"gold"`
	Kills      int      `json:"kills"`
	Food       int      `json:"food"` // turns until starving, up to MaxFood
	Hunger     Hunger   `json:"hunger"`
	Noise      int      `json:"noise"`            // sleepers within this distance stir
	Hidden     bool     `json:"hidden,omitempty"` // in a cloud of ash
	Weapon     string   `json:"weapon,omitempty"` // its name
	WeaponNoun Noun     `json:"weapon_noun,omitempty"`
	Shape      Shape    `json:"shape,omitempty"`  // the weapon's
	Armour     string   `json:"armour,omitempty"` // its name
	ArmourNoun Noun     `json:"armour_noun,omitempty"`
	Statuses   []Status `json:"statuses,omitempty"`
	Talents    []Offer  `json:"talents,omitempty"`
	Relics     []Perk   `json:"relics,omitempty"`   // in the order taken
	Bargains   []Perk   `json:"bargains,omitempty"` // boons, each followed by its bane
	Ability    Ability  `json:"ability,omitzero"`
	Restless   bool     `json:"restless,omitempty"` // a relic keeps rest from healing any more
}

// Limits of the hero's stomach and pack.
const (
	MaxFood  = 1500
	PackSize = 20
)

// Hunger is a stage of the food clock.
type Hunger string

// The stages of hunger. A hero who would starve eats a ration unasked.
const (
	Fed      Hunger = "fed"
	Hungry   Hunger = "hungry"   // a warning: little food is left, and no ration
	Starving Hunger = "starving" // loses health, and regains none
)

// A Status is a passing condition of a creature.
type Status struct {
	Kind  StatusKind `json:"kind"`
	Turns int        `json:"turns"`
}

// A StatusKind is an adjective for a creature.
type StatusKind string

// The statuses.
const (
	Confused StatusKind = "confused" // staggers at random, and is open to sneak attacks
	Held     StatusKind = "held"     // can fight, but not walk
	Stunned  StatusKind = "stunned"  // does nothing, and is open to sneak attacks
	Burning  StatusKind = "burning"  // loses health each turn; water ends it
	Poisoned StatusKind = "poisoned" // loses health each turn
	Hasted   StatusKind = "hasted"   // twice as fast
	Braced   StatusKind = "braced"   // a smashing weapon cannot knock it back
	Exposed  StatusKind = "exposed"  // a boss whose ward is down
	Parrying StatusKind = "parrying" // turns a blow, and answers it
)

// An Offer is a plain gain, a talent, a relic or a boon: the sort of its Noun says which.
type Offer struct {
	Key             string `json:"key"` // that of its Noun, such as GainHealth
	Name            string `json:"name"`
	Noun            Noun   `json:"noun,omitempty"`
	Description     string `json:"description"`
	DescriptionText Text   `json:"description_text,omitempty"`
	Talent          bool   `json:"talent,omitempty"`
	Cost            Noun   `json:"cost,omitempty"` // the bane that comes with a boon
	CostText        Text   `json:"cost_text,omitempty"`
}

// The keys of the plain gains.
const (
	GainHealth  = "health"
	GainPower   = "power"
	GainDefence = "defence"
	GainNothing = "nothing" // declines a bargain
)

// An Epitaph marks the grave of another player's hero.
type Epitaph struct {
	At        Point  `json:"at"`
	Name      string `json:"name"`
	Level     int    `json:"level"`
	Cause     string `json:"cause"`
	CauseNoun Noun   `json:"cause_noun,omitempty"`
}
