package game

import "slices"

// A lairPlan is a boss and the arena in which it is beaten. The rows, walls
// included, are drawn in the letters of the terrains, with the gate in the first column, and these:
//
//	B the boss    { where its death leaves a reliquary    & the Crown
type lairPlan struct {
	noun   Noun
	depth  int
	boss   string
	aspect Noun
	host   string // the species that it calls as it weakens
	rows   []string
}

// A lair is the arena of a floor. Its boss cannot be touched or woken from outside,
// and the gate is shut for as long as both it and the hero are within.
type lair struct {
	plan *lairPlan

	Noun   Noun `json:"noun"`
	Area   rect `json:"area"` // inside its walls
	Shut   bool `json:"shut,omitempty"`
	Won    bool `json:"won,omitempty"`
	Called int  `json:"called,omitempty"` // the turn on which the gate shut, or the boss last called for help
}

const (
	lairApproach = 2 // cells of corridor before the gate
	rallyPeriod  = 20
	mostMinions  = 5
)

// lairNamed returns the row with a noun, or nil.
func (r *ruleset) lairNamed(noun Noun) *lairPlan {
	if i := slices.IndexFunc(r.lairs, func(p lairPlan) bool { return p.noun == noun }); i >= 0 {
		return &r.lairs[i]
	}
	return nil
}

// cells returns the places of a letter of the plan.
func (l *lair) cells(letter byte) (cells []Point) {
	for y, row := range l.plan.rows {
		for x := range row {
			if row[x] == letter {
				cells = append(cells, l.Area.Min.Add(Point{x - 1, y - 1}))
			}
		}
	}
	return cells
}

func (l *lair) gate() Point { return l.cells(terrains[Gate].glyph)[0] }

func (f *floor) viewLair() Lair {
	if f.Lair == nil {
		return Lair{}
	}
	walls := f.Lair.Area.grown(1)
	for y := walls.Min.Y; y < walls.Max.Y; y++ { // the gate is in the west wall
		if t := f.Memory[Point{walls.Min.X, y}.Index()].Terrain(); t == Gate || t == Portcullis {
			return Lair{f.Lair.Noun, walls.Min, walls.Max, f.Lair.Shut}
		}
	}
	return Lair{}
}

// inLair reports whether p is in the floor's arena or its gate.
func (f *floor) inLair(p Point) bool { return f.Lair != nil && f.Lair.Area.grown(1).contains(p) }

// drawn is the terrain that the plan has at p. A boss lies on whatever is to its west.
func (l *lair) drawn(p Point) Terrain {
	at := p.Sub(l.Area.Min).Add(Point{1, 1})
	switch letter := l.plan.rows[at.Y][at.X]; letter {
	case 'B':
		return l.drawn(p.Sub(Point{1, 0}))
	case '&', '{':
		return Dais
	default:
		return terrainByLetter[letter]
	}
}

// dormant reports whether m is a boss whose lair the hero has not entered.
func (w *world) dormant(m *creature) bool {
	return m.is(lairbound) && w.floor.Lair != nil && !w.floor.Lair.Shut
}

func (f *floor) bosses() (bosses []*creature) {
	for _, m := range f.Monsters {
		if m.is(lairbound) && m.alive() {
			bosses = append(bosses, m)
		}
	}
	return bosses
}

// tendLair shuts or opens the gate as the fight stands, and keeps the boss on the hero's trail.
func (w *world) tendLair() {
	l := w.floor.Lair
	if l == nil || l.Won || !l.Shut && !l.Area.contains(w.Hero.At) {
		return
	}
	bosses := w.floor.bosses()
	switch {
	case len(bosses) == 0:
		w.winLair()
	case !l.Area.contains(w.Hero.At):
		w.resetLair(bosses)
	default:
		if !l.Shut {
			w.shutLair(bosses)
		}
		for _, m := range bosses {
			m.hunt(w.Hero.At)
		}
		if m := bosses[0]; max(m.Mind.Phase, 1) < bossPhase(m) {
			m.Mind.Phase = max(m.Mind.Phase, 1) + 1
			w.rally(m)
		} else if w.Turn-l.Called >= rallyPeriod {
			w.rally(m)
		}
	}
}

