package game

import (
	"slices"
)

// A talentKey names a talent in saves and offers.
type talentKey string

const (
	softStep    talentKey = "soft_step"
	poise       talentKey = "poise"
	fireproof   talentKey = "fireproof"
	assassin    talentKey = "assassin"
	bloodthirst talentKey = "bloodthirst"
	secondWind  talentKey = "second_wind"
	duellist    talentKey = "duellist"
	footwork    talentKey = "footwork"
	executioner talentKey = "executioner"
	herbalist   talentKey = "herbalist"
	artificer   talentKey = "artificer"
	ashEyes     talentKey = "ash_eyes"
	trapper     talentKey = "trapper"
	ascetic     talentKey = "ascetic"
)

const (
	softStepQuiet    = 1
	poisePower       = 4
	bloodthirstHeal  = 2
	duellistPower    = 2
	duellistRange    = 3
	footworkDefence  = 2
	executionerPower = 3
)

// offer returns what a noun stands for, with the figures that its rule names.
func offer(noun Noun, figures ...any) Offer {
	rule := noun.rule(figures...)
	return Offer{
		Key: noun.Key(), Noun: noun, Name: noun.english(),
		DescriptionText: rule, Description: rule.english(), Talent: noun.Sort() == SortTalent,
	}
}

func talent(key talentKey, figures ...any) Offer {
	return offer("talent."+Noun(key), figures...)
}

// The plain gains. Defence comes only at great levels, as more would put the
// hero out of reach. There the others are doubled, so that it is still a choice.
var (
	usualGains = []gain{vigour(6), might(1)}
	greatGains = []gain{vigour(12), might(2), guard(1, 4)}
)

var talents = []Offer{
	talent(softStep, "N", softStepQuiet),
	talent(poise, "N", poisePower),
	talent(fireproof),
	talent(assassin),
	talent(bloodthirst, "N", bloodthirstHeal),
	talent(secondWind),
	talent(duellist, "N", duellistPower, "Range", duellistRange),
	talent(footwork, "N", footworkDefence),
	talent(executioner, "N", executionerPower),
	talent(herbalist),
	talent(artificer),
	talent(ashEyes),
	talent(trapper),
	talent(ascetic),
}

// A gain is a plain offer, and what it adds to the hero.
type gain struct {
	Offer
	figures
}

func vigour(n int) gain {
	return gain{offer("gain."+GainHealth, "N", n), figures{MaxHP: n}}
}

func might(n int) gain {
	return gain{offer("gain."+GainPower, "N", n), figures{Power: n}}
}

func guard(n, health int) gain {
	return gain{offer("gain."+GainDefence, "N", n, "Health", health), figures{MaxHP: health, Defence: n}}
}

// talentOffer returns the talent with a key, or the zero Offer.
func talentOffer(key talentKey) Offer {
	for _, t := range talents {
		if t.Key == string(key) {
			return t
		}
	}
	return Offer{}
}

// knows reports whether the hero has learnt a talent, or wears armour that lends it.
func (w *world) knows(key talentKey) bool {
	armour := w.Hero.worn(ClassArmour)
	return armour != nil && armour.Kind.lends == key || slices.Contains(w.Talents, key)
}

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

// gains returns the three things that the waiting level-up may bring. A talent
// is a gain with no figures.
func (w *world) gains() []gain {
	if w.Choices == 0 || w.Outcome != Playing {
		return nil
	}
	level := w.Level - w.Choices + 1
	if level%greatPeriod == firstGreatLevel {
		return greatGains
	}
	dice := stream(w.Seed, offerStream, level)
	gains := slices.Clone(usualGains)
	var unlearnt []gain
	for _, t := range talents {
		if !slices.Contains(w.Talents, talentKey(t.Key)) {
			unlearnt = append(unlearnt, gain{Offer: t})
		}
	}
	shuffle(dice, unlearnt)
	if level%2 == 1 && len(unlearnt) > 1 {
		gains = []gain{pick(dice, gains)}
	}
	return slices.Concat(gains, unlearnt, greatGains[2:])[:3]
}

func (w *world) offers() []Offer {
	var offers []Offer
	for _, g := range w.gains() {
		offers = append(offers, g.Offer)
	}
	return offers
}

func (w *world) choose(index int) error {
	gains := w.gains()
	if index < 0 || index >= len(gains) {
		return ErrNoOffer
	}
	chosen := gains[index]
	if chosen.Talent {
		w.Talents = append(w.Talents, talentKey(chosen.Key))
	}
	w.Hero.Gains.MaxHP += chosen.MaxHP
	w.Hero.Gains.Power += chosen.Power
	w.Hero.Gains.Defence += chosen.Defence
	w.Choices--
	w.milestone(Event{Kind: EventChose, WhatNoun: chosen.Noun, At: w.Hero.At})
	return nil
}
