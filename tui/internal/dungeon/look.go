package dungeon

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/mapview"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// leap is how far a cursor moves with Shift.
const leap = 5

// A pointer is a cursor on the map, moved by keys or the mouse.
type pointer struct {
	viewer  *viewer
	at      game.Point
	byMouse bool // then the map must not scroll under it
}

// steer moves the pointer, Tab going round the stops, and reports whether the
// player chose its cell, with Enter or a click.
func (p *pointer) steer(msg tea.Msg, stops []game.Point) (chosen bool) {
	switch msg := msg.(type) {
	case tea.MouseMotionMsg:
		p.point(msg.Mouse())
	case tea.MouseClickMsg:
		return p.point(msg.Mouse()) && msg.Button == tea.MouseLeft
	case ui.Key:
		p.byMouse = false
		cmd, shifted := p.viewer.Lookup(msg)
		step, moves := keymap.Steps[cmd]
		switch current := slices.Index(stops, p.at); {
		case msg.Name == "tab" && len(stops) > 0:
			p.at = stops[(current+1)%len(stops)]
		case msg.Name == "shift+tab" && len(stops) > 0:
			p.at = stops[(max(current, 0)+len(stops)-1)%len(stops)]
		case moves:
			if shifted {
				step = game.Point{X: step.X * leap, Y: step.Y * leap}
			}
			to := p.at.Add(step)
			p.at = game.Point{X: max(0, min(to.X, game.Width-1)), Y: max(0, min(to.Y, game.Height-1))}
		}
		return msg.Name == "enter"
	}
	return false
}

func (p *pointer) point(mouse tea.Mouse) bool {
	at, ok := p.viewer.Camera.CellAt(mouse.X, mouse.Y)
	if ok {
		p.at, p.byMouse = at, true
	}
	return ok
}

// lookPanel describes the cell under a cursor, and can send the hero there.
type lookPanel struct{ pointer }

func newLookPanel(s *viewer) *lookPanel {
	v := s.View
	start := v.Hero.At
	if len(v.Monsters) > 0 {
		start = v.Monsters[0].At
	}
	return &lookPanel{pointer{viewer: s, at: start}}
}

// landmarks are worth a look even from afar.
var landmarks = []game.Terrain{
	game.StairsDown, game.StairsUp, game.Grave, game.Reliquary, game.LockedReliquary, game.Altar, game.Gate, game.UnlitLamp,
}

// sights lists what is worth a look: monsters, then the rest, nearest first.
func sights(v *game.View) []game.Point {
	var monsters, others []game.Point
	for i := range v.Monsters {
		monsters = append(monsters, v.Monsters[i].At)
	}
	for at, cell := range v.Cells.All() {
		terrain := cell.Terrain()
		notable := slices.Contains(landmarks, terrain) || cell.Visible() && (terrain.Trap() || terrain == game.Brazier || terrain == game.Bell)
		if cell.Seen() && (notable || v.ItemAt(at) != nil) && !slices.Contains(monsters, at) {
			others = append(others, at)
		}
	}
	slices.SortStableFunc(others, func(a, b game.Point) int { return v.Hero.At.Distance(a) - v.Hero.At.Distance(b) })
	return append(monsters, others...)
}

func (l *lookPanel) Update(msg tea.Msg) {
	s := l.viewer
	if s.closes(msg, keymap.Look) || !l.steer(msg, sights(s.View)) {
		return
	}
	s.panel = nil
	if s.player != nil && l.at != s.View.Hero.At {
		s.player.travel(l.at)
	}
}

func (l *lookPanel) Draw(c term.Canvas) {
	s, env := l.viewer, l.viewer.env
	hints := []ui.KeyHint{env.Hint(env.T("dungeon.key.arrows"), "dungeon.hint.look_around"), env.Hint("tab", "dungeon.hint.next_thing")}
	if s.player != nil {
		hints = append(hints, env.Hint("enter", "dungeon.hint.go_there"))
	}
	s.drawLookingAt(c, l.at, mapview.Marks{Cursor: &l.at, Pinned: true, Follow: !l.byMouse, Path: s.pathTo(l.at)})
	env.Theme.Hints(c, append(hints, env.Hint("esc", "hint.back"))...)
}
