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

// sideLook is how one side looks.
type sideLook struct {
	ink                    ui.Ink
	bar                    term.Cell // of its share of the board
	territory, band, flash tile
	heads                  [4]tile // by arena.Direction
}

// palette is every tile, made once for a theme.
type palette struct {
	theme             ui.Theme
	floor, dot, crash tile
	sides             [2]sideLook // the viewer's own side, then the other
}

// shades are the colours of one side's parts.
type shades struct{ territory, grain, band, head, flash uint8 }

// Entries of the 256-colour palette serve in true colour too, where they take half the bytes.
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
	glyphs := colourGlyphs
	if t.ASCII {
		glyphs = asciiGlyphs
	} else if t.Depth == term.NoColor {
		glyphs = monoGlyphs
	}
	floor := t.On(ui.Line, ui.Panel)
	return palette{
		theme: t, floor: tileOf("  ", floor), dot: tileOf("· ", floor), crash: tileOf("><", t.Inverse(ui.Blood)),
		sides: [2]sideLook{newSideLook(t, 0, glyphs[0]), newSideLook(t, 1, glyphs[1])},
	}
}

func newSideLook(t ui.Theme, which int, glyphs glyphSet) sideLook {
	ink := [2]ui.Ink{ui.Ember, ui.Frost}[which]
	territory, band, head, flash := t.Style(ink), t.Style(ink), t.Inverse(ink), tileOf("++", t.Inverse(ink))
	if t.Depth >= term.Colors256 {
		s := darkShades[which]
		if t.Light {
			s = lightShades[which]
		}
		style := func(text, ground uint8) term.Style {
			return term.Style{FG: term.Indexed(text), BG: term.Indexed(ground)}
		}
		// A head shares one colour with the territory and one with the band, which saves bytes at each step.
		territory, head, flash = style(s.grain, s.territory), style(s.grain, s.head), tileOf("  ", style(s.grain, s.flash))
		if band = style(s.band, s.head); t.ASCII {
			band = style(s.territory, s.band)
		}
	}
	l := sideLook{ink: ink, territory: tileOf(glyphs.territory, territory), band: tileOf(glyphs.band, band), flash: flash}
	if l.bar = (term.Cell{Rune: '■', Style: t.Style(ink)}); t.Depth == term.NoColor {
		l.bar = l.territory[0]
	}
	for direction, glyph := range glyphs.heads {
		l.heads[direction] = tileOf(glyph, head)
	}
	return l
}

func (t tile) draw(c term.Canvas, x, y int) {
	c.Set(x, y, t[0])
	c.Set(x+1, y, t[1])
}
