package second

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
)

// When to rest, to hurry and to linger.

func (s *Script) rest() game.Action {
	switch {
	case !s.Wary, s.floor.unsealed:
	case s.weary():
		return game.Wait()
	case len(s.foes) == 0 && autopilot.Safe(s.v, s.at): // rest is not to be had
		return s.drinkIfLow()
	}
	return none
}

// weary starts a rest when well hurt, and ends it when nearly whole.
func (s *Script) weary() bool {
	const tired, rested = 70, 90 // percent of health
	s.floor.resting = s.Wary && (s.canMend(tired) || s.floor.resting && s.canMend(rested))
	return s.floor.resting
}

// canMend reports whether waiting here would bring health nearer a percentage, food permitting.
func (s *Script) canMend(percent int) bool {
	hero := &s.v.Hero
	for _, relic := range hero.Relics {
		switch relic.Noun {
		case "relic.ghoul_tooth":
			return false
		case "relic.thorn_crown":
			percent = min(percent, 45)
		}
	}
	if s.wavesDue() {
		return false
	}
	if s.larder() < 400 {
		percent = min(percent, 55)
	}
	return s.health() < percent && s.larder() > 120 && len(s.foes) == 0 && s.fight.boss == nil && !s.hurried() && autopilot.Safe(s.v, s.at)
}

// outstayed reports whether it is time to leave the rest of the floor unseen.
func (s *Script) outstayed() bool {
	const grace = 440 // turns, before the hunt has sent more than one ghoul
	hunted := s.v.Turn-s.floor.arrived > grace && s.heeds("heat.the_hunt")
	return s.Wary && (s.larder() < 100 || s.standoff()) || s.Plans && (hunted || s.wavesDue() && !s.awaitsPrize())
}

// hurried reports whether the library's fire is at the hero's back.
func (s *Script) hurried() bool {
	rule := s.v.FloorRule
	return s.Wary && rule.Noun == "floor.burning_library" && rule.Charge < rule.MaxCharge
}

// inTime reports whether the hero can fetch something at p, and still outrun the fire.
func (s *Script) inTime(p game.Point) bool {
	if !s.hurried() {
		return true
	}
	const pace, spare = 3, 25 // turns for each cell, and for fights
	rule := s.v.FloorRule
	end := (game.Width + rule.MaxCharge/pace) / 2
	left := rule.MaxCharge - rule.Charge - s.at.Distance(p)
	return p.X >= s.at.X-2 && left > pace*(end-p.X)+2*pace && left > 3*(end-p.X)/2+spare
}

// wavesDue reports whether the pit has waves still to send.
func (s *Script) wavesDue() bool {
	rule := s.v.FloorRule
	return rule.Noun == "floor.pit" && rule.Charge < rule.MaxCharge
}

// awaitsPrize reports whether the hero is fit to stay for them.
func (s *Script) awaitsPrize() bool { return s.wavesDue() && s.health()+30*s.count("healing") > 55 }
