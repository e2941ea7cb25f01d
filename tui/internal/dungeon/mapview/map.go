package mapview

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// threatGlyph marks a cell where a blow is about to land.
const threatGlyph = '×'

// A mapCanvas is the map's part of one frame, addressed by cell.
type mapCanvas struct {
	canvas  term.Canvas
	camera  *Camera
	palette *palette
	lair    *palette // for the cells of the view's lair
	view    *game.View
}

func (c mapCanvas) drawGround() {
	origin, size := c.camera.origin, c.camera.size
	for y := max(origin.Y, 0); y < min(origin.Y+size.Y, game.Height); y++ {
		row, cells := c.canvas.Row(y-origin.Y), c.view.Cells[y]
		for x := max(origin.X, 0); x < min(origin.X+len(row)/tileWidth, game.Width); x++ {
			cell := cells[x]
			if !cell.Seen() {
				continue
			}
			at, p := game.Point{X: x, Y: y}, c.palette
			if c.view.Lair.Contains(at) {
				p = c.lair
			}
			tile := p.tileAt(cell, at, c.view.Turn)
			if c.view.Sealed && cell.Terrain() == game.StairsDown {
				tile = &p.sealed[cell.Light()]
			}
			if cell.Threatened() {
				marked := *tile
				tile, marked.style = &marked, c.palette.threat
				if cell.Terrain().Walkable() && !cell.Fire() {
					tile.glyphs = c.palette.threatGlyphs
				}
			}
			column := (x - origin.X) * tileWidth
			row[column] = term.Cell{Rune: tile.glyphs[0], Style: tile.style}
			row[column+1] = term.Cell{Rune: tile.glyphs[1], Style: tile.style}
		}
	}
}

func (c mapCanvas) drawFigures() {
	for i, way := range c.view.Fork {
		if !c.view.Sealed {
			c.figure(way.At, '>', ui.Gold, wayNumber(i), ui.Gold)
		}
	}
	for i := range c.view.Items {
		item := &c.view.Items[i]
		tag, tagInk := ' ', ui.Gold
		switch {
		case c.view.At(item.At).Terrain().Trap():
			tag, tagInk = '^', ui.Blood
		case item.Price > 0:
			tag = '$'
		}
		c.figure(item.At, words.Glyph(&item.Item), describe.Ink(item.Hue), tag, tagInk)
	}
	for i := range c.view.Monsters {
		m := &c.view.Monsters[i]
		tag, tagInk := monsterTag(m)
		c.figure(m.At, m.Glyph, describe.Ink(m.Hue), tag, tagInk)
		if describe.Elite(m) { // its tag may have something more pressing to say
			x, y := c.camera.Place(m.At)
			cell := c.canvas.At(x, y)
			cell.Style.Attr |= term.Underline
			c.canvas.Set(x, y, cell)
		}
	}
	ink := ui.Bone
	if autopilot.Low(c.view) {
		ink = ui.Blood
	}
	c.figure(c.view.Hero.At, '@', ink, ' ', ink)
}

// wayNumber tells the stairs of a fork apart.
func wayNumber(way int) rune { return '1' + rune(way) }

// monsterTag is the mark beside a monster that says what it is about.
func monsterTag(m *game.Monster) (rune, ui.Ink) {
	switch {
	case m.WindUpNoun != "":
		return '!', ui.Gold
	case m.State == game.Asleep:
		return 'z', ui.Frost
	case m.Unaware:
		return '?', ui.Frost
	case m.State == game.Fleeing:
		return '«', ui.Ash
	case describe.Elite(m):
		return describe.EliteMark, ui.Gold
	}
	return ' ', ui.Ash
}

// figure draws a glyph, lit like its cell, with a tag beside it.
func (c mapCanvas) figure(at game.Point, glyph rune, ink ui.Ink, tag rune, tagInk ui.Ink) {
	x, y := c.camera.Place(at)
	cell := c.view.At(at)
	style := term.Style{FG: c.palette.inks[ink][cell.Light()], BG: c.canvas.At(x, y).Style.BG, Attr: term.Bold}
	tagStyle := term.Style{FG: c.palette.inks[tagInk][cell.Light()], BG: style.BG}
	switch {
	case cell.Threatened():
		style, tagStyle = c.palette.threat, c.palette.threat
		style.Attr |= term.Bold
		if tag == ' ' {
			tag = threatGlyph
		}
	case cell.Fire():
		style.BG = c.palette.theme.Color(ui.Ground) // no ink can be read on flames
		if tagStyle = c.palette.fire[0].style; tag == ' ' {
			tag = c.palette.fire[0].glyphs[0]
		}
	case !cell.Visible():
		style.Attr = 0
	}
	c.canvas.Set(x, y, term.Cell{Rune: glyph, Style: style})
	c.canvas.Set(x+1, y, term.Cell{Rune: tag, Style: tagStyle})
}

// tint restyles a cell and keeps its glyphs.
func (c mapCanvas) tint(at game.Point, style term.Style) {
	x, y := c.camera.Place(at)
	for i := range tileWidth {
		c.canvas.Set(x+i, y, term.Cell{Rune: c.canvas.At(x+i, y).Rune, Style: style})
	}
}

// dot marks a cell of plain ground, as part of a path.
func (c mapCanvas) dot(at game.Point, ink ui.Ink) {
	cell := c.view.At(at)
	if terrain := cell.Terrain(); !terrain.Walkable() || terrainLooks[terrain].landmark || cell.Fire() || cell.Threatened() {
		return
	}
	x, y := c.camera.Place(at)
	style := term.Style{FG: c.palette.inks[ink][cell.Light()], BG: c.canvas.At(x, y).Style.BG}
	if c.palette.theme.ASCII { // a bullet's stand-in is the sign of a tool
		c.canvas.Text(x, y, "..", style)
		return
	}
	c.canvas.Set(x, y, term.Cell{Rune: '•', Style: style})
}

// occupied reports whether the hero or a monster stands in a cell.
func (c mapCanvas) occupied(at game.Point) bool {
	return at == c.view.Hero.At || c.view.MonsterAt(at) != nil
}
