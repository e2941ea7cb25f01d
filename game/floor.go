package game

import "slices"

// A grid holds a cell for each place of a floor.
type grid [Width * Height]Cell

// A floor is one level of the city. It stands still while the hero is away.
type floor struct {
	rules                      *ruleset
	plan                       *floorPlan
	foldedGround, foldedMemory foldedGrid

	Depth     int         `json:"depth"`
	Branch    Noun        `json:"branch,omitempty"` // unless it is the usual floor of its depth
	Ground    *grid       `json:"ground"`           // the true terrain, with fire and ash
	Memory    *grid       `json:"memory"`           // the terrain as last seen
	Entrance  Point       `json:"entrance"`
	Exit      Point       `json:"exit"`           // the stairs down, or the Crown
	Fork      []way       `json:"fork,omitempty"` // until one is taken
	Monsters  []*creature `json:"monsters,omitempty"`
	Spawned   int         `json:"spawned"` // monsters ever made here
	Items     []lyingItem `json:"items,omitempty"`
	Traps     []trap      `json:"traps,omitempty"` // hidden ones; a found trap is terrain
	Fires     []patch     `json:"fires,omitempty"`
	Clouds    []patch     `json:"clouds,omitempty"`
	Falls     []patch     `json:"falls,omitempty"` // of loose rock
	Sites     []site      `json:"sites,omitempty"`
	Lair      *lair       `json:"lair,omitempty"`
	Grave     *grave      `json:"grave,omitempty"`
	WindSpent bool        `json:"wind_spent,omitempty"` // the hero's second wind
}

// newFloor returns a blank floor: the one with a noun, or for none the usual one of the depth.
func (r *ruleset) newFloor(depth int, noun Noun) *floor {
	f := &floor{rules: r, plan: &r.floors[depth], Depth: depth, Ground: new(grid), Memory: new(grid)}
	if noun != "" && noun != f.plan.noun {
		f.Branch, f.plan = noun, r.plansByNoun[noun]
	}
	return f
}

// A lyingItem is an item on the ground.
type lyingItem struct {
	item
	At      Point `json:"at"`
	Price   int   `json:"price,omitempty"`
	Seen    bool  `json:"seen,omitempty"`
	Visited bool  `json:"visited,omitempty"`
	Bait    bool  `json:"bait,omitempty"` // taking it has a price, so it is never picked up in passing
}

// A site is a designed room, announced when first entered.
type site struct {
	Noun  Noun   `json:"noun"`
	Name  string `json:"name"`
	Area  rect   `json:"area"`
	Found bool   `json:"found,omitempty"`
	Catch Noun   `json:"catch,omitempty"` // until it is sprung
}

// at returns the true cell at p. Beyond the floor there is only wall.
func (f *floor) at(p Point) Cell {
	if !p.Inside() {
		return Cell(Wall)
	}
	return f.Ground[p.Index()]
}

func (f *floor) terrain(p Point) Terrain { return f.at(p).Terrain() }

func (f *floor) set(p Point, t Terrain) {
	f.Ground[p.Index()] = f.Ground[p.Index()]&^cellTerrain | Cell(t)
}

func (f *floor) burst(centre Point, radius int) []Point { return burst(centre, radius, f.terrain) }

// openAround reports whether all eight neighbours of p can be walked on.
func (f *floor) openAround(p Point) bool {
	return !slices.ContainsFunc(directions[:], func(d Point) bool { return !f.terrain(p.Add(d)).Walkable() })
}

// monsterAt returns the living monster at p, or nil.
func (f *floor) monsterAt(p Point) *creature {
	for _, m := range f.Monsters {
		if m.At == p && m.alive() {
			return m
		}
	}
	return nil
}

// itemAt returns the index of the item at p, or -1.
func (f *floor) itemAt(p Point) int {
	return slices.IndexFunc(f.Items, func(it lyingItem) bool { return it.At == p })
}

// idsPerFloor spaces out the IDs of each floor's monsters.
const idsPerFloor = 1000

// spawn adds a wandering monster, seasoned for this floor.
func (f *floor) spawn(kind *species, at Point) *creature {
	f.Spawned++
	m := &creature{
		Kind:  speciesRef{kind},
		ID:    f.Depth*idsPerFloor + f.Spawned,
		At:    at,
		Gains: f.rules.seasoning.times(max(0, f.Depth-kind.MinDepth)),
		Mind:  mind{State: Wandering},
	}
	if hard := f.rules.hardening[f.Depth]; kind.weight > 0 {
		m.Gains.MaxHP += kind.MaxHP * hard.health / 100
		m.Gains.Power += hard.power
	}
	for _, knack := range kind.knacks {
		m.take(f.rules.perksByNoun[knack])
	}
	f.Monsters = append(f.Monsters, m)
	return m
}

// flood visits the cells that can be walked to from start, nearest first,
// until visit returns false.
func (f *floor) flood(start Point, visit func(Point) bool) {
	var queued [Width * Height]bool
	queued[start.Index()] = true
	for queue := []Point{start}; len(queue) > 0 && visit(queue[0]); queue = queue[1:] {
		for _, d := range directions {
			if p := queue[0].Add(d); f.terrain(p).Walkable() && !queued[p.Index()] {
				queued[p.Index()] = true
				queue = append(queue, p)
			}
		}
	}
}

// nearest returns the nearest suitable cell by walking, or start and false.
func (f *floor) nearest(start Point, suitable func(Point) bool) (at Point, found bool) {
	at = start
	f.flood(start, func(p Point) bool {
		if found = suitable(p); found {
			at = p
		}
		return !found
	})
	return at, found
}

// scatter lays an item on the nearest cell where it can be seen and fetched.
func (f *floor) scatter(it item, near Point) (Point, bool) {
	at, ok := f.nearest(near, func(p Point) bool {
		return f.itemAt(p) < 0 && f.trapAt(p) == Unknown && !f.terrain(p).fixture()
	})
	if ok {
		f.Items = append(f.Items, lyingItem{item: it, At: at})
	}
	return at, ok
}

// settle is what happens to a floor that the hero leaves: monsters mend and
// lose the trail, so that the stairs are an escape and not a way to win fights.
func (f *floor) settle() {
	for _, m := range f.Monsters {
		m.Statuses, m.Mind.Threat = nil, nil
		if m.Kind.afterHurt == nil { // else an ooze could be split for ever
			m.Wounds = 0
		}
		if m.Mind.State != Asleep {
			m.hunt(m.At)
		}
	}
}
