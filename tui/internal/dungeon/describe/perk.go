package describe

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// EliteMark stands beside the glyph of an elite.
const EliteMark = '+'

// Elite reports whether a monster has an affix.
func Elite(m *game.Monster) bool { return m.Mark.Noun != "" && m.Mark.Noun.Sort() == game.SortAffix }

// PerkSign returns the glyph and the ink of a sort of perk.
func PerkSign(noun game.Noun) (rune, ui.Ink) {
	switch noun.Sort() {
	case game.SortRelic:
		return '♦', ui.Gold
	case game.SortBoon:
		return '+', ui.Poison
	case game.SortBane:
		return '-', ui.Blood
	case game.SortAbility, game.SortRune:
		return '•', ui.Frost
	case game.SortTalent:
		return '•', ui.Gold
	default:
		return '•', ui.Ember
	}
}

// PerkTitle is a perk's name, with its charge if it has one.
func PerkTitle(lang *i18n.Language, perk game.Perk) string {
	if perk.MaxCharge == 0 {
		return Title(lang, perk.Noun)
	}
	return lang.T("dungeon.perk.charged", "Name", Title(lang, perk.Noun), "Charge", perk.Charge, "Full", perk.MaxCharge)
}

// PerkNote tells a perk's name and rule in one paragraph.
func PerkNote(lang *i18n.Language, perk game.Perk) Note {
	if perk.Noun == "" {
		return Note{}
	}
	_, ink := PerkSign(perk.Noun)
	return Note{ink, lang.T("dungeon.perk.rule", "Name", PerkTitle(lang, perk), "Rule", perk.Rule.Message())}
}

// Catch warns of what taking anything in the hero's room would set off, if anything.
func Catch(lang *i18n.Language, v *game.View) Note { return PerkNote(lang, v.Catch) }

// Lookup returns the edition's row for a perk. It is zero if there is none.
func Lookup(edition game.Edition, noun game.Noun) game.Perk {
	for _, perk := range edition.Perks(noun.Sort()) {
		if perk.Noun == noun {
			return perk
		}
	}
	return game.Perk{}
}

// Names lists the names of some nouns.
func Names(lang *i18n.Language, nouns ...game.Noun) string {
	names := make([]string, len(nouns))
	for i, noun := range nouns {
		names[i] = lang.Say(noun.Name())
	}
	return List(lang, names...)
}

// Nouns returns those of some perks.
func Nouns(perks ...game.Perk) []game.Noun {
	nouns := make([]game.Noun, len(perks))
	for i, perk := range perks {
		nouns[i] = perk.Noun
	}
	return nouns
}

// Build lists the perks that the hero has taken or borrowed, the weightiest first.
func Build(v *game.View) []game.Noun {
	hero := &v.Hero
	build := slices.Concat(Nouns(hero.Relics...), []game.Noun{hero.Ability.Noun, hero.WeaponNoun.Mark()}, Nouns(hero.Bargains...))
	for _, talent := range hero.Talents {
		build = append(build, talent.Noun)
	}
	for i := range v.Pack {
		if item := &v.Pack[i]; item.Worn && !slices.Contains(build, item.Lends) {
			build = append(build, item.Lends)
		}
	}
	return slices.DeleteFunc(build, func(noun game.Noun) bool { return noun == "" })
}

// GoesWith lists what in the hero's build a perk would feed, or feed on. Gear stands for the talent that it lends.
func GoesWith(v *game.View, perk game.Noun) []game.Noun {
	kin := slices.DeleteFunc(Build(v), func(held game.Noun) bool { return held == perk || !v.Edition.GoesWith(perk, held) })
	for i := range v.Pack {
		if item := &v.Pack[i]; item.Worn && slices.Contains(kin, item.Lends) {
			kin[slices.Index(kin, item.Lends)] = item.Noun.Base()
		}
	}
	if v.Edition.GoesWith(perk, v.Hero.Shape.Noun()) && !slices.Contains(kin, v.Hero.WeaponNoun.Base()) {
		kin = append(kin, v.Hero.WeaponNoun.Base())
	}
	return kin
}

// AbilityAim says what the hero's ability would do if it were aimed at a cell.
func AbilityAim(env *ui.Env, v *game.View, at game.Point) Card {
	ability := v.Hero.Ability
	c := Card{Title: env.T("dungeon.aim.title", "Item", ability.Noun.Name()), Tags: Figures(env.Lang, &game.Item{Range: ability.Range, Radius: ability.Radius, Damage: ability.Damage})}
	c.Glyph, c.Ink = PerkSign(ability.Noun)
	if err := v.CheckAbility(at); err != nil {
		c.add(ui.Blood, env.Sentence(err))
	}
	c.add(ui.Bone, caught(env.Lang, v, v.AbilityArea(at), func(m *game.Monster) int {
		if ability.Path {
			return m.DamageTaken
		}
		return ability.Damage
	}))
	c.add(ui.Ash, env.Lang.Say(ability.Rule.Message()))
	return c
}
