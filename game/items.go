package game

import "cmp"

// An itemKind is a row of the catalogue of items: what the player is told, where
// it is found, and for a consumable one small effect from effects.go.
type itemKind struct {
	Item
	findings
	noise   int       // added to the hero's, by armour
	lends   talentKey // by armour, while it is worn
	figures []any     // that its rule names, besides Damage, Range and Radius

	check  func(w *world) error // why it cannot be used now, if there is a reason
	effect func(w *world, it Item, target Point)
}

type findings struct {
	minDepth, maxDepth int
	weight             int // its share of the finds of its sort on those floors
	price              int
}

func (f findings) resale() int { return f.price * resalePercent / 100 }

func weapon(key string, shape Shape, power int, found findings) itemKind {
	return itemKind{findings: found, Item: Item{Key: key, Glyph: '/', Hue: HueFrost, Class: ClassWeapon, Power: power, Shape: shape}}
}

func armour(key string, defence, noise int, lends talentKey, found findings) itemKind {
	return itemKind{findings: found, noise: noise, lends: lends, Item: Item{Key: key, Glyph: '[', Hue: HueBone, Class: ClassArmour, Defence: defence}}
}

// word gives a row its noun and its English. It is described by its figures, unless the row has a text.
func (k *itemKind) word() {
	k.Noun = "item." + Noun(k.Key)
	k.DescriptionText = cmp.Or(k.DescriptionText, k.description())
	k.Name, k.Description = k.Noun.english(), k.DescriptionText.english()
}

