package game

// A floor's two grids take 12 KB, so those that the hero is not on are kept
// folded, at about a fifth of that.

// A foldedGrid is a grid's terrain as runs: each is a cell, with the number of
// its repeats in the bits above the terrain.
type foldedGrid []Cell

const oneRepeat = cellTerrain + 1

// snug copies a slice without its room to grow.
func snug[S ~[]E, E any](s S) S { return append(S(nil), s...) }

func (g *grid) fold() foldedGrid {
	var runs foldedGrid
	for _, cell := range g {
		if last := len(runs) - 1; last >= 0 && runs[last].Terrain() == cell.Terrain() && runs[last] < ^cellTerrain {
			runs[last] += oneRepeat
		} else {
			runs = append(runs, cell&cellTerrain)
		}
	}
	return snug(runs)
}

func (runs foldedGrid) unfold() *grid {
	g, next := new(grid), 0
	for _, run := range runs {
		for range 1 + run/oneRepeat {
			g[next] = run & cellTerrain
			next++
		}
	}
	return g
}

// fold puts the grids away. Nothing may ask about the floor's cells until unfold.
func (f *floor) fold() {
	f.foldedGround, f.foldedMemory = f.Ground.fold(), f.Memory.fold()
	f.Ground, f.Memory = nil, nil
	f.Items, f.Fires, f.Clouds = snug(f.Items), snug(f.Fires), snug(f.Clouds)
}

// unfold brings the grids back, with the fire and ash that neither folding nor a save keeps in them.
func (f *floor) unfold() {
	if f.Ground == nil {
		f.Ground, f.Memory = f.foldedGround.unfold(), f.foldedMemory.unfold()
		f.foldedGround, f.foldedMemory = nil, nil
	}
	for _, fire := range f.Fires {
		f.Ground[fire.At.Index()] |= cellFire
	}
	for _, cloud := range f.Clouds {
		f.Ground[cloud.At.Index()] |= cellAsh
	}
}
