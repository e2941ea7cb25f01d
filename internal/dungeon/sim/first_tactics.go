package sim

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
)

const (
	mostPatience = 10 // turns to wait or fall back before going in
	coverRange   = 5  // steps to a corridor worth falling back to
)

// hangsBack names the species that will not come to a player who waits.
var hangsBack = []string{"slinger", "cultist", "sentinel", "drake", "king"}

// fightCarefully tries its tactics from the most urgent to the least.
func (p *firstScript) fightCarefully(v *game.View) (game.Action, bool) {
	if action, ok := dodge(v); ok {
		return action, true
	}
	if action, ok := p.survive(v); ok {
		return action, true
	}
	if len(v.Monsters) == 0 {
		return game.Action{}, false
	}
	foes := hostile(v)
	if len(foes) == 0 && p.shouldRest(v) {
		return game.Wait(), true
	}
	if action, ok := evenTheOdds(v, foes); ok && p.style == Careful {
		return action, true
	}
	if action, ok := p.fallBack(v, foes); ok {
		return action, true
	}
	if m := bestBlow(v); m != nil {
		p.patience = 0
		return autopilot.Blow(v, m)
	}
	return p.approach(v, foes)
}

// hostile returns the monsters that are coming for the hero, nearest first.
func hostile(v *game.View) []*game.Monster {
	var foes []*game.Monster
	for i := range v.Monsters {
		if m := &v.Monsters[i]; !m.Unaware && m.State != game.Fleeing {
			foes = append(foes, m)
		}
	}
	return foes
}

// exposure is the damage to expect next turn, standing at p.
func exposure(v *game.View, p game.Point) int {
	damage := 0
	for i := range v.Monsters {
		m := &v.Monsters[i]
		reach := 1
		switch m.Key {
		case "skeleton":
			reach = 2
		case "slinger":
			reach = 6
		}
		switch {
		case slices.Contains(m.Threat, p):
			damage += m.ThreatDamage
		case m.WindUp != "" || m.Unaware || m.SkipsTurn || m.At.Distance(p) > reach:
		case m.ActsTwice:
			damage += 2 * m.DamageDealt
		default:
			damage += m.DamageDealt
		}
	}
	return damage
}

// dodge steps out of fire and from under a wound-up blow.
func dodge(v *game.View) (game.Action, bool) {
	at := v.Hero.At
	if here := v.At(at); !here.Threatened() && !here.Fire() || autopilot.Has(v, game.Held) {
		return game.Action{}, false
	}
	var best game.Action
	least := exposure(v, at) + 8
	for _, d := range game.Directions() {
		to := at.Add(d)
		cell := v.At(to)
		strikes := v.MonsterAt(to) != nil || v.Hero.Shape == game.Reach && v.MonsterAt(to.Add(d)) != nil
		if strikes || !cell.Terrain().Walkable() || cell.Threatened() {
			continue
		}
		risk := exposure(v, to)
		if !autopilot.Safe(v, to) {
			risk += 10
		}
		if risk < least {
			best, least = game.Move(d), risk
		}
	}
	return best, best != game.Action{}
}

// survive drinks, or gets away, when the next turns might be the last.
func (p *firstScript) survive(v *game.View) (game.Action, bool) {
	peril := exposure(v, v.Hero.At)
	if autopilot.Has(v, game.Burning) || autopilot.Has(v, game.Poisoned) {
		peril += 3
	}
	lastBlow := len(v.Monsters) == 1 && v.Monsters[0].HitsToKill == 1 && bestBlow(v) != nil && v.Hero.HP > 6
	if peril == 0 || lastBlow || v.Hero.HP > peril+max(peril/2, v.Hero.MaxHP/8) || v.Hero.HP == v.Hero.MaxHP {
		return game.Action{}, false
	}
	if len(v.Monsters) == 0 || p.style == Routine {
		return useFirst(v, "healing")
	}
	return useFirst(v, "healing", "teleport", "gust", "swap", "blink")
}

// weaponsOfNeed are the consumables that turn a fight, in the order of use.
var weaponsOfNeed = []string{"fireball", "lightning", "confusion", "sleep", "fire_flask", "haste", "ash_bomb", "knife", "bear_trap", "swap", "gust"}

// evenTheOdds spends a consumable when trading blows would cost too much.
func evenTheOdds(v *game.View, foes []*game.Monster) (game.Action, bool) {
	if len(foes) == 0 || foes[0].At.Distance(v.Hero.At) > 4 || 10*fightCost(foes) < 7*v.Hero.HP {
		return game.Action{}, false
	}
	return useFirst(v, weaponsOfNeed...)
}

