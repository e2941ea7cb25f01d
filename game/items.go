package game

import "cmp"

// An itemKind is a row of the catalogue of items: what the player is told, where
// it is found, and for a consumable one small effect from effects.go.
type itemKind struct {
	Item
	findings
	noise   int       // added to the hero's, by armour
	lends   talentKey // by gear, while it is worn
	figures []any     // that its rule names, besides Damage, Range and Radius
	lent    *perk     // filled by index, from lends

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
	if k.lent != nil {
		k.Lends = k.lent.noun
	}
	k.DescriptionText = cmp.Or(k.DescriptionText, k.description())
	k.Name, k.Description = k.Noun.english(), k.DescriptionText.english()
}

func (k *itemKind) description() Text {
	var lent Text
	if k.lent != nil {
		lent = k.lent.text
	}
	resale := text("gear.resale", "N", k.resale())
	switch {
	case k.Class == ClassWeapon:
		return k.Shape.Rule().and(lent).and(resale)
	case k.Class == ClassArmour && k.noise > 0:
		return text("gear.noisy", "N", k.noise).and(lent).and(resale)
	case k.Class == ClassArmour:
		return text("gear.quiet").and(lent).and(resale)
	case k.Range+k.Radius == 0:
		return k.Noun.rule(k.figures...)
	}
	return k.Noun.rule(append([]any{"Damage", k.Damage, "Range", k.Range, "Radius", k.Radius}, k.figures...)...)
}

func (k *itemKind) consumable() bool { return k.effect != nil }

func (k *itemKind) gear() bool { return k.Class == ClassWeapon || k.Class == ClassArmour }
