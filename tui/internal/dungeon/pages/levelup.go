package pages

import (
	"strconv"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

type levelUp struct {
	popup
	cursor *ui.Cursor
	take   func(offer int)
	hints  []ui.KeyHint
}

// LevelUp shows the offers of a new level. Only Enter takes one: the digits are
// also movement keys, and one may still be on its way from the fight.
func LevelUp(env *ui.Env, host Host, cursor *ui.Cursor, take func(offer int), hints ...ui.KeyHint) ui.Page {
	return &levelUp{newPopup(env, host), cursor, take, hints}
}

// WatchedLevelUp shows the offers to someone who cannot choose.
func WatchedLevelUp(env *ui.Env, host Host, hints ...ui.KeyHint) ui.Page {
	return &levelUp{popup: newPopup(env, host), hints: hints}
}

func (l *levelUp) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	count := len(l.host.Latest().Offers)
	switch index, numbered := numberedRow(msg, count); {
	case l.cursor == nil:
	case numbered:
		l.cursor.At = index
	case ui.Pressed(msg) == "enter":
		l.take(l.cursor.At)
	default:
		l.cursor.Move(l.listKey(msg), count)
	}
	return l, nil
}

func (l *levelUp) View() tea.View {
	env, v, width := l.env, l.host.Latest(), l.inside(48)
	blocks := []string{gap}
	for i := range v.Offers {
		blocks = append(blocks, l.offer(v, i, width), gap)
	}
	title := env.T("dungeon.level.title", "N", v.Hero.Level)
	return l.overMap(env.Styles().Box(width+ui.BoxFrame, 0, title, squeezed(env.Height-3, blocks...)), l.hints...)
}

func (l *levelUp) offer(v *game.View, i, width int) string {
	const indent = 5
	env, s, offer := l.env, l.env.Styles(), v.Offers[i]
	chosen, marker := l.cursor != nil && l.cursor.At == i, "  "
	if chosen {
		marker = "► "
	}
	name := s.Text(ui.Ember, marker+strconv.Itoa(i+1)) + "  " + s.Bold(ui.Gold, describe.Title(env.Lang, offer.Noun))
	text := s.Paragraph(ui.Bone, width-indent, env.Lang.Say(offer.DescriptionText.Message()))
	if lender := lenderOf(v, offer); lender != nil {
		text = ui.Stack(text, s.Paragraph(ui.Ember, width-indent, env.T("dungeon.level.lent", "Armour", lender.Noun.Name())))
	}
	block := ui.Stack(ui.Spread(width-1, name, s.Text(ui.Frost, l.aside(offer, &v.Hero))), ui.Indent(indent, text))
	if chosen {
		return s.On(ui.Selected, width, block)
	}
	return block
}

// lenderOf returns the worn armour that lends an offered talent, or nil.
func lenderOf(v *game.View, offer game.Offer) *game.Item {
	for i := range v.Pack {
		if item := &v.Pack[i]; offer.Talent && item.Worn && item.Lends == offer.Noun {
			return item
		}
	}
	return nil
}

// aside names an offer's kind, or the figure that a plain gain would raise.
func (l *levelUp) aside(offer game.Offer, hero *game.Hero) string {
	if offer.Talent {
		return l.env.T("dungeon.level.talent")
	}
	now := map[string]int{game.GainHealth: hero.MaxHP, game.GainPower: hero.Power, game.GainDefence: hero.Defence}[offer.Key]
	return l.env.T("dungeon.level.you_have", "N", now)
}
