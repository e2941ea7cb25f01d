package game

import (
	"maps"
	"slices"
)

// An Edition is a frozen set of the rules. A run keeps the one that it began in.
// The zero value, which is all that the first release stored, means the first.
type Edition int

// The editions.
const (
	FirstEdition  Edition = 1
	SecondEdition Edition = 2

	Newest = SecondEdition
)

var editions = rulesets(firstEdition(), secondEdition())

// Editions lists the editions of this build, oldest first.
func Editions() []Edition { return slices.Sorted(maps.Keys(editions)) }

// Known reports whether this build can play the edition.
func (e Edition) Known() bool { return e == 0 || editions[e] != nil }

func (e Edition) rules() *ruleset {
	if r, known := editions[e]; known {
		return r
	}
	return editions[FirstEdition]
}

// Bestiary lists every species of the first edition, shallowest first.
func Bestiary() []Species { return FirstEdition.Bestiary() }

// Bestiary lists every species of the edition, in the order of its table.
func (e Edition) Bestiary() (pages []Species) {
	for _, s := range e.rules().bestiary {
		pages = append(pages, s.Species)
	}
	return pages
}

// Bosses lists the species of the edition that bar the stairs or the Crown.
func (e Edition) Bosses() (bosses []Noun) {
	for _, s := range e.rules().bestiary {
		if s.traits&(boss|guardian) != 0 {
			bosses = append(bosses, s.Noun)
		}
	}
	return bosses
}

// A ruleset is all that differs between editions. The engine reads tables only
// through the ruleset of the run in hand, and never asks which edition that is.
type ruleset struct {
	edition     Edition
	saveVersion int // above 1, so that the first release refuses the save
	tuning

	hero       species
	bestiary   []species
	items      []itemKind
	kits       []kitPlan
	perks      []perk
	floors     [MaxDepth + 1]floorPlan // the usual one of each depth
	branches   []floorPlan             // those that only a fork leads to
	styles     map[Theme]style
	treasuries []design
	lairs      []lairPlan
	attacks    map[Noun]*attackPlan
	catches    map[Noun]catch

	// The switches. The zero value of one that is added must be what edition 1 does.
	levelOffers   func(w *world, level int) []*perk   // asked for every view, so it changes nothing
	designs       func(b *builder) []*design          // a floor's designed rooms, largest first
	furnish       []func(b *builder)                  // what is added to a floor once it is built, in order
	fork          func(seed uint64, depth int) []Noun // the floors to choose between at a depth; none is no fork
	keepsPromises bool                                // see [world.promise]
	edgeFollows   bool                                // whetting, and a rune if there is room for it, move to the weapon that is taken in hand
	lastingWounds bool                                // a monster that has fled does not mend, nor flee again

	// Filled by index.
	speciesByKey map[string]*species
	itemsByKey   map[string]*itemKind
	perksByNoun  map[Noun]*perk
	perksBySort  map[Sort][]*perk // in the table's order
	plansByNoun  map[Noun]*floorPlan
}

func rulesets(all ...ruleset) map[Edition]*ruleset {
	byEdition := map[Edition]*ruleset{}
	for _, r := range all {
		r.index()
		byEdition[r.edition] = &r
	}
	return byEdition
}

// index gives the ruleset its own copy of the tables, worded and ready to look up.
func (r *ruleset) index() {
	r.perks, r.perksByNoun = keyed(r.perks, func(p *perk) Noun { return p.noun })
	r.perksBySort = map[Sort][]*perk{}
	for i := range r.perks {
		p := r.perks[i].word()
		r.perksBySort[p.sort] = append(r.perksBySort[p.sort], p)
	}
	r.branches, r.plansByNoun = keyed(r.branches, func(p *floorPlan) Noun { return p.noun })
	for depth := 1; depth <= MaxDepth; depth++ {
		r.plansByNoun[r.floors[depth].noun] = &r.floors[depth]
	}
	for noun, plan := range r.plansByNoun {
		plan.rule = r.perksByNoun[noun]
	}
	r.kits, _ = keyed(r.kits, func(k *kitPlan) Kit { return k.kit })
	r.bestiary, r.speciesByKey = keyed(r.bestiary, func(s *species) string { return s.Key })
	r.speciesByKey[r.hero.Key] = &r.hero
	for _, s := range r.speciesByKey {
		s.word()
	}
	r.items, r.itemsByKey = keyed(r.items, func(k *itemKind) string { return k.Key })
	for _, k := range r.itemsByKey {
		k.lent = r.talent(k.lends)
		k.word()
	}
}

// keyed copies and indexes a table. A row takes the place of an earlier one with
// its key, so an edition can be another's table followed by what differs.
func keyed[K comparable, Row any](table []Row, key func(*Row) K) ([]Row, map[K]*Row) {
	rows, byKey := make([]Row, 0, len(table)), map[K]*Row{}
	for _, row := range table {
		if earlier := byKey[key(&row)]; earlier != nil {
			*earlier = row
		} else {
			rows = append(rows, row)
			byKey[key(&row)] = &rows[len(rows)-1]
		}
	}
	return rows, byKey
}
