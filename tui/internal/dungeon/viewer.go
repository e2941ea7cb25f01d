// Package dungeon holds the screens of a run of Ashen Depths: starting it, playing
// it, watching another's and replaying one. They follow the hub and obey the keys;
// mapview and pages do the drawing.
package dungeon

import (
	"cmp"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/mapview"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/pages"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// effectTime is how long numbers hang over the map.
const effectTime = 700 * time.Millisecond

// A viewer shows a run, with the ways to inspect it that player, watcher and
// replay share: the mouse, the look cursor, the pack and the other panels.
type viewer struct {
	mapview.Display
	env    *ui.Env
	keys   keymap.Keymap
	player player // nil for whoever only watches

	// Neither is on the stack, so that the run's news still arrives behind them.
	panel ui.Screen // what the player has opened: it takes the keys until it closes
	cover ui.Screen // what the run's state puts over the map, such as a level-up

	sheet   pages.SheetNotes
	hover   *game.Point
	card    cachedCard
	packAt  ui.Cursor
	sheetAt int // its tab
	fadeAt  time.Time
	fading  bool
	layout  keyboard // of the latest letter typed
}

// A player can change the run.
type player interface {
	pages.Player
	travel(game.Point)
	press(ui.Key)
}

// A cachedCard is the description of a cell in a view.
type cachedCard struct {
	describe.Card
	view *game.View
	at   game.Point
}

func newViewer(env *ui.Env) viewer {
	v := viewer{env: env}
	v.readSettings()
	return v
}

// readSettings takes up the keys and the language, which another screen may have changed.
func (s *viewer) readSettings() { s.keys, s.Lang, s.card = keymap.Of(s.env), s.env.Lang, cachedCard{} }

func (s *viewer) Latest() *game.View { return s.View }

func (s *viewer) DrawMap(c term.Canvas) { s.DrawBehind(c, s.env.Theme) }

func (s *viewer) HeroRow() int {
	_, y := s.Camera.Place(s.View.Hero.At)
	return y
}

func (s *viewer) ClosePanel() { s.panel = nil }

// show moves on to a view, and has the open panel follow.
func (s *viewer) show(v *game.View) {
	s.Show(v)
	if s.panel != nil {
		s.panel.Update(ui.Changed{})
	}
}

// coverWith puts a page over the map, or takes it away if that is nil.
func (s *viewer) coverWith(page ui.Page) {
	if s.cover = nil; page != nil {
		s.cover = s.env.Hold(page)
	}
}

// inspect opens what a command shows, and reports whether it was such a command.
func (s *viewer) inspect(cmd keymap.Command) bool {
	switch env := s.env; cmd {
	case keymap.Pack:
		s.panel = env.Hold(pages.Pack(env, s, s.player, &s.packAt))
	case keymap.Market:
		s.panel = env.Hold(pages.Market(env, s, s.player))
	case keymap.Sheet:
		s.sheet.Name = s.Info.Name
		s.panel = env.Hold(pages.Sheet(env, s, s.sheet, &s.sheetAt))
	case keymap.History:
		s.panel = env.Hold(pages.History(env, s))
	case keymap.Look:
		s.panel = newLookPanel(s)
	case keymap.Map:
		s.panel = &floorPanel{viewer: s}
	case keymap.Compendium:
		pages.Compendium(env, s.View.Edition)
	case keymap.Help:
		pages.Help(env)
	default:
		return false
	}
	return true
}

// closes reports whether msg closes the panel that a command opened, and closes it if so.
func (s *viewer) closes(msg tea.Msg, opener keymap.Command) bool {
	key, isKey := msg.(ui.Key)
	if cmd, _ := s.Lookup(key); !isKey || key.Name != "esc" && cmd != opener {
		return false
	}
	s.panel = nil
	return true
}

// point follows the mouse over the map. It holds only a cell that has been seen.
func (s *viewer) point(mouse tea.Mouse) {
	s.hover = nil
	if at, ok := s.Camera.CellAt(mouse.X, mouse.Y); ok && s.View.At(at).Seen() {
		s.hover = &at
	}
}

// spectate gives msg to the open panel or the mouse, or else returns it as a key for the screen.
func (s *viewer) spectate(msg tea.Msg) (key ui.Key, pressed bool) {
	if s.panel != nil {
		s.panel.Update(msg)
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
func (s *viewer) fade() {
	s.fadeAt = time.Now().Add(effectTime)
	s.awaitFade()
}

func (s *viewer) awaitFade() {
	if s.fading || s.Effects.Empty() {
		return
	}
	s.fading = true
	s.env.After(time.Until(s.fadeAt), func() {
		s.fading = false
		if !time.Now().Before(s.fadeAt) {
			s.Effects.Clear()
		}
		s.awaitFade()
	})
}

// draw draws the open panel, or else the cover, or else the map. It reports
// whether the row of hints is left to the caller.
func (s *viewer) draw(c term.Canvas) bool {
	if front := cmp.Or(s.panel, s.cover); front != nil {
		if s.panel != nil || s.View.Outcome == game.Playing { // an ending's seed can be selected
			s.wantMouse(c)
		}
		front.Draw(c)
		return false
	}
	s.wantMouse(c)
	switch hero := s.View.Hero.At; {
	case s.hover != nil:
		s.drawLookingAt(c, *s.hover, mapview.Marks{Cursor: s.hover, Path: s.pathTo(*s.hover)})
	case describe.Arrives(s.View) && s.Remark == "":
		s.DrawWithCard(c, s.env.Theme, mapview.Marks{}, describe.Floor(s.Lang, s.View), hero)
	case describe.StandsOnSomething(s.View) && s.calm():
		s.DrawWithCard(c, s.env.Theme, mapview.Marks{}, describe.Underfoot(s.Lang, s.View), hero)
	default:
		s.DrawPlain(c, s.env.Theme)
	}
	return true
}

func (s *viewer) wantMouse(c term.Canvas) {
	if !s.env.Settings.NoMouse {
		c.WantMouse()
	}
}

// drawLookingAt draws the map with the card of a cell.
func (s *viewer) drawLookingAt(c term.Canvas, at game.Point, marks mapview.Marks) {
	if s.card.view != s.View || s.card.at != at {
		s.card = cachedCard{describe.Cell(s.Lang, s.View, at), s.View, at}
	}
	s.DrawWithCard(c, s.env.Theme, marks, s.card.Card, at)
}

// pathTo returns the way that a click or Enter would take the hero, if there is a player to send them.
func (s *viewer) pathTo(goal game.Point) []game.Point {
	if s.player == nil {
		return nil
	}
	return autopilot.Path(s.View, goal)
}

// calm reports whether the messages hold nothing that a card must not cover.
func (s *viewer) calm() bool {
	v := s.View
	return len(v.Monsters) == 0 && s.Remark == "" && v.Outcome == game.Playing && !s.Effects.HasNumbers() &&
		!autopilot.Has(v, game.Burning) && !autopilot.Has(v, game.Poisoned)
}
