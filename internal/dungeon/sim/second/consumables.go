package second

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
)

// weaponsOfNeed are the consumables that turn a fight, in the order of use.
var weaponsOfNeed = []string{"fireball", "bear_trap", "lightning", "confusion", "sleep", "fire_flask", "haste", "knife", "swap", "gust"}

// evenTheOdds spends a consumable when trading blows would cost too much.
func (s *Script) evenTheOdds() game.Action {
	if action := s.throwKnife(); action != none {
		return action
	}
	tolerated := 60 // percent of health
	switch {
	case s.v.Depth == game.MaxDepth, s.holds("bandolier"), s.holds("palimpsest"), s.holds("storm_psalter"), len(s.v.Pack) > game.PackSize-4:
		tolerated = 35
	case s.slotOf("healing") < 0:
		tolerated = 50
	}
	if len(s.within(4)) == 0 || 100*s.fightCost() < tolerated*s.v.Hero.HP {
		return none
	}
	return s.useFirst(weaponsOfNeed...)
}

// throwKnife throws one that will come back, or that bursts a bloat on its queen.
func (s *Script) throwKnife() game.Action {
	slot := s.slotOf("knife")
	for _, m := range s.foes {
		if s.v.CheckAim(slot, m.At) == nil && s.fairGame(m) && (s.burstsOnBoss(m) || s.holds("juggler_sash") && m.HP <= s.v.Pack[slot].Damage) {
			return game.UseAt(slot, m.At)
		}
	}
	return none
}

// blastBoss spends on an exposed boss whatever outdoes a blow, or goes farther.
func (s *Script) blastBoss() game.Action {
	boss := s.fight.boss
	_, inReach := autopilot.Blow(s.v, boss)
	for _, key := range []string{"lightning", "fireball", "knife"} {
		slot := s.slotOf(key)
		if slot < 0 || s.foes[0] != boss || inReach && 2*s.v.Pack[slot].Damage < 3*boss.DamageTaken {
			continue
		}
		if action := s.useFirst(key); action != none && (s.v.Depth == game.MaxDepth || s.health() < 60) {
			return action
		}
	}
	return none
}

// kindle sets a monster alight by any means to hand.
func (s *Script) kindle(m *game.Monster) game.Action {
	if has(m, game.Burning) || !s.burns(m) || m.At.Distance(s.at) > 2 {
		return none
	}
	if s.v.Hero.Ability.Noun == "ability.flare" {
		for _, p := range []game.Point{m.At.Add(m.At.Sub(s.at)), m.At} {
			if s.v.CheckAbility(p) == nil && p.Distance(m.At) <= 1 {
				return game.Invoke(p)
			}
		}
	}
	return none
}

// escape is for a hero whom a potion cannot save.
func (s *Script) escape() game.Action {
	if len(s.foes) == 0 {
		return none
	}
	if s.fight.boss != nil {
		return s.useFirst("gust", "sleep", "swap", "blink")
	}
	return s.useFirst("gust", "confusion", "sleep", "teleport", "swap", "blink", "ash_bomb")
}

// useFirst uses the first of some consumables that would do any good.
func (s *Script) useFirst(keys ...string) game.Action {
	for _, key := range keys {
		slot := s.slotOf(key)
		if slot < 0 || !s.helps(&s.v.Pack[slot]) {
			continue
		}
		if s.v.Pack[slot].Aim == game.AimNone {
			return game.Use(slot)
		}
		if key == "bear_trap" {
			if at, ok := s.trapSpot(func(p game.Point) error { return s.v.CheckAim(slot, p) }); ok {
				return game.UseAt(slot, at)
			}
			continue
		}
		for _, target := range autopilot.Targets(s.v, slot) {
			if s.goodAim(slot, target) {
				return game.UseAt(slot, target)
			}
		}
	}
	return none
}

// helps reports whether this is a moment for the item.
func (s *Script) helps(it *game.Item) bool {
	nearest := &s.v.Monsters[0]
	distance := nearest.At.Distance(s.at)
	switch it.Key {
	case "lightning":
		return distance <= it.Range && nearest.HitsToKill != 1 && s.fairGame(nearest) && !s.conducts(nearest) &&
			(2*nearest.HP > it.Damage || s.health() < 35)
	case "knife": // the last is worth more for the kills that bring it back
		return !s.holds("juggler_sash") || it.Count > 1 || s.health() < 35
	case "haste":
		return distance <= 2 && !autopilot.Has(s.v, game.Hasted)
	case "gust", "swap":
		return distance == 1 && !nearest.Unaware
	case "confusion", "sleep":
		return distance <= 2
	case "ash_bomb":
		return distance > 1
	}
	return true
}

// conducts reports whether lightning on a monster would reach the hero too.
func (s *Script) conducts(m *game.Monster) bool {
	return s.v.Theme == game.Cistern && m.At.Distance(s.at) <= 2 && s.terrain(m.At) == game.Water && s.terrain(s.at) == game.Water
}

func (s *Script) goodAim(slot int, target game.Point) bool {
	it, area := &s.v.Pack[slot], s.v.Area(slot, target)
	if it.Aim == game.AimFree {
		return s.danger(target) == 0 && (s.fight.boss != nil || !s.beyondGate(target))
	}
	if it.Damage > 0 && slices.Contains(area, s.at) {
		return false
	}
	return slices.ContainsFunc(s.foes, func(m *game.Monster) bool {
		fit := !m.Unaware && !s.spares(m)
		if it.Damage > 0 {
			fit = s.fairGame(m) && (it.Hue != game.HueEmber || s.burns(m))
		}
		return fit && slices.Contains(area, m.At) && m.HitsToKill != 1 && (it.Key != "swap" || m.At.Distance(s.at) == 1)
	})
}
