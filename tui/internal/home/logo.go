package home

import (
	"strings"
	"sync"

	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// logoPixels are drawn two to a cell, one above the other.
var logoPixels = strings.Fields(`
.###...####.##.##.#####.##...##....####..#####.####..######.##.##..####
##.##.##..#.##.##.##..#.###..##....##.##.##..#.##.##.#.##.#.##.##.##..#
##.##.##....##.##.##....###..##....##.##.##....##.##...##...##.##.##...
##.##.###...##.##.##....####.##....##.##.##....##.##...##...##.##.###..
#####..###..#####.####..####.##....##.##.####..##.##...##...#####..###.
##.##...###.##.##.##....##.####....##.##.##....####....##...##.##...###
##.##....##.##.##.##....##.####....##.##.##....##......##...##.##....##
##.##....##.##.##.##....##..###....##.##.##....##......##...##.##....##
##.##.#..##.##.##.##..#.##..###....##.##.##..#.##......##...##.##.#..##
##.##.####..##.##.#####.##...##....####..#####.##......##...##.##.####.`)

const (
	logoWidth  = 71
	logoHeight = 5
)

// heat is a step on the way from cold ash to a live coal.
type heat struct {
	rgb           ui.RGB
	indexed, ansi uint8
}

func (h heat) color(t ui.Theme) term.Color { return t.Pick(h.rgb, h.indexed, h.ansi) }

func shade(r, g, b, indexed, ansi uint8) heat { return heat{ui.RGB{R: r, G: g, B: b}, indexed, ansi} }

// logoHeats colour the rows of pixels: ash on top, still burning underneath.
var logoHeats = [2 * logoHeight]heat{
	shade(150, 146, 140, 246, 7), shade(196, 188, 174, 250, 7), shade(232, 218, 186, 223, 11), shade(250, 208, 130, 222, 11),
	shade(255, 184, 84, 215, 3), shade(255, 150, 60, 208, 3), shade(246, 116, 40, 202, 9), shade(220, 82, 32, 166, 9),
	shade(180, 52, 28, 124, 1), shade(130, 34, 26, 88, 1),
}

// coalHeats run from the edge of the glow to its heart.
var coalHeats = [...]heat{
	shade(26, 14, 14, 233, 0), shade(58, 18, 14, 52, 1), shade(104, 26, 16, 88, 1),
	shade(160, 44, 18, 124, 1), shade(214, 84, 24, 166, 9), shade(255, 150, 60, 208, 11),
}

// logos holds the drawn logo for each theme.
var logos sync.Map

// drawLogo draws the name of the game across the middle of c, from row y down.
func drawLogo(c term.Canvas, y int, t ui.Theme) {
	cached, ok := logos.Load(t)
	if !ok {
		cached, _ = logos.LoadOrStore(t, renderLogo(t))
	}
	logo := cached.(term.Canvas)
	width, _ := c.Size()
	place := c.Sub((width-logoWidth)/2, y, logoWidth, logoHeight)
	for row := range logoHeight {
		copy(place.Row(row), logo.Row(row))
	}
}

func renderLogo(t ui.Theme) term.Canvas {
	logo := term.NewCanvas(logoWidth, logoHeight)
	heats := logoHeats
	if t.Light { // the pale rows would vanish
		heats[1], heats[2], heats[3], heats[4] = heats[0], heats[5], heats[5], heats[5]
	}
	for y := range logoHeight {
		upper, lower := heats[2*y].color(t), heats[2*y+1].color(t)
		for x := range logoWidth {
			cell := t.Blank()
			switch top, bottom := logoPixels[2*y][x] == '#', logoPixels[2*y+1][x] == '#'; {
			case top && bottom && t.Depth >= term.Colors256 && !t.ASCII:
				cell = term.Cell{Rune: '▀', Style: term.Style{FG: upper, BG: lower}}
			case top && bottom:
				cell.Rune, cell.Style.FG = '█', lower
			case top:
				cell.Rune, cell.Style.FG = '▀', upper
			case bottom:
				cell.Rune, cell.Style.FG = '▄', lower
			}
			logo.Set(x, y, cell)
		}
	}
	return logo
}

// drawEmbers lays a bed of coals along the bottom of c, under a few sparks.
// Nothing moves: an idle screen sends nothing.
func drawEmbers(c term.Canvas, bedRows int, t ui.Theme) {
	width, height := c.Size()
	for x := range width {
		noise := scatter(x, -1)
		if rise := int(noise>>8) % height; noise%3 == 0 {
			rise = rise * rise / height // most sparks are low
			spark := t.Style(ui.Ember)
			spark.FG = coalHeats[max(2, 5-rise*5/height)].color(t)
			c.Set(x, height-1-bedRows-rise, term.Cell{Rune: []rune("·.·'")[noise>>20%4], Style: spark})
		}
	}
	if t.Depth < term.Colors256 || t.ASCII || t.Light {
		return
	}
	coal := func(x, depth int) term.Color { // depth counts half cells up from the bottom
		swell := (scatter(x/5, -2)%3 + scatter((x+2)/3, -3)%3) / 2
		level := 3 + int(swell) - (depth*5)/(2*bedRows) - int(scatter(x, depth)%2)
		if level < 0 {
			return t.Color(ui.Ground)
		}
		return coalHeats[level].color(t)
	}
	for row := range bedRows {
		for x := range width {
			c.Set(x, height-1-row, term.Cell{Rune: '▄', Style: term.Style{FG: coal(x, 2*row), BG: coal(x, 2*row+1)}})
		}
	}
}

// scatter is noise that is the same on every frame.
func scatter(x, y int) uint32 {
	n := uint32(x)*0x9E3779B1 ^ uint32(y)*0x85EBCA6B
	n = (n ^ n>>15) * 0x2C1B3C6D
	return n ^ n>>13
}
