package second

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
)

// deadlock is how many turns a ploy may come to nothing before the hero tries a blow.
const deadlock = 30

// watchBoss remembers the boss that the hero is shut in with, which may be out of sight.
func (s *Script) watchBoss() {
	if slices.ContainsFunc(s.v.Events, func(e game.Event) bool { return e.Kind == game.EventUnsealed }) {
		s.floor.unsealed = true
	}
	i := slices.IndexFunc(s.foes, func(m *game.Monster) bool { return m.Boss })
	switch {
	case i >= 0:
		if s.fight.boss == nil || s.foes[i].HP != s.fight.boss.HP {
			s.fight.wounded = s.v.Turn
		}
		s.fight.boss = s.foes[i]
	case s.fight.boss != nil && !s.guarded():
		s.fight.boss = nil
	case s.fight.boss != nil && s.fight.boss.At.Distance(s.at) <= 1: // it is not where it was: guess again
		guess := *s.fight.boss
		if cells := slices.DeleteFunc(s.find(game.Floor, game.Dais), func(p game.Point) bool { return !s.beyondGate(p) }); len(cells) > 0 {
			guess.At = cells[s.dice.IntN(len(cells))]
		}
		s.fight.boss = &guess
	}
}

// guarded reports whether the floor's boss lives. Of the King, only an event tells.
func (s *Script) guarded() bool { return s.v.Sealed || s.v.Depth == game.MaxDepth && !s.floor.unsealed }

// ploy is the key of the boss's way of being beaten.
func (s *Script) ploy() string {
	if aspect := s.fight.boss.Mark.Noun; aspect != "" {
		return aspect.Key()
	}
	return s.fight.boss.Key
}

// isBait reports whether a minion is what breaks its master's ward.
func (s *Script) isBait(m *game.Monster) bool {
	return s.ploy() == "graves" && m.Key == "eye" || s.ploy() == "queen" && m.Burst > 0 && !s.burstsOnBoss(m)
}

func (s *Script) burstsOnBoss(m *game.Monster) bool {
	return m.Burst > 0 && s.fight.boss != nil && s.ploy() == "queen" && m.At.Distance(s.fight.boss.At) == 1 && m.At.Distance(s.at) > 1
}

// beatBoss strikes a boss while it is exposed, clears its minions, and otherwise uses the room.
func (s *Script) beatBoss() game.Action {
	boss := s.fight.boss
	if boss == nil {
		return none
	}
	seen := slices.Contains(s.foes, boss)
	if s.presses() && !seen {
		return s.headFor(boss.At)
	}
	if seen && s.presses() {
		if action := s.first((*Script).blastBoss, (*Script).invoke); action != none {
			return action
		}
		if action, stop := autopilot.Engage(s.v, boss); stop == autopilot.Continue {
			return action
		}
	}
	if slices.ContainsFunc(s.foes, s.pesters) {
		if action := s.first((*Script).invoke, (*Script).evenTheOdds, (*Script).swat); action != none {
			return action
		}
	}
	if action := s.useRoom(boss); action != none {
		return action
	}
	if seen {
		return none
	}
	return s.head(func(p game.Point) bool { return p.Distance(boss.At) <= 1 })
}

// presses reports whether it is time for blows: the boss is exposed or nearly dead, or the ploy has stalled.
func (s *Script) presses() bool {
	boss := s.fight.boss
	finishes := boss.HitsToKill > 0 && 2*(boss.HitsToKill-2)*boss.DamageDealt < s.v.Hero.HP
	return has(boss, game.Exposed) || finishes || s.v.Turn-s.fight.wounded > deadlock
}

// pesters reports whether a minion is in the way of the ploy.
func (s *Script) pesters(m *game.Monster) bool {
	return !m.Boss && !s.spares(m) && (m.At.Distance(s.at) <= 2 || bestiary[m.Key].shoots > 0 || s.burstsOnBoss(m))
}

func (s *Script) swat() game.Action {
	for _, m := range s.foes {
		if blow, ok := autopilot.Blow(s.v, m); ok && s.pesters(m) {
			return blow
		}
	}
	for _, m := range s.foes {
		if action, stop := autopilot.Engage(s.v, m); s.pesters(m) && bestiary[m.Key].shoots > 0 && stop == autopilot.Continue {
			return action
		}
	}
	return none
}
