package dungeon

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// leap is how far a cursor moves with Shift.
const leap = 5

// A pointer is a cursor on the map, moved by keys or the mouse.
type pointer struct {
	at      game.Point
	byMouse bool // then the map must not scroll under it
}

// steer moves the pointer, Tab going round the stops, and reports whether the
// player chose its cell, with Enter or a click.
func (p *pointer) steer(s *stage, msg tea.Msg, stops []game.Point) (chosen bool) {
	switch msg := msg.(type) {
	case tea.MouseMotionMsg:
		p.point(s, msg.Mouse())
	case tea.MouseClickMsg:
		return p.point(s, msg.Mouse()) && msg.Button == tea.MouseLeft
	case ui.Key:
		p.byMouse = false
		cmd, shifted := s.lookup(msg)
		step, moves := steps[cmd]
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

func (p *pointer) point(s *stage, mouse tea.Mouse) bool {
	at, ok := s.camera.cellAt(mouse.X, mouse.Y)
	if ok {
		p.at, p.byMouse = at, true
	}
	return ok
}

// lookPanel describes the cell under a cursor, and can send the hero there.
type lookPanel struct{ pointer }

func newLookPanel(v *game.View) *lookPanel {
	start := v.Hero.At
	if len(v.Monsters) > 0 {
		start = v.Monsters[0].At
	}
	return &lookPanel{pointer{at: start}}
}

// sights lists what is worth a look: monsters, then the rest, nearest first.
func sights(v *game.View) []game.Point {
	var monsters, others []game.Point
	for i := range v.Monsters {
		monsters = append(monsters, v.Monsters[i].At)
	}
	for at, cell := range v.Cells.All() {
		terrain := cell.Terrain()
		notable := terrain == game.StairsDown || terrain == game.StairsUp || terrain == game.Grave ||
			cell.Visible() && (terrain.Trap() || terrain == game.Brazier)
		if cell.Seen() && (notable || v.ItemAt(at) != nil) && !slices.Contains(monsters, at) {
			others = append(others, at)
		}
	}
	slices.SortStableFunc(others, func(a, b game.Point) int { return v.Hero.At.Distance(a) - v.Hero.At.Distance(b) })
	return append(monsters, others...)
}

func (l *lookPanel) update(s *stage, msg tea.Msg) {
	if s.closes(msg, cmdLook) || !l.steer(s, msg, sights(s.view)) {
		return
	}
	s.panel = nil
	if s.player != nil && l.at != s.view.Hero.At {
		s.player.travel(l.at)
	}
}

func (l *lookPanel) draw(s *stage, c term.Canvas) {
	m := marks{cursor: &l.at, pinned: true, follow: !l.byMouse, path: s.pathTo(l.at)}
	hints := []ui.KeyHint{ui.Hint("arrows", "look around"), ui.Hint("tab", "next thing")}
	if s.player != nil {
		hints = append(hints, ui.Hint("enter", "go there"))
	}
	s.drawCarded(c, m, describe(s.view, l.at), l.at)
	s.env.Theme.Hints(c, append(hints, ui.Hint("esc", "back"))...)
}