func (k *itemKind) description() Text {
	resale := text("gear.resale", "N", k.resale())
	switch {
	case k.Class == ClassWeapon:
		return k.Shape.Rule().and(resale)
	case k.Class == ClassArmour && k.noise > 0:
		return text("gear.noisy", "N", k.noise).and(talentOffer(k.lends).DescriptionText).and(resale)
	case k.Class == ClassArmour:
		return text("gear.quiet").and(talentOffer(k.lends).DescriptionText).and(resale)
	case k.Range+k.Radius == 0:
		return k.Noun.rule(k.figures...)
	}
	return k.Noun.rule(append([]any{"Damage", k.Damage, "Range", k.Range, "Radius", k.Radius}, k.figures...)...)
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

	armour("leather", 1, 0, "", findings{price: 20}),
	armour("cloak", 1, 0, assassin, findings{1, 1, 10, 50}),
	armour("jerkin", 1, 0, trapper, findings{1, 1, 10, 50}),
	armour("doublet", 1, 0, duellist, findings{1, 1, 10, 50}),
	armour("brigandine", 2, 0, "", findings{2, 4, 10, 70}),
	armour("apron", 2, 0, fireproof, findings{3, 4, 8, 90}),
	armour("habit", 2, 0, secondWind, findings{3, 4, 8, 90}),
	armour("chain", 3, 1, "", findings{5, 6, 10, 120}),
	armour("scale", 3, 1, ashEyes, findings{5, 6, 6, 140}),
	armour("plate", 4, 2, "", findings{7, 8, 10, 180}),
	armour("reaver", 4, 2, bloodthirst, findings{7, 8, 5, 200}),

	{Item: Item{Key: "healing", Glyph: '!', Hue: HueBlood, Class: ClassPotion},
		findings: findings{1, 8, 6, 60}, check: needWounds, effect: drinkHealing},
	{Item: Item{Key: "haste", Glyph: '!', Hue: HueGold, Class: ClassPotion},
		findings: findings{2, 8, 8, 45}, effect: drinkHaste, figures: []any{"N", hasteTurns}},
	{Item: Item{Key: "confusion", Glyph: '~', Hue: HueArcane, Class: ClassScroll, Aim: AimMonster, Range: torchRadius},
		findings: findings{2, 8, 8, 45}, effect: confuse, figures: []any{"N", confusionTurns}},
	{Item: Item{Key: "lightning", Glyph: '~', Hue: HueFrost, Class: ClassScroll, Range: lightningRange, Damage: 22},
		findings: findings{3, 8, 10, 45}, check: needLightningTarget, effect: callLightning},
	{Item: Item{Key: "fireball", Glyph: '~', Hue: HueEmber, Class: ClassScroll, Aim: AimCell, Range: torchRadius, Radius: 3, Damage: 14},
		findings: findings{4, 8, 10, 50}, effect: hurlFireball},
	{Item: Item{Key: "blink", Glyph: '~', Hue: HueArcane, Class: ClassScroll, Aim: AimFree, Range: torchRadius},
		findings: findings{1, 8, 8, 30}, effect: blink},
	{Item: Item{Key: "swap", Glyph: '~', Hue: HueGold, Class: ClassScroll, Aim: AimMonster, Range: torchRadius},
		findings: findings{2, 8, 6, 30}, effect: exchange, figures: []any{"N", exchangeStun}},
	{Item: Item{Key: "gust", Glyph: '~', Hue: HueBone, Class: ClassScroll, Radius: 3},
		findings: findings{1, 8, 7, 30}, effect: blowGale, figures: []any{"Cells", galeDistance, "N", galeStun}},
	{Item: Item{Key: "teleport", Glyph: '~', Hue: HuePoison, Class: ClassScroll},
		findings: findings{2, 8, 5, 45}, effect: escape},
	{Item: Item{Key: "mapping", Glyph: '~', Hue: HueAsh, Class: ClassScroll},
		findings: findings{2, 7, 3, 25}, effect: survey},
	{Item: Item{Key: "knife", Glyph: '*', Hue: HueFrost, Class: ClassTool, Aim: AimMonster, Range: 6, Damage: 9},
		findings: findings{1, 6, 9, 15}, effect: throwKnife},
	{Item: Item{Key: "fire_flask", Glyph: '*', Hue: HueEmber, Class: ClassTool, Aim: AimCell, Range: 6, Radius: 1, Damage: 6},
		findings: findings{1, 8, 9, 25}, effect: throwFlask, figures: []any{"N", fireTurns}},
	{Item: Item{Key: "ash_bomb", Glyph: '*', Hue: HueAsh, Class: ClassTool, Aim: AimCell, Range: 6, Radius: 2},
		findings: findings{1, 8, 8, 25}, effect: throwAsh},
	{Item: Item{Key: "sleep", Glyph: '*', Hue: HueArcane, Class: ClassTool, Aim: AimCell, Range: 6, Radius: 1},
		findings: findings{2, 8, 7, 45}, effect: throwPoppy},
	{Item: Item{Key: "bear_trap", Glyph: '*', Hue: HueBlood, Class: ClassTool, Aim: AimFree, Range: 2},
		findings: findings{1, 8, 7, 25}, effect: setTrap},
	{Item: Item{Key: "whetstone", Glyph: '*', Hue: HueGold, Class: ClassTool},
		findings: findings{price: 80}, check: needWeapon, effect: sharpen},
	{Item: Item{Key: "ration", Glyph: '%', Hue: HueGold, Class: ClassFood},
		findings: findings{price: 30}, check: needAppetite, effect: eat, figures: []any{"N", rationFood}},

	{Item: Item{Key: "gold", Glyph: '$', Hue: HueGold, Class: ClassGold}},
	{Item: Item{Key: "crown", Glyph: '&', Hue: HueGold, Class: ClassCrown}},
}

// itemsByKey is filled by init, as effects in the table refer to it.
var itemsByKey = map[string]*itemKind{}

func init() {
	for i := range catalogue {
		catalogue[i].word()
		itemsByKey[catalogue[i].Key] = &catalogue[i]
	}
}

func (k *itemKind) consumable() bool { return k.effect != nil }

func (k *itemKind) gear() bool { return k.Class == ClassWeapon || k.Class == ClassArmour }
