package pages

import (
	"cmp"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

type offers struct {
	popup
	cursor *ui.Cursor
	take   func(offer int)
	hints  []ui.KeyHint
}

// Offers shows those of a new level, a reliquary or an altar. Only Enter takes one: the digits are
// also movement keys, and one may still be on its way from the fight.
func Offers(env *ui.Env, host Host, cursor *ui.Cursor, take func(offer int), hints ...ui.KeyHint) ui.Page {
	return &offers{newPopup(env, host), cursor, take, hints}
}

// WatchedOffers shows the offers to someone who cannot choose.
func WatchedOffers(env *ui.Env, host Host, hints ...ui.KeyHint) ui.Page {
	return &offers{popup: newPopup(env, host), hints: hints}
}

func (o *offers) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	count := len(o.host.Latest().Offers)
	switch index, numbered := numberedRow(msg, count); {
	case o.cursor == nil:
	case numbered:
		o.cursor.At = index
	case ui.Pressed(msg) == "enter":
		o.take(o.cursor.At)
	default:
		o.cursor.Move(o.listKey(msg), count)
	}
	return o, nil
}

func (o *offers) View() tea.View {
	env, s, v, width := o.env, o.env.Styles(), o.host.Latest(), o.inside(52)
	var catch string
	if v.Choice == game.ChoiceRelic || v.Choice == game.ChoiceBargain {
		catch = paragraph(s, width, describe.Catch(env.Lang, v))
	}
	options := make([]option, len(v.Offers))
	for i, offer := range v.Offers {
		options[i] = option{describe.Title(env.Lang, offer.Noun), o.aside(v, offer), o.notes(v, offer)}
	}
	title := env.T("dungeon.offer."+i18n.Key(cmp.Or(v.Choice, game.ChoiceLevel)), "N", v.Hero.Level)
	return o.overMap(s.Box(width+ui.BoxFrame, 0, title, o.numbered(width, options, o.cursor, catch)), o.hints...)
}

func (o *offers) notes(v *game.View, offer game.Offer) []describe.Note {
	const named = 3
	env := o.env
	notes := []describe.Note{{Ink: ui.Bone, Text: env.Lang.Say(offer.DescriptionText.Message())}}
	add := func(ink ui.Ink, text string) { notes = append(notes, describe.Note{Ink: ink, Text: text}) }
	if offer.Cost != "" {
		add(ui.Blood, env.T("dungeon.offer.cost", "Name", offer.Cost.Name(), "Rule", offer.CostText.Message()))
	}
	if lender := lenderOf(v, offer); lender != nil {
		add(ui.Ember, env.T("dungeon.offer.lent", "Gear", lender.Noun.Name()))
	}
	if kin := describe.GoesWith(v, offer.Noun); len(kin) > 0 {
		add(ui.Poison, env.T("dungeon.offer.goes_with", "Things", describe.Names(env.Lang, kin[:min(len(kin), named)]...)))
	}
	return notes
}

// lenderOf returns the worn gear that lends an offered talent, or nil.
func lenderOf(v *game.View, offer game.Offer) *game.Item {
	for i := range v.Pack {
		if item := &v.Pack[i]; offer.Talent && item.Worn && item.Lends == offer.Noun {
			return item
		}
	}
	return nil
}

// aside gives the figure that a plain gain would raise, and marks a talent among those.
func (o *offers) aside(v *game.View, offer game.Offer) string {
	now, plain := map[string]int{game.GainHealth: v.Hero.MaxHP, game.GainPower: v.Hero.Power, game.GainDefence: v.Hero.Defence}[offer.Key]
	switch {
	case plain:
		return o.env.T("dungeon.offer.you_have", "N", now)
	case offer.Talent && v.Choice != game.ChoiceTalent:
		return o.env.T("dungeon.offer.is_talent")
	}
	return ""
}
