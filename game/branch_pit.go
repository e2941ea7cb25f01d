package game

import "slices"

// The Pit: nothing to explore, three waves, and stairs that are open throughout.

const (
	pitRadius  = 7
	waveTurns  = 25 // at most, from one wave to the next
	crowdTurns = 6  // between the shouts that give a hidden hero away
	pitRespite = 3  // turns, once the sand is clear
)

var (
	pitCentre = Point{Width / 2, Height / 2}
	pitPrize  = pitCentre.Add(Point{0, 2 - pitRadius})
	waveSizes = [...]int{2, 3, 3}
)

var pit = floorPlan{noun: "floor.pit", theme: Arena, build: buildPit, ownMonsters: true}

var pitRule = perk{noun: pit.noun, figures: []any{"N", len(waveSizes), "Turns", waveTurns}, charges: len(waveSizes),
	on: triggers{onTurn: runGames},
}

// buildPit draws a ring of sand with a den on each diagonal, and furnishes it with a fourfold symmetry.
func buildPit(b *builder) {
	b.bedrock()
	for p := range about(pitCentre, pitRadius).cells() {
		if p.squaredDistance(pitCentre) <= pitRadius*pitRadius+pitRadius {
			b.set(p, Floor)
		}
	}
	for i := range compass {
		b.fill(about(den(i), 1), Scorched)
	}
	spots := []Point{{2, 2}, {4, 0}, {2, 5}, {5, 2}}
	shuffle(b.dice, spots)
	for i, t := range []Terrain{Pillar, Brazier, SpikeTrap, pick(b.dice, []Terrain{Pillar, AshDrift, SnareTrap})} {
		for at, turn := spots[i], 0; turn < 4; at, turn = (Point{-at.Y, at.X}), turn+1 {
			b.set(pitCentre.Add(at), t)
		}
	}
	b.set(pitPrize, LockedReliquary)
	b.arriveAt(pitCentre)
	b.Exit = pitCentre.Add(Point{0, -pitRadius})
	b.set(b.Exit, StairsDown)
	for i, letter := range []byte("T?$$") {
		b.draw(letter, pitCentre.Add(Point{compass[i].X * (pitRadius - 1), compass[i].Y * (pitRadius - 1)}))
	}
}

// den is where the ith of a wave comes from.
func den(i int) Point {
	d := directions[2*(i%4)+1]
	return pitCentre.Add(Point{d.X * (pitRadius - 1), d.Y * (pitRadius - 1)})
}

// runGames sends in the next wave when it is due, and opens the reliquary after the
// last. The memo's Count is the turns since the latest wave.
func runGames(w *world, o occasion) bool {
	games := o.memo()
	fighting := slices.ContainsFunc(w.floor.Monsters, func(m *creature) bool { return m.alive() && m.Kind.Key != "ghost" })
	if w.Turn%crowdTurns == 0 {
		for _, m := range w.floor.Monsters {
			if m.alive() && m.Mind.State == Wandering {
				w.rouse(m, w.Hero.At)
			}
		}
	}
	if games.Charge >= len(waveSizes) {
		if !fighting && w.floor.terrain(pitPrize) == LockedReliquary {
			w.unlock()
		}
		return false
	}
	if games.Count++; !fighting {
		games.Count = max(games.Count, waveTurns-pitRespite+1)
	}
	if games.Count < waveTurns {
		return false
	}
	caller := builder{floor: w.floor, dice: stream(w.Seed, waveStream, games.Charge), drawn: map[*species]int{}}
	for _, i := range caller.dice.Perm(len(compass))[:waveSizes[games.Charge]] {
		at, _ := w.floor.nearest(den(i), func(p Point) bool { return w.creatureAt(p) == nil })
		w.unleash(caller.randomSpecies().Key, at)
	}
	games.Charge, games.Count = games.Charge+1, 0
	return true
}
