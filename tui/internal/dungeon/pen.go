package dungeon

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A pen writes the pieces of one line from left to right, without building a string.
type pen struct {
	canvas term.Canvas
	theme  ui.Theme
	paper  ui.Ink
	x, y   int
}

func (p *pen) text(ink ui.Ink, text string) *pen {
	p.x = p.canvas.Text(p.x, p.y, text, p.theme.On(ink, p.paper))
	return p
}

func (p *pen) bold(ink ui.Ink, text string) *pen {
	style := p.theme.On(ink, p.paper)
	style.Attr |= term.Bold
	p.x = p.canvas.Text(p.x, p.y, text, style)
	return p
}

func (p *pen) number(ink ui.Ink, n int) *pen {
	var digits [20]byte
	return p.text(ink, string(strconv.AppendInt(digits[:0], int64(n), 10)))
}

func (p *pen) glyph(ink ui.Ink, glyph rune) *pen { return p.bold(ink, string(glyph)) }

// right moves the pen so that width columns end the line.
func (p *pen) right(width int) *pen {
	full, _ := p.canvas.Size()
	p.x = full - width
	return p
}

// next moves the pen to the start of the next line.
func (p *pen) next() *pen {
	p.x, p.y = 0, p.y+1
	return p
}

// paragraph writes wrapped text on lines of its own. Empty text takes none.
func (p *pen) paragraph(ink ui.Ink, text string) *pen {
	if text != "" {
		p.x, p.y = 0, ui.Paragraph(p.canvas, p.y, text, p.theme.On(ink, p.paper))
	}
	return p
}

// heading moves the pen to row y, and rules it off with a title.
func (p *pen) heading(y int, ink ui.Ink, title string) {
	width, _ := p.canvas.Size()
	p.canvas.Sub(0, y, width, 1).Fill(term.Cell{Rune: '─', Style: p.theme.On(ui.Line, p.paper)})
	p.x, p.y = 1, y
	p.bold(ink, title)
}

func (p *pen) fraction(value, full int) {
	p.right(digitCount(value)+digitCount(full)+2).number(ui.Bone, value).text(ui.Bone, "/").number(ui.Bone, full)
}

func digitCount(n int) int {
	var digits [20]byte
	return len(strconv.AppendInt(digits[:0], int64(n), 10))
}

func capital(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// joined joins the parts that are not empty.
func joined(separator string, parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, separator)
}
