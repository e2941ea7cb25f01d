package game

import "slices"

const (
	barbDamage     = 2
	massivePush    = 2
	witheringRange = 4
	vengeancePower = 3
	eliteXP        = 250 // percent
)

var elitesByDepth = [MaxDepth + 1]int{2: 1, 4: 1, 5: 1, 6: 1, 7: 2, 8: 1}

// promoteElites gives some of a floor's monsters an affix, half as much health again, and something to drop.
func (b *builder) promoteElites() {
	count := elitesByDepth[b.Depth]
	if b.rules.heated(b.heat, "heat.champions") {
		count++
	}
	able := slices.DeleteFunc(slices.Clone(b.Monsters), func(m *creature) bool {
		return m.Kind.weight == 0 || m.is(bursting|rooted|timid) || m.Kind.afterHurt != nil || m.Kind.Key == "thief" ||
			m.Kind.MinDepth > b.Depth || m.Noun != "" || m.At.Distance(b.Entrance) <= torchRadius
	})
	affixes := slices.Clone(b.rules.perksBySort[SortAffix])
	shuffle(b.dice, able)
	shuffle(b.dice, affixes)
	for i, m := range able[:min(count, len(able))] {
		m.gain(figures{MaxHP: m.maxHP() / 2})
		m.take(affixes[i])
		m.stow(b.randomItem(b.Depth+2, (*itemKind).consumable))
	}
}

// affix is a row of secondAffixes: whatever else it does, it is worth more experience.
func affix(p perk) perk {
	p.mods[statXP] = percent(eliteXP)
	return p
}

func marked(affix Noun) func(*creature) bool {
	return func(c *creature) bool { return c.Noun != "" && c.Noun.Mark() == affix }
}

// secondAffixes are the marks of elites. The laws carry those that reach beyond their bearer.
var secondAffixes = []perk{
	affix(perk{noun: "affix.swift", mods: modifiers{statSpeed: percent(150)}}),
	affix(perk{noun: "affix.barbed", figures: []any{"N", barbDamage},
		on: triggers{onStruck: func(w *world, o occasion) bool {
			if o.other.At.Distance(o.who.At) == 1 && !o.sneak {
				w.hurt(o.other, barbDamage, harm{what: "harm.barbs", by: o.who})
			}
			return false
		}}}),
	affix(perk{noun: "affix.volatile",
		on: triggers{onDeath: func(w *world, o occasion) bool {
			for _, p := range w.floor.burst(o.who.At, 2) {
				w.floor.ignite(p)
			}
			return true
		}}}),
	affix(perk{noun: "affix.massive", figures: []any{"N", massivePush},
		mods: modifiers{statPush: func(_ *world, _ occasion, cells int) int { return max(cells, massivePush) }},
		on: triggers{onStrike: func(w *world, o occasion) bool {
			if o.who.Kind.push == 0 && o.other.At.Distance(o.who.At) == 1 {
				w.push(o.who, o.other, massivePush)
			}
			return false
		}}}),
	affix(perk{noun: "affix.shifting",
		on: triggers{onStruck: func(w *world, o occasion) bool {
			if o.other.isHero() && !o.who.has(Held) {
				w.swapWithHero(o.who)
			}
			return false
		}}}),
	affix(perk{noun: "affix.undying",
		on: triggers{onDying: func(_ *world, o occasion) bool {
			if o.fiery || o.sneak || o.who.has(Burning) || o.memo().Count > 0 {
				return false
			}
			o.memo().Count++
			o.who.Wounds = o.who.maxHP() / 2
			return true
		}}}),
	affix(perk{noun: "affix.withering", figures: []any{"Cells", witheringRange}}),
	affix(perk{noun: "affix.vengeful", figures: []any{"N", vengeancePower, "Cells", mourningRange}}),
}

func wither(w *world, _ occasion, healing int) int {
	if w.allyNear(&w.Hero, witheringRange, marked("affix.withering")) != nil {
		return healing / 2
	}
	return healing
}

func avenge(w *world, o occasion) bool {
	if m := w.allyNear(o.who, mourningRange, marked("affix.vengeful")); m != nil && o.who.Master == 0 {
		m.gain(figures{Power: vengeancePower})
		w.reportBy(m, Event{Kind: EventTriggered, WhatNoun: "affix.vengeful"})
	}
	return false
}
