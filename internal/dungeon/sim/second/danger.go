package second

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
)

// A lore is what a species' rule tells a player, beyond its figures.
type lore struct {
	shoots    int  // from how far, with no warning
	hangsBack bool // it will not come to a hero who waits
	marks     bool // it winds up attacks that take room to dodge
	fireborn  bool
	urgency   int // what it adds to the others, in damage a turn
}

var bestiary = map[string]lore{
	"slinger":     {shoots: 6, hangsBack: true},
	"dune_archer": {shoots: 6, hangsBack: true},
	"archivist":   {shoots: 6, hangsBack: true, fireborn: true},
	"firebug":     {hangsBack: true, marks: true},
	"arbalest":    {hangsBack: true, marks: true},
	"lamprey":     {hangsBack: true, urgency: 2},
	"eye":         {hangsBack: true},
	"trapsmith":   {hangsBack: true},
	"cultist":     {hangsBack: true, urgency: 6},
	"sentinel":    {fireborn: true},
	"drake":       {marks: true, fireborn: true},
	"hog":         {marks: true},
	"flagellant":  {hangsBack: true, marks: true},
	"cinderling":  {fireborn: true, urgency: 2},
	"salamander":  {fireborn: true},
	"king":        {fireborn: true},
	"drummer":     {urgency: 4},
	"shield":      {urgency: 3},
	"priest":      {urgency: 6},
	"undertaker":  {urgency: 10},
	"thief":       {urgency: 4},
}

// menace is about what each turn of a monster's life costs the hero.
func menace(m *game.Monster) int {
	return max(1, m.DamageDealt*m.Speed/100) + bestiary[m.Key].urgency
}

func helpless(m *game.Monster) bool {
	return m.State != game.Hunting && m.State != game.Cornered || has(m, game.Stunned) || has(m, game.Confused)
}

// threat is the most that a monster may do next turn to a hero at p.
func (s *Script) threat(m *game.Monster, p game.Point) int {
	distance, blow := m.At.Distance(p), m.DamageDealt
	switch {
	case m.SkipsTurn:
		return 0
	case m.WindUpNoun != "":
		return s.woundUp(m, p)
	case helpless(m), m.Burst > 0:
		return 0
	case distance > m.Reach || !inLine(m.At, p):
		shocks := m.Key == "lamprey" && distance <= 5 && s.terrain(p) == game.Water && s.terrain(m.At) == game.Water
		if shocks || distance <= bestiary[m.Key].shoots || m.ActsTwice && distance == 2 || m.Key == "queen" && distance >= 4 {
			return blow
		}
		return 0
	case m.ActsTwice:
		blow *= 2
	}
	if m.Push > 0 || s.v.FloorNoun == "floor.causeways" {
		blow += s.impact(p, p.Sub(m.At), max(1, m.Push))
	}
	return blow
}

func (s *Script) woundUp(m *game.Monster, p game.Point) int {
	switch {
	case !slices.Contains(m.Threat, p):
		return 0
	case m.WindUpNoun.Ignites():
		return m.ThreatDamage + 2*s.burn()
	}
	return m.ThreatDamage
}

// What a player learns of the ground by being hurt by it.
const (
	wallDamage = 3
	lavaDamage = 20 // with the burning that follows
)

func (s *Script) burn() int { return 2 + s.v.Depth/4 }

// impact is what it costs to be thrown some cells from p.
func (s *Script) impact(p, step game.Point, cells int) int {
	for range cells {
		switch p = p.Add(step); {
		case s.terrain(p) == game.Lava:
			return lavaDamage
		case !s.terrain(p).Walkable():
			return wallDamage
		}
	}
	return 0
}

// danger is what the next turn may cost a hero at p, once some monsters are out of it.
func (s *Script) danger(p game.Point, gone ...*game.Monster) (damage int) {
	cell, explained := s.v.At(p), false
	for i := range s.v.Monsters {
		m := &s.v.Monsters[i]
		if explained = explained || slices.Contains(m.Threat, p); !slices.Contains(gone, m) {
			damage += s.threat(m, p)
		}
	}
	if cell.Threatened() && !explained {
		damage += s.v.Hero.MaxHP / 4
	}
	burning := autopilot.Has(s.v, game.Burning)
	switch {
	case cell.Fire() && !s.holds("ember_heart"):
		damage += 3 * s.burn()
	case burning && cell.Terrain() != game.Water:
		damage += s.burn()
	}
	if cell.Terrain().Trap() && p != s.at && !autopilot.Trapproof(s.v) {
		damage += 4 + 2*s.v.Depth
	}
	return damage
}

// lastGasp is what it costs to kill a neighbour with a blow.
func (s *Script) lastGasp(m *game.Monster) int {
	if !s.heeds("heat.last_gasp") || m.Unaware || m.Boss || m.Burst > 0 {
		return 0
	}
	return m.DamageDealt / 3
}

// partingBlows is what it costs to leave the hero's neighbours for p.
func (s *Script) partingBlows(p game.Point) (damage int) {
	if !s.heeds("heat.parting_blows") {
		return 0
	}
	for _, m := range s.within(1) {
		if m.At.Distance(p) > 1 && m.WindUpNoun == "" && !m.Unaware && !m.Boss && m.Burst == 0 {
			damage += m.DamageDealt / 2
		}
	}
	return damage
}

// fightCost estimates the health lost by killing the foes in turn, with about
// two of them in reach at a time. A boss is not killed that way.
func (s *Script) fightCost() (cost int) {
	const hopeless = 8 // blows
	previous := 0
	for _, m := range s.foes {
		hits := min(m.HitsToKill, hopeless)
		if hits == 0 {
			hits = hopeless / 2
		}
		if m.Burst == 0 && !m.Boss {
			cost += (previous + hits - 1) * m.DamageDealt * m.Speed / 100
			previous = hits
		}
	}
	return cost
}

// within returns the foes no farther than a distance.
func (s *Script) within(distance int) []*game.Monster {
	n := 0
	for n < len(s.foes) && s.foes[n].At.Distance(s.at) <= distance {
		n++
	}
	return s.foes[:n]
}
