package game

import (
	"iter"
	"reflect"
	"slices"
	"testing"
)

// floorsOf yields every floor that a run of the seed could enter.
func floorsOf(seed uint64) iter.Seq[blueprint] {
	return func(yield func(blueprint) bool) {
		for depth := 1; depth <= MaxDepth; depth++ {
			nouns := second.fork(seed, depth)
			if nouns == nil {
				nouns = []Noun{""}
			}
			for _, noun := range nouns {
				if !yield(blueprint{seed: seed, depth: depth, noun: noun}) {
					return
				}
			}
		}
	}
}

func (f *floor) count(t Terrain) int {
	return countWhere(f.Ground[:], func(c Cell) bool { return c.Terrain() == t })
}

func (f *floor) countItems(key string) int {
	return countWhere(f.Items, func(it lyingItem) bool { return it.Kind.Key == key })
}

// checkFinishable wants the stairs, shrines, lamps and items reachable from a cell with no trap underfoot.
func checkFinishable(t *testing.T, f *floor, from Point) {
	t.Helper()
	safe := &floor{Ground: new(*f.Ground)}
	for i := range safe.Ground {
		if p := PointAt(i); f.trapAt(p) != Unknown {
			safe.set(p, Wall)
		}
	}
	var reached [Width * Height]bool
	safe.flood(from, func(p Point) bool {
		reached[p.Index()] = true
		return true
	})
	for i, cell := range f.Ground {
		if p := PointAt(i); !reached[i] && (cell.Terrain().fixture() && cell.Terrain().Walkable() || f.itemAt(p) >= 0) {
			t.Errorf("%v, %s, cannot be reached", p, cell.Terrain().Name())
		}
	}
	expect(t, "the exit is reached", reached[f.Exit.Index()], true)
	expect(t, "there are stairs", f.terrain(f.Exit) == StairsDown, f.Depth < MaxDepth)
}

func TestEverySecondFloorCanBeFinished(t *testing.T) {
	for seed := range seeds(250) {
		for from := range floorsOf(seed) {
			from.heat = int(seed) % (1 + SecondEdition.MaxHeat())
			b := second.build(from)
			checkFinishable(t, b.floor, b.Entrance)
			checkPlacing(t, b)
			if seed%10 == 0 && !reflect.DeepEqual(b.floor, second.build(from).floor) {
				t.Error("the floor is not reproducible")
			}
			if t.Failed() {
				t.Fatalf("%+v:\n%s", from, draw(b.floor))
			}
		}
	}
}

func checkPlacing(t *testing.T, b *builder) {
	for _, m := range b.Monsters {
		if b.monsterAt(m.At) != m || m.At.Distance(b.Entrance) < 3 || !b.terrain(m.At).Walkable() {
			t.Errorf("%s misplaced at %v", m.name(), m.At)
		}
	}
	for i, it := range b.Items {
		if b.itemAt(it.At) != i || b.terrain(it.At).fixture() {
			t.Errorf("%s misplaced at %v", it.name(), it.At)
		}
	}
	for p := range (rect{Max: Point{Width, Height}}).cells() {
		if b.terrain(p).Walkable() && (p.X == 0 || p.Y == 0 || p.X == Width-1 || p.Y == Height-1) {
			t.Errorf("a hole in the outer wall at %v", p)
		}
	}
	if expect(t, "ways down", len(b.Fork), len(second.fork(b.seed, b.Depth+1))); len(b.Fork) > 0 {
		var s sight
		s.cast(b.Fork[0].At, func(p Point) bool { return b.terrain(p).Opaque() })
		expect(t, "one stair shows the other", s.includes(b.Fork[1].At) && b.Fork[0].At.Distance(b.Fork[1].At) <= 4, true)
	}
}

