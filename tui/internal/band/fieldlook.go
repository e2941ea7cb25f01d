package band

import (
	"unicode"
	"unicode/utf8"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/arena/field"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// seatLook is how one player of the field looks.
type seatLook struct {
	territory, band tile
	head            term.Style
	pixel           term.Cell // on the minimap: a colour as BG, or else a glyph
}

// fieldLooks is every look, made once for a theme. The viewer's is the same in
// every seat and like no other: it alone is orange, has a solid band, and has a head of two arrows.
type fieldLooks struct {
	theme             ui.Theme
	floor, dot, crash tile
	own               seatLook
	ownHeads          [4]tile
	others            [field.Seats + 1]seatLook
}

// rivalShades are, for each seat from 1, a deep and a pale entry of the 256-colour
// palette, and an ink and a pattern for terminals that lack it.
var rivalShades = [field.Seats]struct {
	deep, pale uint8
	ink        ui.Ink
	pattern    string
}{
	{25, 75, ui.Frost, "//"}, {28, 83, ui.Poison, "--"}, {90, 213, ui.Arcane, "~~"}, {30, 87, ui.Frost, ",,"},
	{88, 210, ui.Blood, `\\`}, {55, 141, ui.Arcane, "''"}, {240, 250, ui.Ash, "=="}, {64, 155, ui.Poison, ";;"},
	{18, 111, ui.Memory, `""`}, {125, 218, ui.Blood, "__"}, {23, 115, ui.Poison, "++"}, {60, 189, ui.Ash, "``"},
}

func newFieldLooks(t ui.Theme) *fieldLooks {
	duel := newPalette(t)
	own := duel.sides[0]
	l := &fieldLooks{
		theme: t, floor: duel.floor, dot: duel.dot, crash: duel.crash, ownHeads: own.heads,
		own: seatLook{territory: own.territory, band: own.band, pixel: own.territory[0]},
	}
	for i, s := range rivalShades {
		l.others[i+1] = seatLook{
			territory: tileOf(s.pattern, t.Style(s.ink)), band: tileOf("[]", t.Bold(s.ink)), head: t.Bold(ui.Bone),
			pixel: term.Cell{Rune: rune(s.pattern[0]), Style: t.Style(s.ink)},
		}
		if t.Depth >= term.Colors256 { // plain blocks of colour take the fewest bytes to scroll
			ground, band := term.Indexed(either(t.Light, s.pale, s.deep)), term.Indexed(either(t.Light, s.deep, s.pale))
			territory := tileOf("  ", term.Style{BG: ground})
			l.others[i+1] = seatLook{territory, tileOf("  ", term.Style{BG: band}), term.Style{FG: t.Color(ui.Ground), BG: band}, territory[0]}
		}
	}
	if t.Depth >= term.Colors256 {
		l.own.territory = tileOf("  ", term.Style{BG: own.territory[0].Style.BG})
		l.own.pixel = l.own.territory[0]
	}
	return l
}

// rivalHead is a player's initial, behind an arrow.
func rivalHead(name string, way arena.Direction, style term.Style) tile {
	initial, _ := utf8.DecodeRuneInString(name)
	if initial = unicode.ToUpper(initial); ui.Width(string(initial)) != 1 {
		initial = '*'
	}
	head := tile{{Rune: initial, Style: style}, {Rune: rune(plainArrows[way][0]), Style: style}}
	if way == arena.West {
		head[0], head[1] = head[1], head[0]
	}
	return head
}
