package dungeon

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// aimPanel chooses the target of an item, and shows what it would reach.
type aimPanel struct {
	pointer
	slot    int
	targets []game.Point
}

func newAimPanel(v *game.View, slot int) *aimPanel {
	a := &aimPanel{pointer: pointer{at: v.Hero.At}, slot: slot, targets: autopilot.Targets(v, slot)}
	if len(a.targets) > 0 {
		a.at = a.targets[0]
	}
	return a
}

func (a *aimPanel) update(s *stage, msg tea.Msg) {
	if click, ok := msg.(tea.MouseClickMsg); s.closes(msg, cmdPack) || ok && click.Button == tea.MouseRight {
		s.panel = nil
		return
	}
	if a.steer(s, msg, a.targets) && s.view.CheckAim(a.slot, a.at) == nil {
		s.panel = nil
		s.player.act(game.UseAt(a.slot, a.at))
	}
}

func (a *aimPanel) draw(s *stage, c term.Canvas) {
	v := s.view
	item, area := &v.Pack[a.slot], v.Area(a.slot, a.at)
	m := marks{cursor: &a.at, area: area}
	preview := card{glyph: item.Glyph, ink: inkOf(item.Hue), title: "Aim the " + item.Name, tags: itemFigures(item)}
	if err := v.CheckAim(a.slot, a.at); err != nil {
		preview.add(ui.Blood, s.env.Sentence(err))
	} else {
		m.path = between(v.Hero.At, a.at)
		preview.add(ui.Bone, caught(v, item, area))
		if item.Aim == game.AimCell && slices.Contains(area, v.Hero.At) {
			preview.add(ui.Gold, "You are in the area too.")
		}
	}
	s.drawCarded(c, m, preview, a.at)
	s.env.Theme.Hints(c, ui.Hint("enter", "use it here"), ui.Hint("arrows", "aim"), ui.Hint("tab", "next target"), ui.Hint("esc", "cancel"))
}

// caught names the monsters in an area, and those that the item would kill.
func caught(v *game.View, item *game.Item, area []game.Point) string {
	const named = 4
	list, count := "", 0
	for i := range v.Monsters {
		m := &v.Monsters[i]
		if !slices.Contains(area, m.At) {
			continue
		}
		if count++; count <= named {
			list = joined(", ", list, m.Name)
			if item.Damage >= m.HP {
				list += " (enough to kill)"
			}
		}
	}
	switch {
	case count == 0:
		return item.Description
	case count > named:
		return fmt.Sprintf("Catches: %s and %d more.", list, count-named)
	}
	return "Catches: " + list + "."
}
