package dungeon

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/term"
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

// drawPlayHints offers the keys that matter where the hero stands.
func (s *scene) drawPlayHints(c term.Canvas, t ui.Theme, keys *keymap, leave ui.KeyHint) {
	v := s.view
	hints := make([]ui.KeyHint, 0, 12)
	here := v.At(v.Hero.At).Terrain()
	threatened := v.At(v.Hero.At).Threatened()
	switch item := v.ItemAt(v.Hero.At); {
	case threatened:
		hints = append(hints, ui.Hint("move", "off the ×"))
	case item != nil && item.Price > 0:
		hints = append(hints, keys.hint(cmdPickUp, "buy"))
	case item != nil:
		hints = append(hints, keys.hint(cmdPickUp, "pick up"))
	case here == game.StairsDown:
		hints = append(hints, keys.hint(cmdDescend, "go down"))
	case here == game.StairsUp:
		hints = append(hints, keys.hint(cmdAscend, "go up"))
	case keys.commands["up"] == cmdNorth:
		hints = append(hints, ui.Hint("arrows", "move"))
	}
	hurt := 2*v.Hero.HP <= v.Hero.MaxHP
	if hurt && healingSlot(v) >= 0 {
		hints = append(hints, keys.hint(cmdHeal, "heal"))
	}
	switch {
	case threatened, len(v.Monsters) > 0 && autopilot.Low(v): // fighting is by hand now
	case len(v.Monsters) > 0:
		hints = append(hints, keys.hint(cmdFight, "fight"))
	case hurt:
		hints = append(hints, keys.hint(cmdRest, "rest"))
	default:
		hints = append(hints, keys.hint(cmdExplore, "explore"))
		if crownIn(v) != nil {
			hints = append(hints, keys.hint(cmdDescend, "Crown"))
		} else if here != game.StairsDown && s.stairs.finds(v) {
			hints = append(hints, keys.hint(cmdDescend, "stairs"))
		}
	}
	pack := "pack"
	if carriesBetterGear(v) {
		pack = "pack (better gear)"
	}
	hints = append(hints, keys.hint(cmdPack, pack), keys.hint(cmdLook, "look"), leave, keys.hint(cmdMap, "map"),
		keys.hint(cmdSheet, "hero"), keys.hint(cmdHistory, "messages"), keys.hint(cmdHelp, "help"))
	t.Hints(c, hints...)
}

// healingSlot returns the slot of the weakest thing in the pack that heals, or -1.
func healingSlot(v *game.View) int {
	slot := -1
	for i := range v.Pack {
		if heal := v.Pack[i].Heal; heal > 0 && (slot < 0 || heal < v.Pack[slot].Heal) {
			slot = i
		}
	}
	return slot
}

func carriesBetterGear(v *game.View) bool {
	for i := range v.Pack {
		if v.Pack[i].Change > 0 {
			return true
		}
	}
	return false
}
