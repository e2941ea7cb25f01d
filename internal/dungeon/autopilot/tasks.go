package autopilot

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
)

// Explore walks to the nearest unseen ground, unlit lamp or wanted item, again and again.
// It stops on gear that is worth a thought, and passes wares by.
func Explore() *Task { return explore(nil) }

// explore also stops on each shrine that is not yet among the visits, and at the gate of a lair, unless they are nil.
func explore(visits *shrineVisits) *Task {
	return walking(func(w *walk, v *game.View, started bool) (game.Action, Stop) {
		if atShrine := visits.note(v); started && (atShrine || steppedOnFind(v)) {
			return game.Action{}, Found
		}
		wanted := visits.due(v)
		racing := v.Theme == game.Library && len(wanted) > 0 // the fire leaves no time for every detour
		for i := range v.Items {
			if it := &v.Items[i]; !racing && !it.Visited && worthFetching(v, it) {
				wanted = append(wanted, it.At)
			}
		}
		frontier := func(p game.Point) bool { return bordersUnseen(v, p) || v.At(p).Terrain() == game.UnlitLamp }
		if gate, waits := lairGate(v); waits && visits != nil {
			return w.gateLast(v, gate, started, visits, func(p game.Point) bool { return slices.Contains(wanted, p) }, frontier)
		}
		if len(wanted) == 0 {
			return w.toward(v, Explored, frontier)
		}
		return w.toward(v, Explored, func(p game.Point) bool { return slices.Contains(wanted, p) }, frontier)
	})
}

// walking returns a task that takes its steps by a walk.
func walking(step func(w *walk, v *game.View, started bool) (game.Action, Stop)) *Task {
	t := new(Task)
	t.step = func(v *game.View, started bool) (game.Action, Stop) { return step(&t.walk, v, started) }
	return t
}

// worthFetching passes over wares, and gear that is weaker than what is worn or
// just the same.
func worthFetching(v *game.View, it *game.FloorItem) bool {
	return it.Price == 0 && it.Change >= 0 && it.Noun != v.Hero.WeaponNoun && it.Noun != v.Hero.ArmourNoun
}

// steppedOnFind reports whether the hero has just come to an item that needs a
// decision.
func steppedOnFind(v *game.View) bool {
	it := v.ItemAt(v.Hero.At)
	return it != nil && worthFetching(v, it) &&
		slices.ContainsFunc(v.Events, func(e game.Event) bool { return e.Kind == game.EventStandsOn })
}

func bordersUnseen(v *game.View, p game.Point) bool {
	for _, step := range steps {
		if q := p.Add(step); !v.At(q).Seen() && q.Inside() {
			return true
		}
	}
	return false
}

// Travel walks to a cell.
func Travel(goal game.Point) *Task {
	return walking(func(w *walk, v *game.View, _ bool) (game.Action, Stop) {
		if v.Hero.At == goal {
			return game.Action{}, Done
		}
		return w.toward(v, NoPath, func(p game.Point) bool { return p == goal })
	})
}

// ToStairs walks to game.StairsDown or game.StairsUp, and does not take them.
func ToStairs(stairs game.Terrain) *Task {
	return walking(func(w *walk, v *game.View, started bool) (game.Action, Stop) {
		isStairs := func(c game.Cell) bool { return c.Terrain() == stairs }
		switch {
		case isStairs(v.At(v.Hero.At)):
			return game.Action{}, Done
		case !started && !v.Cells.Any(isStairs):
			return game.Action{}, NoStairs
		}
		return w.toward(v, NoPath, func(p game.Point) bool { return isStairs(v.At(p)) })
	})
}

// Rest waits until health is full. It will not spend the last of the food.
func Rest() *Task {
	task := &Task{step: func(v *game.View, started bool) (game.Action, Stop) {
		switch {
		case v.Hero.HP == v.Hero.MaxHP && started:
			return game.Action{}, Done
		case v.Hero.HP == v.Hero.MaxHP:
			return game.Action{}, FullHealth
		case v.Hero.Restless:
			return game.Action{}, Restless
		case v.Hero.Hunger != game.Fed && !hasFood(v):
			return game.Action{}, Hunger
		case fireNear(v):
			return game.Action{}, Hazard
		}
		return game.Wait(), Continue
	}}
	return task.Despite(LowHealth)
}

// fireNear reports whether the hero stands in fire, or where it is about to spread.
func fireNear(v *game.View) bool {
	here := v.At(v.Hero.At)
	return here.Fire() || here.Terrain().Flammable() &&
		slices.ContainsFunc(steps[:], func(step game.Point) bool { return v.At(v.Hero.At.Add(step)).Fire() })
}

// Run walks in a direction, following a corridor's bends, until it comes to a
// wall, a fork, a doorway, stairs or an item.
func Run(heading game.Point) *Task {
	return &Task{step: func(v *game.View, started bool) (game.Action, Stop) {
		at := v.Hero.At
		if started {
			if landmark(v, at) {
				return game.Action{}, Done
			}
			if v.At(at).Terrain() == game.Corridor {
				ways := onward(v, heading)
				if len(ways) != 1 {
					return game.Action{}, Done
				}
				heading = ways[0]
			}
		}
		switch next := at.Add(heading); {
		case !v.At(next).Terrain().Walkable() && started:
			return game.Action{}, Done
		case !v.At(next).Terrain().Walkable():
			return game.Action{}, NoPath
		case !Safe(v, next) || Has(v, game.Held):
			return game.Action{}, Hazard
		}
		return game.Move(heading), Continue
	}}
}

// landmark reports whether a runner would want to stop at p.
func landmark(v *game.View, p game.Point) bool {
	switch v.At(p).Terrain() {
	case game.OpenDoor, game.StairsDown, game.StairsUp:
		return true
	case game.Corridor:
		return v.ItemAt(p) != nil
	}
	return v.ItemAt(p) != nil || slices.ContainsFunc(steps[:4], func(step game.Point) bool {
		t := v.At(p.Add(step)).Terrain()
		return t == game.Door || t == game.Corridor
	})
}

// onward returns the straight steps along a corridor that do not lead back.
func onward(v *game.View, heading game.Point) []game.Point {
	var ways []game.Point
	for _, step := range steps[:4] {
		if step.X*heading.X+step.Y*heading.Y >= 0 && v.At(v.Hero.At.Add(step)).Terrain().Walkable() {
			ways = append(ways, step)
		}
	}
	return ways
}
