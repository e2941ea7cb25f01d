package autopilot

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
)

// lairGate returns the gate of a lair whose boss still waits, once it has been seen. A lair lies east of all else.
func lairGate(v *game.View) (gate game.Point, waits bool) {
	if !v.Sealed && v.Depth != game.MaxDepth {
		return gate, false
	}
	for p, cell := range v.Cells.All() {
		if cell.Terrain() == game.Gate {
			return p, v.Hero.At.X <= p.X
		}
	}
	return gate, false
}

// gateLast walks to the goals outside a lair, and then to its gate. It steps inside only once it has stopped there to say so.
func (w *walk) gateLast(v *game.View, gate game.Point, started bool, visits *shrineVisits, goals ...func(game.Point) bool) (game.Action, Stop) {
	for i, goal := range goals {
		goals[i] = func(p game.Point) bool { return p.X < gate.X && goal(p) }
	}
	here := place{v.Depth, v.Hero.At}
	switch action, stop := w.toward(v, Explored, goals...); {
	case stop != Explored:
		return action, stop
	case v.Hero.At != gate:
		return w.toward(v, Explored, func(p game.Point) bool { return p == gate })
	case !slices.Contains(*visits, here):
		*visits = append(*visits, here)
		return game.Action{}, AtGate
	case started:
		return game.Action{}, AtGate
	}
	return game.Move(game.Point{X: 1}), Continue
}
