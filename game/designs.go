package game

import (
	"slices"
	"strings"
)

// A design is a room with a fixed plan. It is stamped with a clear border round it,
// so its own cells need only be reachable from that border. It is drawn in the
// letters of the terrains, and these:
//
//	M a sleeping monster of this floor    ? a consumable    $ gold
//	N one from the floor below            W a ware          K the King
//	/ a weapon from the floor below       [ armour          & the Crown
//	R a weapon with a rune                P healing         T a whetstone
//	~ a scroll                            % a ration        a b j m the monster with that glyph
type design struct {
	noun  Noun
	theme Theme
	grand bool // too large for a leaf: it takes the place of two
	rows  []string

	minDepth, maxDepth int
	catch              Noun // if its treasure has one
}

var (
	designedItems    = map[byte]string{'P': "healing", 'T': "whetstone", '%': "ration"}
	designedSleepers = map[byte]string{'a': "slinger", 'b': "bloat", 'j': "jackal", 'm': "mason"}
)

// shrine returns the design's Reliquary or Altar, or Unknown.
func (d *design) shrine() Terrain {
	for _, t := range []Terrain{Reliquary, Altar} {
		if slices.ContainsFunc(d.rows, func(row string) bool { return strings.ContainsRune(row, t.Glyph()) }) {
			return t
		}
	}
	return Unknown
}

func (d *design) size() Point { return Point{len(d.rows[0]), len(d.rows)} }

func (b *builder) stamp(r *room) {
	b.Sites = append(b.Sites, site{Noun: r.design.noun, Name: r.design.noun.english(), Area: r.rect, Catch: r.design.catch})
	var stock []item
	earlier := len(b.Items)
	for y, row := range r.design.rows {
		for x, letter := range []byte(row) {
			p := r.Min.Add(Point{x + 1, y + 1})
			if letter != 'W' {
				b.draw(letter, p)
				continue
			}
			if stock == nil {
				stock = b.marketStock()
			}
			b.set(p, Carpet)
			b.addItem(stock[0], p, stock[0].Kind.price)
			stock = stock[1:]
		}
	}
	for i := earlier; i < len(b.Items); i++ {
		b.Items[i].Bait = r.design.catch != ""
	}
}

// draw puts what a letter stands for on a cell.
func (b *builder) draw(letter byte, p Point) {
	switch letter {
	case 'M':
		b.addMonster(b.randomSpecies(), p, true)
	case 'N':
		b.addMonster(b.newcomer(), p, true)
	case '[':
		b.addItem(b.randomItem(b.Depth, isArmour), p, 0)
	case '?':
		b.addItem(b.randomItem(b.Depth, (*itemKind).consumable), p, 0)
	case '$':
		b.addItem(b.purse(), p, 0)
	case '/':
		b.addItem(b.randomItem(b.Depth+1, isWeapon), p, 0)
	case 'R':
		b.addItem(b.runedWeapon(), p, 0)
	case '~':
		b.addItem(b.randomItem(b.Depth+2, isScroll), p, 0)
	case 'P', 'T', '%':
		b.addItem(b.rules.newItem(designedItems[letter]), p, 0)
	case 'a', 'b', 'j', 'm':
		b.addMonster(b.rules.speciesByKey[designedSleepers[letter]], p, true)
	case 'K':
		b.set(p, Dais)
		b.spawn(b.rules.speciesByKey["king"], p).Mind = mind{State: Asleep, Sleep: 1}
	case '&':
		b.set(p, Dais)
		b.addItem(b.rules.newItem("crown"), p, 0)
		b.Exit = p
	default:
		b.set(p, terrainByLetter[letter])
	}
}
