package autopilot

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
)

// shrineVisits are the reliquaries, altars and gates that exploring has led to. A view
// does not mark one that the player has seen and left, as it does an item. A nil
// *shrineVisits cares for none.
type shrineVisits []place

type place struct {
	depth int
	at    game.Point
}

func (s *shrineVisits) isDue(v *game.View, p game.Point, cell game.Cell) bool {
	return (cell.Terrain() == game.Reliquary || cell.Terrain() == game.Altar) && !slices.Contains(*s, place{v.Depth, p})
}

// note reports whether the hero stands on a shrine for the first time.
func (s *shrineVisits) note(v *game.View) bool {
	if s == nil || !s.isDue(v, v.Hero.At, v.At(v.Hero.At)) {
		return false
	}
	*s = append(*s, place{v.Depth, v.Hero.At})
	return true
}

// due lists the shrines of this floor that have been seen, and not visited.
func (s *shrineVisits) due(v *game.View) (shrines []game.Point) {
	if s == nil {
		return nil
	}
	for p, cell := range v.Cells.All() {
		if s.isDue(v, p, cell) {
			shrines = append(shrines, p)
		}
	}
	return shrines
}
