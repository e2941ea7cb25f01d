package game

// The Ash Dunes: open ground under the eyes of archers, and bands of ash that blow across it.

const (
	bandPitch = 15 // cells from one band to the next
	bandWidth = 3
	windPace  = 2 // turns for each cell
)

var waste = middle(Point{45, 21})

var dunes = branchPlan(floorPlan{noun: "floor.ash_dunes", theme: Dunes, build: buildDunes, prize: "([P", monsters: 3})

var dunesRule = perk{noun: dunes.noun, figures: []any{"N", windPace},
	mods: modifiers{statDealt: doubledFromAsh}, foeMods: modifiers{statDealt: doubledFromAsh},
	on: triggers{onTurn: blowWind, onLeave: func(w *world, _ occasion) bool {
		for _, cloud := range w.floor.Clouds {
			w.floor.Ground[cloud.At.Index()] &^= cellAsh
		}
		w.floor.Clouds = nil
		return false
	}},
}

var duneArcher = species{Species: Species{Key: "dune_archer", Glyph: 'H', Hue: HueGold, MaxHP: 7, Power: 4, Speed: 100, XP: 9},
	traits: aloof | ranged, cooldown: 2, special: func(w *world, m *creature) bool { return !w.inAsh(m) && shoot(w, m) }}

// buildDunes shapes a plain by value noise: its heights are crags, and it rises to cliffs all round.
func buildDunes(b *builder) {
	const grain, crag, slope, leastOpen = 4, 76, 14, 550
	for open := 0; open < leastOpen; {
		var knots [Height/grain + 2][Width/grain + 2]int
		for y := range knots {
			for x := range knots[y] {
				knots[y][x] = b.dice.IntN(100)
			}
		}
		b.bedrock()
		for p := range waste.cells() {
			x, y, dx, dy := p.X/grain, p.Y/grain, p.X%grain, p.Y%grain
			along := func(y int) int { return knots[y][x]*(grain-dx) + knots[y][x+1]*dx }
			height := (along(y)*(grain-dy) + along(y+1)*dy) / (grain * grain)
			edge := min(p.X-waste.Min.X, p.Y-waste.Min.Y, waste.Max.X-1-p.X, waste.Max.Y-1-p.Y)
			if height+slope*max(0, 3-edge) < crag {
				b.set(p, Floor)
			}
		}
		open = b.arriveAt(Point{waste.Min.X + 2, waste.centre().Y})
	}
	b.leaveAt(b.remotest())
	b.addNatives(duneArcher.Key, 3)
}

// blowWind raises the leading edge of each band. It settles as the band passes.
func blowWind(w *world, o occasion) bool {
	wind := o.memo()
	if wind.Count++; wind.Count%windPace == 0 {
		for y := waste.Min.Y; y < waste.Max.Y; y++ {
			for x := waste.Min.X + wind.Count/windPace%bandPitch; x < waste.Max.X; x += bandPitch {
				w.floor.cloud(Point{x, y}, bandWidth*windPace+1)
			}
		}
	}
	return wind.Count == windPace
}

// doubledFromAsh spares the hero what is shot from a cloud, since nothing would have shown its figure.
func doubledFromAsh(w *world, o occasion, damage int) int {
	if w.inAsh(o.who) && (o.who.isHero() || w.besideHero(o.who)) {
		return 2 * damage
	}
	return damage
}
