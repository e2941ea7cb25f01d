package game

import (
	"fmt"
	"slices"
)

// Bounds on a save's numbers: far above any that play reaches, and low enough
// that no loop of the rules runs long.
const (
	largestFigure = 10_000
	longestCount  = 1_000_000 // a memo may count turns
	mostMonsters  = idsPerFloor
)

// A checker finds the rows that a save names in its edition, and keeps the first fault.
type checker struct {
	rules *ruleset
	fault error
}

func (c *checker) require(ok bool, what string) bool {
	if !ok && c.fault == nil {
		c.fault = fmt.Errorf("bad %s", what)
	}
	return ok
}

func (c *checker) within(n, low, high int, what string) bool {
	return c.require(n >= low && n <= high, what)
}

// find points a reference at the edition's row for its key, and reports whether there is one.
func find[K ~string, Row any](c *checker, ref **Row, rows map[K]*Row, key K) bool {
	*ref = rows[key]
	return c.require(*ref != nil, "key "+string(key))
}

func (s *snapshot) validate(rules *ruleset) error {
	c := checker{rules: rules}
	c.require(s.Version == rules.saveVersion, "version")
	c.require(slices.ContainsFunc(c.rules.kits, func(p kitPlan) bool { return p.kit == s.Kit }), "kit")
	c.require(slices.Contains([]Outcome{Playing, Won, Died, Abandoned}, s.Outcome), "outcome")
	c.require(s.Turn >= 0 && s.Gold >= 0, "turn or gold")
	c.within(len(s.Floors), 1, MaxDepth, "number of floors")
	c.within(s.Depth, 1, len(s.Floors), "depth")
	c.within(s.Level, 1, largestFigure, "level")
	c.within(s.XP, 0, c.rules.firstLevelXP+c.rules.xpPerLevel*s.Level, "experience")
	c.within(s.Choices, 0, s.Level-1, "level-up")
	c.within(s.Food, 0, MaxFood, "food")
	c.within(s.Mending, 0, c.rules.mendingTurns, "mending")
	c.require(len(usableGhosts(s.Ghosts)) == len(s.Ghosts), "ghosts")
	c.require(s.Kills != nil && s.Used != nil, "tallies")
	for key := range s.Kills {
		c.require(c.rules.speciesByKey[key] != nil, "kills")
	}
	for key := range s.Used {
		c.require(c.rules.itemsByKey[key] != nil, "items used")
	}
	for _, key := range s.Talents {
		c.require(rules.talent(key) != nil, "talent")
	}
	c.within(s.Heat, 0, len(rules.perksBySort[SortHeat]), "heat")
	for _, choice := range s.Pending {
		c.require(len(choice.Options) > 0 && choice.Shrine.Inside(), "choice")
		for i := range choice.Options {
			option := &choice.Options[i]
			c.perk(&option.Perk, SortRelic, SortBoon, SortTalent)
			c.optionalPerk(&option.Cost, SortBane)
		}
	}
	for _, m := range s.Messages {
		c.require(m.Count > 0, "message")
	}
	for _, e := range s.Events { // screens draw these on the map
		c.require(e.At.Inside() && e.From.Inside() && e.Amount >= 0 && e.Amount <= largestFigure, "event")
	}
	if c.creature(&s.Hero) {
		c.require(s.Hero.isHero() && s.Hero.alive() == (s.Outcome != Died), "hero")
	}
	for i, f := range s.Floors {
		if c.require(f != nil && f.Depth == i+1 && f.Depth <= MaxDepth && f.Ground != nil && f.Memory != nil, "floor") {
			c.floor(f)
		}
	}
	if c.fault == nil {
		here := s.Floors[s.Depth-1]
		c.require(here.terrain(s.Hero.At).Walkable() && here.monsterAt(s.Hero.At) == nil, "place of the hero")
	}
	return c.fault
}

