package mapview

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A stairsSearch looks for the way down on every frame, so it reads only the
// rows that a view does not share with the last.
type stairsSearch struct {
	read  game.Grid
	found [game.Height]bool
}

func (s *stairsSearch) finds(v *game.View) bool {
	for y, row := range v.Cells {
		if row != s.read[y] {
			s.read[y] = row
			s.found[y] = slices.ContainsFunc(row[:], func(c game.Cell) bool { return c.Terrain() == game.StairsDown })
		}
	}
	return slices.Contains(s.found[:], true)
}

// A hintRow keeps the row of hints drawn, since most steps leave it as it is.
type hintRow struct {
	hints []ui.KeyHint
	theme ui.Theme
	cells []term.Cell
}

func (r *hintRow) draw(c term.Canvas, t ui.Theme, hints []ui.KeyHint) {
	_, height := c.Size()
	row := c.Row(height - 1)
	if t == r.theme && len(row) == len(r.cells) && slices.Equal(hints, r.hints) {
		copy(row, r.cells)
		return
	}
	t.Hints(c, hints...)
	r.hints, r.theme, r.cells = append(r.hints[:0], hints...), t, append(r.cells[:0], row...)
}

// DrawHints offers the keys that matter where the hero stands.
func (d *Display) DrawHints(c term.Canvas, t ui.Theme, keys keymap.Keymap, leave ui.KeyHint) {
	v, lang := d.View, d.Lang
	hints := make([]ui.KeyHint, 0, 16)
	here := v.At(v.Hero.At).Terrain()
	threatened := v.At(v.Hero.At).Threatened()
	switch item := v.ItemAt(v.Hero.At); {
	case threatened && autopilot.Has(v, game.Held): // there is no stepping off
	case threatened:
		hints = append(hints, ui.Hint(lang.T("dungeon.key.move"), lang.T("dungeon.hint.dodge")))
	case item != nil && item.Price > 0:
		hints = append(hints, keys.Hint(keymap.PickUp, "dungeon.hint.buy"))
	case item != nil:
		hints = append(hints, keys.Hint(keymap.PickUp, "dungeon.hint.pick_up"))
	case describe.Shrine(here):
		hints = append(hints, keys.Hint(keymap.PickUp, "dungeon.hint.open_shrine"))
	case here == game.StairsDown && !v.Sealed:
		hints = append(hints, keys.Hint(keymap.Descend, "dungeon.hint.go_down"))
	case here == game.StairsUp:
		hints = append(hints, keys.Hint(keymap.Ascend, "dungeon.hint.go_up"))
	case keys.Bound("up") == keymap.North:
		hints = append(hints, ui.Hint(lang.T("dungeon.key.arrows"), lang.T("dungeon.hint.move")))
	}
	hurt := 2*v.Hero.HP <= v.Hero.MaxHP
	if hurt && describe.HealingSlot(v) >= 0 {
		hints = append(hints, keys.Hint(keymap.Heal, "dungeon.hint.heal"))
	}
	if ability := v.Hero.Ability; len(v.Monsters) > 0 && ability.Ready() {
		hints = append(hints, ui.Hint(keys.Name(keymap.Ability), d.labels.name(ability.Noun).text))
	}
	if len(v.Monsters) == 0 && describe.WareInSight(v) {
		hints = append(hints, keys.Hint(keymap.Market, "dungeon.hint.market"))
	}
	switch {
	case threatened, len(v.Monsters) > 0 && autopilot.Low(v): // fighting is by hand now
	case len(v.Monsters) > 0:
		hints = append(hints, keys.Hint(keymap.Fight, "dungeon.hint.fight"))
		if !slices.ContainsFunc(v.Monsters, func(m game.Monster) bool { return m.State != game.Asleep || m.Boss && here == game.Gate }) {
			hints = append(hints, keys.Hint(keymap.Explore, "dungeon.hint.go_round"))
		}
	case hurt && !v.Hero.Restless:
		hints = append(hints, keys.Hint(keymap.Rest, "dungeon.hint.rest"))
	default:
		hints = append(hints, keys.Hint(keymap.Explore, "dungeon.hint.explore"))
		if describe.Crown(v) != nil {
			hints = append(hints, keys.Hint(keymap.Descend, "dungeon.hint.crown"))
		} else if here != game.StairsDown && !v.Sealed && d.stairs.finds(v) {
			hints = append(hints, keys.Hint(keymap.Descend, "dungeon.hint.stairs"))
		}
	}
	pack := i18n.Key("dungeon.hint.pack")
	if describe.CarriesBetterGear(v) {
		pack = "dungeon.hint.better_gear"
	}
	d.hints.draw(c, t, append(hints, keys.Hint(keymap.Pack, pack), keys.Hint(keymap.Look, "dungeon.hint.look"), leave,
		keys.Hint(keymap.Map, "dungeon.hint.map"), keys.Hint(keymap.Sheet, "dungeon.hint.hero"),
		keys.Hint(keymap.History, "dungeon.hint.messages"), keys.Hint(keymap.Help, "dungeon.hint.help")))
}
