package pages

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// slotLetters has one letter for each slot, and none that the pack uses otherwise.
const slotLetters = "abcefghlmnopqrtuvxyz"

// SlotLetter returns the key that chooses a slot of the pack.
func SlotLetter(slot int) string { return slotLetters[slot%len(slotLetters):][:1] }

// A Player is whoever may change the run. Watchers have none.
type Player interface {
	Act(game.Action)
	Aim(slot int)
	Buy(ware game.Point)
}

type pack struct {
	panel
	player Player
	cursor *ui.Cursor
}

// Pack lists the pack beside the details of one item. It opens where the cursor
// was left, unless Enter there would leave the hero worse armed.
func Pack(env *ui.Env, host Host, player Player, cursor *ui.Cursor) ui.Page {
	harmless := func(item game.Item) bool { return !item.Worn && item.Change >= 0 }
	if items := host.Latest().Pack; cursor.At >= len(items) || !harmless(items[cursor.At]) {
		cursor.At = max(0, slices.IndexFunc(items, harmless))
	}
	return &pack{panel{env: env, host: host}, player, cursor}
}

func (p *pack) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	items, name := p.host.Latest().Pack, ui.Pressed(msg)
	if p.closes(msg, keymap.Pack) || len(items) == 0 || p.cursor.Move(p.listKey(msg), len(items)) {
		return p, nil
	}
	slot := p.cursor.At
	switch lettered := strings.Index(slotLetters, name); {
	case len(name) == 1 && lettered >= 0 && lettered < len(items):
		p.cursor.At = lettered
	case p.player == nil:
	case name == "enter" && items[slot].Aim != game.AimNone:
		p.player.Aim(slot)
	case name == "enter":
		p.host.ClosePanel()
		p.player.Act(game.Use(slot))
	case name == "d":
		p.host.ClosePanel()
		p.player.Act(game.Drop(slot))
	}
	return p, nil
}

func (p *pack) View() tea.View {
	env, v := p.env, p.host.Latest()
	frame := ui.Frame{
		Title: env.T("dungeon.pack.title"),
		Aside: describe.Tags(describe.Health(env.Lang, v.Hero.HP, v.Hero.MaxHP), env.T("dungeon.pack.gold", "N", v.Hero.Gold),
			env.T("dungeon.pack.slots", "Used", len(v.Pack), "N", game.PackSize)),
		Hints: []ui.KeyHint{env.Hint("esc", "hint.back")},
	}
	if len(v.Pack) == 0 {
		return env.Framed(frame, ui.Stack("", env.Styles().Text(ui.Ash, env.T("dungeon.pack.empty"))))
	}
	item := &v.Pack[min(p.cursor.At, len(v.Pack)-1)]
	hints := []ui.KeyHint{env.Hint("↑↓", "dungeon.hint.choose_letter")}
	if p.player != nil {
		hints = []ui.KeyHint{env.Hint("enter", useVerb(item)), env.Hint("d", "dungeon.hint.drop"), hints[0]}
	}
	frame.Hints = append(hints, frame.Hints...)
	columns := []ui.Column{{Width: 1, Ink: ui.Dim}, {Width: 1}, {}, {Width: 1, Right: true}}
	list := ui.Table{Columns: columns, Count: len(v.Pack), Row: p.row, Cursor: p.cursor}
	return env.Framed(frame, itemBrowser(env, item, list, &v.Hero, 0).view(env))
}

func (p *pack) row(slot int) ui.Row {
	item := &p.host.Latest().Pack[slot]
	note, ink := "", describe.ChangeInk(item.Change)
	switch {
	case item.Worn:
		note, ink = p.env.T("dungeon.pack.in_use"), ui.Frost
	case item.Change != 0:
		note = describe.Signed(item.Change)
	}
	return ui.Row{
		Cells: []string{SlotLetter(slot), string(words.Glyph(item)), describe.ItemName(p.env.Lang, item), note},
		Inks:  []ui.Ink{0, describe.Ink(item.Hue), 0, ink},
	}
}

// itemBrowser shows a list of items beside the chosen one's details, with its price if it has one.
func itemBrowser(env *ui.Env, item *game.Item, list ui.Table, hero *game.Hero, price int) browser {
	const listWidth = 41
	s := env.Styles()
	comparisonInk, comparison := describe.Comparison(env.Lang, item, hero)
	priceInk, cost := describe.Price(env.Lang, price, hero.Gold)
	return browser{list, listWidth, 14, describe.Title(env.Lang, item.Noun), func(width int) []string {
		return []string{
			gap, s.Paragraph(ui.Gold, width, describe.Figures(env.Lang, item)), s.Paragraph(ui.Bone, width, env.Lang.Say(item.DescriptionText.Message())),
			gap, s.Paragraph(comparisonInk, width, comparison), s.Paragraph(priceInk, width, cost),
		}
	}}
}

func useVerb(item *game.Item) i18n.Key {
	switch {
	case item.Worn:
		return "dungeon.hint.take_off"
	case item.Aim != game.AimNone:
		return "dungeon.hint.aim"
	}
	switch item.Class {
	case game.ClassWeapon:
		return "dungeon.hint.wield"
	case game.ClassArmour:
		return "dungeon.hint.wear"
	case game.ClassPotion:
		return "dungeon.hint.drink"
	case game.ClassScroll:
		return "dungeon.hint.read"
	case game.ClassFood:
		return "dungeon.hint.eat"
	default:
		return "dungeon.hint.use"
	}
}
