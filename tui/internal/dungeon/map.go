package dungeon

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// threatGlyph marks a cell where a blow is about to land.
const threatGlyph = '×'

// A board is the map's part of one frame, addressed by cell.
type board struct {
	canvas  term.Canvas
	camera  *camera
	palette *palette
	view    *game.View
}

func (b board) drawGround() {
	origin, size := b.camera.origin, b.camera.size
	for y := max(origin.Y, 0); y < min(origin.Y+size.Y, game.Height); y++ {
		row := b.canvas.Row(y - origin.Y)
		for x := max(origin.X, 0); x < min(origin.X+len(row)/tileWidth, game.Width); x++ {
			at := game.Point{X: x, Y: y}
			cell := b.view.Cells[at.Y][at.X]
			if !cell.Seen() {
				continue
			}
			tile := *b.palette.tileAt(cell, at, b.view.Turn)
			if cell.Threatened() {
				tile.style = b.palette.threat
				if cell.Terrain().Walkable() && !cell.Fire() {
					tile.glyphs = [tileWidth]rune{threatGlyph, ' '}
				}
			}
			column := (x - origin.X) * tileWidth
			row[column] = term.Cell{Rune: tile.glyphs[0], Style: tile.style}
			row[column+1] = term.Cell{Rune: tile.glyphs[1], Style: tile.style}
		}
	}
}

func (b board) drawFigures() {
	for i := range b.view.Items {
		item := &b.view.Items[i]
		tag := ' '
		if item.Price > 0 {
			tag = '$'
		}
		b.figure(item.At, item.Glyph, inkOf(item.Hue), tag, ui.Gold)
	}
	for i := range b.view.Monsters {
		m := &b.view.Monsters[i]
		tag, tagInk := monsterTag(m)
		b.figure(m.At, m.Glyph, inkOf(m.Hue), tag, tagInk)
	}
	ink := ui.Bone
	if autopilot.Low(b.view) {
		ink = ui.Blood
	}
	b.figure(b.view.Hero.At, '@', ink, ' ', ink)
}

// monsterTag is the mark beside a monster that says what it is about.
func monsterTag(m *game.Monster) (rune, ui.Ink) {
	switch {
	case m.WindUp != "":
		return '!', ui.Gold
	case m.State == game.Asleep:
		return 'z', ui.Frost
	case m.Unaware:
		return '?', ui.Frost
	case m.State == game.Fleeing:
		return '«', ui.Ash
	}
	return ' ', ui.Ash
}

// figure draws a glyph, lit like its cell, with a tag beside it.
func (b board) figure(at game.Point, glyph rune, ink ui.Ink, tag rune, tagInk ui.Ink) {
	x, y := b.camera.place(at)
	cell := b.view.At(at)
	style := term.Style{FG: b.palette.inks[ink][cell.Light()], BG: b.canvas.At(x, y).Style.BG, Attr: term.Bold}
	tagStyle := term.Style{FG: b.palette.inks[tagInk][cell.Light()], BG: style.BG}
	switch {
	case cell.Threatened():
		style, tagStyle = b.palette.threat, b.palette.threat
		style.Attr |= term.Bold
		if tag == ' ' {
			tag = threatGlyph
		}
	case cell.Fire():
		style.BG = b.palette.theme.Color(ui.Ground) // no ink can be read on flames
		if tagStyle = b.palette.fire[0].style; tag == ' ' {
			tag = b.palette.fire[0].glyphs[0]
		}
	case !cell.Visible():
		style.Attr = 0
	}
	b.canvas.Set(x, y, term.Cell{Rune: glyph, Style: style})
	b.canvas.Set(x+1, y, term.Cell{Rune: tag, Style: tagStyle})
}

// tint restyles a cell and keeps its glyphs.
func (b board) tint(at game.Point, style term.Style) {
	x, y := b.camera.place(at)
	for i := range tileWidth {
		b.canvas.Set(x+i, y, term.Cell{Rune: b.canvas.At(x+i, y).Rune, Style: style})
	}
}

// dot marks a cell of plain ground, as part of a path.
func (b board) dot(at game.Point, ink ui.Ink) {
	cell := b.view.At(at)
	if terrain := cell.Terrain(); !terrain.Walkable() || fixtures[terrain].landmark || cell.Fire() || cell.Threatened() {
		return
	}
	x, y := b.camera.place(at)
	style := term.Style{FG: b.palette.inks[ink][cell.Light()], BG: b.canvas.At(x, y).Style.BG}
	b.canvas.Set(x, y, term.Cell{Rune: '•', Style: style})
}

// occupied reports whether the hero or a monster stands in a cell.
func (b board) occupied(at game.Point) bool {
	return at == b.view.Hero.At || b.view.MonsterAt(at) != nil
}
