package ui

import (
	"unicode"

	"github.com/ashen-depths/ashen-ssh/internal/term"
)

// plainGlyphs holds the stand-in for each glyph that screens draw. Where the
// stand-in would mislead, a screen chooses its own by Theme.ASCII.
var plainGlyphs = func() map[rune]rune {
	glyphs := map[rune]rune{}
	for plain, fancy := range map[rune]string{
		'-': "─–—", '=': "═▬≡", '|': "│║▌▐", '+': "┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬†±",
		'#': "█▓■", '%': "▒", ':': "░", '"': "▀“”", '_': "▄", '.': "·∙…", '*': "•♦☼♥●◊", 'o': "○°□", '~': "≈",
		'>': "►→»›", '<': "◄←«‹", '^': "▲↑", 'v': "▼↓√", 'x': "×", '\'': "‘’", 'n': "∩", '&': "Ω",
	} {
		for _, glyph := range fancy {
			glyphs[glyph] = plain
		}
	}
	return glyphs
}()

// Finish makes a drawn frame fit for the terminal: under an ASCII theme it
// replaces every other character.
func (t Theme) Finish(c term.Canvas) {
	if !t.ASCII {
		return
	}
	_, height := c.Size()
	for y := range height {
		row := c.Row(y)
		for x, cell := range row {
			if cell.Rune > 0 && cell.Rune <= unicode.MaxASCII {
				continue
			}
			plain, known := plainGlyphs[cell.Rune]
			if !known {
				plain = '?'
			}
			row[x].Rune = plain
		}
	}
}