func TestEveryRouteFindsFiveOrSixRelicsAndNothingTwice(t *testing.T) {
	for seed := range seeds(100) {
		var fewest, most [MaxDepth + 1]int
		met := map[Noun]int{}
		for from := range floorsOf(seed) {
			f := second.build(from).floor
			relics := f.count(Reliquary) + f.count(LockedReliquary)
			if f.Lair != nil {
				relics += len(f.Lair.cells('{'))
			}
			if first := from.noun == "" || from.noun == second.fork(seed, from.depth)[0]; first {
				fewest[f.Depth] = relics
			}
			fewest[f.Depth], most[f.Depth] = min(fewest[f.Depth], relics), max(most[f.Depth], relics)
			met[f.plan.noun]++
			for _, s := range f.Sites {
				met[s.Noun]++
			}
			expect(t, "the branch suits the depth", f.plan.minDepth <= f.Depth, true)
		}
		total := func(relics []int) (sum int) {
			for _, n := range relics {
				sum += n
			}
			return sum
		}
		expect(t, "relics on the first floor", fewest[1], 1)
		expect(t, "fewest and most relics", [2]int{total(fewest[:]), total(most[:])}, [2]int{5, 6})
		for noun, times := range met {
			if times > 1 && noun != market.noun {
				t.Errorf("seed %d has %s twice", seed, noun)
			}
		}
	}
}

func TestTwoRunsShareUnderAThirdOfTheirRoomsAndBranches(t *testing.T) {
	const runs = 600
	rooms, branches := map[Noun]int{}, map[Noun]int{}
	for seed := range uint64(runs) {
		for depth := range secondFloors {
			for _, d := range secondDesigns(&builder{floor: second.newFloor(depth, ""), seed: seed}) {
				rooms[d.noun]++
			}
		}
		for _, depth := range forkDepths {
			branches[second.fork(seed, depth)[0]]++
		}
	}
	delete(rooms, market.noun)
	expect(t, "rooms and branches that occur", [2]int{len(rooms), len(branches)}, [2]int{len(second.treasuries), len(second.branches)})
	for what, times := range map[string]map[Noun]int{"rooms": rooms, "branches": branches} {
		met, shared := 0, 0
		for _, n := range times {
			met, shared = met+n*(runs-1), shared+n*(n-1)
		}
		if 3*shared >= met {
			t.Errorf("two runs share %d%% of their %s", 100*shared/met, what)
		}
	}
}

// TestRewardsAreAsLabelled holds each branch to the least that its stairs promise.
func TestRewardsAreAsLabelled(t *testing.T) {
	holds := func(f *floor, wanted func(lyingItem) bool) int { return countWhere(f.Items, wanted) }
	armour := func(it lyingItem) bool { return isArmour(it.Kind.itemKind) }
	promises := map[Noun]func(f *floor) bool{
		cistern.noun: func(f *floor) bool { return f.count(Reliquary) == 1 && f.countItems("lightning") >= 1 },
		library.noun: func(f *floor) bool {
			return f.count(Reliquary) == 1 && holds(f, func(it lyingItem) bool { return isScroll(it.Kind.itemKind) }) >= 4
		},
		catacomb.noun: func(f *floor) bool { return f.count(LockedReliquary) == 1 && f.count(UnlitLamp) == lampsInAll },
		pit.noun:      func(f *floor) bool { return f.count(LockedReliquary) == 1 && len(f.Monsters) == 0 },
		caves.noun:    func(f *floor) bool { return f.count(Reliquary) == 1 },
		dormitory.noun: func(f *floor) bool {
			sleepers := countWhere(f.Monsters, func(m *creature) bool { return m.Kind.Key == sleepwalker.Key })
			return sleepers == 30 && f.countItems("healing") >= 3 && holds(f, armour) >= 1 && f.countItems("gold") >= 4
		},
		mine.noun: func(f *floor) bool { return f.countItems("whetstone") >= 3 && f.countItems("gold") >= 4 },
		dunes.noun: func(f *floor) bool {
			return f.count(Altar) == 1 && holds(f, armour) >= 1 && f.countItems("healing") >= 1
		},
		causeways.noun: func(f *floor) bool {
			return holds(f, func(it lyingItem) bool { return it.Rune.perk != nil }) == 1 && f.countItems("whetstone") >= 2
		},
		bazaar.noun: func(f *floor) bool { return holds(f, func(it lyingItem) bool { return it.Price > 0 }) == 9 },
	}
	for seed := range seeds(100) {
		for from := range floorsOf(seed) {
			if from.noun != "" && !promises[from.noun](second.build(from).floor) {
				t.Errorf("%+v lacks its reward", from)
			}
		}
	}
}

