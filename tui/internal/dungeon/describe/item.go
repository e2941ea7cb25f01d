package describe

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// FloorItem describes an item on the ground, with its price if it is a ware.
func FloorItem(lang *i18n.Language, v *game.View, lying *game.FloorItem) Card {
	item := &lying.Item
	c := Card{Glyph: words.Glyph(item), Ink: Ink(item.Hue), Title: i18n.Capital(ItemName(lang, item)), Tags: Figures(lang, item)}
	c.add(ui.Ash, lang.Say(item.DescriptionText.Message()))
	c.add(Comparison(lang, item, &v.Hero))
	c.add(Price(lang, lying.Price, v.Hero.Gold))
	if v.At(lying.At).Visible() {
		c.note(Catch(lang, v))
	}
	return c
}

// Price sets a ware's price against the hero's gold. It is empty for what is free.
func Price(lang *i18n.Language, price, gold int) (ui.Ink, string) {
	switch {
	case price == 0:
		return ui.Ash, ""
	case price > gold:
		return ui.Blood, lang.T("dungeon.item.too_dear", "N", price, "Gold", gold)
	}
	return ui.Gold, lang.T("dungeon.item.for_sale", "N", price, "Gold", gold)
}

// ItemName is an item's name, with the size of its stack.
func ItemName(lang *i18n.Language, item *game.Item) string {
	name := lang.Say(item.Noun.Name())
	if item.Count > 1 {
		name += " ×" + strconv.Itoa(item.Count)
	}
	return name
}

// Signed writes a number with its sign, even if that is a plus.
func Signed(n int) string { return fmt.Sprintf("%+d", n) }

// Figures lists an item's numbers in a few words.
func Figures(lang *i18n.Language, item *game.Item) string {
	figure := func(entry i18n.Key, n int) string {
		if n == 0 {
			return ""
		}
		return lang.T(entry, "N", n, "Signed", Signed(n))
	}
	return Tags(
		figure("dungeon.item.power", item.Power),
		figure("dungeon.item.defence", item.Defence),
		ShapeName(lang, item.Shape),
		figure("dungeon.item.heals", item.Heal),
		figure("dungeon.item.damage", item.Damage),
		figure("dungeon.item.range", item.Range),
		figure("dungeon.item.radius", item.Radius),
	)
}

// ShapeName names the way that a weapon strikes. Bare hands have none.
func ShapeName(lang *i18n.Language, shape game.Shape) string {
	if shape == "" {
		return ""
	}
	return lang.Say(shape.Noun().Name())
}

// Gear reports whether an item is a weapon or armour.
func Gear(item *game.Item) bool {
	return item.Class == game.ClassWeapon || item.Class == game.ClassArmour
}

// Comparison sets a piece of gear against what the hero wears. It is empty for anything else.
func Comparison(lang *i18n.Language, item *game.Item, hero *game.Hero) (ui.Ink, string) {
	if item.Worn || !Gear(item) {
		return ui.Ash, ""
	}
	figure, now, worn := i18n.Key("dungeon.figure.power"), hero.Power, hero.WeaponNoun
	if item.Class == game.ClassArmour {
		figure, now, worn = "dungeon.figure.defence", hero.Defence, hero.ArmourNoun
	}
	ink, entry := ChangeInk(item.Change), i18n.Key("dungeon.compare.changes")
	switch {
	case item.Change == 0 && worn == "":
		ink, entry = ui.Bone, "dungeon.compare.stays_bare"
	case item.Change == 0:
		ink, entry = ui.Bone, "dungeon.compare.stays"
	case worn == "":
		entry = "dungeon.compare.changes_bare"
	}
	return ink, lang.T(entry, "Figure", figure, "Now", now, "Then", now+item.Change, "Worn", worn.Name())
}

// Aim says what the item in a slot would do if it were aimed at a cell.
func Aim(env *ui.Env, v *game.View, slot int, at game.Point) Card {
	item, area := &v.Pack[slot], v.Area(slot, at)
	c := Card{Glyph: words.Glyph(item), Ink: Ink(item.Hue), Title: env.T("dungeon.aim.title", "Item", item.Noun.The()), Tags: Figures(env.Lang, item)}
	if err := v.CheckAim(slot, at); err != nil {
		c.add(ui.Blood, env.Sentence(err))
		return c
	}
	c.add(ui.Bone, cmp.Or(caught(env.Lang, v, area, func(*game.Monster) int { return item.Damage }), env.Lang.Say(item.DescriptionText.Message())))
	if item.Aim == game.AimCell && slices.Contains(area, v.Hero.At) {
		c.add(ui.Gold, env.T("dungeon.aim.yourself"))
	}
	return c
}

// caught names the monsters in an area, and those that would be killed. It is empty if there are none.
func caught(lang *i18n.Language, v *game.View, area []game.Point, damage func(*game.Monster) int) string {
	const named = 4
	var names []string
	for i := range v.Monsters {
		switch m := &v.Monsters[i]; {
		case !slices.Contains(area, m.At):
		case damage(m) >= m.HP:
			names = append(names, lang.T("dungeon.aim.killed", "Monster", m.Noun.Name()))
		default:
			names = append(names, lang.Say(m.Noun.Name()))
		}
	}
	switch {
	case len(names) == 0:
		return ""
	case len(names) > named:
		return lang.T("dungeon.aim.catches_more", "Monsters", List(lang, names[:named]...), "N", len(names)-named)
	}
	return lang.T("dungeon.aim.catches", "Monsters", List(lang, names...))
}

// Runestone reports whether an item would mark the weapon in hand with a rune.
func Runestone(item game.Item) bool { return strings.HasPrefix(item.Key, "rune_") }
