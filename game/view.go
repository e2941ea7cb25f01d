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
	Offers   []Offer     `json:"offers,omitempty"`   // three while a level-up waits for Choose
	Monsters []Monster   `json:"monsters,omitempty"` // those in sight, nearest first
	Items    []FloorItem `json:"items,omitempty"`    // those seen on this floor, at most one a cell
	Graves   []Epitaph   `json:"graves,omitempty"`   // those seen on this floor
	Events   []Event     `json:"events,omitempty"`   // of the latest action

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
)

// An Offer is a talent or a plain gain.
type Offer struct {
	Key             string `json:"key"` // GainHealth, GainPower, GainDefence or a talent's key
	Name            string `json:"name"`
	Noun            Noun   `json:"noun,omitempty"`
	Description     string `json:"description"`
	DescriptionText Text   `json:"description_text,omitempty"`
	Talent          bool   `json:"talent,omitempty"`
}

// The keys of the plain gains.
const (
	GainHealth  = "health"
	GainPower   = "power"
	GainDefence = "defence"
)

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
	Unaware     bool `json:"unaware,omitempty"`    // the hero's next blow is a sneak attack
	ActsTwice   bool `json:"acts_twice,omitempty"` // after the hero's next action
	SkipsTurn   bool `json:"skips_turn,omitempty"` // likewise

	// WindUp names the attack that lands on Threat when it next acts, for
	// ThreatDamage.
	WindUp       string  `json:"wind_up,omitempty"`
	WindUpNoun   Noun    `json:"wind_up_noun,omitempty"`
	Threat       []Point `json:"threat,omitempty"`
	ThreatDamage int     `json:"threat_damage,omitempty"`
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

// An Item is a thing, or a stack of like things.
type Item struct {
	Key             string `json:"key"`
	Name            string `json:"name"` // singular, such as "healing potion" or "sword +1"
	Noun            Noun   `json:"noun,omitempty"`
	Glyph           rune   `json:"glyph"` // ASCII
	Hue             Hue    `json:"hue"`
	Class           Class  `json:"class"`
	Description     string `json:"description"`
	DescriptionText Text   `json:"description_text,omitempty"`
	Count           int    `json:"count"`

	Worn    bool  `json:"worn,omitempty"`
	Power   int   `json:"power,omitempty"`   // added by a weapon
	Defence int   `json:"defence,omitempty"` // added by armour
	Shape   Shape `json:"shape,omitempty"`
	Change  int   `json:"change,omitempty"` // in power or defence, if it replaced what is worn

	Aim    Aim `json:"aim,omitempty"`
	Range  int `json:"range,omitempty"`
	Radius int `json:"radius,omitempty"`
	Damage int `json:"damage,omitempty"` // dealt through armour
	Heal   int `json:"heal,omitempty"`
}

// A FloorItem is an item on the ground.
type FloorItem struct {
	Item
	At      Point `json:"at"`
	Price   int   `json:"price,omitempty"`   // above 0 for a ware
	Visited bool  `json:"visited,omitempty"` // the hero has stood here and left it
}

// A Class is a family of items.
type Class string

// The classes. Potions, scrolls, tools and food are the consumables.
const (
	ClassWeapon Class = "weapon"
	ClassArmour Class = "armour"
	ClassPotion Class = "potion"
	ClassScroll Class = "scroll"
	ClassTool   Class = "tool" // thrown or set
	ClassFood   Class = "food"
	ClassGold   Class = "gold"
	ClassCrown  Class = "crown"
)

// A Shape is the way that a weapon strikes.
type Shape string

// The shapes. Bare hands have none.
const (
	Stab   Shape = "stab"   // sneak attacks do triple damage, not double
	Reach  Shape = "reach"  // strikes the first two cells in a line
	Cleave Shape = "cleave" // strikes every neighbour
	Lunge  Shape = "lunge"  // a step straight at a monster also strikes it
	Smash  Shape = "smash"  // knocks the monster back, unless it is Braced
)

// Aim says what an item must be aimed at, with [UseAt].
type Aim string

// The kinds of aim.
const (
	AimNone    Aim = ""
	AimMonster Aim = "monster" // a visible monster
	AimCell    Aim = "cell"    // a visible cell that is not solid
	AimFree    Aim = "free"    // a visible cell to stand on, with nobody in it
)

// An Epitaph marks the grave of another player's hero.
type Epitaph struct {
	At        Point  `json:"at"`
	Name      string `json:"name"`
	Level     int    `json:"level"`
	Cause     string `json:"cause"`
	CauseNoun Noun   `json:"cause_noun,omitempty"`
}
