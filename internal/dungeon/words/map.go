package words

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ashen-depths/ashen-ssh/game"
)

// ScrollGlyph stands for a scroll, whose glyph in the rules would be taken for water.
const ScrollGlyph = '?'

const fireGlyph = '{'

// Glyph returns an item's sign on a map.
func Glyph(item *game.Item) rune {
	if item.Class == game.ClassScroll {
		return ScrollGlyph
	}
	return item.Glyph
}

// ownGlyphs holds the terrain whose glyph in the rules is also a monster's or fire's.
var ownGlyphs = map[game.Terrain]rune{game.Shelf: '\\', game.Brazier: '~', game.Reliquary: '1', game.Portcullis: '2'}

func terrainGlyph(t game.Terrain) rune { return cmp.Or(ownGlyphs[t], t.Glyph()) }

// A Sign says what a glyph of the ground is, on a morgue's map.
type Sign struct {
	Glyph rune      `json:"glyph"`
	Noun  game.Noun `json:"noun"`
}

// drawMap leaves out the rows, and the columns on either side, that were never seen.
func drawMap(v *game.View) (rows []string, legend []Sign) {
	left := game.Width
	for y := range game.Height {
		row := make([]rune, game.Width)
		for x := range row {
			sign := signAt(v, game.Point{X: x, Y: y})
			if row[x] = sign.Glyph; row[x] != ' ' {
				left = min(left, x)
			}
			if sign.Noun != "" && !slices.Contains(legend, sign) {
				legend = append(legend, sign)
			}
		}
		if text := strings.TrimRight(string(row), " "); text != "" {
			rows = append(rows, text)
		}
	}
	for i := range rows {
		rows[i] = rows[i][left:]
	}
	return rows, legend
}

// signAt has no noun for what needs no legend.
func signAt(v *game.View, p game.Point) Sign {
	switch monster, item, terrain := v.MonsterAt(p), v.ItemAt(p), v.At(p).Terrain(); {
	case p == v.Hero.At:
		return Sign{Glyph: '@'}
	case monster != nil:
		return Sign{Glyph: monster.Glyph}
	case item != nil:
		return Sign{Glyph: Glyph(&item.Item)}
	case v.At(p).Fire():
		return Sign{fireGlyph, game.HarmFire}
	case terrain <= game.Corridor:
		return Sign{Glyph: terrain.Glyph()}
	default:
		return Sign{terrainGlyph(terrain), terrain.Noun()}
	}
}
