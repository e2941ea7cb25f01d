// Package words puts the dungeon into English: a sentence for each event, how
// a run ended, the morgue file, and the daily result to paste to friends.
package words

import (
	"strconv"
	"strings"

	"github.com/ashen-depths/ashen-ssh/game"
)

// A Tone says how a sentence should be coloured.
type Tone uint8

// The tones.
const (
	Plain   Tone = iota // the hero's own doings
	Quiet               // hardly worth reading
	Good                // a kill, a cure, a blow dodged
	Harm                // the hero is hurt
	Warning             // harm is on its way
	Loot                // items and gold
	Story               // floors, levels, ghosts, the end
)

// Message is [Sentence] for a line of the history, with its count of repeats.
func Message(m game.Message) (string, Tone) {
	text, tone := Sentence(m.Event)
	if m.Count > 1 {
		text += " (x" + strconv.Itoa(m.Count) + ")"
	}
	return text, tone
}

// Sentence tells an event. A kind from another version of the rules is told
// plainly from its fields.
func Sentence(e game.Event) (string, Tone) {
	if text, tone := combat(e); text != "" {
		return text, tone
	}
	if text, tone := behaviour(e); text != "" {
		return text, tone
	}
	if text, tone := belongings(e); text != "" {
		return text, tone
	}
	if text, tone := journey(e); text != "" {
		return text, tone
	}
	return unfamiliar(e), Plain
}

func combat(e game.Event) (string, Tone) {
	switch e.Kind {
	case game.EventHit:
		return blow(e, "hit")
	case game.EventSneakHit:
		return blow(e, "ambush")
	case game.EventHeavyHit:
		return blow(e, "smash")
	case game.EventShot:
		return blow(e, "shoot")
	case game.EventHurt:
		return does(e.Target, "take") + " " + strconv.Itoa(e.Amount) + " from " + harm(e.What) + ".", toHero(e, Harm, Plain)
	case game.EventHealed:
		if e.Actor != "" && e.Actor != e.Target {
			return does(e.Actor, "heal") + " " + the(e.Target) + " for " + strconv.Itoa(e.Amount) + ".", toHero(e, Good, Warning)
		}
		return does(e.Target, "regain") + " " + strconv.Itoa(e.Amount) + " health.", toHero(e, Good, Quiet)
	case game.EventKilled:
		if e.Amount == 0 {
			return does(e.Target, "die") + ".", Good
		}
		return does(e.Target, "die") + " (+" + strconv.Itoa(e.Amount) + " XP).", Good
	case game.EventMissed:
		return capital(the(e.Actor)) + "'s " + e.What + " misses you.", Good
	case game.EventPushed:
		return does(e.Actor, "knock") + " " + the(e.Target) + " back.", toHero(e, Warning, Plain)
	case game.EventPulled:
		return does(e.Actor, "drag") + " " + the(e.Target) + " in.", toHero(e, Warning, Plain)
	case game.EventStatus:
		return is(e.Target) + " " + e.What + ".", statusTone(e)
	case game.EventStatusEnd:
		return "You are no longer " + e.What + ".", Quiet
	}
	return "", Plain
}

func blow(e game.Event, verb string) (string, Tone) {
	if e.Amount == 0 {
		return does(e.Actor, verb) + " " + the(e.Target) + " to no effect.", Quiet
	}
	return does(e.Actor, verb) + " " + the(e.Target) + " for " + strconv.Itoa(e.Amount) + ".", toHero(e, Harm, Plain)
}

func statusTone(e game.Event) Tone {
	switch game.StatusKind(e.What) {
	case game.Hasted:
		return toHero(e, Good, Warning)
	case game.Braced:
		return Quiet
	}
	return toHero(e, Harm, Plain)
}

// toHero chooses a tone by whether the event befalls the hero.
func toHero(e game.Event, hero, monster Tone) Tone {
	if e.Target == game.You {
		return hero
	}
	return monster
}

func behaviour(e game.Event) (string, Tone) {
	switch e.Kind {
	case game.EventWoke:
		return does(e.Actor, "wake") + ".", Warning
	case game.EventFled:
		return does(e.Actor, "turn") + " to flee.", Plain
	case game.EventCornered:
		return "Cornered, " + the(e.Actor) + " turns to fight!", Warning
	case game.EventWindUp:
		return does(e.Actor, "prepare") + " " + a(e.What) + "!", Warning
	case game.EventExploded:
		if e.Actor == "" {
			return does(e.What, "burst") + "!", Plain
		}
		return does(e.Actor, "explode") + "!", Warning
	case game.EventSummoned:
		return does(e.Actor, "call") + " up " + a(e.Target) + "!", Warning
	case game.EventSplit:
		return does(e.Actor, "split") + " in two!", Warning
	case game.EventStole:
		return does(e.Actor, "steal") + " your " + e.What + "!", Harm
	case game.EventShrieked:
		return does(e.Actor, "shriek") + " for the others!", Warning
	case game.EventBlinked:
		return does(e.Target, "blink") + " away.", Plain
	case game.EventEnraged:
		if e.Amount > 2 {
			return does(e.Actor, "blaze") + " white with a last fury!", Warning
		}
		return does(e.Actor, "roar") + ", and the embers rise!", Warning
	}
	return "", Plain
}