// inRoom stages a designed room, with the hero in its corner.
func inRoom(noun Noun) *world {
	w := second.stage("@").sturdy()
	d := &second.treasuries[slices.IndexFunc(second.treasuries, func(d design) bool { return d.noun == noun })]
	r := &room{rect: rect{Point{2, 1}, d.size().Add(Point{4, 3})}, design: d}
	w.Depth, w.floor.Depth = 4, 4
	b := &builder{floor: w.floor, dice: w.dice, drawn: map[*species]int{}, stocked: map[*itemKind]int{}}
	b.fill(r.rect, Floor)
	b.stamp(r)
	return w
}

// rob takes the first treasure of the room.
func rob(t *testing.T, w *world) []Event {
	t.Helper()
	at, found := w.floor.find(Reliquary)
	if !found {
		at, found = w.floor.find(Altar)
	}
	if found {
		w.Hero.At = at
		return play(t, w, PickUp(), Choose(0))
	}
	w.place(&w.Hero, w.floor.Items[0].At)
	return play(t, w, PickUp())
}

func TestEveryCatchIsAnnouncedAndSprungOnce(t *testing.T) {
	for _, d := range second.treasuries {
		w := inRoom(d.noun)
		checkFinishable(t, &floor{Depth: MaxDepth, Ground: w.floor.Ground, Items: w.floor.Items, Exit: w.Hero.At}, w.Hero.At)
		warnings := countOf(play(t, w, east), EventWarned)
		expect(t, string(d.noun)+" warns", warnings == 1, d.catch != "")
		if expect(t, "the catch in view", w.view().Catch.Noun, d.catch); d.catch != "" {
			expect(t, "the catch has words", w.view().Catch.Rule.Message().String()[0] != "‹"[0], true)
			expect(t, string(d.noun)+" springs", countOf(rob(t, w), EventSprung), 1)
			expect(t, "the catch is spent", w.view().Catch, Perk{})
		}
	}
}

func TestCatchesDoWhatTheySay(t *testing.T) {
	hunting := func(w *world, key string) int {
		return countWhere(w.floor.Monsters, func(m *creature) bool { return m.hunting() && (key == "" || m.Kind.Key == key) })
	}
	for noun, sprung := range map[Noun]func(w *world) bool{
		"room.scribes_cell":    func(w *world) bool { return len(w.floor.Items) == 0 && len(w.Hero.Pack) == 1 },
		"room.votive_altar":    func(w *world) bool { return len(w.floor.Items) == 0 },
		"room.belfry":          func(w *world) bool { return hunting(w, "") == 2 },
		"room.misers_vault":    func(w *world) bool { return w.Gold == 50 && len(w.floor.Items) == 2 },
		"room.thirsting_blade": func(w *world) bool { return w.Hero.maxHP() == second.hero.MaxHP+970-bloodPrice },
		"room.plague_larder":   func(w *world) bool { return w.Hero.has(Poisoned) },
		"room.baited_hoard":    func(w *world) bool { return w.Hero.has(Held) && hunting(w, "") == 2 },
		"room.honour_guard":    func(w *world) bool { return hunting(w, watcher.Key) == 2 && w.floor.count(Statue) == 0 },
		"room.cold_forge":      func(w *world) bool { return hunting(w, "cinderling") == 2 && len(w.floor.Fires) >= 2 },
	} {
		w := inRoom(noun)
		w.Gold = 100
		expect(t, string(noun)+" before", sprung(w), false)
		rob(t, w)
		expect(t, string(noun)+" after", sprung(w), true)
	}
}
