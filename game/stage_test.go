package game

import (
	"math/rand/v2"
	"slices"
	"testing"
)

var first, second = FirstEdition.rules(), SecondEdition.rules()

// seeds is how many seeds a property is checked on.
func seeds(full uint64) uint64 {
	if testing.Short() {
		return full / 25
	}
	return full
}

func (r *ruleset) generate(seed uint64, depth int) *floor {
	return r.build(blueprint{seed: seed, depth: depth}).floor
}

// stage returns a world drawn in the letters of a save, with @ for the hero and
// a glyph for each monster, which is hunting. The hero has no talent or pack,
// so 30 health, power 4 and defence 1.
func stage(rows ...string) *world { return first.stage(rows...) }

func (r *ruleset) stage(rows ...string) *world {
	w := r.outfit("")
	w.source = source(0, playStream, 0)
	w.Depth, w.dice = 1, rand.New(w.source)
	f := w.rules.newFloor(1, "")
	for i := range f.Ground {
		f.Ground[i] = Cell(Wall)
	}
	w.Floors, w.floor, w.Talents, w.Hero.Pack = []*floor{f}, f, nil, nil
	for y, row := range rows {
		for x, letter := range row {
			p := Point{x + 1, y + 1}
			f.set(p, Floor)
			kind := slices.IndexFunc(r.bestiary, func(s species) bool { return s.Glyph == letter })
			switch {
			case letter == '@':
				w.Hero.At, f.Entrance, f.Exit = p, p, p
			case kind >= 0:
				f.spawn(&r.bestiary[kind], p)
			default:
				f.set(p, terrainByLetter[letter])
			}
		}
	}
	for _, m := range f.Monsters {
		m.hunt(w.Hero.At)
	}
	w.muster()
	w.look()
	return w
}

var (
	east = Move(Point{1, 0})
	west = Move(Point{-1, 0})
)

// give puts an item in the hero's pack, worn if it is gear, and returns its slot.
func (w *world) give(key string) int {
	it := w.rules.newItem(key)
	it.Worn = it.Kind.gear()
	w.Hero.Pack = append(w.Hero.Pack, it)
	w.muster()
	return len(w.Hero.Pack) - 1
}

// monster returns the nth monster in reading order, among those still alive.
func (w *world) monster(n int) *creature { return w.floor.Monsters[n] }

func (w *world) sturdy() *world {
	w.Hero.Gains.MaxHP = 970
	return w
}

func play(t *testing.T, w *world, actions ...Action) []Event {
	t.Helper()
	var all []Event
	for _, a := range actions {
		events, err := w.apply(a)
		if err != nil {
			t.Fatalf("%v: %v", a, err)
		}
		all = append(all, events...)
	}
	return all
}

func waits(n int) []Action { return slices.Repeat([]Action{Wait()}, n) }

func countOf(events []Event, kind EventKind) int {
	return len(slices.DeleteFunc(slices.Clone(events), func(e Event) bool { return e.Kind != kind }))
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
