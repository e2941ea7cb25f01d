package game

import "slices"

// OtherEdition differs from the first in its figures, its tables and its
// generator. Every test of the package runs with it registered.
const OtherEdition Edition = 1000

func init() {
	r := firstEdition()
	r.edition, r.saveVersion = OtherEdition, 2
	r.hero.MaxHP, r.firstLevelXP, r.mendingTurns, r.spreadChance, r.seasoning.Power = 300, 10, 50, 90, 2
	r.bestiary, r.items = slices.Clone(r.bestiary), slices.Clone(r.items)
	for i := range r.bestiary {
		r.bestiary[i].MaxHP++
	}
	slices.Reverse(r.items)
	r.items = append(r.items, weapon("dagger", Cleave, 9, findings{1, 8, 50, 10}))
	for depth := range r.floors {
		r.floors[depth].size = medium
		r.floors[depth].build = func(b *builder) {
			b.dice.Uint64()
			b.buildRooms()
		}
	}
	branch := r.floors[2]
	branch.noun = "floor.other"
	r.branches = []floorPlan{branch}
	r.fork = func(_ uint64, depth int) []Noun { return []Noun{r.floors[depth].noun, branch.noun} }
	r.perks = slices.Concat(r.perks, []perk{
		{noun: "floor.other", mods: modifiers{statNoise: plus(10)}},
		{noun: "heat.other", foeMods: modifiers{statDefence: plus(2)}},
		{noun: "relic.other", charges: 50, mods: modifiers{statNoise: plus(100)},
			on: triggers{onMove: func(_ *world, o occasion) bool { return o.charge(1) }}},
	})
	editions[OtherEdition] = rulesets(r)[OtherEdition]
}

// Branches lists the floors of the second edition that only a fork leads to.
func Branches() (nouns []Noun) {
	for _, plan := range second.branches {
		nouns = append(nouns, plan.noun)
	}
	return nouns
}

// LateOnBranch returns a hero of the usual strength, with five relics, who has
// just come down to a branch at the last fork.
func LateOnBranch(seed uint64, noun Noun) *Game {
	w := onBranch(seed, forkDepths[len(forkDepths)-1], noun)
	w.Hero.Gains = figures{MaxHP: 120, Power: 12, Defence: 3} // and health to outlast any one turn
	for _, relic := range w.draw(w.dice, SortRelic, 5) {
		w.grant(relic)
	}
	return &Game{w}
}

// ApplyUnhurt is Apply for a hero whose wounds are gone before each action.
func (g *Game) ApplyUnhurt(a Action) error {
	g.world.Hero.Wounds = 0
	_, err := g.Apply(a)
	return err
}

// UnderLooseRock returns a hero with little health, on whom the mine's roof is about to fall.
func UnderLooseRock() *Game {
	w := stageUnder(mine, "@.")
	w.Hero.Wounds, w.floor.Falls = w.Hero.maxHP()-20, []patch{{w.Hero.At, 1}}
	return &Game{w}
}
