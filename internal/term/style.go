package term

// Color is a terminal colour. The zero Color is the terminal's own default.
// Colours are painted as given, so choose them for the client's [Depth].
type Color uint32

// The top byte of a Color says how to read the other three.
const (
	ansiColor Color = (iota + 1) << 24
	indexedColor
	rgbColor

	colorKind Color = 0xff << 24
)

// ANSI returns one of the sixteen basic colours; 8 to 15 are the bright ones.
func ANSI(n uint8) Color { return ansiColor | Color(n&15) }

// Indexed returns an entry of the 256-colour palette.
func Indexed(n uint8) Color { return indexedColor | Color(n) }

// RGB returns a true colour.
func RGB(r, g, b uint8) Color { return rgbColor | Color(r)<<16 | Color(g)<<8 | Color(b) }

// Attr is a set of text attributes.
type Attr uint8

// The text attributes.
const (
	Bold Attr = 1 << iota
	Faint
	Italic
	Underline
	Reverse
)

// Style is how a cell looks. The zero Style is the terminal's plain text.
type Style struct {
	FG, BG Color
	Attr   Attr
}

// Cell is one column of one row. The zero Cell is blank.
type Cell struct {
	Rune  rune
	Style Style
}
