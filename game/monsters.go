package game

import "cmp"

// A species is a row of the bestiary: figures, traits, and at most one small
// behaviour from behaviours.go.
type species struct {
	Species
	weight int // its share of the monsters on its floors
	pack   int // companions that it comes with
	traits traits
	knacks []Noun // perks that each one is born with
	push   int    // cells that its blow throws the hero
	pull   int    // from how far its special drags the hero in

	// special may replace a step or a blow while the monster sees the hero and
	// its cooldown is over. It reports whether it did.
	special  func(w *world, m *creature) bool
	cooldown int // turns from one special to the next
	charges  int // specials in its life; 0 is no limit

	// acts takes the place of the usual hunt.
	acts func(w *world, m *creature)

	afterHit   func(w *world, m *creature, damage int) // it struck the hero
	afterHurt  func(w *world, m *creature)             // it was struck, and lives
	afterDeath func(w *world, m *creature)
}

// word gives a row its noun and its English. Its rule is the noun's, unless the row has another.
func (s *species) word() {
	s.Noun = "monster." + Noun(s.Key)
	if s.Noun == TheHero {
		s.Name = You
		return
	}
	s.RuleText = cmp.Or(s.RuleText, s.Noun.rule())
	s.Name, s.Rule = s.Noun.english(), s.RuleText.english()
}

type traits uint64

const (
	timid      traits = 1 << iota // flees when badly hurt
	aloof                         // waits at a distance while it has specials to use
	packHunter                    // stronger for each packmate beside the hero
	longArmed                     // strikes from two cells away
	armed                         // sometimes carries a sword
	bulky                         // does not fit in corridors or doors
	piercing                      // its attack ignores defence
	shadowy                       // seen only from close by
	fireborn                      // immune to fire
	guardian                      // seals the Crown, and shakes off statuses
	boss                          // seals the stairs down
	ranged                        // its special is never used beside the hero
	bursting                      // its death deals its power to its neighbours
	lairbound                     // sleeps in its lair until the hero is shut in with it
	rooted                        // never walks
	crouching                     // shots pass over it
)
