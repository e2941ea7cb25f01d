package second

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
)

const (
	mostPatience  = 10 // turns to wait or fall back before going in
	stalemate     = 12 // dodges with no blow between
	standoffTurns = 40
	coverRange    = 4 // steps to a corridor worth falling back to
)

type fightMemory struct {
	patience int           // turns spent waiting or falling back since the last blow
	stalled  int           // dodges since then
	idle     int           // turns with a foe in view since a monster was last hurt
	stepped  bool          // the latest action was a step
	quarry   int           // the ID of the monster last gone for
	wounded  int           // the turn when the boss last lost health
	boss     *game.Monster // as last seen, while shut in with it
}

// brawl is all the tactics of the reckless.
func (s *Script) brawl() game.Action {
	return s.first((*Script).drinkIfLow, (*Script).hunt)
}

func (s *Script) drinkIfLow() game.Action {
	if slot := s.slotOf("healing"); slot >= 0 && autopilot.Low(s.v) {
		return game.Use(slot)
	}
	return none
}

// fightWarily tries its tactics from the most urgent to the least, and thinks
// again if what it finds may be fatal.
func (s *Script) fightWarily() game.Action {
	if len(s.v.Monsters) == 0 && s.fight.boss == nil && s.danger(s.at) == 0 && len(s.v.Hero.Statuses) == 0 {
		return none
	}
	var plan game.Action
	switch {
	case s.standoff():
		return s.first((*Script).dodge, (*Script).strike, (*Script).drinkIfLow)
	case s.Plans:
		plan = s.first((*Script).dodge, (*Script).beatBoss, (*Script).invoke, (*Script).evenTheOdds, (*Script).overTrap, (*Script).workRelics)
	default:
		plan = s.dodge()
	}
	if plan == none {
		plan = s.first((*Script).fallBack, (*Script).strike, (*Script).letThemCome, (*Script).hunt)
	}
	if rescue := s.survive(plan); rescue != none {
		return rescue
	}
	return plan
}

// standoff reports whether a fight is going nowhere, so that it is better to walk on.
func (s *Script) standoff() bool { return s.fight.idle > standoffTurns && s.fight.boss == nil }

// cost is what the turn may cost the hero after an action.
func (s *Script) cost(action game.Action) (damage int) {
	if action.Verb != game.VerbMove {
		return s.danger(s.at)
	}
	struck, at := autopilot.Victims(s.v, action.At)
	var gone []*game.Monster
	for _, m := range struck {
		beside := m.At.Distance(at) == 1
		switch thrown := s.v.Hero.Shape == game.Smash && !has(m, game.Braced) && s.impact(m.At, action.At, 1) == 0; {
		case m.DamageTaken >= m.HP:
			if gone = append(gone, m); beside {
				damage += m.Burst + s.lastGasp(m)
			}
		case beside && has(m, game.Parrying) && !m.Unaware:
			damage += m.Power
		case thrown && !m.Boss:
			gone = append(gone, m)
		}
	}
	return damage + s.partingBlows(at) + s.danger(at, gone...)
}

// gain is what the blows of a move are worth, in tenths of health.
func (s *Script) gain(step game.Point) (worth int) {
	struck, at := autopilot.Victims(s.v, step)
	if len(struck) == 0 && s.holds("dancing_shoes") {
		struck = slices.DeleteFunc(slices.Clone(s.within(1)), func(m *game.Monster) bool { return m.At.Distance(at) != 1 })
	}
	for _, m := range struck {
		damage := m.DamageTaken
		if s.v.Hero.Shape == game.Smash && !has(m, game.Braced) && damage > 0 {
			damage += s.impact(m.At, step, 1)
		}
		if !s.spares(m) && damage > 0 {
			worth += 1 + woundWorth(m, damage)
		}
	}
	return worth
}

// woundWorth is the share of a monster's menace that a wound takes away, in tenths of health.
func woundWorth(m *game.Monster, damage int) int {
	worth := 10 * menace(m) * min(damage, m.HP) / m.HP
	switch {
	case m.Boss && has(m, game.Exposed):
		return 10 * damage
	case m.State == game.Asleep:
		return worth / 4
	}
	return worth
}

// spares reports whether a monster is better left alone.
func (s *Script) spares(m *game.Monster) bool {
	if s.Wary && m.Burst > 0 && m.Unaware && s.fight.boss == nil {
		return true
	}
	if m.State == game.Asleep {
		return m.Boss || s.Plans && m.Key == "sleepwalker"
	}
	return s.Plans && s.fight.boss != nil && !m.Boss && s.isBait(m)
}

// canMove reports whether a move in a direction would be allowed, braziers aside.
func (s *Script) canMove(step game.Point) bool {
	struck, at := autopilot.Victims(s.v, step)
	return len(struck) > 0 || at != s.at
}

// dodge gets out of fire and from under a wound-up blow, by a step or by a blow that ends it.
func (s *Script) dodge() game.Action {
	if here := s.v.At(s.at); !here.Threatened() && (!here.Fire() || s.holds("ember_heart")) {
		return none
	}
	if s.fight.stalled > stalemate && s.fight.boss == nil && s.danger(s.at)+s.v.Hero.MaxHP/4 < s.v.Hero.HP {
		s.fight.stalled = stalemate / 2
		return game.Wait() // dodging has led nowhere: it takes the blow, to get through after it
	}
	if action := s.interrupt(); action != none {
		return action
	}
	s.fight.stalled++
	way := best{worth: -10 * s.danger(s.at)}
	for _, d := range directions {
		if !s.canMove(d) {
			continue
		}
		move := game.Move(d)
		if cost := s.cost(move); cost < s.danger(s.at) {
			way.consider(move, s.gain(d)/2-10*cost+s.stance(s.at.Add(d)))
		}
	}
	return way.action
}

// stance is a slight liking for the cell from which the fight goes on best.
func (s *Script) stance(p game.Point) int {
	if s.fight.boss != nil && s.Plans {
		return s.bossStance(p)
	}
	for _, m := range s.foes {
		if m.WindUpNoun != "" && m.WindUpNoun != game.AttackCharge && m.Burst == 0 {
			return 9 - min(9, m.At.Distance(p))
		}
	}
	return 0
}

// strike deals the blow that is worth most, if any is worth its cost.
func (s *Script) strike() game.Action {
	blow, staying := best{}, s.danger(s.at)
	for _, d := range directions {
		if gain := s.gain(d); gain > 0 && s.canMove(d) {
			extra := s.cost(game.Move(d)) - staying
			if extra > 0 && s.lunges(d) { // the blow that it earns would have come a turn later
				extra = 0
			}
			blow.consider(game.Move(d), gain-10*extra)
		}
	}
	if blow.action != none {
		s.fight.patience, s.fight.stalled = 0, 0
	}
	return blow.action
}

func (s *Script) lunges(step game.Point) bool {
	struck, at := autopilot.Victims(s.v, step)
	return at != s.at && len(struck) == 1 && struck[0].Burst == 0 && autopilot.Safe(s.v, at)
}
