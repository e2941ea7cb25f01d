package game

import (
	"fmt"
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

func talent(key talentKey, name, description string, figures ...any) Offer {
	return Offer{Key: string(key), Name: name, Description: fmt.Sprintf(description, figures...), Talent: true}
}

var talents = []Offer{
	talent(softStep, "Soft step", "You come %d cell nearer before monsters notice, and rubble is silent.", softStepQuiet),
	talent(poise, "Poise", "+%d power on a blow straight after you wait.", poisePower),
	talent(fireproof, "Salamander skin", "Fire, fiery breath and lava do you half damage."),
	talent(assassin, "Assassin", "Sneak attacks do triple damage, or quadruple with a stabbing weapon."),
	talent(bloodthirst, "Bloodthirst", "Each kill that gives experience heals %d.", bloodthirstHeal),
	talent(secondWind, "Second wind", "Once a floor, at a quarter of your health, regain a quarter."),
	talent(duellist, "Duellist", "+%d power against a monster with no other within %d cells.", duellistPower, duellistRange),
	talent(footwork, "Footwork", "+%d defence with open ground on all eight sides.", footworkDefence),
	talent(executioner, "Executioner", "+%d power against a monster at half health or less.", executionerPower),
	talent(herbalist, "Herbalist", "Healing potions heal 50%% more."),
	talent(artificer, "Artificer", "Scrolls, flasks and knives do 50%% more damage."),
	talent(ashEyes, "Ash eyes", "You see through ash, and see stalkers. Monsters still cannot."),
	talent(trapper, "Trapper", "You notice every trap in sight, and never set one off."),
	talent(ascetic, "Ascetic", "Food lasts 50%% longer, and wounds mend 50%% faster."),
}

// A gain is a plain offer, and what it adds to the hero.
type gain struct {
	Offer
	figures
}

func vigour(n int) gain {
	return gain{Offer{Key: GainHealth, Name: "Vigour", Description: fmt.Sprintf("+%d health.", n)}, figures{MaxHP: n}}
}

func might(n int) gain {
	return gain{Offer{Key: GainPower, Name: "Might", Description: fmt.Sprintf("+%d power.", n)}, figures{Power: n}}
}

func guard(n, health int) gain {
	return gain{Offer{Key: GainDefence, Name: "Guard", Description: fmt.Sprintf("+%d defence and +%d health.", n, health)}, figures{MaxHP: health, Defence: n}}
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

func (w *world) nextXP() int { return firstLevelXP + xpPerLevel*w.Level }

func (w *world) gainXP(xp int) {
	if w.Outcome != Playing {
		return
	}
	w.Counters.Experience += xp
	for w.XP += xp; w.XP >= w.nextXP(); {
		w.XP -= w.nextXP()
		w.Level++
		w.Choices++
		w.Hero.Gains.MaxHP += levelHealth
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
	w.milestone(Event{Kind: EventChose, What: chosen.Name, At: w.Hero.At})
	return nil
}
