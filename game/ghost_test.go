package game

import "testing"

func TestNoGhostHauntsALair(t *testing.T) {
	for seed := range uint64(8) {
		for _, depth := range []int{3, 6, MaxDepth} {
			w := newWorld(Config{Edition: SecondEdition, Seed: seed, Ghosts: []Ghost{{Name: "Ada", Depth: depth}}})
			for w.Depth < depth {
				w.enter(w.Depth+1, "")
			}
			if grave := w.floor.Grave; grave == nil || w.floor.Lair.Area.contains(grave.At) {
				t.Errorf("seed %d, floor %d: the grave is %+v, and the lair %v", seed, depth, grave, w.floor.Lair.Area)
			}
		}
	}
}
