package game

import (
	"math/rand/v2"
	"slices"
)

// threads are the themes that builds are made of. They steer only what is offered.
type threads uint16

const (
	threadFire threads = 1 << iota
	threadAsh
	threadStealth
	threadForce
	threadTiming
	threadTraps
	threadWater
	threadStorm
	threadVenom
	threadBlood
	threadHunger
	threadGold
	threadScrolls
)

var shapeThreads = map[Shape]threads{Stab: threadStealth, Smash: threadForce}

func (p *perk) threads() threads { return p.makes | p.wants }

// heroThreads is all that the hero's weapon and perks bring about.
func (w *world) heroThreads() threads {
	made := shapeThreads[w.Hero.shape()]
	for _, p := range w.inForce.perks {
		made |= p.makes
	}
	return made
}

// draw returns up to n perks of a sort that would work for the hero. The first
// builds on what the hero has, if any can, and the rest each lead another way, so
// that an offer asks whether to go deeper or to turn. The whole table is shuffled,
// so heroes of one seed who hold different things still see much the same.
func (w *world) draw(dice *rand.Rand, sort Sort, n int) []*perk {
	perks, made := slices.Clone(w.rules.perksBySort[sort]), w.heroThreads()
	shuffle(dice, perks)
	perks = slices.DeleteFunc(perks, func(p *perk) bool {
		return w.bears(p.noun) || p.needs != "" && !w.bears(p.needs) || p.wants != 0 && p.wants&made == 0
	})
	var drawn []*perk
	var taken threads
	suits := func(p *perk) bool {
		if len(drawn) == 0 {
			return p.needs != "" || p.threads()&made != 0
		}
		return p.threads()&taken == 0
	}
	for len(drawn) < n && len(perks) > 0 {
		i := max(0, slices.IndexFunc(perks, suits))
		drawn, taken = append(drawn, perks[i]), taken|perks[i].threads()
		perks = slices.Delete(perks, i, i+1)
	}
	return drawn
}

// bears reports whether a perk is in force on the hero, taken or borrowed.
func (w *world) bears(noun Noun) bool {
	return slices.ContainsFunc(w.inForce.perks, func(p perkRef) bool { return p.noun == noun })
}