func (c *checker) floor(f *floor) {
	f.rules, f.plan = c.rules, &c.rules.floors[f.Depth]
	if f.Branch != "" {
		find(c, &f.plan, c.rules.plansByNoun, f.Branch)
	}
	for _, way := range f.Fork {
		c.require(f.terrain(way.At) == StairsDown && c.rules.plansByNoun[way.Floor] != nil, "fork")
	}
	c.require(f.terrain(f.Entrance).Walkable() && f.terrain(f.Exit).Walkable(), "stairs")
	c.require(len(f.Monsters) <= mostMonsters, "number of monsters")
	for _, m := range f.Monsters {
		if c.require(m != nil, "monster") && c.creature(m) {
			c.require(!m.isHero() && m.alive() && f.terrain(m.At).Walkable(), "monster")
			c.mind(&m.Mind)
		}
	}
	for i, it := range f.Items {
		c.item(&f.Items[i].item)
		c.require(it.At.Inside() && it.Price >= 0, "item on the ground")
	}
	for _, t := range f.Traps {
		c.require(t.At.Inside() && t.Kind.Trap(), "trap")
	}
	for _, p := range slices.Concat(f.Fires, f.Clouds, f.Falls) {
		c.require(p.At.Inside(), "fire or ash")
	}
	for _, s := range f.Sites {
		c.require(s.Catch == "" || c.rules.catches[s.Catch].spring != nil && s.Area.Min.Inside() && s.Area.Max.Inside(), "room")
	}
	if l := f.Lair; l != nil {
		l.plan = c.rules.lairNamed(l.Noun)
		walls := l.Area.grown(1)
		c.require(l.plan != nil && walls.size() == Point{len(l.plan.rows[0]), len(l.plan.rows)} &&
			walls.Min.Inside() && l.Area.Max.Inside(), "lair")
	}
	c.require(f.Grave == nil || f.Grave.At.Inside(), "grave")
}

// creature reports whether the creature's methods are safe to call.
func (c *checker) creature(who *creature) bool {
	if !c.require(who.Kind.species != nil, "species") || !find(c, &who.Kind.species, c.rules.speciesByKey, who.Kind.Key) {
		return false
	}
	c.require(who.At.Inside(), "place")
	c.within(who.maxHP(), 1, largestFigure, "health")
	c.within(who.Wounds, 0, who.maxHP(), "wounds")
	c.within(who.Gains.Power, -largestFigure, largestFigure, "power")
	c.within(who.Gains.Defence, -largestFigure, largestFigure, "defence")
	c.within(who.Energy, -mostSpeed, actionCost+mostSpeed, "energy")
	c.require(len(who.Pack) <= PackSize, "pack")
	for i := range who.Pack {
		if it := &who.Pack[i]; c.item(it) {
			c.require(it.Kind.gear() || it.Kind.consumable(), "item in a pack")
		}
	}
	sorts := []Sort{SortAffix, SortAspect, sortKnack}
	if who.isHero() {
		sorts = []Sort{SortAbility, SortRelic, SortBoon, SortBane}
	}
	for i := range who.Perks {
		c.perk(&who.Perks[i], sorts...)
	}
	for _, m := range who.Memos {
		if c.require(m != nil && m.At.Inside() && m.Charge >= 0 && m.Count >= 0 && m.Count <= longestCount, "memo") && m.Noun != "" {
			kind := c.rules.itemsByKey[m.Noun.Key()]
			c.require(kind != nil && kind.consumable(), "memo")
		}
	}
	for _, s := range who.Statuses {
		c.require(slices.Contains([]StatusKind{Confused, Held, Stunned, Burning, Poisoned, Hasted, Braced, Exposed, Parrying}, s.Kind), "status")
	}
	return c.fault == nil
}

// perk also wants it to be of a sort that belongs there, as hooks take their bearer for granted.
func (c *checker) perk(ref *perkRef, sorts ...Sort) bool {
	return c.require(ref.perk != nil, "perk") && find(c, &ref.perk, c.rules.perksByNoun, ref.noun) &&
		c.require(slices.Contains(sorts, ref.sort), "place for "+string(ref.noun))
}

func (c *checker) optionalPerk(ref *perkRef, sort Sort) bool {
	return ref.perk == nil || c.perk(ref, sort)
}

func (c *checker) mind(m *mind) {
	c.require(slices.Contains([]State{Asleep, Wandering, Hunting, Fleeing, Cornered}, m.State), "state of mind")
	c.require(m.Goal.Inside(), "goal")
	c.within(m.Heading, 0, len(directions)-1, "heading")
	c.within(m.Phase, 0, len(court)-1, "phase")
	c.require(m.Specials >= 0, "specials")
	if m.Threat != nil {
		c.require(len(m.Threat.Cells) > 0, "threat")
		c.require(!slices.ContainsFunc(m.Threat.Cells, func(p Point) bool { return !p.Inside() }), "threat")
	}
}

func (c *checker) item(it *item) bool {
	return c.require(it.Kind.itemKind != nil, "item") &&
		find(c, &it.Kind.itemKind, c.rules.itemsByKey, it.Kind.Key) &&
		c.optionalPerk(&it.Rune, SortRune) &&
		c.within(it.Count, 1, largestFigure, "count") &&
		c.within(it.Plus, 0, largestFigure, "weapon")
}
