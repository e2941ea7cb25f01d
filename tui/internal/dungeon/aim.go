package dungeon

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/mapview"
)

// aimPanel chooses the target of an item, and shows what it would reach.
type aimPanel struct {
	pointer
	slot    int
	targets []game.Point
}

// Aim asks for the target of the item in a slot.
func (p *playScreen) Aim(slot int) {
	a := &aimPanel{pointer{viewer: &p.viewer, at: p.View.Hero.At}, slot, autopilot.Targets(p.View, slot)}
	if len(a.targets) > 0 {
		a.at = a.targets[0]
	}
	p.panel = a
}

func (a *aimPanel) Update(msg tea.Msg) {
	s := a.viewer
	if click, ok := msg.(tea.MouseClickMsg); s.closes(msg, keymap.Pack) || ok && click.Button == tea.MouseRight {
		s.panel = nil
		return
	}
	if a.steer(msg, a.targets) && s.View.CheckAim(a.slot, a.at) == nil {
		s.panel = nil
		s.player.Act(game.UseAt(a.slot, a.at))
	}
}

func (a *aimPanel) Draw(c term.Canvas) {
	env, v := a.viewer.env, a.viewer.View
	marks := mapview.Marks{Cursor: &a.at, Area: v.Area(a.slot, a.at)}
	if v.CheckAim(a.slot, a.at) == nil {
		marks.Path = mapview.Between(v.Hero.At, a.at)
	}
	a.viewer.DrawWithCard(c, env.Theme, marks, describe.Aim(env, v, a.slot, a.at), a.at)
	env.Theme.Hints(c, env.Hint("enter", "dungeon.hint.use_here"), env.Hint(env.T("dungeon.key.arrows"), "dungeon.hint.aim"),
		env.Hint("tab", "dungeon.hint.next_target"), env.Hint("esc", "hint.cancel"))
}
