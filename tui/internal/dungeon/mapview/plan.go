package mapview

import (
	"cmp"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A Plan is the place and scale of the whole floor on the screen.
type Plan struct {
	left, top int
	columns   int // to a cell: two in a large window
	perLine   int // rows of cells: two in a short window
}

// PlanFor fits the floor between the title and the hints. Where it cannot,
// it shows the part round the hero.
func PlanFor(width, height int, hero game.Point) Plan {
	p := Plan{columns: 1, perLine: 2}
	if height-2 >= game.Height {
		p.columns, p.perLine = max(1, min(width/game.Width, tileWidth)), 1
	}
	p.left, p.top = (width-game.Width*p.columns)/2, (height-game.Height/p.perLine)/2
	if p.left < 0 {
		p.left = -scroll(0, width, game.Width, hero.X, hero.X, hero.X, true)
	}
	if p.top < 1 {
		row := hero.Y / p.perLine
		p.top = 1 - scroll(0, height-2, game.Height/p.perLine, row, row, row, true)
	}
	return p
}

// Place returns the column and row of a cell.
func (p Plan) Place(at game.Point) (x, y int) { return p.left + at.X*p.columns, p.top + at.Y/p.perLine }

// GroundAt returns a cell to walk on at a place on the screen, if one is known there.
func (p Plan) GroundAt(v *game.View, x, y int) (game.Point, bool) {
	for row := range p.perLine {
		at := game.Point{X: (x - p.left) / p.columns, Y: (y-p.top)*p.perLine + row}
		if v.At(at).Terrain().Walkable() {
			return at, true
		}
	}
	return game.Point{}, false
}

// planSigns holds the landmarks whose glyph on a plain-text map would tell a player nothing.
var planSigns = map[game.Terrain]rune{
	game.Reliquary: '♦', game.LockedReliquary: '♦', game.Altar: '_', game.Gate: '╫', game.Portcullis: '╫', game.UnlitLamp: '°', game.Lamp: '☼',
}

// Draw draws the floor under a title.
func (p Plan) Draw(c term.Canvas, t ui.Theme, lang *i18n.Language, v *game.View) {
	for at, upper := range v.Cells.All() {
		if at.Y%p.perLine == 0 {
			x, y := p.Place(at)
			c.Sub(x, y, p.columns, 1).Fill(planCell(t, upper, v.At(at.Add(game.Point{Y: p.perLine - 1}))))
		}
	}
	put := func(at game.Point, glyph rune, style term.Style) {
		x, y := p.Place(at)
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
				put(at, cmp.Or(planSigns[terrain], terrain.Glyph()), style(terrainLooks[terrain].ink))
			}
		}
	}
	// Later marks cover earlier ones where two cells share a place.
	landmarks(func(t game.Terrain) bool { return t == game.Door || t == game.Grave || t.Trap() }, onFloor)
	landmarks(func(t game.Terrain) bool { return planSigns[t] != 0 }, onFloor)
	for i := range v.Items {
		put(v.Items[i].At, words.Glyph(&v.Items[i].Item), onFloor(describe.Ink(v.Items[i].Hue)))
	}
	for i := range v.Monsters {
		put(v.Monsters[i].At, v.Monsters[i].Glyph, onFloor(describe.Ink(v.Monsters[i].Hue)))
	}
	landmarks(func(t game.Terrain) bool { return t == game.StairsDown || t == game.StairsUp }, t.Inverse)
	for i, way := range v.Fork {
		put(way.At, wayNumber(i), t.Inverse(ui.Gold))
	}
	put(v.Hero.At, '@', t.Inverse(ui.Ember))

	width, _ := c.Size()
	c.Sub(0, 0, width, 1).Fill(t.Blank())
	title := lineWriter{canvas: c, theme: t, x: max(p.left, 0)}
	title.bold(ui.Ember, describe.Title(lang, v.FloorNoun)).text(ui.Ash, "  ").text(ui.Ash, lang.T("dungeon.floor.depth", "N", v.Depth))
	for i, way := range v.Fork {
		title.space().space().glyph(ui.Gold, wayNumber(i)).space().text(ui.Ash, lang.Say(way.Floor.Name()))
	}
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
