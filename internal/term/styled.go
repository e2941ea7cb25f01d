package term

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// attrCodes pairs each attribute with the SGR codes that set and clear it.
var attrCodes = [...]struct {
	attr    Attr
	on, off int
}{{Bold, 1, 22}, {Faint, 2, 22}, {Italic, 3, 23}, {Underline, 4, 24}, {Reverse, 7, 27}}

// Styled draws Lip Gloss output: lines of text with SGR sequences, which are
// read back into cells. Where they set no colour, base shows. Every other
// control sequence is left out.
func (c Canvas) Styled(x, y int, text string, base Style) {
	style, column := base, x
	for text != "" {
		end := strings.IndexAny(text, "\n\x1b")
		if end < 0 {
			end = len(text)
		}
		column = c.Text(column, y, text[:end], style)
		text = text[end:]

		if rest, isNewline := strings.CutPrefix(text, "\n"); isNewline {
			column, y, text = x, y+1, rest
		} else if text != "" {
			sequence, _, n, _ := ansi.DecodeSequence(text, ansi.NormalState, nil)
			if strings.HasPrefix(sequence, "\x1b[") && strings.HasSuffix(sequence, "m") {
				style = applySGR(style, base, sequence[2:len(sequence)-1])
			}
			text = text[max(n, 1):]
		}
	}
}

// sgrParams is the part of an SGR sequence's parameters yet to be read.
type sgrParams string

func (p *sgrParams) next() int {
	param, rest, _ := strings.Cut(string(*p), ";")
	*p = sgrParams(rest)
	param, _, _ = strings.Cut(param, ":")
	n, _ := strconv.Atoi(param) // an empty parameter means 0
	return n
}

// color reads the arguments of codes 38, 48 and 58.
func (p *sgrParams) color() Color {
	if p.next() == 5 {
		return Indexed(uint8(p.next()))
	}
	return RGB(uint8(p.next()), uint8(p.next()), uint8(p.next()))
}

func applySGR(style, base Style, parameters string) Style {
	if parameters == "" {
		return base
	}
	for params := sgrParams(parameters); params != ""; {
		switch code := params.next(); {
		case code == 0:
			style = base
		case code >= 30 && code <= 37:
			style.FG = ANSI(uint8(code - 30))
		case code >= 40 && code <= 47:
			style.BG = ANSI(uint8(code - 40))
		case code >= 90 && code <= 97:
			style.FG = ANSI(uint8(code - 90 + 8))
		case code >= 100 && code <= 107:
			style.BG = ANSI(uint8(code - 100 + 8))
		case code == 38:
			style.FG = params.color()
		case code == 48:
			style.BG = params.color()
		case code == 58: // cells have no underline colour
			params.color()
		case code == 39:
			style.FG = base.FG
		case code == 49:
			style.BG = base.BG
		default:
			for _, a := range attrCodes {
				switch code {
				case a.on:
					style.Attr |= a.attr
				case a.off:
					style.Attr &^= a.attr
				}
			}
		}
	}
	return style
}
