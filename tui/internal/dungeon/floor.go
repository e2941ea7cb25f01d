package dungeon

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// floorPanel is the whole floor at once. In a short window, two rows of cells share a line.
type floorPanel struct{}

func (floorPanel) update(s *stage, msg tea.Msg) { s.closes(msg, cmdMap) }

func (floorPanel) draw(s *stage, c term.Canvas) {
	t, v := s.env.Theme, s.view
	width, height := c.Size()
	title := pen{canvas: c, theme: t, x: max(0, (width-game.Width)/2)}
	title.bold(ui.Ember, v.FloorName).text(ui.Ash, ", depth ").number(ui.Ash, v.Depth)
	t.Hints(c, ui.Hint("@", "you"), ui.Hint(">", "down"), ui.Hint("<", "up"), ui.Hint("+", "door"), ui.Hint("esc", "back"))
	drawFloor(c.Sub(0, 1, width, height-2), t, v)
}

func drawFloor(c term.Canvas, t ui.Theme, v *game.View) {
	_, height := c.Size()
	perLine := 2
	if height >= game.Height {
		perLine = 1
	}
	c = ui.Middle(c, game.Width, game.Height/perLine)
	for y := 0; y < game.Height; y += perLine {
		for x := range game.Width {
			upper, lower := v.At(game.Point{X: x, Y: y}), v.At(game.Point{X: x, Y: y + perLine - 1})
			c.Set(x, y/perLine, planCell(t, upper, lower))
		}
	}
	put := func(at game.Point, glyph rune, style term.Style) {
		c.Set(at.X, at.Y/perLine, term.Cell{Rune: glyph, Style: style})
	}
	landmarks := func(wanted func(game.Terrain) bool, style func(ui.Ink) term.Style) {
		for at, cell := range v.Cells.All() {
			if terrain := cell.Terrain(); wanted(terrain) {
				put(at, terrain.Glyph(), style(fixtures[terrain].ink))
			}
		}
	}
	// Later marks cover earlier ones where two cells share a place.
	landmarks(func(t game.Terrain) bool { return t == game.Door || t == game.Grave || t.Trap() }, t.Style)
	for i := range v.Items {
		put(v.Items[i].At, v.Items[i].Glyph, t.Bold(inkOf(v.Items[i].Hue)))
	}
	for i := range v.Monsters {
		put(v.Monsters[i].At, v.Monsters[i].Glyph, t.Bold(inkOf(v.Monsters[i].Hue)))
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
	case t.Light:
		return t.Color(ui.Selected)
	case cell.Visible():
		return t.Pick(rgb(112, 62, 22), 94, 0)
	}
	return t.Pick(rgb(30, 33, 48), 235, 0)
}
