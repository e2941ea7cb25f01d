package pages

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

type market struct {
	panel
	player Player
	cursor ui.Cursor
}

// Market lists the wares seen on this floor, and sends the hero to buy one.
func Market(env *ui.Env, host Host, player Player) ui.Page {
	return &market{panel: panel{env: env, host: host}, player: player}
}

func (m *market) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	v := m.host.Latest()
	wares := describe.Wares(v)
	if m.closes(msg, keymap.Market) || len(wares) == 0 || m.cursor.Move(m.listKey(msg), len(wares)) {
		return m, nil
	}
	switch ware := wares[m.cursor.At]; {
	case m.player == nil || ui.Pressed(msg) != "enter":
	case ware.Price > v.Hero.Gold:
		m.env.Refuse(game.ErrTooPoor)
	default:
		m.host.ClosePanel()
		m.player.Buy(ware.At)
	}
	return m, nil
}

func (m *market) View() tea.View {
	env, v := m.env, m.host.Latest()
	wares := describe.Wares(v)
	frame := ui.Frame{
		Title: env.T("dungeon.market.title"), Aside: env.T("dungeon.market.gold", "N", v.Hero.Gold),
		Hints: []ui.KeyHint{env.Hint("↑↓", "hint.choose"), env.Hint("esc", "hint.back")},
	}
	if len(wares) == 0 {
		width, _ := env.Room()
		none := env.T("dungeon.market.empty")
		return env.Framed(frame, ui.Stack("", env.Styles().Paragraph(ui.Ash, width, none)))
	}
	if m.player != nil {
		frame.Hints = slices.Insert(frame.Hints, 0, env.Hint("enter", "dungeon.hint.go_and_buy"))
	}
	rows := make([]ui.Row, len(wares))
	for i := range wares {
		rows[i] = m.row(v, &wares[i])
	}
	columns := []ui.Column{
		{Width: 1}, {Title: env.T("dungeon.market.ware")},
		{Title: env.T("dungeon.market.compared"), Width: 1, Right: true},
		{Title: env.T("dungeon.market.price"), Width: 1, Right: true},
	}
	chosen := &wares[min(m.cursor.At, len(wares)-1)]
	return env.Framed(frame, itemBrowser(env, &chosen.Item, ui.TableOf(columns, rows, &m.cursor), &v.Hero, chosen.Price).view(env))
}

func (m *market) row(v *game.View, ware *game.FloorItem) ui.Row {
	priceInk, _ := describe.Price(m.env.Lang, ware.Price, v.Hero.Gold)
	ink, compared := m.compared(v, &ware.Item)
	return ui.Row{
		Cells: []string{string(words.Glyph(&ware.Item)), describe.ItemName(m.env.Lang, &ware.Item), compared, m.env.Lang.Number(ware.Price)},
		Inks:  []ui.Ink{describe.Ink(ware.Hue), 0, ink, priceInk},
	}
}

// compared sets gear against what is worn, and anything else against how many are carried.
func (m *market) compared(v *game.View, ware *game.Item) (ui.Ink, string) {
	ink := describe.ChangeInk(ware.Change)
	if ware.Change == 0 {
		ink = ui.Ash
	}
	switch carried := slices.IndexFunc(v.Pack, func(item game.Item) bool { return item.Noun == ware.Noun }); {
	case ware.Class == game.ClassWeapon:
		return ink, m.env.T("dungeon.market.power", "Change", describe.Signed(ware.Change))
	case ware.Class == game.ClassArmour:
		return ink, m.env.T("dungeon.market.defence", "Change", describe.Signed(ware.Change))
	case carried >= 0:
		return ui.Ash, m.env.T("dungeon.market.carried", "N", v.Pack[carried].Count)
	}
	return ui.Ash, ""
}
