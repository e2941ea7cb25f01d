package dungeon

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// effectTime is how long numbers hang over the map.
const effectTime = 700 * time.Millisecond

// A stage is a scene with the ways to inspect it, which player, watcher and
// replay share: the mouse, the look cursor, the pack and the other panels.
type stage struct {
	scene
	env    *ui.Env
	keys   *keymap
	player player // nil for whoever only watches
	panel  panel  // nil while the map has the keys

	hover  *game.Point
	packAt ui.Cursor
	fadeAt time.Time
	fading bool
	layout keyboard // of the latest letter typed
}

// A player can change the run.
type player interface {
	act(game.Action)
	travel(game.Point)
	press(ui.Key)
}

// A panel takes the keys until it closes. It is part of the stage and not a
// screen of its own, so that the run's news still arrives behind it.
type panel interface {
	update(*stage, tea.Msg)
	draw(*stage, term.Canvas)
}

func newStage(env *ui.Env) stage {
	return stage{env: env, keys: keymapOf(env.Settings.Bindings)}
}

// inspect opens what a command shows, and reports whether it was such a command.
func (s *stage) inspect(cmd command) bool {
	switch cmd {
	case cmdPack:
		s.openPack()
	case cmdLook:
		s.panel = newLookPanel(s.view)
	case cmdMap:
		s.panel = &floorPanel{}
	case cmdSheet:
		s.panel = &sheetPanel{}
	case cmdHistory:
		s.panel = newHistoryPanel()
	case cmdBestiary:
		Bestiary(s.env)
	case cmdHelp:
		Help(s.env)
	default:
		return false
	}
	return true
}

// closes reports whether msg closes the panel that a command opened, and closes it if so.
func (s *stage) closes(msg tea.Msg, opener command) bool {
	key, isKey := msg.(ui.Key)
	if cmd, _ := s.lookup(key); !isKey || key.Name != "esc" && cmd != opener {
		return false
	}
	s.panel = nil
	return true
}

// point follows the mouse over the map. It holds only a cell that has been seen.
func (s *stage) point(mouse tea.Mouse) {
	s.hover = nil
	if at, ok := s.camera.cellAt(mouse.X, mouse.Y); ok && s.view.At(at).Seen() {
		s.hover = &at
	}
}

// spectate gives msg to the open panel or the mouse, or else returns it as a key for the screen.
func (s *stage) spectate(msg tea.Msg) (key ui.Key, pressed bool) {
	if s.panel != nil {
		s.panel.update(s, msg)
		return key, false
	}
	switch msg := msg.(type) {
	case tea.MouseMsg:
		s.point(msg.Mouse())
	case ui.Key:
		s.hover = nil
		return msg, true
	}
	return key, false
}

// fade clears the effects once they have had their time. One timer serves any
// number of keys, and none runs while there is nothing to clear.
func (s *stage) fade() {
	s.fadeAt = time.Now().Add(effectTime)
	s.awaitFade()
}

func (s *stage) awaitFade() {
	if s.fading || s.effects.empty() {
		return
	}
	s.fading = true
	s.env.After(time.Until(s.fadeAt), func() {
		s.fading = false
		if !time.Now().Before(s.fadeAt) {
			s.effects.clear()
		}
		s.awaitFade()
	})
}

// drawStage draws the open panel, or else the scene. It reports whether the
// row of hints is left to the caller.
func (s *stage) drawStage(c term.Canvas) bool {
	if !s.env.Settings.NoMouse {
		c.WantMouse()
	}
	if s.panel != nil {
		s.panel.draw(s, c)
		return false
	}
	switch underfoot := s.view.ItemAt(s.view.Hero.At); {
	case s.hover != nil:
		s.drawCarded(c, marks{cursor: s.hover, path: s.pathTo(*s.hover)}, describe(s.view, *s.hover), *s.hover)
	case underfoot != nil && s.calm():
		s.drawCarded(c, marks{}, describeItem(s.view, underfoot), underfoot.At)
	default:
		s.draw(c, s.env.Theme)
	}
	return true
}

// pathTo returns the way that a click or Enter would take the hero, if there is a player to send them.
func (s *stage) pathTo(goal game.Point) []game.Point {
	if s.player == nil {
		return nil
	}
	return autopilot.Path(s.view, goal)
}

// calm reports whether the messages hold nothing that a card must not cover.
func (s *stage) calm() bool {
	v := s.view
	return len(v.Monsters) == 0 && s.remark == "" && v.Outcome == game.Playing && len(s.effects.numbers) == 0 &&
		!autopilot.Has(v, game.Burning) && !autopilot.Has(v, game.Poisoned)
}
