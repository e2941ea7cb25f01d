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
	talent(trapper, "Trapper", "You see every trap at once, and never set one off."),
	talent(ascetic, "Ascetic", "Food lasts 50%% longer, and wounds mend 50%% faster."),
}

var (
	healthOffer  = Offer{Key: GainHealth, Name: "Vigour", Description: fmt.Sprintf("+%d health.", healthGain)}
	powerOffer   = Offer{Key: GainPower, Name: "Might", Description: "+1 power."}
	defenceOffer = Offer{Key: GainDefence, Name: "Guard", Description: "+1 defence."}
)

// talentOffer returns the talent with a key, or the zero Offer.
func talentOffer(key talentKey) Offer {
	for _, t := range talents {
		if t.Key == string(key) {
			return t
		}
	}
	return Offer{}
}

func (w *world) knows(key talentKey) bool { return slices.Contains(w.Talents, key) }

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

// offers returns the three things that the waiting level-up may bring. Defence
// comes only at every fourth level: with no dice in combat, more of it would
// put the hero out of reach.
func (w *world) offers() []Offer {
	if w.Choices == 0 || w.Outcome != Playing {
		return nil
	}
	level := w.Level - w.Choices + 1
	dice := stream(w.Seed, offerStream, level)
	plain := []Offer{healthOffer, powerOffer}
	shuffle(dice, plain)
	offers := plain[:1:1]
	switch level % 4 {
	case 0, 2:
		offers = []Offer{healthOffer, powerOffer}
	case 3:
		offers = append(offers, defenceOffer)
	}
	unlearnt := slices.DeleteFunc(slices.Clone(talents), func(t Offer) bool { return w.knows(talentKey(t.Key)) })
	shuffle(dice, unlearnt)
	return slices.Concat(offers, unlearnt, []Offer{plain[1], plain[0]})[:3]
}

func (w *world) choose(index int) error {
	offers := w.offers()
	if index < 0 || index >= len(offers) {
		return ErrNoOffer
	}
	offer := offers[index]
	switch offer.Key {
	case GainHealth:
		w.Hero.Gains.MaxHP += healthGain
	case GainPower:
		w.Hero.Gains.Power++
	case GainDefence:
		w.Hero.Gains.Defence++
	default:
		w.Talents = append(w.Talents, talentKey(offer.Key))
	}
	w.Choices--
	w.milestone(Event{Kind: EventChose, What: offer.Name, At: w.Hero.At})
	return nil
}