// fightCost estimates the health lost by killing the foes in turn, with about
// two of them in reach at a time.
func fightCost(foes []*game.Monster) int {
	cost, previous := 0, 0
	for _, m := range foes {
		hits := m.HitsToKill
		if hits == 0 {
			hits = 20
		}
		if m.Key != "bloat" {
			cost += (previous + hits - 1) * m.DamageDealt * m.Speed / 100
			previous = hits
		}
	}
	return cost
}

// useFirst uses the first of some consumables that would do any good.
func useFirst(v *game.View, keys ...string) (game.Action, bool) {
	for _, key := range keys {
		slot := slotOf(v, key)
		if slot < 0 || !helps(v, &v.Pack[slot]) {
			continue
		}
		if v.Pack[slot].Aim == game.AimNone {
			return game.Use(slot), true
		}
		for _, target := range autopilot.Targets(v, slot) {
			if goodAim(v, slot, target) {
				return game.UseAt(slot, target), true
			}
		}
	}
	return game.Action{}, false
}

// helps reports whether this is a moment for the item.
func helps(v *game.View, it *game.Item) bool {
	if it.Key == "healing" {
		return true
	}
	nearest := &v.Monsters[0]
	distance := nearest.At.Distance(v.Hero.At)
	switch it.Key {
	case "lightning":
		return distance <= it.Range && nearest.HitsToKill != 1
	case "haste":
		return distance <= 2 && !autopilot.Has(v, game.Hasted)
	case "gust", "swap", "sleep", "ash_bomb":
		return distance == 1 && !nearest.Unaware
	case "bear_trap":
		return distance == 2 || distance == 3
	}
	return true
}

func goodAim(v *game.View, slot int, target game.Point) bool {
	it, area := &v.Pack[slot], v.Area(slot, target)
	if it.Aim == game.AimFree {
		return true
	}
	if it.Damage > 0 && slices.Contains(area, v.Hero.At) {
		return false
	}
	return slices.ContainsFunc(v.Monsters, func(m game.Monster) bool {
		fireborn := m.Key == "king" || m.Key == "drake" || m.Key == "sentinel" || m.Key == "cinderling"
		return slices.Contains(area, m.At) && !m.Unaware && m.HitsToKill != 1 && (!fireborn || it.Hue != game.HueEmber)
	})
}

// fallBack heads for a corridor when outnumbered in the open.
func (p *firstScript) fallBack(v *game.View, foes []*game.Monster) (game.Action, bool) {
	if len(foes) < 2 || p.patience >= mostPatience || exposure(v, v.Hero.At) > 0 || sheltered(v, v.Hero.At) || autopilot.Has(v, game.Held) {
		return game.Action{}, false
	}
	way := autopilot.Route(v, func(at game.Point) bool { return sheltered(v, at) && v.MonsterAt(at) == nil })
	if len(way) == 0 || len(way) > coverRange || exposure(v, way[0]) > 0 {
		return game.Action{}, false
	}
	p.patience++
	return game.Move(way[0].Sub(v.Hero.At)), true
}

// sheltered reports whether at most two monsters could stand beside p.
func sheltered(v *game.View, p game.Point) bool {
	open := 0
	for _, d := range game.Directions() {
		if cell := v.At(p.Add(d)); cell.Terrain().Walkable() || !cell.Seen() {
			open++
		}
	}
	return open <= 2
}

// bestBlow returns the monster in reach whose death saves most health per blow,
// or nil. It leaves a neighbouring bloat to burst by itself.
func bestBlow(v *game.View) *game.Monster {
	var best *game.Monster
	bestWorth := -1
	for i := range v.Monsters {
		m := &v.Monsters[i]
		_, ok := autopilot.Blow(v, m)
		pointBlank := m.At.Distance(v.Hero.At) == 1 || v.Hero.Shape == game.Lunge
		if !ok || m.Key == "bloat" && pointBlank {
			continue
		}
		worth := (m.DamageDealt + 1) * m.Speed / max(1, m.HitsToKill)
		if m.State == game.Asleep {
			worth /= 4
		}
		if worth > bestWorth {
			best, bestWorth = m, worth
		}
	}
	return best
}

// approach lets a foe come, so as to strike first, and goes to those that will not.
func (p *firstScript) approach(v *game.View, foes []*game.Monster) (game.Action, bool) {
	target := &v.Monsters[0]
	if len(foes) > 0 {
		target = foes[0]
	}
	distance := target.At.Distance(v.Hero.At)
	if target.Key == "bloat" && distance <= 2 && (distance == 1 || !target.Unaware) {
		return game.Wait(), true
	}
	comes := len(foes) > 0 && (distance == 2 || !slices.ContainsFunc(foes, func(m *game.Monster) bool { return slices.Contains(hangsBack, m.Key) }))
	if comes && p.patience < mostPatience && exposure(v, v.Hero.At) == 0 {
		p.patience++
		return game.Wait(), true
	}
	return p.engage(v, target)
}