func belongings(e game.Event) (string, Tone) {
	switch e.Kind {
	case game.EventPickedUp:
		if e.Amount > 1 {
			return "You pick up " + strconv.Itoa(e.Amount) + " " + plural(e.What) + ".", Loot
		}
		return "You pick up " + a(e.What) + ".", Loot
	case game.EventGold:
		return "You find " + strconv.Itoa(e.Amount) + " gold.", Loot
	case game.EventBought:
		return "You buy " + a(e.What) + " for " + strconv.Itoa(e.Amount) + " gold.", Loot
	case game.EventSold:
		return "You sell " + the(e.What) + " for " + strconv.Itoa(e.Amount) + " gold.", Loot
	case game.EventStandsOn:
		if e.Amount > 0 {
			return "For sale: " + a(e.What) + ", " + strconv.Itoa(e.Amount) + " gold.", Loot
		}
		return "Here lies " + a(e.What) + ".", Loot
	case game.EventDropped:
		return does(e.Actor, "drop") + " " + a(e.What) + ".", Plain
	case game.EventUsed:
		return "You " + useVerb(e.What) + " " + the(e.What) + ".", Plain
	case game.EventAte:
		return "You eat " + a(e.What) + ".", Plain
	case game.EventEquipped:
		return "You equip " + the(e.What) + ".", Plain
	case game.EventRemoved:
		return "You put away " + the(e.What) + ".", Quiet
	case game.EventTempered:
		return "Your weapon glows: it is now " + a(e.What) + ".", Good
	}
	return "", Plain
}

func useVerb(item string) string {
	switch {
	case strings.Contains(item, "potion"):
		return "drink"
	case strings.Contains(item, "scroll"):
		return "read"
	case strings.HasSuffix(item, "bomb"), strings.HasSuffix(item, "flask"), strings.HasSuffix(item, "knife"):
		return "throw"
	case strings.HasSuffix(item, "trap"):
		return "set"
	}
	return "use"
}

func journey(e game.Event) (string, Tone) {
	switch e.Kind {
	case game.EventTrapFound:
		return "You notice " + a(e.What) + ".", Warning
	case game.EventTrap:
		return does(e.Target, "set") + " off " + a(e.What) + "!", toHero(e, Harm, Good)
	case game.EventTipped:
		return "You tip the brazier over, and fire spills out.", Plain
	case game.EventAshRaised:
		return "You kick up a cloud of ash.", Quiet
	case game.EventMapped:
		return "The plan of the floor burns into your mind.", Good
	case game.EventHunger:
		if game.Hunger(e.What) == game.Starving {
			return "You are starving!", Harm
		}
		return "You are getting " + e.What + ".", Warning
	case game.EventLevelUp:
		return "You reach level " + strconv.Itoa(e.Amount) + "!", Story
	case game.EventChose:
		return "You choose " + e.What + ".", Good
	case game.EventEntered:
		return "You enter floor " + strconv.Itoa(e.Amount) + ", " + the(e.What) + ".", Story
	case game.EventReturned:
		return "You return to floor " + strconv.Itoa(e.Amount) + ", " + the(e.What) + ".", Plain
	case game.EventDiscovery:
		return "You have found " + the(e.What) + ".", Story
	case game.EventGrave:
		return "You come upon the grave of " + e.Target + ".", Story
	case game.EventAvenged:
		return "You lay the ghost of " + e.Target + " to rest.", Story
	case game.EventUnsealed:
		return "The seal breaks. The Crown is yours to take.", Story
	case game.EventDied:
		return "You are " + death(e.What) + ".", Harm
	case game.EventWon:
		return "You take the Ashen Crown!", Story
	case game.EventAbandoned:
		return "You give up the descent.", Story
	}
	return "", Plain
}

// unfamiliar lists what an event of an unknown kind holds, as in
// "Spat acid: the ghoul, you, 3."
func unfamiliar(e game.Event) string {
	text := "Something happens"
	if e.Kind != "" {
		text = capital(strings.ReplaceAll(string(e.Kind), "_", " "))
	}
	var details []string
	for _, creature := range []string{e.Actor, e.Target} {
		if creature != "" {
			details = append(details, the(creature))
		}
	}
	if e.What != "" {
		details = append(details, e.What)
	}
	if e.Amount != 0 {
		details = append(details, strconv.Itoa(e.Amount))
	}
	if len(details) > 0 {
		text += ": " + strings.Join(details, ", ")
	}
	return text + "."
}
