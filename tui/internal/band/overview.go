package band

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A part is what a pixel shows. Where several share a pixel, a later one hides an earlier.
type part uint8

const (
	offBoardPart part = iota
	floorPart
	inSightPart // floor that the close view shows
	territoryPart
	bandPart
	headPart
	crashPart
	partCount
)

// A pixel is the upper or the lower half of a character, and stands for a square of cells.
type pixel struct {
	part part
	side uint8
}

// overviewSize returns the characters that the whole board takes at so many cells to a pixel's side.
func (v *boardView) overviewSize(scale int) (width, height int) {
	columns, rows := v.board.Size()
	return (columns + scale - 1) / scale, (rows + 2*scale - 1) / (2 * scale)
}

// scaleFor returns the finest scale at which the whole board fits in so many characters.
func (v *boardView) scaleFor(width, height int) int {
	columns, rows := v.board.Size()
	width, height = max(width, 1), 2*max(height, 1)
	return max((columns+width-1)/width, (rows+height-1)/height)
}

// showsPixels reports whether the two halves of a character can each have a look of their own.
func showsPixels(t ui.Theme) bool { return t.Depth != term.NoColor && !t.ASCII }

// drawOverview fills c with the whole board. The floor is marked for so many columns and rows from the camera.
func (v *boardView) drawOverview(c term.Canvas, t ui.Theme, scale, sightColumns, sightRows int) {
	width, height := c.Size()
	v.pixels = slices.Grow(v.pixels[:0], 2*width*height)[:2*width*height]
	for i := range v.pixels {
		corner := arena.Point{X: i % width * scale, Y: i / width * scale}
		v.pixels[i] = v.groundAt(corner, scale)
		x, y := corner.X+scale/2-v.camera.X, corner.Y+scale/2-v.camera.Y
		if v.pixels[i].part == floorPart && 0 <= x && x < sightColumns && 0 <= y && y < sightRows {
			v.pixels[i].part = inSightPart
		}
	}
	mark := func(part part, side int, cells ...arena.Point) {
		for _, p := range cells {
			if at := &v.pixels[p.Y/scale*width+p.X/scale]; at.part <= part {
				*at = pixel{part, uint8(side)}
			}
		}
	}
	if v.forecast != nil {
		for _, step := range v.forecast.Steps {
			if v.board.Field(step.Point()) != v.game.Player(v.followed) {
				mark(bandPart, v.followed, step.Point())
			}
		}
	}
	for _, side := range [2]int{1 - v.followed, v.followed} {
		mark(bandPart, side, v.board.BandCells(v.game.Player(side))...)
		mark(headPart, side, v.head(side).Point())
	}
	if p, crashed := v.crash(); crashed {
		mark(crashPart, 0, p)
	}

	colours := [2][partCount]term.Color{pixelColours(t, v.followed), pixelColours(t, 1-v.followed)}
	for y := range height {
		for x := range width {
			upper, lower := v.pixels[2*y*width+x], v.pixels[(2*y+1)*width+x]
			if showsPixels(t) {
				c.Set(x, y, halfBlock(colours[upper.side][upper.part], colours[lower.side][lower.part]))
			} else {
				c.Set(x, y, v.glyphFor(t, upper, lower))
			}
		}
	}
}

// groundAt returns the territory of whoever owns more of a square, or else the floor.
func (v *boardView) groundAt(corner arena.Point, scale int) pixel {
	if !v.board.Contains(corner) {
		return pixel{}
	}
	var owned [3]int // by player
	for x := range scale {
		for y := range scale {
			owned[v.board.Field(arena.Point{X: corner.X + x, Y: corner.Y + y})]++
		}
	}
	if owned[arena.Nobody] == scale*scale {
		return pixel{part: floorPart}
	}
	owner := either(owned[arena.Player1] >= owned[arena.Player2], arena.Player1, arena.Player2)
	return pixel{territoryPart, uint8(v.game.Side(owner))}
}

// rivalHeadPixel is pink, as a pixel of the head's own pale blue would pass for the viewer's.
const rivalHeadPixel = 213

// Among the sixteen basic colours.
var (
	basicDarkShades  = [2]shades{{territory: 3, band: 11, head: 15}, {territory: 4, band: 14, head: 13}}
	basicLightShades = [2]shades{{territory: 11, band: 1, head: 0}, {territory: 14, band: 4, head: 5}}
)

// pixelColours returns the colour of each part for the viewer's own side, which is 0, or the other.
func pixelColours(t ui.Theme, which int) [partCount]term.Color {
	s, colour := either(t.Light, lightShades, darkShades)[which], term.Indexed
	inSight := colour(either[uint8](t.Light, 252, 237))
	if which == 1 && !t.Light {
		s.head = rivalHeadPixel
	}
	if t.Depth < term.Colors256 {
		s, colour, inSight = either(t.Light, basicLightShades, basicDarkShades)[which], term.ANSI, t.Color(ui.Line)
	}
	return [partCount]term.Color{
		offBoardPart: t.Color(ui.Ground), floorPart: t.Color(ui.Panel), inSightPart: inSight, crashPart: t.Color(ui.Blood),
		territoryPart: colour(s.territory), bandPart: colour(s.band), headPart: colour(s.head),
	}
}

func halfBlock(upper, lower term.Color) term.Cell {
	if upper == lower {
		return term.Cell{Rune: ' ', Style: term.Style{BG: lower}}
	}
	return term.Cell{Rune: '▀', Style: term.Style{FG: upper, BG: lower}}
}

// glyphFor tells two pixels by shape alone: it shows the one that matters more, much as the close view does.
func (v *boardView) glyphFor(t ui.Theme, upper, lower pixel) term.Cell {
	shown := either(lower.part > upper.part, lower, upper)
	side := int(shown.side)
	look, own := v.lookOf(side), side == v.followed
	switch shown.part {
	case inSightPart:
		return v.palette.dot[0]
	case territoryPart:
		return look.territory[0]
	case bandPart:
		glyph := either(own, look.band[0].Rune, 'o')
		if own && !t.ASCII && upper != lower {
			glyph = either(shown == upper, '▀', '▄')
		}
		return term.Cell{Rune: glyph, Style: look.band[0].Style}
	case headPart:
		head := look.heads[v.head(side).Direction][0]
		return term.Cell{Rune: either(own && t.ASCII, '@', head.Rune), Style: head.Style}
	case crashPart:
		return term.Cell{Rune: 'X', Style: v.palette.crash[0].Style}
	default:
		return v.palette.floor[0]
	}
}
