package second

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
)

// invoke uses the kit's ability whenever it does good, as all recharge soon.
func (s *Script) invoke() game.Action {
	ability := &s.v.Hero.Ability
	if !ability.Ready() || len(s.foes) == 0 {
		return none
	}
	switch ability.Noun {
	case "ability.shadowstep":
		return s.shadowstep()
	case "ability.skewer":
		return s.skewer()
	case "ability.flare":
		return s.flare()
	case "ability.stamp":
		return s.stamp()
	case "ability.lay_trap":
		if at, ok := s.trapSpot(s.v.CheckAbility); ok {
			return game.Invoke(at)
		}
	case "ability.arc":
		return s.arc()
	}
	return none
}

// interrupt answers a wind-up that cannot be dodged with an ability that moves or stuns.
func (s *Script) interrupt() game.Action {
	free := func(d game.Point) bool { return s.canMove(d) && !s.v.At(s.at.Add(d)).Threatened() }
	if !s.Plans || s.v.Hero.Ability.Aim == game.AimCell || slices.ContainsFunc(directions[:], free) {
		return none
	}
	return s.invoke()
}

// fairGame reports whether a wound would be well spent on a monster.
func (s *Script) fairGame(m *game.Monster) bool {
	return !s.spares(m) && (!m.Boss || has(m, game.Exposed)) && (m.Burst == 0 || m.At.Distance(s.at) > 1)
}

func (s *Script) shadowstep() game.Action {
	var target best
	for _, m := range s.foes {
		landing, ok := s.behind(m)
		easy := m.HitsToKill == 1 && bestiary[m.Key].shoots == 0
		if ok && !easy && !m.Unaware && m.Burst == 0 && s.fairGame(m) && s.v.CheckAbility(m.At) == nil &&
			(m.At.Distance(s.at) <= 2 || bestiary[m.Key].hangsBack) {
			target.consider(game.Invoke(m.At), menace(m)*min(3, m.HitsToKill)+2*(s.danger(s.at, m)-s.danger(landing, m)))
		}
	}
	return target.action
}

// behind returns the free cell beside a monster that is farthest from the hero.
func (s *Script) behind(m *game.Monster) (landing game.Point, found bool) {
	for _, d := range directions {
		p := m.At.Add(d)
		free := p != s.at && s.v.At(p).Visible() && autopilot.Safe(s.v, p) && s.v.MonsterAt(p) == nil
		if free && (!found || crow(p, s.at) > crow(landing, s.at)) {
			landing, found = p, true
		}
	}
	return landing, found
}

func (s *Script) skewer() game.Action {
	leap, staying := best{}, s.danger(s.at)
	for p := range square(s.at, s.v.Hero.Ability.Range) {
		if !autopilot.Safe(s.v, p) || s.fight.boss == nil && s.beyondGate(p) {
			continue
		}
		worth := 0
		var struck []*game.Monster
		for _, q := range s.v.AbilityArea(p) {
			if m := s.v.MonsterAt(q); m != nil {
				if struck = append(struck, m); s.fairGame(m) && m.State != game.Asleep {
					worth += woundWorth(m, m.DamageTaken) + 10*menace(m)
				}
			}
		}
		if worth > 0 && (len(struck) > 1 || struck[0].HitsToKill != 1 || bestiary[struck[0].Key].hangsBack) {
			leap.consider(game.Invoke(p), worth+10*(min(staying, s.danger(s.at, struck...))-s.danger(p, struck...))+min(2, p.Distance(struck[len(struck)-1].At)))
		}
	}
	return leap.action
}

func (s *Script) burns(m *game.Monster) bool {
	return (!bestiary[m.Key].fireborn || s.holds("white_flame")) && s.terrain(m.At) != game.Water
}

func (s *Script) flare() game.Action {
	knot := best{worth: s.v.Hero.MaxHP / 4}
	for _, centre := range s.within(3) {
		for p := range square(centre.At, 1) {
			if s.v.CheckAbility(p) != nil {
				continue
			}
			worth := -p.Distance(centre.At)
			for _, m := range s.foes {
				if m.At.Distance(p) <= 1 && s.burns(m) && s.fairGame(m) && !has(m, game.Burning) {
					worth += menace(m) * min(4, m.HitsToKill)
				}
			}
			knot.consider(game.Invoke(p), worth)
		}
	}
	return knot.action
}

func (s *Script) stamp() game.Action {
	worth := 0
	for _, m := range s.within(1) {
		if s.fairGame(m) && !helpless(m) && m.HitsToKill != 1 {
			worth += menace(m)
		}
	}
	if 10*worth < s.v.Hero.HP {
		return none
	}
	return game.Invoke(s.at)
}

// trapSpot returns the next cell of the worst hunter that is on its way.
func (s *Script) trapSpot(checkAim func(game.Point) error) (spot game.Point, found bool) {
	most := 0
	for _, m := range s.within(4) {
		comes := m.At.Distance(s.at) > m.Reach && !bestiary[m.Key].hangsBack && m.WindUpNoun == "" && !helpless(m)
		p := s.nextStep(m.At, s.at)
		bare := s.terrain(p) == game.Floor || s.terrain(p) == game.Corridor || s.terrain(p) == game.Water || s.terrain(p) == game.Scorched
		if worth := menace(m) * (m.HitsToKill - 1); comes && bare && s.fairGame(m) && worth > most && checkAim(p) == nil {
			spot, found, most = p, true, worth
		}
	}
	return spot, found
}

func (s *Script) arc() game.Action {
	var target best
	for _, m := range s.foes {
		if s.v.CheckAbility(m.At) != nil || !s.fairGame(m) || s.conducts(m) {
			continue
		}
		damage := s.v.Hero.Ability.Damage
		_, inReach := autopilot.Blow(s.v, m)
		switch {
		case m.HP <= damage || s.burstsOnBoss(m):
			target.consider(game.Invoke(m.At), 1000+menace(m))
		case m.Boss || m.HP > damage+2*m.DamageTaken && (!inReach || damage > m.DamageTaken): // blows will recharge it
			target.consider(game.Invoke(m.At), woundWorth(m, damage))
		}
	}
	return target.action
}
