package game

// The Night Bazaar: cheap wares, and a purse that stops blows until it is empty.

const (
	bazaarPrice = 50 // percent
	bribe       = 6  // gold, for each blow
)

var bazaar = branchPlan(floorPlan{noun: "floor.night_bazaar", theme: Bazaar, build: buildBazaar,
	monsters: 2, purses: 3, minDepth: 5})

var bazaarRule = perk{noun: bazaar.noun, figures: []any{"N", bribe},
	mods: modifiers{
		statPrice: percent(bazaarPrice),
		statTaken: func(w *world, _ occasion, damage int) int {
			if w.Gold >= bribe {
				return damage / 2
			}
			return damage
		},
	},
	on: triggers{onStruck: func(w *world, _ occasion) bool {
		paid := w.Gold >= bribe
		if paid {
			w.Gold -= bribe
		}
		return paid
	}},
}

var cutpurse = species{Species: Species{Key: "cutpurse", Glyph: 'N', Hue: HueGold, MaxHP: 6, Power: 4, Speed: 150, XP: 8}}

// buildBazaar lays a grid of streets, with a booth, a tent or a fountain on each
// block, and the wares in a square at the far end.
func buildBazaar(b *builder) {
	const pitch, street = 6, 2
	blocks := rect{Max: Point{7, 3}}
	town := middle(Point{blocks.Max.X*pitch + street, blocks.Max.Y*pitch + street})
	b.bedrock()
	b.fill(town, Floor)
	lot := func(block Point) rect {
		corner := town.Min.Add(Point{street + block.X*pitch, street + block.Y*pitch})
		return rect{corner, corner.Add(Point{pitch - street, pitch - street})}
	}
	for block := range blocks.cells() {
		switch at := lot(block); b.dice.IntN(6) {
		case 0:
			b.fill(at.grown(-1), Water)
		case 1, 2:
			b.fill(at, Shelf)
			b.fill(at.grown(-1), Tinder)
			b.set(at.Min.Add(pick(b.dice, []Point{{1, 0}, {0, 2}, {3, 1}, {2, 3}})), Door)
		default:
			b.fill(at, Wall)
		}
	}
	row := b.dice.IntN(blocks.Max.Y)
	square := lot(Point{blocks.Max.X - 1, row})
	b.fill(square.grown(1), Carpet)
	wares := append(b.marketStock(), b.rules.newItem("whetstone"), b.rules.newItem("healing"), b.randomItem(b.Depth+2, isScroll))
	for i, ware := range wares {
		b.addItem(ware, square.Min.Add(Point{2 * (i % 3), 2 * (i / 3)}), ware.Kind.price)
	}
	b.arriveAt(Point{town.Min.X, lot(Point{0, blocks.Max.Y - 1 - row}).centre().Y})
	b.leaveAt(Point{town.Max.X - 1, square.centre().Y})
	b.addNatives(cutpurse.Key, 4)
}
