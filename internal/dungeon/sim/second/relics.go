package second

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
)

// workRelics plays the relics that want something other than a blow. The rest show in the view's figures.
func (s *Script) workRelics() game.Action {
	if len(s.foes) == 0 {
		return none
	}
	beside := s.within(1)
	finishes := len(beside) > 0 && slices.ContainsFunc(beside, func(m *game.Monster) bool { return m.HitsToKill == 1 || m.Unaware })
	switch {
	case finishes:
		return none
	case s.waitPays(beside):
		s.fight.patience++
		return game.Wait()
	case len(beside) > 0 && s.retreatPays(beside[0]):
		return s.giveGround()
	}
	return none
}

func (s *Script) waitPays(beside []*game.Monster) bool {
	strikes := func(m *game.Monster) bool { return s.threat(m, s.at) > 0 && m.WindUpNoun == "" }
	if len(beside) > 0 && s.charged("parrying_dagger") && slices.ContainsFunc(beside, strikes) {
		return true
	}
	if s.fight.patience >= mostPatience {
		return false
	}
	if near := s.within(2); s.charged("censer") && len(near) > 0 && !near[0].Boss && 6*s.fightCost() > s.v.Hero.HP {
		return true
	}
	dry := s.terrain(s.at) == game.Floor || s.terrain(s.at) == game.Corridor
	if s.holds("river_pearl") && dry && len(s.within(2)) > 0 && 2*s.danger(s.at) < s.fightCost() {
		return true
	}
	return len(beside) == 0 && (s.holds("tinderbox") && len(s.within(4)) > 0 && s.burns(s.foes[0]) ||
		s.charged("shepherd_crook") && len(s.within(5)) > 0)
}

// retreatPays reports whether a step back, which the monster must follow, is worth a turn.
func (s *Script) retreatPays(m *game.Monster) bool {
	if s.holds("adder_fang") && has(m, game.Poisoned) && m.Speed <= 100 && !has(m, game.Hasted) && s.fight.patience < 2 {
		s.fight.patience++
		return true
	}
	if s.fight.stepped || s.heeds("heat.parting_blows") || helpless(m) || m.Boss {
		return false
	}
	trapping := s.v.Hero.Ability.Noun == "ability.lay_trap" && s.v.Hero.Ability.Ready()
	return s.holds("iron_spurs") || s.holds("cinder_boots") && s.burns(m) && !has(m, game.Burning) ||
		trapping && m.HitsToKill > 2 && s.trapBehind() != none
}

// giveGround takes a step that costs nothing, if there is one.
func (s *Script) giveGround() game.Action {
	if action := s.trapBehind(); action != none {
		return action
	}
	step := best{worth: anything}
	for _, d := range directions {
		if p := s.at.Add(d); s.canStep(s.at, d) && s.danger(p)+s.partingBlows(p) == 0 && !s.nearsGate(p) && !autopilot.Has(s.v, game.Held) {
			step.consider(game.Move(d), -s.openings(p))
		}
	}
	return step.action
}

// trapBehind lays the poacher's trap where a step back will lead a neighbour over it.
func (s *Script) trapBehind() game.Action {
	if s.v.Hero.Ability.Noun != "ability.lay_trap" || autopilot.Has(s.v, game.Held) {
		return none
	}
	p := s.at.Add(s.at.Sub(s.foes[0].At))
	if s.v.CheckAbility(p) != nil || s.terrain(p).Trap() || !s.terrain(p.Add(p.Sub(s.at))).Walkable() {
		return none
	}
	return game.Invoke(p)
}

// overTrap steps on to or past a trap that lies behind a hero who is proof against it, so that a neighbour follows.
func (s *Script) overTrap() game.Action {
	beside := s.within(1)
	if len(beside) == 0 || s.fight.idle > mostPatience || beside[0].HitsToKill == 1 || helpless(beside[0]) || !autopilot.Trapproof(s.v) || autopilot.Has(s.v, game.Held) {
		return none
	}
	m := beside[0]
	for _, d := range directions {
		p := s.at.Add(d)
		leads := s.terrain(s.nextStep(m.At, p)) == game.SpikeTrap || s.terrain(p) == game.SpikeTrap && s.terrain(p.Add(d)).Walkable()
		if leads && s.canMove(d) && s.v.MonsterAt(p) == nil && s.danger(p)+s.partingBlows(p) == 0 && !s.nearsGate(p) {
			return game.Move(d)
		}
	}
	return none
}
