package second

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
)

type floorMemory struct {
	depth    int
	arrived  int          // the turn
	way      []game.Point // the rest of the walk in hand
	lead     game.Point   // where a monster was last gone for
	gate     game.Point   // of the lair, which lies east of all else
	stairs   game.Point   // chosen at the fork
	asked    []game.Point // shrines
	explored bool         // as of the latest step
	resting  bool
	unsealed bool // the King is dead
}

// travel does what there is to do on the floor, the boss last, and goes on down.
func (s *Script) travel() game.Action {
	return s.first((*Script).followLead, (*Script).pray, (*Script).fetch, (*Script).explore, (*Script).shop, (*Script).leave, (*Script).forceOn)
}

// head takes a step towards the nearest cell of a goal, or returns none if there is no safe way.
func (s *Script) head(goal func(game.Point) bool) game.Action {
	way := s.floor.way
	if len(way) > 0 && way[0] == s.at {
		way = way[1:]
	}
	if len(way) == 0 || way[0].Distance(s.at) != 1 || !autopilot.Safe(s.v, way[0]) || s.v.MonsterAt(way[0]) != nil || !goal(way[len(way)-1]) {
		if way = autopilot.Route(s.v, goal); len(way) == 0 {
			return none
		}
	}
	s.floor.way = way
	return s.stepTo(way[0])
}

func (s *Script) headFor(goals ...game.Point) game.Action {
	if len(goals) == 0 {
		return none
	}
	return s.head(func(p game.Point) bool { return slices.Contains(goals, p) })
}

func (s *Script) followLead() game.Action {
	if lead := s.floor.lead; lead != (game.Point{}) && lead.Distance(s.at) > 1 && !s.hurried() && !s.standoff() {
		if action := s.headFor(lead); action != none {
			return action
		}
	}
	s.floor.lead = game.Point{}
	return none
}

// find lists the cells of some terrains that the hero has seen.
func (s *Script) find(a, b game.Terrain) (cells []game.Point) {
	for y, row := range s.v.Cells {
		for x, cell := range row {
			if t := cell.Terrain(); t == a || t == b {
				cells = append(cells, game.Point{X: x, Y: y})
			}
		}
	}
	return cells
}

// beyondGate reports whether p is in a lair.
func (s *Script) beyondGate(p game.Point) bool { return s.floor.gate.X > 0 && p.X > s.floor.gate.X }

// nearsGate reports whether going to p might start a fight with a boss.
func (s *Script) nearsGate(p game.Point) bool {
	return s.floor.gate.X > 0 && p.X >= s.floor.gate.X && s.fight.boss == nil && s.guarded()
}

// pray asks each reliquary and altar for its offers, once.
func (s *Script) pray() game.Action {
	if s.floor.gate.X == 0 && (s.v.Sealed || s.v.Depth == game.MaxDepth) {
		for _, p := range s.find(game.Gate, game.Portcullis) {
			s.floor.gate = p
		}
	}
	shrines := slices.DeleteFunc(s.find(game.Reliquary, game.Altar), func(p game.Point) bool { return slices.Contains(s.floor.asked, p) })
	switch {
	case !slices.Contains(shrines, s.at):
		if s.hurried() && s.fetch() != none {
			return none
		}
		return s.headFor(shrines...)
	case s.v.Catch.Noun != "" && s.weary():
		return game.Wait()
	case s.v.ItemAt(s.at) == nil:
		s.floor.asked = append(s.floor.asked, s.at)
	case len(s.v.Pack) == game.PackSize:
		s.floor.asked = append(s.floor.asked, s.at)
		return none
	}
	return game.PickUp()
}

func (s *Script) fetch() game.Action {
	var wanted []game.Point
	for i := range s.v.Items {
		it := &s.v.Items[i]
		if !it.Visited && it.Price == 0 && it.At != s.at && s.worth(&it.Item) > 0 && !s.nearsGate(it.At) && s.inTime(it.At) {
			wanted = append(wanted, it.At)
		}
	}
	if s.hurried() && len(wanted) > 0 {
		return s.headFor(slices.MinFunc(wanted, func(p, q game.Point) int { return p.X - q.X }))
	}
	return s.headFor(wanted...)
}

func (s *Script) bordersUnseen(p game.Point) bool {
	for _, d := range directions {
		if q := p.Add(d); !s.v.At(q).Seen() && q.Inside() {
			return true
		}
	}
	return false
}

func (s *Script) isUnexplored(p game.Point) bool {
	return (s.bordersUnseen(p) || s.terrain(p) == game.UnlitLamp) && !s.nearsGate(p)
}

func (s *Script) explore() game.Action {
	if s.hurried() || s.outstayed() && len(s.find(game.StairsDown, game.Gate)) > 0 {
		return none
	}
	action := s.head(s.isUnexplored)
	s.floor.explored = action == none
	if action == none && s.awaitsPrize() {
		return game.Wait()
	}
	return action
}

func (s *Script) shop() game.Action {
	ware := s.chooseWare()
	switch {
	case ware == nil:
		return none
	case ware.At == s.at:
		return game.PickUp()
	}
	return s.headFor(ware.At)
}

// leave heads for the boss, and then for the stairs or the Crown.
func (s *Script) leave() game.Action {
	if s.floor.gate.X > 0 && s.guarded() {
		if s.Wary && s.fight.boss == nil && s.at.Distance(s.floor.gate) <= 1 && s.canMend(100) {
			return game.Wait()
		}
		if s.fight.boss != nil {
			return s.headFor(s.fight.boss.At)
		}
		return s.head(func(p game.Point) bool { return p.X >= s.floor.gate.X && p.X > s.at.X })
	}
	if i := slices.IndexFunc(s.v.Items, func(it game.FloorItem) bool { return it.Class == game.ClassCrown }); i >= 0 {
		if s.v.Items[i].At == s.at && !s.guarded() {
			return game.PickUp()
		}
		return s.headFor(s.v.Items[i].At)
	}
	stairs := s.find(game.StairsDown, game.StairsDown)
	if len(s.v.Fork) > 0 {
		if s.floor.stairs == (game.Point{}) {
			s.floor.stairs = s.chooseStairs()
		}
		stairs = []game.Point{s.floor.stairs}
	}
	switch {
	case !slices.Contains(stairs, s.at):
		return s.headFor(stairs...)
	case s.v.Sealed:
		return none
	case autopilot.Has(s.v, game.Held), s.Wary && !s.outstayed() && s.canMend(85):
		return game.Wait()
	}
	return game.Descend()
}

// forceOn is for a hero who is hemmed in: it looks for another way, waits for fire to die,
// and otherwise goes through whatever monster or trap bars the way.
func (s *Script) forceOn() game.Action {
	if action := s.head(s.isUnexplored); action != none {
		return action
	}
	if s.v.Cells.Any(game.Cell.Fire) || autopilot.Has(s.v, game.Held) {
		return game.Wait()
	}
	if len(s.v.Monsters) > 0 && !s.v.Monsters[0].Boss {
		if action, stop := autopilot.Engage(s.v, &s.v.Monsters[0]); stop == autopilot.Continue {
			return action
		}
	}
	trapBeside := func(p game.Point) int {
		return slices.IndexFunc(directions[:], func(d game.Point) bool {
			return s.terrain(p.Add(d)).Trap() && !slices.Contains(s.floor.asked, p.Add(d))
		})
	}
	if i := trapBeside(s.at); i >= 0 {
		s.floor.asked = append(s.floor.asked, s.at.Add(directions[i]))
		return game.Move(directions[i])
	}
	return s.head(func(p game.Point) bool { return trapBeside(p) >= 0 })
}
