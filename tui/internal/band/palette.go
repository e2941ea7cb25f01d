package band

import (
	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// tile is one cell of the board. Two columns make it look square.
type tile [2]term.Cell

func tileOf(glyphs string, style term.Style) tile {
	runes := []rune(glyphs)
	return tile{{Rune: runes[0], Style: style}, {Rune: runes[1], Style: style}}
}

// livery is how one side looks.
type livery struct {
	ink                    ui.Ink
	territory, band, flash tile
	heads                  [4]tile // by arena.Direction
}

// palette is every tile, made once for a theme.
type palette struct {
	theme             ui.Theme
	floor, dot, crash tile
	liveries          [2]livery // the viewer's own side, then the other
}

// shades are a side's entries in the 256-colour palette. They serve in true
// colour too, where they take half the bytes.
type shades struct{ territory, grain, band, head, flash uint8 }

var (
	darkShades  = [2]shades{{130, 94, 214, 230, 223}, {25, 24, 45, 195, 153}}
	lightShades = [2]shades{{223, 216, 202, 88, 220}, {153, 117, 32, 18, 87}}
)

// glyphSet tells the sides, and a side's parts, apart by shape alone.
type glyphSet struct {
	territory, band string
	heads           [4]string
}

var (
	arrows      = [4]string{arena.East: "►►", arena.South: "▼▼", arena.West: "◄◄", arena.North: "▲▲"}
	plainArrows = [4]string{arena.East: ">>", arena.South: "vv", arena.West: "<<", arena.North: "^^"}

	colourGlyphs = [2]glyphSet{{"░░", "██", arrows}, {"░░", "██", arrows}}
	monoGlyphs   = [2]glyphSet{{"▒▒", "██", arrows}, {"░░", "[]", plainArrows}}
	asciiGlyphs  = [2]glyphSet{{"::", "##", [4]string{"@>", "@v", "<@", "@^"}}, {"//", "[]", plainArrows}}
)

func newPalette(t ui.Theme) palette {
	p := palette{theme: t, floor: tileOf("  ", t.On(ui.Line, ui.Panel)), dot: tileOf("· ", t.On(ui.Line, ui.Panel))}
	p.crash = tileOf("><", t.Inverse(ui.Blood))
	glyphs := colourGlyphs
	if t.ASCII {
		glyphs = asciiGlyphs
	} else if t.Depth == term.NoColor {
		glyphs = monoGlyphs
	}
	for i, ink := range [2]ui.Ink{ui.Ember, ui.Frost} {
		territory, band, head, flash := t.Style(ink), t.Style(ink), t.Inverse(ui.Bone), t.Inverse(ink)
		if t.Depth == term.Colors16 {
			head = t.Inverse(ink)
		} else if t.Depth >= term.Colors256 {
			s := darkShades[i]
			if t.Light {
				s = lightShades[i]
			}
			territory = term.Style{FG: term.Indexed(s.grain), BG: term.Indexed(s.territory)}
			band = term.Style{FG: term.Indexed(s.band), BG: term.Indexed(s.head)}
			head = term.Style{FG: term.Indexed(s.territory), BG: term.Indexed(s.head)}
			flash = term.Style{FG: territory.FG, BG: term.Indexed(s.flash)}
			if t.ASCII {
				band = term.Style{FG: head.FG, BG: term.Indexed(s.band)}
			}
		}
		l := livery{ink: ink, territory: tileOf(glyphs[i].territory, territory), band: tileOf(glyphs[i].band, band), flash: tileOf("  ", flash)}
		if t.Depth < term.Colors256 {
			l.flash = tileOf("++", flash)
		}
		for direction, glyph := range glyphs[i].heads {
			l.heads[direction] = tileOf(glyph, head)
		}
		p.liveries[i] = l
	}
	return p
}

func (t tile) draw(c term.Canvas, x, y int) {
	c.Set(x, y, t[0])
	c.Set(x+1, y, t[1])
}
