package pages

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

func talentPerk(talent game.Offer) game.Perk {
	return game.Perk{Noun: talent.Noun, Rule: talent.DescriptionText}
}

// perkBlock is a perk's name above its rule. The zero Perk has none.
func perkBlock(env *ui.Env, width int, perk game.Perk) string {
	if perk.Noun == "" {
		return ""
	}
	s := env.Styles()
	_, ink := describe.PerkSign(perk.Noun)
	return ui.Stack(s.Text(ink, describe.PerkTitle(env.Lang, perk)), ui.Indent(2, s.Paragraph(ui.Ash, width-2, env.Lang.Say(perk.Rule.Message()))))
}

// perkEntries sets each perk's rule beside its name.
func perkEntries(env *ui.Env, perks ...game.Perk) (entries []entry) {
	s := env.Styles()
	for _, perk := range perks {
		glyph, ink := describe.PerkSign(perk.Noun)
		entries = append(entries, entry{s.Text(ink, string(glyph)+" "+describe.PerkTitle(env.Lang, perk)), s.Text(ui.Bone, env.Lang.Say(perk.Rule.Message()))})
	}
	return entries
}
