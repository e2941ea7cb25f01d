package ui

import (
	"github.com/ashen-depths/ashen-ssh/internal/term"
)

// Ink is a colour by its purpose.
type Ink uint8

// The inks. The first three are backgrounds.
const (
	Ground   Ink = iota
	Panel        // raised areas
	Selected     // the row under the cursor
	Line         // borders
	Dim          // what may be overlooked
	Ash          // secondary text
	Bone         // text
	Ember        // headings and keys
	Gold
	Blood
	Poison
	Arcane
	Frost
	Memory
	inkCount
)

// RGB is a colour before it is fitted to a terminal.
type RGB struct{ R, G, B uint8 }

// Mix returns the colour that lies a share, from 0 to 1, of the way to other.
func (c RGB) Mix(other RGB, share float64) RGB {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return RGB{mix(c.R, other.R), mix(c.G, other.G), mix(c.B, other.B)}
}

// swatch is an ink at each colour depth. The nearest of 256 colours is often
// a grey, so those are chosen rather than computed.
type swatch struct {
	rgb           RGB
	indexed, ansi uint8
}

var darkInks = [inkCount]swatch{
	Ground:   {RGB{9, 8, 12}, 232, 0},
	Panel:    {RGB{22, 18, 20}, 233, 0},
	Selected: {RGB{66, 34, 18}, 236, 0},
	Line:     {RGB{84, 66, 54}, 239, 8},
	Dim:      {RGB{116, 108, 104}, 243, 8},
	Ash:      {RGB{164, 158, 150}, 247, 7},
	Bone:     {RGB{232, 224, 205}, 253, 15},
	Ember:    {RGB{255, 150, 60}, 208, 3},
	Gold:     {RGB{240, 190, 90}, 221, 11},
	Blood:    {RGB{224, 76, 70}, 167, 9},
	Poison:   {RGB{132, 200, 90}, 113, 10},
	Arcane:   {RGB{156, 146, 255}, 141, 13},
	Frost:    {RGB{110, 196, 232}, 74, 14},
	Memory:   {RGB{78, 88, 124}, 60, 4},
}

var lightInks = [inkCount]swatch{
	Ground:   {RGB{248, 243, 232}, 231, 15},
	Panel:    {RGB{238, 230, 214}, 255, 15},
	Selected: {RGB{250, 214, 170}, 223, 15},
	Line:     {RGB{190, 172, 150}, 249, 7},
	Dim:      {RGB{132, 122, 112}, 244, 8},
	Ash:      {RGB{92, 84, 78}, 240, 8},
	Bone:     {RGB{34, 28, 26}, 234, 0},
	Ember:    {RGB{196, 80, 0}, 166, 1},
	Gold:     {RGB{150, 104, 0}, 130, 3},
	Blood:    {RGB{178, 24, 32}, 124, 1},
	Poison:   {RGB{44, 120, 24}, 28, 2},
	Arcane:   {RGB{96, 64, 196}, 56, 5},
	Frost:    {RGB{0, 104, 160}, 25, 4},
	Memory:   {RGB{140, 152, 184}, 103, 6},
}

// Theme fits inks to one terminal. It paints its own ground, so the dark
// theme also works on a light terminal. It is comparable, and so can be the
// key of a precomputed palette.
type Theme struct {
	Depth term.Depth
	ASCII bool
	Light bool
}

func (t Theme) swatch(ink Ink) swatch {
	if t.Light {
		return lightInks[ink]
	}
	return darkInks[ink]
}

// RGB returns an ink in true colour, for mixing.
func (t Theme) RGB(ink Ink) RGB { return t.swatch(ink).rgb }

// Color returns an ink as this terminal shows it.
func (t Theme) Color(ink Ink) term.Color {
	s := t.swatch(ink)
	return t.Pick(s.rgb, s.indexed, s.ansi)
}

// Pick returns the one of a colour's three forms that this terminal shows.
func (t Theme) Pick(rgb RGB, indexed, basic uint8) term.Color {
	switch t.Depth {
	case term.TrueColor:
		return term.RGB(rgb.R, rgb.G, rgb.B)
	case term.Colors256:
		return term.Indexed(indexed)
	case term.Colors16:
		return term.ANSI(basic)
	default:
		return 0
	}
}

// Style is text in an ink on the ground.
func (t Theme) Style(ink Ink) term.Style { return t.On(ink, Ground) }

// On is text in an ink on a background. Where Selected cannot be a colour, it is reverse video.
func (t Theme) On(ink, background Ink) term.Style {
	if background == Selected && t.Depth < term.Colors256 {
		return t.Inverse(Ember)
	}
	return term.Style{FG: t.Color(ink), BG: t.Color(background)}
}

// Bold is bold text in an ink on the ground.
func (t Theme) Bold(ink Ink) term.Style {
	style := t.Style(ink)
	style.Attr |= term.Bold
	return style
}

// Inverse is text cut out of a band of ink.
func (t Theme) Inverse(ink Ink) term.Style {
	if t.Depth == term.NoColor {
		return term.Style{Attr: term.Reverse}
	}
	return term.Style{FG: t.Color(Ground), BG: t.Color(ink)}
}

// Blank is an empty cell of ground.
func (t Theme) Blank() term.Cell { return term.Cell{Rune: ' ', Style: t.Style(Bone)} }