// rally is a boss's answer to losing a third of its health, and to a hero who takes too long about it.
func (w *world) rally(m *creature) {
	w.floor.Lair.Called = w.Turn
	if countWhere(w.floor.Monsters, func(c *creature) bool { return c.Master == m.ID }) >= mostMinions {
		return
	}
	w.emit(Event{Kind: EventRallied, ActorNoun: m.noun(), At: m.At})
	w.callFromAfar(m, w.floor.Lair.plan.host)
}

// callFromAfar brings a boss a minion where the hero has time to see it come. It returns nil if there is no room.
func (w *world) callFromAfar(m *creature, key string) *creature {
	at, found := w.floor.nearest(m.At, func(p Point) bool { return p.Distance(w.Hero.At) > 3 && w.creatureAt(p) == nil })
	if !found {
		return nil
	}
	return w.callUpAt(m, key, at)
}

func (w *world) shutLair(bosses []*creature) {
	l := w.floor.Lair
	l.Shut, l.Called = true, w.Turn
	w.reshape(l.gate(), Portcullis)
	w.emit(Event{Kind: EventShutIn, ActorNoun: bosses[0].noun(), At: l.gate()})
	for _, m := range w.floor.Monsters {
		if m.At == l.gate() || m.is(lairbound) && !l.Area.contains(m.At) {
			w.sendHome(m, 0)
		}
	}
	for _, m := range bosses {
		w.rouse(m, w.Hero.At)
	}
	w.look()
}

// sendHome puts a monster on the nth of the bosses' places, or as near as it fits.
func (w *world) sendHome(m *creature, n int) {
	posts := w.floor.Lair.cells('B')
	m.Mind.Threat = nil
	m.At, _ = w.floor.nearest(posts[n%len(posts)], func(p Point) bool { return p == m.At || w.fits(m, p) })
}

// resetLair undoes a fight that the hero has left by magic, so that none is won in instalments.
func (w *world) resetLair(bosses []*creature) {
	l := w.floor.Lair
	l.Shut = false
	w.reshape(l.gate(), Gate)
	for i, m := range bosses {
		dismiss(w, m)
		w.sendHome(m, i)
		m.Wounds, m.Statuses, m.Memos, m.Mind = 0, nil, nil, mind{State: Asleep, Sleep: 1}
	}
	w.restoreLair(func(Terrain) bool { return true })
}

func (w *world) winLair() {
	l := w.floor.Lair
	l.Shut, l.Won = false, true
	w.reshape(l.gate(), Gate)
	for _, p := range l.cells('{') {
		p, _ = w.floor.nearest(p, func(p Point) bool { return w.floor.itemAt(p) < 0 && !w.floor.terrain(p).fixture() })
		w.floor.reveal(p, Reliquary)
	}
}

// restoreLair puts back the chosen terrains of the plan, wherever nothing is in the way.
func (w *world) restoreLair(chosen func(Terrain) bool) {
	f := w.floor
	for p := range f.Lair.Area.cells() {
		free := w.creatureAt(p) == nil && f.itemAt(p) < 0 && !f.terrain(p).fixture() && f.terrain(p) != Grave && !f.at(p).Fire()
		if t := f.Lair.drawn(p); free && chosen(t) {
			w.reshape(p, t)
		}
	}
}

// leftInLair counts the arena's cells of a terrain that are not on fire.
func (f *floor) leftInLair(t Terrain) (count int) {
	if f.Lair == nil {
		return 0
	}
	for p := range f.Lair.Area.cells() {
		if f.terrain(p) == t && !f.at(p).Fire() {
			count++
		}
	}
	return count
}

// renew brings back a terrain that the fight has used up, so that the winning way is always open.
func (w *world) renew(t Terrain) {
	if f := w.floor; f.Lair != nil && f.Lair.Shut && f.leftInLair(t) == 0 {
		if w.restoreLair(func(drawn Terrain) bool { return drawn == t }); f.leftInLair(t) > 0 {
			w.emit(Event{Kind: EventRenewed, WhatNoun: t.Noun(), At: w.Hero.At})
		}
	}
}
