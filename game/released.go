package game

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// The first release stored English and no keys. This is the only file that reads English.

// ReleasedNoun returns the noun for a name in a save, replay, grave or record of
// the first release, such as "sword +1" or "ghost of Ada". A name that it does
// not know stays as it is, in every language.
func ReleasedNoun(name string) Noun {
	if name == "" {
		return ""
	}
	if player, isGhost := strings.CutPrefix(name, "ghost of "); isGhost {
		return ghostOf(player)
	}
	base, digits, _ := strings.Cut(name, " +")
	if noun, known := released().nouns[base]; known {
		plus, _ := strconv.Atoi(digits)
		return noun.plus(plus)
	}
	return Named(name)
}

// ReleasedText is [ReleasedNoun] for a rule or a description.
func ReleasedText(description string) Text {
	if description == "" {
		return ""
	}
	return cmp.Or(released().texts[description], ":"+Text(description))
}

// WithNouns returns an event of the first release with its nouns filled in, and any other as it is.
func (e Event) WithNouns() Event {
	if e.Kind == EventGrave || e.Kind == EventAvenged { // these name a player, and a ghost's ID
		e.TargetNoun = cmp.Or(e.TargetNoun, Named(e.Target))
		return e
	}
	e.ActorNoun, e.TargetNoun, e.WhatNoun = e.ActorNoun.or(e.Actor), e.TargetNoun.or(e.Target), e.WhatNoun.or(e.What)
	return e
}

// or returns the noun, or for want of one, that of the name beside it.
func (n Noun) or(name string) Noun {
	if n != "" {
		return n
	}
	return ReleasedNoun(name)
}

// addNouns gives a valid save the nouns that it lacks.
func (s *snapshot) addNouns() {
	s.CauseNoun, s.Ghosts = s.CauseNoun.or(s.Cause), usableGhosts(s.Ghosts)
	for i := range s.Events {
		s.Events[i] = s.Events[i].WithNouns()
	}
	for i := range s.Messages {
		s.Messages[i].Event = s.Messages[i].WithNouns().worded()
	}
	for i := range s.Timeline {
		s.Timeline[i].Event = s.Timeline[i].WithNouns()
	}
	for _, f := range s.Floors {
		for i, site := range f.Sites {
			f.Sites[i].Noun = site.Noun.or(site.Name)
		}
		if grave := f.Grave; grave != nil {
			grave.CauseNoun = grave.CauseNoun.or(grave.Cause)
		}
		for _, m := range f.Monsters {
			m.Noun = m.Noun.or(m.Name)
			if threat := m.Mind.Threat; threat != nil {
				threat.Noun = threat.Noun.or(threat.Name)
			}
		}
	}
}

// A glossary holds the keys of edition 1, by their English.
type glossary struct {
	nouns map[string]Noun
	texts map[string]Text
}

var (
	releasedGlossary glossary
	readGlossary     sync.Once
)

func released() *glossary {
	readGlossary.Do(releasedGlossary.fill)
	return &releasedGlossary
}

func (g *glossary) fill() {
	first := FirstEdition.rules()
	g.nouns, g.texts = map[string]Noun{}, map[string]Text{}
	add := func(noun Noun, text Text) { g.nouns[noun.english()], g.texts[text.english()] = noun, text }
	for _, noun := range []Noun{
		TheHero, HarmFire, HarmPoison, HarmHunger, HarmLava, HarmImpact, HarmLightning, HarmFireball,
		AttackHeavyBlow, AttackBlast, AttackFieryBreath, AttackRainOfFire,
		SpikeTrap.Noun(), FireTrap.Noun(), SnareTrap.Noun(), AlarmTrap.Noun(), Hungry.Noun(), Starving.Noun(),
		Confused.Noun(), Held.Noun(), Stunned.Noun(), Burning.Noun(), Poisoned.Noun(), Hasted.Noun(), Braced.Noun(),
	} {
		add(noun, "")
	}
	for _, s := range first.bestiary {
		add(s.Noun, s.RuleText)
	}
	for _, k := range first.items {
		add(k.Noun, k.DescriptionText)
	}
	for _, p := range slices.Concat(first.perksBySort[SortTalent], usualGains, greatGains) {
		add(p.noun, p.text)
	}
	for _, plan := range first.floors[1:] {
		add(plan.noun, "")
	}
	for _, d := range append([]design{market, throneRoom}, first.treasuries...) {
		add(d.noun, "")
	}
}
