package game

import "slices"

// A Perk is something that bends the rules: a relic, a boon, a bane, an ability,
// a rune, an affix, an aspect, a heat or a floor's own rule. Its noun's sort says which.
type Perk struct {
	Noun      Noun `json:"noun"`
	Rule      Text `json:"rule"`
	Charge    int  `json:"charge,omitempty"`
	MaxCharge int  `json:"max_charge,omitempty"` // 0 if it has no charge to show
}

// An Ability is what a kit can do with [Invoke]. It is zero for a kit that has none.
type Ability struct {
	Perk
	Aim    Aim  `json:"aim,omitempty"`
	Range  int  `json:"range,omitempty"`
	Radius int  `json:"radius,omitempty"`
	Path   bool `json:"path,omitempty"`   // it strikes whoever is on the way to its target, for their DamageTaken
	Damage int  `json:"damage,omitempty"` // dealt through armour
}

// Ready reports whether there is an ability, and it is fully charged.
func (a Ability) Ready() bool { return a.Noun != "" && a.Charge >= a.MaxCharge }

// A ChoiceKind says what [View.Offers] are for.
type ChoiceKind string

// The kinds of choice.
const (
	ChoiceLevel   ChoiceKind = "level"
	ChoiceTalent  ChoiceKind = "talent" // apart from a level's gains
	ChoiceRelic   ChoiceKind = "relic"
	ChoiceBargain ChoiceKind = "bargain" // each offer has a Cost but the last, which is GainNothing
)

// Stairs are one way down at a fork.
type Stairs struct {
	At     Point `json:"at"`
	Floor  Noun  `json:"floor"` // that they lead to
	Danger Text  `json:"danger"`
	Reward Text  `json:"reward"`
}

// A Lair is the arena of a floor's boss.
type Lair struct {
	Noun Noun  `json:"noun"`
	Min  Point `json:"min"`            // its first cell, walls included
	Max  Point `json:"max"`            // just past its last
	Shut bool  `json:"shut,omitempty"` // the fight is on
}

// Contains reports whether a cell is in the lair or its walls.
func (l Lair) Contains(p Point) bool { return rect{l.Min, l.Max}.contains(p) }

// A Term is one step of a blow's arithmetic. In order, the terms add up to its damage.
type Term struct {
	Noun   Noun `json:"noun"` // a perk, or one of those below
	Amount int  `json:"amount"`
}

// The terms that are no perk's.
const (
	TermPower   Noun = "term.power"
	TermDefence Noun = "term.defence" // as much of it as the blow used up
	TermSneak   Noun = "term.sneak"
	TermPack    Noun = "term.pack"
)

// Perks lists the edition's perks of a sort, such as [SortRelic]. Heats are in
// order: a run at heat 3 is under the first three.
func (e Edition) Perks(sort Sort) (perks []Perk) {
	for _, p := range e.rules().perksBySort[sort] {
		perks = append(perks, new(creature).viewPerk(p))
	}
	return perks
}

// GoesWith reports whether a perk builds on something that a hero has, or the other
// way round. That is another perk, or the [Shape.Noun] of a weapon.
func (e Edition) GoesWith(offered, held Noun) bool {
	perks := e.rules().perksByNoun
	p, other := perks[offered], perks[held]
	switch {
	case p == nil:
		return false
	case other == nil:
		return p.threads()&shapeThreads[Shape(held.Key())] != 0
	}
	return p.needs == held || p.threads()&other.makes != 0 || p.makes&other.wants != 0
}

// MaxHeat is the highest [Config.Heat] that the edition has.
func (e Edition) MaxHeat() int { return len(e.rules().perksBySort[SortHeat]) }

// viewPerk shows a perk that the creature bears. Nil gives the zero Perk.
func (c *creature) viewPerk(p *perk) Perk {
	if p == nil {
		return Perk{}
	}
	seen := Perk{Noun: p.noun, Rule: p.text, MaxCharge: p.charges}
	if p.charges > 0 {
		seen.Charge = c.recall(p).Charge
	}
	return seen
}

// viewPerks shows the perks in force that are of some sorts.
func (w *world) viewPerks(sorts ...Sort) []Perk {
	const usual = 10 // room enough to list them with one allocation
	perks := make([]Perk, 0, usual)
	for _, p := range w.inForce.perks {
		if slices.Contains(sorts, p.sort) {
			perks = append(perks, w.Hero.viewPerk(p.perk))
		}
	}
	return snug(perks)
}
