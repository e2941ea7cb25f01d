package game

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
	Lends   Noun  `json:"lends,omitempty"`  // the talent of gear. A weapon has its rune in its Noun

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
