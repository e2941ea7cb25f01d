package game

import "slices"

const (
	lightestSleep = 2
	deepestSleep  = 6
	armedChance   = 10 // percent
)

var trapKinds = []Terrain{SpikeTrap, SpikeTrap, SpikeTrap, FireTrap, FireTrap, SnareTrap, SnareTrap, AlarmTrap}

// populate fills the plain rooms, but for the one where the hero starts.
func (b *builder) populate() {
	rooms := slices.DeleteFunc(slices.Clone(b.rooms), func(r *room) bool { return r.design != nil || r == b.start })
	spot := func() Point { return b.spotIn(pick(b.dice, rooms)) }

	for range b.plan.traps {
		if p := spot(); b.bypassable(p) {
			b.Traps = append(b.Traps, trap{p, pick(b.dice, trapKinds)})
		}
	}
	den := pick(b.dice, rooms)
	for range b.plan.monsters {
		if !chance(b.dice, companyChance) {
			den = pick(b.dice, rooms)
		}
		kind, p, asleep := b.randomSpecies(), b.spotIn(den), !chance(b.dice, b.plan.awake)
		for range 1 + kind.pack {
			b.addMonster(kind, b.vacantNear(p), asleep || kind.pack > 0)
		}
	}
	for _, key := range b.plan.sureFinds {
		b.addItem(b.rules.newItem(key), spot(), 0)
	}
	for range b.plan.consumables {
		b.addItem(b.randomItem(b.Depth, (*itemKind).consumable), spot(), 0)
	}
	for range b.plan.weapons {
		b.addItem(b.randomItem(b.Depth, isWeapon), spot(), 0)
	}
	for range b.plan.armours {
		b.addItem(b.randomItem(b.Depth, isArmour), spot(), 0)
	}
	for range b.plan.runestones {
		b.addItem(b.rules.newItem(runestoneKey(b.randomRune().noun)), spot(), 0)
	}
	for range b.plan.purses {
		b.addItem(b.purse(), spot(), 0)
	}
}

// spotIn returns a vacant cell in a room, or near it if the room is full.
func (b *builder) spotIn(r *room) Point {
	for {
		if p := b.anywhereIn(r.rect); b.terrain(p).Walkable() {
			return b.vacantNear(p)
		}
	}
}

func (b *builder) vacantNear(p Point) Point {
	if b.vacant(p) {
		return p
	}
	at, _ := b.nearest(p, func(q Point) bool { return b.vacant(q) && !b.start.contains(q) })
	return at
}

// randomSpecies draws a species of this floor. Each draw makes the same one less
// likely, so that no floor is all rats.
func (b *builder) randomSpecies() *species {
	kind := pickRow(b.dice, b.rules.bestiary, func(s *species) int {
		if b.Depth < s.MinDepth || b.Depth > s.MaxDepth {
			return 0
		}
		return 100 * s.weight / (2 + b.drawn[s])
	})
	b.drawn[kind]++
	return kind
}

// newcomer draws a species that first lives on the floor below. It can be seen
// from afar, so that waking it is a choice.
func (b *builder) newcomer() *species {
	return pickRow(b.dice, b.rules.bestiary, func(s *species) int {
		if s.MinDepth != b.Depth+1 || s.traits&shadowy != 0 {
			return 0
		}
		return s.weight
	})
}

func (b *builder) addMonster(kind *species, at Point, asleep bool) {
	m := b.spawn(kind, at)
	m.Mind.Heading = b.dice.IntN(len(directions))
	if asleep {
		m.Mind.State, m.Mind.Sleep = Asleep, between(b.dice, lightestSleep, deepestSleep)
	}
	if m.is(armed) && chance(b.dice, armedChance) {
		sword := b.rules.newItem("sword")
		sword.Worn = true
		m.stow(sword)
	}
}

func isWeapon(k *itemKind) bool { return k.Class == ClassWeapon }
func isArmour(k *itemKind) bool { return k.Class == ClassArmour }
func isScroll(k *itemKind) bool { return k.Class == ClassScroll }

func (b *builder) randomRune() *perk { return pick(b.dice, b.rules.perksBySort[SortRune]) }

func (b *builder) runedWeapon() item {
	weapon := b.randomItem(b.Depth+1, isWeapon)
	weapon.Rune = perkRef{b.randomRune()}
	return weapon
}

// randomItem draws an item of a sort from among those found at a depth. One
// that the floor already holds is unlikely.
func (b *builder) randomItem(depth int, sort func(*itemKind) bool) item {
	depth = min(depth, MaxDepth)
	kind := pickRow(b.dice, b.rules.items, func(k *itemKind) int {
		if !sort(k) || depth < k.minDepth || depth > k.maxDepth {
			return 0
		}
		return 100 * k.weight / (1 + 9*b.stocked[k])
	})
	b.stocked[kind]++
	return b.rules.newItem(kind.Key)
}

func (b *builder) purse() item {
	gold := b.rules.newItem("gold")
	gold.Count = between(b.dice, 6, 14) + b.Depth
	return gold
}

// marketStock returns a market's six wares: more than the hero can afford.
func (b *builder) marketStock() []item {
	staple := pick(b.dice, []string{"ration", "whetstone"})
	return []item{
		b.randomItem(b.Depth+1, isWeapon),
		b.randomItem(b.Depth+1, isArmour),
		b.rules.newItem("healing"),
		b.rules.newItem(staple),
		b.randomItem(b.Depth, (*itemKind).consumable),
		b.randomItem(b.Depth+2, (*itemKind).consumable),
	}
}

func (b *builder) addItem(it item, at Point, price int) {
	b.Items = append(b.Items, lyingItem{item: it, At: at, Price: price})
}
