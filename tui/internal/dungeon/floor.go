package dungeon

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/mapview"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// floorPanel is the whole floor at once, from which the player can travel.
type floorPanel struct {
	viewer *viewer
	plan   mapview.Plan
}

func (f *floorPanel) Update(msg tea.Msg) {
	s := f.viewer
	if s.closes(msg, keymap.Map) || s.player == nil {
		return
	}
	switch msg := msg.(type) {
	case tea.MouseClickMsg:
		if at, known := f.plan.GroundAt(s.View, msg.X, msg.Y); known && msg.Button == tea.MouseLeft {
			s.panel = nil
			s.player.travel(at)
		}
	case ui.Key:
		if cmd, _ := s.Lookup(msg); cmd == keymap.Descend || cmd == keymap.Ascend {
			s.panel = nil
			s.player.press(msg)
		}
	}
}

func (f *floorPanel) Draw(c term.Canvas) {
	s, env := f.viewer, f.viewer.env
	var hints []ui.KeyHint
	if s.player != nil {
		hints = append(hints, s.keys.Hint(keymap.Descend, "dungeon.hint.stairs_down"))
	}
	if s.player != nil && describe.Knows(s.View, game.StairsUp) {
		hints = append(hints, s.keys.Hint(keymap.Ascend, "dungeon.hint.stairs_up"))
	}
	if s.player != nil && !env.Settings.NoMouse {
		hints = append(hints, env.Hint(env.T("dungeon.key.click"), "dungeon.hint.go_there"))
	}
	width, height := c.Size()
	f.plan = mapview.PlanFor(width, height, s.View.Hero.At)
	f.plan.Draw(c, env.Theme, env.Lang, s.View)
	env.Theme.Hints(c, append(hints, env.Hint("esc", "hint.back"))...)
}
