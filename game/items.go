package game

import "fmt"

// An itemKind is a row of the catalogue of items: what the player is told, where
// it is found, and for a consumable one small effect from effects.go.
type itemKind struct {
	Item
	findings
	noise int       // added to the hero's, by armour
	lends talentKey // by armour, while it is worn

	check  func(w *world) error // why it cannot be used now, if there is a reason
	effect func(w *world, it Item, target Point)
}

type findings struct {
	minDepth, maxDepth int
	weight             int // its share of the finds of its sort on those floors
	price              int
}

func (f findings) resale() int { return f.price * resalePercent / 100 }

func (f findings) resaleNote() string { return fmt.Sprintf(" Sells for %d.", f.resale()) }

var shapeRules = map[Shape]string{
	Stab:   "Stabs: sneak attacks do triple damage, not double.",
	Reach:  "Reaches: strikes the first two cells in a line.",
	Cleave: "Cleaves: strikes every monster beside you.",
	Lunge:  "Lunges: a step straight at a monster also strikes it.",
	Smash:  fmt.Sprintf("Smashes: knocks a monster back, into walls or lava, once in %d turns.", bracedTurns),
}

func weapon(key string, shape Shape, power int, found findings) itemKind {
	return itemKind{findings: found, Item: Item{
		Key: key, Name: key, Glyph: '/', Hue: HueFrost, Class: ClassWeapon,
		Description: shapeRules[shape] + found.resaleNote(), Power: power, Shape: shape,
	}}
}

func armour(key, name string, defence, noise int, lends talentKey, found findings) itemKind {
	description := "Quiet."
	if noise > 0 {
		description = fmt.Sprintf("Noisy: you are noticed from %d farther.", noise)
	}
	if talent := talentOffer(lends); talent.Talent {
		description += " " + talent.Description
	}
	return itemKind{findings: found, noise: noise, lends: lends, Item: Item{
		Key: key, Name: name, Glyph: '[', Hue: HueBone, Class: ClassArmour,
		Description: description + found.resaleNote(), Defence: defence,
	}}
}

