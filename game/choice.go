package game

import "slices"

// usualOffers is how many things a choice is between.
const usualOffers = 3

// A choice stops the run until the hero takes one of its options.
type choice struct {
	Kind    ChoiceKind `json:"kind"`
	Options []option   `json:"options"`
	Shrine  Point      `json:"shrine,omitzero"` // is spent, unless the hero declines
}

type option struct {
	Perk perkRef `json:"perk"`
	Cost perkRef `json:"cost,omitzero"` // a bane that comes with it
}

func optionsOf(perks []*perk) (options []option) {
	for _, p := range perks {
		options = append(options, option{Perk: perkRef{p}})
	}
	return options
}

func vigour(n int) *perk { return plainGain(GainHealth, figures{MaxHP: n}, "N", n) }
func might(n int) *perk  { return plainGain(GainPower, figures{Power: n}, "N", n) }

func guard(n, health int) *perk {
	return plainGain(GainDefence, figures{MaxHP: health, Defence: n}, "N", n, "Health", health)
}

func plainGain(key Noun, gains figures, named ...any) *perk {
	return (&perk{noun: "gain." + key, gains: gains, figures: named}).word()
}

// nothing is the last option of a bargain.
var nothing = plainGain(GainNothing, figures{})

func (w *world) nextXP() int { return w.rules.firstLevelXP + w.rules.xpPerLevel*w.Level }

func (w *world) gainXP(xp int) {
	if w.Outcome != Playing {
		return
	}
	w.Counters.Experience += xp
	for w.XP += xp; w.XP >= w.nextXP(); {
		w.XP -= w.nextXP()
		w.Level++
		w.Choices++
		w.Hero.Gains.MaxHP += w.rules.levelHealth
		w.milestone(Event{Kind: EventLevelUp, Amount: w.Level, At: w.Hero.At})
	}
}

// waiting returns the choice that the hero must make now, or the zero choice.
// Those of level-ups come last, and are made from the seed rather than saved.
func (w *world) waiting() choice {
	switch {
	case w.Outcome != Playing:
	case len(w.Pending) > 0:
		c := w.Pending[0]
		if c.Kind == ChoiceBargain {
			c.Options = append(slices.Clip(c.Options), option{Perk: perkRef{nothing}})
		}
		return c
	case w.Choices > 0:
		c := choice{Kind: ChoiceLevel, Options: optionsOf(w.rules.levelOffers(w, w.Level-w.Choices+1))}
		if c.Options[0].Perk.sort == SortTalent {
			c.Kind = ChoiceTalent
		}
		return c
	}
	return choice{}
}

func (c choice) offers() (offers []Offer) {
	for _, o := range c.Options {
		offer := o.Perk.offer
		if o.Cost.perk != nil {
			offer.Cost, offer.CostText = o.Cost.noun, o.Cost.text
		}
		offers = append(offers, offer)
	}
	return offers
}

func (w *world) choose(index int) error {
	c := w.waiting()
	if index < 0 || index >= len(c.Options) {
		return ErrNoOffer
	}
	if len(w.Pending) > 0 {
		w.Pending = w.Pending[1:]
	} else {
		w.Choices--
	}
	chosen := c.Options[index]
	if chosen.Perk.perk == nothing {
		return nil
	}
	if c.Shrine != (Point{}) {
		w.floor.set(c.Shrine, Dais)
	}
	w.milestone(Event{Kind: EventChose, WhatNoun: chosen.Perk.noun, At: w.Hero.At})
	w.grant(chosen.Perk.perk)
	if chosen.Cost.perk != nil {
		w.bestow(chosen.Cost.perk)
	}
	if c.Shrine != (Point{}) {
		w.plunder()
	}
	return nil
}

// bestow grants and announces a perk that was not chosen.
func (w *world) bestow(p *perk) {
	w.milestone(Event{Kind: EventGranted, WhatNoun: p.noun, At: w.Hero.At})
	w.grant(p)
}

// openShrine makes the offer of the reliquary or the altar underfoot. Asking again gives the same.
func (w *world) openShrine() error {
	c := choice{Shrine: w.Hero.At}
	dice := stream(w.Seed^uint64(c.Shrine.Index())<<48, shrineStream, w.Depth)
	switch w.floor.terrain(c.Shrine) {
	case Reliquary:
		c.Kind, c.Options = ChoiceRelic, optionsOf(w.draw(dice, SortRelic, usualOffers))
	case Altar:
		banes := w.draw(dice, SortBane, usualOffers-1)
		c.Kind, c.Options = ChoiceBargain, optionsOf(w.draw(dice, SortBoon, len(banes)))
		for i, boon := range c.Options {
			if boon.Perk.noun == "boon.cold_blood" && banes[i].noun == "bane.tallow" { // which it would make free
				slices.Reverse(banes)
				break
			}
		}
		for i := range c.Options {
			c.Options[i].Cost = perkRef{banes[i]}
		}
	}
	if len(c.Options) == 0 {
		return ErrNothingHere
	}
	w.Pending = append(w.Pending, c)
	return nil
}
