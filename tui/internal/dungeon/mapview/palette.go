package mapview

import (
	"cmp"
	"sync"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

const (
	tileWidth = 2 // columns to a cell, which makes cells square and the torch round
	variants  = 4

	// As many of each as a game.Cell can hold.
	lights   = 8
	terrains = 64
)

// A tile is one cell of the dungeon on the screen.
type tile struct {
	glyphs [tileWidth]rune
	style  term.Style
}

// A palette holds every tile of one place on one kind of terminal, so
// that drawing the map is only copying. All sessions share it.
type palette struct {
	theme  ui.Theme
	accent ui.Ink
	ground [terrains][lights][variants]tile
	inks   [ui.Memory + 1][lights]term.Color
	fire   [variants]tile
	ash    [lights][variants]tile
	sealed [lights]tile // stairs that a boss bars

	// Styles for marked cells. Their backgrounds are strong enough to tell from any floor.
	threat, struck, area, cursor term.Style
	threatGlyphs                 [tileWidth]rune
}

type paletteKey struct {
	terminal ui.Theme
	floors   game.Theme
}

var palettes sync.Map // paletteKey to *palette

func paletteFor(theme ui.Theme, floors game.Theme) *palette {
	if _, known := floorLooks[floors]; !known { // from a later version's replay
		floors = game.Streets
	}
	key := paletteKey{theme, floors}
	found, ok := palettes.Load(key)
	if !ok {
		found, _ = palettes.LoadOrStore(key, newPalette(theme, floorLooks[floors]))
	}
	return found.(*palette)
}

func newPalette(t ui.Theme, look floorLook) *palette {
	if t.Light {
		look.floor, look.specks = paperFloor, paperSpecks
	}
	p := &palette{theme: t, accent: look.accent}
	for light := range lights {
		for ink := range p.inks {
			p.inks[ink][light] = p.litInk(ui.Ink(ink), light)
		}
		for terrain := range game.Terrain(terrains) {
			p.ground[terrain][light] = p.terrainTiles(look, terrain, light)
		}
		cloud := surface{rgb(176, 160, 146), rgb(84, 80, 82), bands{240, 241, 243, 245, 247, 249}}
		fog := term.Style{FG: p.shade(cloud, light, ui.Ash), BG: t.Color(ui.Panel)}
		glyphs := "▒▒▒░░▒▒▒"
		if t.Light || !p.shaded() { // the shades are remembered walls here
			glyphs = "§§"
		}
		p.ash[light] = p.tiles(glyphs, "00", fog)
		barred := p.ground[game.StairsDown][light][0].style
		barred.FG = p.inks[ui.Blood][light]
		p.sealed[light] = p.tiles(">╫", ">#", barred)[0]
	}
	p.fire = p.tiles("▲▲▲  ▲▲▲", "{{", term.Style{})
	for i, flame := range []term.Style{
		p.mark(rgb(255, 240, 150), 229, rgb(250, 120, 16), 208, 1),
		p.mark(rgb(255, 200, 60), 220, rgb(226, 70, 10), 202, 1),
		p.mark(rgb(255, 160, 40), 214, rgb(180, 36, 8), 160, 1),
		p.mark(rgb(255, 220, 90), 226, rgb(240, 96, 12), 202, 1),
	} {
		flame.Attr = term.Bold
		p.fire[i].style = flame
	}
	p.threatGlyphs = [tileWidth]rune{threatGlyph, ' '}
	if t.ASCII { // it becomes an x, which in the first column is a monster
		p.threatGlyphs = [tileWidth]rune{' ', threatGlyph}
	}
	p.threat = p.mark(rgb(255, 220, 220), 224, rgb(200, 20, 70), 161, 5)
	p.struck = p.mark(rgb(255, 255, 255), 231, rgb(214, 30, 30), 160, 1)
	p.area = p.mark(rgb(236, 230, 255), 189, rgb(84, 66, 190), 61, 2)
	p.cursor = t.Inverse(ui.Bone)
	return p
}

// mark is a style that stands out on any terminal: bright on a colour, or else reversed.
func (p *palette) mark(fg ui.RGB, fgIndex uint8, bg ui.RGB, bgIndex, bgBasic uint8) term.Style {
	if p.theme.Depth == term.NoColor {
		return term.Style{Attr: term.Reverse}
	}
	const brightYellow = 11
	return term.Style{FG: p.theme.Pick(fg, fgIndex, brightYellow), BG: p.theme.Pick(bg, bgIndex, bgBasic)}
}

// shaded reports whether the terminal has the colours for bands of light.
func (p *palette) shaded() bool { return p.theme.Depth >= term.Colors256 }

// shade is a surface at a light level, or a plain ink where there are no bands.
func (p *palette) shade(s surface, light int, plain ui.Ink) term.Color {
	if !p.shaded() {
		return p.theme.Color(plain)
	}
	band := max(1, min(light, game.MaxLight)) - 1
	share := float64(band) / (game.MaxLight - 1)
	return p.theme.Pick(s.dim.Mix(s.lit, share*(1+share)/2), s.bands[band], 0)
}

func (p *palette) litInk(ink ui.Ink, light int) term.Color {
	t := p.theme
	banded, ok := inkBands[ink]
	if !ok || t.Light {
		return t.Color(ink)
	}
	full := t.RGB(ink)
	return p.shade(surface{full.Mix(rgb(255, 244, 214), 0.25), full.Mix(t.RGB(ui.Ground), 0.25), banded}, light, ink)
}

func (p *palette) terrainTiles(look floorLook, terrain game.Terrain, light int) [variants]tile {
	t := p.theme
	style := term.Style{FG: p.shade(look.specks, light, ui.Ember), BG: p.shade(look.floor, light, ui.Ground)}
	f, hasLook := terrainLooks[terrain]
	if terrain == game.Dais {
		f.material = cmp.Or(look.dais, f.material)
	}
	switch {
	case terrain == game.Wall:
		return p.wallTiles(look, light)
	case terrain == game.Pillar:
		f = terrainLook{glyphs: "▐▌", ascii: "()"}
		if style.FG = p.shade(look.wall, light, ui.Ash); look.pillar != 0 {
			style.FG = p.inks[look.pillar][light]
		}
	case terrain == game.Floor, terrain == game.Corridor:
		f = terrainLook{glyphs: p.speck(light), ascii: ". "}
	case !hasLook:
		return p.tiles("  ", "  ", t.Style(ui.Bone))
	case f.material == nil:
		style.FG = p.inks[f.ink][light]
	case t.Light:
		style = term.Style{FG: t.Color(f.ink), BG: p.shade(f.material.paper, light, ui.Ground)}
	default:
		style = term.Style{FG: p.shade(f.material.marks, light, f.ink), BG: p.shade(f.material.ground, light, ui.Ground)}
	}
	if terrain == game.AshDrift && !p.shaded() {
		f.glyphs = f.ascii // the shades are walls here
	} else if terrain == game.Lava && t.Depth == term.NoColor {
		f.glyphs = f.ascii // and waves would pass for water
	}
	if light == 0 {
		style = p.remembered()
		if f.landmark {
			style = term.Style{FG: p.inks[f.ink][0], BG: style.BG}
		}
	}
	if terrain == game.StairsDown || terrain == game.StairsUp || terrain.Trap() {
		style.Attr = term.Bold
	}
	return p.tiles(f.glyphs, f.ascii, style)
}

// speck is bare floor. Where there is no dark warm colour for the ground, the
// specks grow into embers near the torch.
func (p *palette) speck(light int) string {
	if t := p.theme; light > game.MaxLight/2 && !t.Light && (t.Depth == term.Colors256 || t.Depth == term.Colors16) {
		return "∙ "
	}
	return "· "
}

// remembered is the cold style of what is out of sight.
func (p *palette) remembered() term.Style {
	style := p.theme.Style(ui.Memory)
	switch {
	case p.theme.Depth == term.NoColor:
		style.Attr = term.Faint
	case p.theme.Depth == term.Colors16 && !p.theme.Light:
		style.FG = term.ANSI(12) // plain blue is all but black on many terminals
	case p.theme.Depth == term.TrueColor && !p.theme.Light:
		style = term.Style{FG: term.RGB(62, 72, 104), BG: term.RGB(14, 16, 26)}
	}
	return style
}

func (p *palette) wallTiles(look floorLook, light int) [variants]tile {
	t, ascii := p.theme, cmp.Or(look.ascii, "##")
	switch {
	case light == 0 && t.Depth == term.TrueColor && !t.Light:
		return p.tiles(look.wallGlyphs, ascii, term.Style{FG: term.RGB(22, 25, 38), BG: term.RGB(40, 46, 68)})
	case light == 0 && t.Depth == term.Colors256 && !t.Light:
		return p.tiles(look.wallGlyphs, ascii, term.Style{FG: t.Color(ui.Memory), BG: term.Indexed(234)})
	case light == 0:
		return p.tiles("▒▒", ascii, p.remembered())
	case p.shaded():
		if t.Light {
			light = max(3, min(light, 5))
		}
		return p.tiles(look.wallGlyphs, ascii, term.Style{FG: p.shade(look.joints, light, 0), BG: p.shade(look.wall, light, 0)})
	}
	style := term.Style{FG: t.Pick(ui.RGB{}, 0, look.basicWall), BG: t.Color(ui.Ground)}
	if light > game.MaxLight/2 {
		return p.tiles(cmp.Or(look.grain, "██"), ascii, style)
	}
	return p.tiles(cmp.Or(look.grain, "▓▓"), ascii, style)
}

// tiles deals glyphs out in twos among the variants.
func (p *palette) tiles(glyphs, ascii string, style term.Style) (tiles [variants]tile) {
	if p.theme.ASCII {
		glyphs = ascii
	}
	runes := []rune(glyphs)
	for i := range tiles {
		first := i * tileWidth % len(runes)
		tiles[i] = tile{[tileWidth]rune{runes[first], runes[first+1]}, style}
	}
	return tiles
}

// tileAt returns the tile for a cell with nothing on it.
func (p *palette) tileAt(cell game.Cell, at game.Point, turn int) *tile {
	switch {
	case cell.Fire():
		return &p.fire[variantAt(at.X+turn, at.Y)] // flames move only when time does
	case cell.Ash():
		return &p.ash[cell.Light()][variantAt(at.X, at.Y)]
	}
	return &p.ground[cell.Terrain()][cell.Light()][variantAt(at.X, at.Y)]
}

// variantAt scatters the variants over the floor with no pattern to see.
func variantAt(x, y int) uint32 {
	hash := uint32(x)*0x9E3779B1 ^ uint32(y)*0x85EBCA77
	return (hash ^ hash>>15) * 0xC2B2AE3D >> 16 % variants
}
