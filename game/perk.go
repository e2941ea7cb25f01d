package game

import (
	"cmp"
	"slices"
)

// A perk is a row that bends the rules, for better or worse. The sort of its noun
// says how it comes into force:
//
//	talent               learnt, or lent by armour
//	relic, boon, bane    held by the hero
//	ability              the kit's
//	rune                 on the weapon in hand
//	affix, aspect        a monster's, and part of its name
//	heat                 the table's first rows of this sort, as many as the run's heat
//	floor                on the floor with that noun
//	law                  in every run of the edition
//	knack                a species', from its row
//	gain                 never: it only adds figures
//
// All but a monster's are borne by the hero.
type perk struct {
	noun    Noun
	figures []any   // that its rule names
	text    Text    // its rule, if not the noun's
	needs   Noun    // a perk without which it is not offered
	makes   threads // what it brings about
	wants   threads // what it feeds on: it is offered only to a hero who makes one of them
	charges int     // the most that its memo holds, if it shows a charge

	gains  figures        // added to whoever takes it
	gained func(w *world) // the hero has just taken it

	mods    modifiers // of its bearer's figures
	on      triggers  // what befalls its bearer
	foeMods modifiers // of every monster's figures, while the hero bears it
	onFoe   triggers  // what befalls any monster, likewise

	active *active // of an ability

	// Filled by word.
	sort  Sort
	offer Offer
}

// word gives a row its English, and returns it.
func (p *perk) word() *perk {
	p.sort, p.text = p.noun.Sort(), cmp.Or(p.text, p.noun.rule(p.figures...))
	p.offer = Offer{Key: p.noun.Key(), Noun: p.noun, DescriptionText: p.text, Talent: p.sort == SortTalent}
	p.offer.Name, p.offer.Description = p.noun.english(), p.text.english()
	return p
}

// A perkRef is to a perk what a speciesRef is to a species.
type perkRef struct{ *perk }

func (r perkRef) MarshalText() ([]byte, error) { return []byte(r.noun), nil }

func (r *perkRef) UnmarshalText(noun []byte) error {
	r.perk = &perk{noun: Noun(noun)}
	return nil
}

// A talentKey is the key of a talent's noun, which is how saves hold it.
type talentKey string

func (r *ruleset) talent(key talentKey) *perk { return r.perksByNoun["talent."+Noun(key)] }

// A memo is what a perk remembers. It is saved with its bearer.
type memo struct {
	Charge int   `json:"charge,omitempty"` // shown, if the perk has charges
	Count  int   `json:"count,omitempty"`
	At     Point `json:"at,omitzero"`
	Noun   Noun  `json:"noun,omitempty"` // of a consumable
}

// recall returns a copy of a perk's memo.
func (c *creature) recall(p *perk) memo {
	if kept := c.Memos[p.noun]; kept != nil {
		return *kept
	}
	return memo{}
}

// memo returns a perk's memo to be changed. That is not for modifiers, which recall.
func (c *creature) memo(p *perk) *memo {
	if c.Memos == nil {
		c.Memos = map[Noun]*memo{}
	}
	if c.Memos[p.noun] == nil {
		c.Memos[p.noun] = new(memo)
	}
	return c.Memos[p.noun]
}

func (o occasion) recall() memo { return o.bearer.recall(o.perk) }
func (o occasion) memo() *memo  { return o.bearer.memo(o.perk) }

// charge adds to the perk's charge, or takes from it, and reports whether that has just filled it.
func (o occasion) charge(n int) (filled bool) {
	m := o.memo()
	before := m.Charge
	m.Charge = max(0, min(before+n, o.perk.charges))
	return before < m.Charge && m.Charge == o.perk.charges
}

// take gives a creature a perk. The hero's come through [world.grant].
func (c *creature) take(p *perk) {
	c.gain(p.gains)
	c.Perks = append(c.Perks, perkRef{p})
	if p.sort == SortAffix || p.sort == SortAspect {
		c.rename(c.Kind.Noun.marked(p.noun))
	}
}

// grant gives the hero a perk for good.
func (w *world) grant(p *perk) {
	switch p.sort {
	case SortGain:
		w.Hero.gain(p.gains)
	case SortTalent:
		w.Hero.gain(p.gains)
		w.Talents = append(w.Talents, talentKey(p.noun.Key()))
	default:
		w.Hero.take(p)
	}
	w.muster()
	if p.gained != nil {
		p.gained(w)
	}
}

// holds reports whether the hero has taken a perk, as opposed to borrowing it.
func (w *world) holds(noun Noun) bool {
	if noun.Sort() == SortTalent {
		return slices.Contains(w.Talents, talentKey(noun.Key()))
	}
	return slices.ContainsFunc(w.Hero.Perks, func(p perkRef) bool { return p.noun == noun })
}

// inForce is the perks that the hero bears, in the order in which they work.
type inForce struct {
	perks             []perkRef            // replaced and never changed, as hooks may be ranging over it
	byStat, byFoeStat [statCount][]perkRef // those of them that modify each
	foeTriggers       uint64               // a bit for each that some perk hooks on foes
}

func (w *world) perksOf(c *creature) []perkRef {
	if c == &w.Hero {
		return w.inForce.perks
	}
	return c.Perks
}

// muster brings inForce up to date. It follows the hero's part of every action, so
// only a hook that changes what the hero wears or holds need call it.
func (w *world) muster() {
	const usual = 48
	perks := make([]perkRef, 0, usual)
	add := func(some ...*perk) {
		for _, p := range some {
			if p != nil && !slices.Contains(perks, perkRef{p}) {
				perks = append(perks, perkRef{p})
			}
		}
	}
	add(w.rules.perksBySort[sortLaw]...)
	add(w.rules.perksBySort[SortHeat][:w.Heat]...)
	if w.floor != nil {
		add(w.floor.plan.rule)
	}
	for _, key := range w.Talents {
		add(w.rules.talent(key))
	}
	for _, it := range w.Hero.Pack {
		if it.Worn {
			add(it.Kind.lent, it.Rune.perk)
		}
	}
	for _, p := range w.Hero.Perks {
		add(p.perk)
	}
	if slices.Equal(perks, w.inForce.perks) {
		return
	}
	w.inForce = inForce{perks: append([]perkRef(nil), perks...)}
	for _, p := range perks {
		for s, modifier := range p.mods {
			if modifier != nil {
				w.inForce.byStat[s] = append(w.inForce.byStat[s], p)
			}
		}
		for s, modifier := range p.foeMods {
			if modifier != nil {
				w.inForce.byFoeStat[s] = append(w.inForce.byFoeStat[s], p)
			}
		}
		for t, hook := range p.onFoe {
			if hook != nil {
				w.inForce.foeTriggers |= 1 << t
			}
		}
	}
}
