package autopilot

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
)

// A Doom is the wounds that are certain to follow an action, in their order.
// Together they kill the hero.
type Doom []Wound

// A Wound is one certain loss of health.
type Wound struct {
	Source Source
	Damage int
	By     *game.Monster // nil if no monster deals it
}

// A Source is what deals a [Wound].
type Source string

// The sources of wounds.
const (
	ByBlow   Source = "blow"    // By strikes, once or twice
	ByWindUp Source = "wind_up" // what By has wound up lands on the hero's cell
	ByBurst  Source = "burst"   // the action kills By, which bursts
	ByImpact Source = "impact"  // By throws the hero against a wall
	ByLava   Source = "lava"    // By throws the hero against lava
	ByItem   Source = "item"    // the hero is in the area of their own item
	ByTrap   Source = "trap"    // the step is on to known spikes
	ByRoof   Source = "roof"    // the mine's roof falls on the hero's cell
	ByFire   Source = "fire"
	ByPoison Source = "poison"
	ByHunger Source = "hunger"
)

// Damage is the sum of the wounds.
func (d Doom) Damage() (total int) {
	for _, wound := range d {
		total += wound.Damage
	}
	return total
}

// Worst returns the heaviest wound, the one to name in a short warning.
func (d Doom) Worst() Wound {
	return slices.MaxFunc(d, func(a, b Wound) int { return a.Damage - b.Damage })
}

// Fatal returns the wounds that kill the hero if the action is played, or nil
// unless the view proves that they do. Every doubt is settled in the hero's
// favour, so nil does not mean that the action is safe. While [Certain] holds,
// only what no view shows, such as a hidden trap under a monster, can make a Doom wrong.
func Fatal(v *game.View, action game.Action) Doom {
	if v.Outcome != game.Playing || len(v.Offers) > 0 {
		return nil
	}
	f := newForecast(v)
	if !f.heroActs(action) {
		return nil
	}
	if f.timePasses() {
		f.monstersAct()
		f.heroEndures()
	}
	if len(f.wounds) == 0 || f.wounds.Damage() < v.Hero.HP+f.healing+f.spoils()+f.secondWind() {
		return nil
	}
	return f.wounds
}

// Certain reports whether [Fatal] knows every rule in play. A view shows the
// arithmetic of a relic, a rune or an elite's affix, but not what it may set
// off, so with one in play a Doom is only what the figures say.
func Certain(v *game.View) bool {
	h, known := &v.Hero, game.FirstEdition.Perks(game.SortTalent)
	laterTalent := func(t game.Offer) bool {
		return !slices.ContainsFunc(known, func(p game.Perk) bool { return p.Noun == t.Noun })
	}
	return len(h.Relics)+len(h.Bargains)+len(v.HeatRules) == 0 && v.FloorRule.Noun == "" && h.WeaponNoun.Mark() == "" &&
		!slices.ContainsFunc(h.Talents, laterTalent) &&
		!slices.ContainsFunc(v.Monsters, func(m game.Monster) bool { return m.Mark.Noun != "" })
}
