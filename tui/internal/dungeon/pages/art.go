package pages

import (
	"slices"
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A sprite is a small picture: one letter a pixel, two pixels to a character.
type sprite string

// pigments are the letters of a sprite. Those that are not solid are left out
// where there is no colour to tell them from their neighbours.
var pigments = map[byte]struct {
	rgb            ui.RGB
	indexed, basic uint8
	solid          bool
}{
	'W': {ui.RGB{R: 255, G: 244, B: 200}, 230, 15, true},
	'Y': {ui.RGB{R: 255, G: 214, B: 100}, 221, 11, true},
	'O': {ui.RGB{R: 240, G: 150, B: 50}, 214, 3, true},
	'o': {ui.RGB{R: 176, G: 92, B: 28}, 130, 3, true},
	'R': {ui.RGB{R: 214, G: 48, B: 40}, 160, 1, false},
	'r': {ui.RGB{R: 96, G: 30, B: 20}, 52, 1, false},
	'S': {ui.RGB{R: 150, G: 146, B: 140}, 246, 7, true},
	's': {ui.RGB{R: 98, G: 96, B: 104}, 241, 7, true},
	'd': {ui.RGB{R: 52, G: 50, B: 58}, 236, 8, false},
}

const grave sprite = `
....................O......
...r.......................
..........sssssss..........
........ssSSSSSSSss.....r..
.......sSSSSSSSSSSSs.......
.o....sSSSSSSdSSSSSSs......
......sSSSSSSdSSSSSSs......
......sSSSdddddddSSSs......
......sSSSSSSdSSSSSSs..o...
......sSSSSSSdSSSSSSs......
...O..sSSSSSSdSSSSSSs......
......sSSSSSSdSSSSSSs......
......sSSSSSSSSSSSSSs......
......sSSddSdddSddSSs...O..
......sSSSSSSSSSSSSSs..OY..
......sSSSdddSdddSSSs..YW..
......sSSSSSSSSSSSSOo..OY..
......ssSSSSSSSSSSOOo...o..
....ddssssssssssssoooo..o..
..dddddddddddddddrrrroooor.
ddddddddddddddddddddrrrrrrr`

const crown sprite = `
......r......O.............
.............Y......r......
..O.........YWY............
.............Y..........o..
.......W....OYO....W.......
......OYO...OYO...OYO......
.W.....Y...OYYYO...Y.....W.
OYO...OYO..OYYYO..OYO...OYO
.YO...OYO..OYRYO..OYO...OY.
.OYO.OYYYO.YRRRY.OYYYO.OYO.
.OYYOOYYYOOYYRYYOOYYYOOYYO.
..OYYYYYYYYYYYYYYYYYYYYYO..
..OYYYYYYYYWWWYYYYYYYYYYO..
..ooooooooooooooooooooooo..
...OYRRYYYYYRRRYYYYYRRYO...
...OYRRYYYYYRRRYYYYYRRYO...
...ooooooooooooooooooooo...
...........................
....ddrrrrrrrrrrrrrrrdd....
.dddddddddrrrrrrrddddddddd.`

const torch sprite = `
...............d...........
..............dd...........
.............dd............
.............d.............
..............d............
.............r.............
............rRr............
...........rROOr...........
...........ROYOR...........
...........ROYOR...........
...........sssss...........
............sSs............
............ooo............
............ooo............
............ooo............
.............o.............
.............o.............
.............o.............
........ddddddddddd........
....ddddddddddddddddddd....`

// view returns the sprite as a block.
func (s sprite) view(t ui.Theme) string {
	rows := strings.Fields(string(s))
	if len(rows)%2 == 1 {
		rows = append(rows, strings.Repeat(".", len(rows[0])))
	}
	var lines []string
	for pair := range slices.Chunk(rows, 2) {
		var line strings.Builder
		for x, end := 0, 0; x < len(pair[0]); x = end { // a style for each run of like cells
			cell := pixelPair(t, pair[0][x], pair[1][x])
			for end < len(pair[0]) && pixelPair(t, pair[0][end], pair[1][end]) == cell {
				end++
			}
			run := strings.Repeat(string(cell.Rune), end-x)
			if cell != t.Blank() {
				run = ui.Styles(t).Write(cell.Style, run)
			}
			line.WriteString(run)
		}
		lines = append(lines, line.String())
	}
	return ui.Stack(lines...)
}

func pixelPair(t ui.Theme, upper, lower byte) term.Cell {
	colour := func(letter byte) term.Color {
		if pigment, painted := pigments[letter]; painted {
			return t.Pick(pigment.rgb, pigment.indexed, pigment.basic)
		}
		return t.Color(ui.Ground)
	}
	if t.Depth != term.NoColor && !t.ASCII && (upper != '.' || lower != '.') {
		return term.Cell{Rune: '▀', Style: term.Style{FG: colour(upper), BG: colour(lower)}}
	}
	cell := t.Blank()
	switch top, bottom := pigments[upper].solid, pigments[lower].solid; {
	case top && bottom:
		cell.Rune, cell.Style.FG = '█', colour(upper)
	case top:
		cell.Rune, cell.Style.FG = '▀', colour(upper)
	case bottom:
		cell.Rune, cell.Style.FG = '▄', colour(lower)
	}
	return cell
}
