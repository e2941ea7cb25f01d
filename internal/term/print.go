package term

import (
	"image/color"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// Print draws lines of styled text, such as Lip Gloss makes, from the top left.
// Where the text gives no colour, base does. Unstyled spaces at the ends of a
// line leave the cells under them alone, so a placed box floats over a picture.
// Only colours and attributes are obeyed: other sequences are left out.
func (c Canvas) Print(styled string, base Style) {
	parser := ansi.GetParser()
	defer ansi.PutParser(parser)
	var pen uv.Style
	style, y := base, 0
	for line := range strings.SplitSeq(styled, "\n") {
		rest := strings.TrimLeft(line, " ")
		x := len(line) - len(rest)
		for rest = strings.TrimRight(rest, " "); rest != ""; {
			at := strings.IndexByte(rest, ansi.ESC)
			if at < 0 {
				c.Text(x, y, rest, style)
				break
			}
			x = c.Text(x, y, rest[:at], style)
			sequence, _, length, _ := ansi.DecodeSequence(rest[at:], ansi.NormalState, parser)
			if ansi.HasCsiPrefix(sequence) && parser.Command() == 'm' {
				uv.ReadStyle(parser.Params(), &pen)
				style = styleOf(&pen, base)
			}
			rest = rest[at+max(length, 1):]
		}
		y++
	}
}

var attrsOfPen = [...]struct {
	pen  uint8
	attr Attr
}{{uv.AttrBold, Bold}, {uv.AttrFaint, Faint}, {uv.AttrItalic, Italic}, {uv.AttrReverse, Reverse}}

func styleOf(pen *uv.Style, base Style) Style {
	style := Style{FG: colorOf(pen.Fg, base.FG), BG: colorOf(pen.Bg, base.BG)}
	for _, pair := range attrsOfPen {
		if pen.Attrs&pair.pen != 0 {
			style.Attr |= pair.attr
		}
	}
	if pen.Underline != uv.UnderlineNone {
		style.Attr |= Underline
	}
	return style
}

func colorOf(c color.Color, unset Color) Color {
	switch c := c.(type) {
	case nil:
		return unset
	case ansi.BasicColor:
		return ANSI(uint8(c))
	case ansi.IndexedColor:
		return Indexed(uint8(c))
	default:
		r, g, b, _ := c.RGBA()
		return RGB(uint8(r>>8), uint8(g>>8), uint8(b>>8))
	}
}

// Standard returns the colour as Lip Gloss takes it, or nil for the terminal's default.
func (c Color) Standard() color.Color {
	switch c & colorKind {
	case ansiColor:
		return ansi.BasicColor(c)
	case indexedColor:
		return ansi.IndexedColor(c)
	case rgbColor:
		return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xff}
	default:
		return nil
	}
}