var catalogue = []itemKind{
	weapon("dagger", Stab, 2, findings{price: 40}),
	weapon("spear", Reach, 2, findings{1, 2, 10, 40}),
	weapon("hatchet", Cleave, 2, findings{1, 2, 10, 40}),
	weapon("mace", Smash, 3, findings{1, 3, 10, 60}),
	weapon("sword", Lunge, 4, findings{3, 5, 10, 90}),
	weapon("dirk", Stab, 4, findings{3, 5, 10, 90}),
	weapon("pike", Reach, 4, findings{3, 5, 10, 90}),
	weapon("cleaver", Cleave, 4, findings{3, 5, 10, 90}),
	weapon("hammer", Smash, 4, findings{4, 5, 10, 90}),
	weapon("maul", Smash, 6, findings{6, 8, 10, 150}),
	weapon("stiletto", Stab, 6, findings{6, 8, 10, 150}),
	weapon("greatsword", Lunge, 6, findings{6, 8, 10, 160}),
	weapon("glaive", Reach, 6, findings{6, 8, 10, 160}),
	weapon("axe", Cleave, 7, findings{7, 8, 10, 170}),

	armour("leather", "leather armour", 1, 0, "", findings{price: 20}),
	armour("cloak", "dusk cloak", 1, 0, assassin, findings{1, 1, 10, 50}),
	armour("jerkin", "poacher's jerkin", 1, 0, trapper, findings{1, 1, 10, 50}),
	armour("doublet", "fencer's doublet", 1, 0, duellist, findings{1, 1, 10, 50}),
	armour("brigandine", "brigandine", 2, 0, "", findings{2, 4, 10, 70}),
	armour("apron", "smith's apron", 2, 0, fireproof, findings{3, 4, 8, 90}),
	armour("habit", "pilgrim's habit", 2, 0, secondWind, findings{3, 4, 8, 90}),
	armour("chain", "chain armour", 3, 1, "", findings{5, 6, 10, 120}),
	armour("scale", "seer's scale armour", 3, 1, ashEyes, findings{5, 6, 6, 140}),
	armour("plate", "plate armour", 4, 2, "", findings{7, 8, 10, 180}),
	armour("reaver", "reaver's armour", 4, 2, bloodthirst, findings{7, 8, 5, 200}),

	{Item: Item{Key: "healing", Name: "healing potion", Glyph: '!', Hue: HueBlood, Class: ClassPotion,
		Description: "Restores two fifths of your health, and ends poison and burning."},
		findings: findings{1, 8, 6, 60}, check: needWounds, effect: drinkHealing},
	{Item: Item{Key: "haste", Name: "potion of haste", Glyph: '!', Hue: HueGold, Class: ClassPotion,
		Description: "For 5 turns you act twice each turn."},
		findings: findings{2, 8, 8, 45}, effect: drinkHaste},
	{Item: Item{Key: "confusion", Name: "scroll of confusion", Glyph: '~', Hue: HueArcane, Class: ClassScroll,
		Description: "One monster staggers for 8 turns, open to sneak attacks.", Aim: AimMonster, Range: torchRadius},
		findings: findings{2, 8, 8, 45}, effect: confuse},
	{Item: Item{Key: "lightning", Name: "scroll of lightning", Glyph: '~', Hue: HueFrost, Class: ClassScroll,
		Description: "22 damage to the nearest monster within 5.", Range: lightningRange, Damage: 22},
		findings: findings{3, 8, 10, 45}, check: needLightningTarget, effect: callLightning},
	{Item: Item{Key: "fireball", Name: "scroll of fireball", Glyph: '~', Hue: HueEmber, Class: ClassScroll,
		Description: "14 fire damage within 3 of a cell, to you too, and sets things alight.", Aim: AimCell, Range: torchRadius, Radius: 3, Damage: 14},
		findings: findings{4, 8, 10, 50}, effect: hurlFireball},
	{Item: Item{Key: "blink", Name: "scroll of blinking", Glyph: '~', Hue: HueArcane, Class: ClassScroll,
		Description: "Leap to a free cell that you can see, even out of a web.", Aim: AimFree, Range: torchRadius},
		findings: findings{1, 8, 8, 30}, effect: blink},
	{Item: Item{Key: "swap", Name: "scroll of exchange", Glyph: '~', Hue: HueGold, Class: ClassScroll,
		Description: "Change places with a monster, and leave it stunned for 3 turns.", Aim: AimMonster, Range: torchRadius},
		findings: findings{2, 8, 6, 30}, effect: exchange},
	{Item: Item{Key: "gust", Name: "scroll of gales", Glyph: '~', Hue: HueBone, Class: ClassScroll,
		Description: "Throws every monster within 3 back by 4 cells, and stuns it for 2 turns.", Radius: 3},
		findings: findings{1, 8, 7, 30}, effect: blowGale},
	{Item: Item{Key: "teleport", Name: "scroll of escape", Glyph: '~', Hue: HuePoison, Class: ClassScroll,
		Description: "Takes you back to where you entered this floor. Pursuers lose your trail."},
		findings: findings{2, 8, 5, 45}, effect: escape},
	{Item: Item{Key: "mapping", Name: "scroll of surveying", Glyph: '~', Hue: HueAsh, Class: ClassScroll,
		Description: "Shows the plan of this floor, with its traps and treasure."},
		findings: findings{2, 7, 3, 25}, effect: survey},
	{Item: Item{Key: "knife", Name: "throwing knife", Glyph: '*', Hue: HueFrost, Class: ClassTool,
		Description: "9 damage to a monster within 6, through armour.", Aim: AimMonster, Range: 6, Damage: 9},
		findings: findings{1, 6, 9, 15}, effect: throwKnife},
	{Item: Item{Key: "fire_flask", Name: "fire flask", Glyph: '*', Hue: HueEmber, Class: ClassTool,
		Description: "6 fire damage around a cell, and the ground there burns for 6 turns.", Aim: AimCell, Range: 6, Radius: 1, Damage: 6},
		findings: findings{1, 8, 9, 25}, effect: throwFlask},
	{Item: Item{Key: "ash_bomb", Name: "ash bomb", Glyph: '*', Hue: HueAsh, Class: ClassTool,
		Description: "A cloud that blocks sight. Monsters caught in it lose you, and are open to sneak attacks.", Aim: AimCell, Range: 6, Radius: 2},
		findings: findings{1, 8, 8, 25}, effect: throwAsh},
	{Item: Item{Key: "sleep", Name: "poppy bomb", Glyph: '*', Hue: HueArcane, Class: ClassTool,
		Description: "Puts the monsters around a cell to sleep. It does not work on you.", Aim: AimCell, Range: 6, Radius: 1},
		findings: findings{2, 8, 7, 45}, effect: throwPoppy},
	{Item: Item{Key: "bear_trap", Name: "folding trap", Glyph: '*', Hue: HueBlood, Class: ClassTool,
		Description: "Sets a spike trap on a free cell within 2. Lead a monster over it.", Aim: AimFree, Range: 2},
		findings: findings{1, 8, 7, 25}, effect: setTrap},
	{Item: Item{Key: "whetstone", Name: "whetstone", Glyph: '*', Hue: HueGold, Class: ClassTool,
		Description: "+1 power to the weapon in your hand, for good."},
		findings: findings{price: 80}, check: needWeapon, effect: sharpen},
	{Item: Item{Key: "ration", Name: "ration", Glyph: '%', Hue: HueGold, Class: ClassFood,
		Description: "Food for 650 turns. You eat one unasked rather than starve."},
		findings: findings{price: 30}, check: needAppetite, effect: eat},

	{Item: Item{Key: "gold", Name: "gold", Glyph: '$', Hue: HueGold, Class: ClassGold,
		Description: "Spend it at a market, on every second floor. It scores either way."}},
	{Item: Item{Key: "crown", Name: "Ashen Crown", Glyph: '&', Hue: HueGold, Class: ClassCrown,
		Description: "Pick it up to win, once its King has fallen."}},
}

// itemsByKey is filled by init, as effects in the table refer to it.
var itemsByKey = map[string]*itemKind{}

func init() {
	for i := range catalogue {
		itemsByKey[catalogue[i].Key] = &catalogue[i]
	}
}

func (k *itemKind) consumable() bool { return k.effect != nil }

func (k *itemKind) gear() bool { return k.Class == ClassWeapon || k.Class == ClassArmour }
