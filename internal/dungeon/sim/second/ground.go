package second

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
)

// Where to fight, and when to get away.

// fallBack heads for a corridor when outnumbered in the open.
func (s *Script) fallBack() game.Action {
	sheltered := func(p game.Point) bool { return s.openings(p) <= 2 && s.v.MonsterAt(p) == nil }
	needsRoom := func(m *game.Monster) bool { return bestiary[m.Key].marks || bestiary[m.Key].shoots > 0 || m.Boss }
	if len(s.foes) < 2 || s.fight.patience >= mostPatience || sheltered(s.at) || autopilot.Has(s.v, game.Held) ||
		slices.ContainsFunc(s.foes, needsRoom) || 5*s.fightCost() < s.v.Hero.HP || s.v.FloorNoun == "floor.old_mine" {
		return none
	}
	way := autopilot.Route(s.v, sheltered)
	if len(way) == 0 || len(way) > coverRange || s.danger(way[0])+s.partingBlows(way[0]) > 0 {
		return none
	}
	s.fight.patience++
	return s.stepTo(way[0])
}

func (s *Script) stepTo(p game.Point) game.Action {
	if autopilot.Has(s.v, game.Held) {
		return game.Wait()
	}
	return game.Move(p.Sub(s.at))
}

// letThemCome waits so as to strike first, and for a fencer's guard or a bloat's fuse to pass.
func (s *Script) letThemCome() game.Action {
	if len(s.v.Monsters) == 0 {
		return none
	}
	nearest := &s.v.Monsters[0]
	distance := nearest.At.Distance(s.at)
	if distance == 1 && has(nearest, game.Parrying) || nearest.Burst > 0 && distance <= 2 && !nearest.Unaware {
		return game.Wait()
	}
	if len(s.foes) == 0 || s.fight.patience >= mostPatience || s.danger(s.at) > s.burn() {
		return none
	}
	m := s.foes[0]
	stays := func(m *game.Monster) bool { return bestiary[m.Key].hangsBack }
	if stays(m) || helpless(m) || m.At.Distance(s.at) > 2 && slices.ContainsFunc(s.foes, stays) || m.At.Distance(s.at) > 3 && s.hurried() {
		return none
	}
	s.fight.patience++
	return game.Wait()
}

// hunt goes for the nearest foe, or else for any monster, and remembers where it
// was in case the way there leads out of its sight.
func (s *Script) hunt() game.Action {
	m := s.quarry()
	if m == nil {
		return none
	}
	action, stop := autopilot.Engage(s.v, m)
	if stop != autopilot.Continue {
		return none
	}
	s.fight.quarry, s.floor.lead = m.ID, m.At
	if !s.Wary || action.Verb != game.VerbMove {
		return action
	}
	// Of the steps that come as near, it takes the safest.
	step := best{action, -s.cost(action)}
	for _, d := range directions {
		p := s.at.Add(d)
		nearer := p.Distance(m.At) < s.at.Distance(m.At) && p.Distance(m.At) <= s.at.Add(action.At).Distance(m.At)
		if nearer && p.Distance(m.At) <= 2 && s.canMove(d) && autopilot.Safe(s.v, p) {
			step.consider(game.Move(d), -s.cost(game.Move(d)))
		}
	}
	return step.action
}

func (s *Script) quarry() *game.Monster {
	for _, m := range s.foes {
		if !s.spares(m) && (m.ID == s.fight.quarry || !s.pursuing() || m.At.Distance(s.at) <= 2) {
			return m
		}
	}
	if s.weary() || s.Wary && autopilot.Low(s.v) {
		return nil
	}
	for i := range s.v.Monsters {
		m := &s.v.Monsters[i]
		distance := m.At.Distance(s.at)
		oneAtATime := s.floor.lead == (game.Point{}) || m.ID == s.fight.quarry || distance <= 2
		if oneAtATime && !s.spares(m) && !s.beyondGate(m.At) && (distance <= 2 || !s.hurried()) {
			return m
		}
	}
	return nil
}

// pursuing reports whether the foe last gone for is still in view.
func (s *Script) pursuing() bool {
	return slices.ContainsFunc(s.foes, func(m *game.Monster) bool { return m.ID == s.fight.quarry && !s.spares(m) })
}

// topsUp reports whether this is a safe moment for a potion that the fight will need anyway.
func (s *Script) topsUp() bool {
	low := s.health() < 25 && len(s.foes) > 0 && 2*s.fightCost() > s.v.Hero.HP || s.health() < 35 && s.fight.boss != nil
	return low && s.slotOf("healing") >= 0 && s.danger(s.at) == 0
}

// survive drinks, or gets away, when a plan leaves too little health.
func (s *Script) survive(plan game.Action) game.Action {
	hero, peril := &s.v.Hero, s.cost(plan)
	if autopilot.Has(s.v, game.Poisoned) {
		peril++
	}
	if s.topsUp() {
		return game.Use(s.slotOf("healing"))
	}
	margin := min(peril/2, hero.MaxHP/10)
	if peril == 0 || hero.HP > peril+margin {
		return none
	}
	here, slot := s.danger(s.at), s.slotOf("healing")
	healed := hero.HP
	if slot >= 0 {
		healed = min(hero.MaxHP, hero.HP+s.v.Pack[slot].Heal)
	}
	if s.Plans && healed-hero.HP <= here {
		if action := s.escape(); action != none {
			return action
		}
	}
	if healed > max(here, hero.HP) {
		return game.Use(slot)
	}
	way := best{worth: -10 * min(peril, hero.HP)}
	for _, d := range directions {
		if s.canMove(d) && peril >= hero.HP {
			way.consider(game.Move(d), min(9, s.gain(d))-10*s.cost(game.Move(d)))
		}
	}
	return way.action
}
