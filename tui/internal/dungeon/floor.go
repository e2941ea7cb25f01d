package dungeon

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// floorPanel is the whole floor at once, from which the player can travel.
type floorPanel struct{ plan plan }

// A plan is the place and scale of the whole floor on the screen.
type plan struct {
	left, top int
	columns   int // to a cell: two in a large window
	perLine   int // rows of cells: two in a short window
}

// planFor fits the floor between the title and the hints.
func planFor(width, height int) plan {
	p := plan{columns: 1, perLine: 2}
	if height-2 >= game.Height {
		p.columns, p.perLine = min(width/game.Width, tileWidth), 1
	}
	p.left, p.top = (width-game.Width*p.columns)/2, (height-game.Height/p.perLine)/2
	return p
}

func (p plan) place(at game.Point) (x, y int) { return p.left + at.X*p.columns, p.top + at.Y/p.perLine }

// groundAt returns a cell to walk on at a place on the screen, if one is known there.
func (p plan) groundAt(v *game.View, x, y int) (game.Point, bool) {
	for row := range p.perLine {
		at := game.Point{X: (x - p.left) / p.columns, Y: (y-p.top)*p.perLine + row}
		if v.At(at).Terrain().Walkable() {
			return at, true
		}
	}
	return game.Point{}, false
}

func (f *floorPanel) update(s *stage, msg tea.Msg) {
	if s.closes(msg, cmdMap) || s.player == nil {
		return
	}
	switch msg := msg.(type) {
	case tea.MouseClickMsg:
		if at, known := f.plan.groundAt(s.view, msg.X, msg.Y); known && msg.Button == tea.MouseLeft {
			s.panel = nil
			s.player.travel(at)
		}
	case ui.Key:
		if cmd, _ := s.lookup(msg); cmd == cmdDescend || cmd == cmdAscend {
			s.panel = nil
			s.player.press(msg)
		}
	}
}

func (f *floorPanel) draw(s *stage, c term.Canvas) {
	t, v := s.env.Theme, s.view
	f.plan = planFor(c.Size())
	title := pen{canvas: c, theme: t, x: f.plan.left}
	title.bold(ui.Ember, v.FloorName).text(ui.Ash, ", depth ").number(ui.Ash, v.Depth)
	var hints []ui.KeyHint
	if s.player != nil {
		hints = append(hints, s.keys.hint(cmdDescend, "stairs down"), s.keys.hint(cmdAscend, "stairs up"))
	}
	if s.player != nil && !s.env.Settings.NoMouse {
		hints = append(hints, ui.Hint("click", "go there"))
	}
	t.Hints(c, append(hints, ui.Hint("esc", "back"))...)
	f.plan.draw(c, t, v)
}

func (p plan) draw(c term.Canvas, t ui.Theme, v *game.View) {
	for at, upper := range v.Cells.All() {
		if at.Y%p.perLine == 0 {
			x, y := p.place(at)
			c.Sub(x, y, p.columns, 1).Fill(planCell(t, upper, v.At(at.Add(game.Point{Y: p.perLine - 1}))))
		}
	}
	put := func(at game.Point, glyph rune, style term.Style) {
		x, y := p.place(at)
		c.Sub(x, y, p.columns, 1).Fill(term.Cell{Rune: ' ', Style: style})
		c.Set(x, y, term.Cell{Rune: glyph, Style: style})
	}
	onFloor := func(ink ui.Ink) term.Style {
		style := t.Bold(ink)
		if t.Depth >= term.Colors256 && !t.ASCII {
			style.BG = planFloor(t)
		}
		return style
	}
	landmarks := func(wanted func(game.Terrain) bool, style func(ui.Ink) term.Style) {
		for at, cell := range v.Cells.All() {
			if terrain := cell.Terrain(); wanted(terrain) {
				put(at, terrain.Glyph(), style(fixtures[terrain].ink))
			}
		}
	}
	// Later marks cover earlier ones where two cells share a place.
	landmarks(func(t game.Terrain) bool { return t == game.Door || t == game.Grave || t.Trap() }, onFloor)
	for i := range v.Items {
		put(v.Items[i].At, v.Items[i].Glyph, onFloor(inkOf(v.Items[i].Hue)))
	}
	for i := range v.Monsters {
		put(v.Monsters[i].At, v.Monsters[i].Glyph, onFloor(inkOf(v.Monsters[i].Hue)))
	}
	landmarks(func(t game.Terrain) bool { return t == game.StairsDown || t == game.StairsUp }, t.Inverse)
	put(v.Hero.At, '@', t.Inverse(ui.Ember))
}

// planCell draws two cells, one above the other, in one character.
func planCell(t ui.Theme, upper, lower game.Cell) term.Cell {
	if t.Depth >= term.Colors256 && !t.ASCII {
		return term.Cell{Rune: '▀', Style: term.Style{FG: planColor(t, upper), BG: planColor(t, lower)}}
	}
	glyphs := []rune(" ▀▄█")
	if t.ASCII {
		glyphs = []rune(" '.:")
	}
	open, ink := 0, ui.Memory
	if upper.Terrain().Walkable() {
		open++
	}
	if lower.Terrain().Walkable() {
		open += 2
	}
	if upper.Visible() || lower.Visible() {
		ink = ui.Ember
	}
	return term.Cell{Rune: glyphs[open], Style: t.Style(ink)}
}

func planColor(t ui.Theme, cell game.Cell) term.Color {
	switch terrain := cell.Terrain(); {
	case !cell.Seen():
		return t.Color(ui.Ground)
	case cell.Fire(), terrain == game.Lava:
		return t.Pick(rgb(226, 70, 10), 202, 0)
	case terrain == game.Water:
		return t.Pick(rgb(30, 88, 124), 24, 0)
	case !terrain.Walkable() && cell.Visible():
		return t.Pick(rgb(206, 138, 76), 173, 0)
	case !terrain.Walkable():
		return t.Color(ui.Memory)
	case cell.Visible() && !t.Light:
		return t.Pick(rgb(70, 42, 24), 237, 0)
	}
	return planFloor(t)
}

func planFloor(t ui.Theme) term.Color {
	if t.Light {
		return t.Color(ui.Selected)
	}
	return t.Pick(rgb(30, 33, 48), 235, 0)
}
