package dungeon

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// slotLetters has one letter for each slot, and none that the pack uses otherwise.
const slotLetters = "abcefghlmnopqrtuvxyz"

// packPanel lists the pack beside the details of one item.
type packPanel struct{}

// openPack opens the pack where it was left, unless Enter there would leave the hero worse armed.
func (s *stage) openPack() {
	s.panel = packPanel{}
	harmless := func(item game.Item) bool { return !item.Worn && item.Change >= 0 }
	if pack := s.view.Pack; s.packAt.At >= len(pack) || !harmless(pack[s.packAt.At]) {
		s.packAt.At = max(0, slices.IndexFunc(pack, harmless))
	}
}

func (packPanel) update(s *stage, msg tea.Msg) {
	pack := s.view.Pack
	key, _ := msg.(ui.Key)
	name := key.Folded()
	if s.closes(msg, cmdPack) || len(pack) == 0 || s.packAt.Move(s.listKey(msg), len(pack)) {
		return
	}
	slot := s.packAt.At
	switch lettered := strings.Index(slotLetters, name); {
	case len(name) == 1 && lettered >= 0 && lettered < len(pack):
		s.packAt.At = lettered
	case s.player == nil:
	case name == "enter" && pack[slot].Aim != game.AimNone:
		s.panel = newAimPanel(s.view, slot)
	case name == "enter":
		s.panel = nil
		s.player.act(game.Use(slot))
	case name == "d":
		s.panel = nil
		s.player.act(game.Drop(slot))
	}
}

func (packPanel) draw(s *stage, c term.Canvas) {
	const listWidth = 38
	t, v := s.env.Theme, s.view
	first, end := s.packAt.Window(len(v.Pack), game.PackSize)
	hints := []ui.KeyHint{ui.Hint("↑↓", "or a letter: choose")}
	if s.player != nil && len(v.Pack) > 0 {
		hints = append(hints, ui.Hint("enter", useVerb(&v.Pack[s.packAt.At])), ui.Hint("d", "drop"))
	}
	aside := fmt.Sprintf("%d/%d health · %d gold · %d of %d slots", v.Hero.HP, v.Hero.MaxHP, v.Hero.Gold, len(v.Pack), game.PackSize)
	page := t.Page(c, "Pack", aside, append(hints, ui.Hint("esc", "back"))...)
	if len(v.Pack) == 0 {
		page.Text(0, 1, "The pack is empty.", t.Style(ui.Ash))
		return
	}
	for slot := first; slot < end; slot++ {
		drawSlot(page.Sub(0, slot-first, listWidth, 1), t, &v.Pack[slot], slot, slot == s.packAt.At)
	}

	width, height := page.Size()
	item := &v.Pack[s.packAt.At]
	p := pen{canvas: t.Box(page.Sub(listWidth+1, 0, width-listWidth-1, min(height, 14)), capital(item.Name)), theme: t}
	p.next().paragraph(ui.Gold, itemFigures(item)).paragraph(ui.Bone, item.Description).next().paragraph(comparison(item, &v.Hero))
}

func drawSlot(row term.Canvas, t ui.Theme, item *game.Item, slot int, chosen bool) {
	p := pen{canvas: row, theme: t, x: 2}
	if chosen {
		p.paper, p.x = ui.Selected, 0
		ui.Band(row, 0, t.On(ui.Bone, p.paper))
		p.text(ui.Ember, "► ")
	}
	p.text(ui.Dim, slotLetters[slot%len(slotLetters):][:1]).text(ui.Dim, "  ")
	p.glyph(inkOf(item.Hue), item.Glyph).text(ui.Bone, " "+itemName(item))
	switch {
	case item.Worn:
		p.right(len("in use ")).text(ui.Frost, "in use")
	case item.Change != 0:
		change := fmt.Sprintf("%+d ", item.Change)
		p.right(len(change)).text(changeInk(item.Change), change)
	}
}

func useVerb(item *game.Item) string {
	switch {
	case item.Worn:
		return "take off"
	case item.Aim != game.AimNone:
		return "aim"
	}
	switch item.Class {
	case game.ClassWeapon:
		return "wield"
	case game.ClassArmour:
		return "wear"
	case game.ClassPotion:
		return "drink"
	case game.ClassScroll:
		return "read"
	case game.ClassFood:
		return "eat"
	default:
		return "use"
	}
}
