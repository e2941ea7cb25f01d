package game

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// midRun returns a hero in the thick of some floor, with one of everything.
func midRun(seed uint64) *world { return first.midRun(seed) }

func (r *ruleset) midRun(seed uint64) *world {
	depth := 1 + int(seed%MaxDepth)
	w := r.outfit(r.kits[seed%uint64(len(r.kits))].kit)
	w.Seed, w.Ghosts, w.source = seed, []Ghost{{ID: "1", Name: "Ada", Depth: depth, Weapon: "spear"}}, source(seed, playStream, 0)
	w.dice = rand.New(w.source)
	for d := 1; d < depth; d++ { // single cells stand in for the floors above, which cost time
		f := r.newFloor(d, "")
		f.Entrance, f.Exit = Point{1, 1}, Point{1, 1}
		f.set(f.Exit, StairsDown)
		w.Floors = append(w.Floors, f)
	}
	w.Heat = int(seed % uint64(1+r.edition.MaxHeat()))
	w.enter(depth, "")
	if r != first {
		for _, sort := range []Sort{SortRelic, SortTalent, SortBoon, SortBane} {
			for _, p := range w.draw(w.dice, sort, 2) {
				w.grant(p)
			}
		}
	}
	w.Hero.Gains = figures{MaxHP: 20 * depth, Power: 2 * depth}
	for i := range r.items {
		if it := r.newItem(r.items[i].Key); it.Kind.consumable() && w.Hero.hasRoomFor(it) {
			w.Hero.stow(it)
		}
	}
	w.Hero.At, _ = w.floor.nearest(pick(w.dice, w.floor.Monsters).At, w.floor.vacant)
	w.raiseAlarm(w.Hero.At)
	w.floor.Monsters = slices.DeleteFunc(w.floor.Monsters, func(m *creature) bool { return !m.alive() }) // eggs that it hatched
	w.look()
	return w
}

// anyAction is mostly a fight, and otherwise anything at all, sense or not.
func anyAction(dice *rand.Rand, v *View) Action {
	target := v.Hero.At.Add(Point{between(dice, -4, 4), between(dice, -4, 4)})
	if len(v.Monsters) > 0 && chance(dice, 70) {
		target = v.Monsters[0].At
	}
	switch roll := dice.IntN(100); {
	case len(v.Offers) > 0 && roll < 50:
		return Choose(between(dice, -1, 3))
	case roll < 65:
		return Move(v.Hero.At.toward(target))
	case roll < 88:
		return UseAt(between(dice, -1, PackSize), target)
	}
	return pick(dice, []Action{Wait(), PickUp(), Invoke(target), Drop(dice.IntN(PackSize)), Descend(), Ascend(), Move(target), {Verb: "dance"}})
}

func mustSave(t testing.TB, w *world) []byte {
	t.Helper()
	data, err := w.save()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// TestSavingChangesNothing plays a world beside a twin that is saved and loaded
// at some turn. The twin is also spared every refused action, which shows that
// a refusal changes nothing either.
func TestSavingChangesNothing(t *testing.T) {
	const actions = 40
	for seed := range seeds(1000) {
		r := []*ruleset{first, second, OtherEdition.rules(), second, first, second, second}[seed%7]
		w, dice := r.midRun(seed), stream(seed, playStream, 1)
		for range dice.IntN(actions) {
			_, _ = w.apply(anyAction(dice, w.view()))
		}
		loaded, err := Load(mustSave(t, w))
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		for range actions {
			action := anyAction(dice, w.view())
			if events, err := w.apply(action); err == nil {
				if twins, err := loaded.Apply(action); err != nil || !reflect.DeepEqual(events, twins) {
					t.Fatalf("seed %d, %v: %v, but after loading %v, %v", seed, action, events, twins, err)
				}
			}
		}
		sameSave := seed%5 != 0 || bytes.Equal(mustSave(t, w), mustSave(t, loaded.world)) // saving is the slow part
		if !sameSave || !reflect.DeepEqual(w.view(), loaded.View()) || *w.source != *loaded.world.source {
			t.Fatalf("seed %d: the loaded run has drifted", seed)
		}
	}
}

func TestAViewNeverChanges(t *testing.T) {
	for seed := range seeds(50) {
		w, twin, dice := midRun(seed), midRun(seed), stream(seed, playStream, 1)
		for range 10 {
			action := anyAction(dice, w.view())
			_, _ = w.apply(action)
			_, _ = twin.apply(action)
		}
		kept := w.view()
		for range 50 {
			_, _ = w.apply(anyAction(dice, w.view()))
		}
		if !reflect.DeepEqual(kept, twin.view()) {
			t.Fatalf("seed %d: later play changed a view", seed)
		}
	}
}

func TestAViewShowsOnlyWhatWasSeen(t *testing.T) {
	for seed := range seeds(100) {
		v := New(Config{Seed: seed}).View()
		for at, cell := range v.Cells.All() {
			if cell.Seen() != cell.Visible() || cell.Terrain().Trap() || cell.Seen() && at.Distance(v.Hero.At) > torchRadius {
				t.Fatalf("seed %d: the first view knows %v", seed, at)
			}
		}
		for _, it := range v.Items {
			expect(t, "an item is in sight", v.At(it.At).Visible(), true)
		}
		for _, m := range v.Monsters {
			expect(t, "a monster is in sight", v.At(m.At).Visible(), true)
		}
	}
}

func TestLoadNamesTheFault(t *testing.T) {
	good := string(mustSave(t, newWorld(Config{Seed: 1})))
	for _, test := range []struct {
		old, new string
		want     error
		mentions string
	}{
		{`"version":1`, `"version":2`, ErrSaveVersion, "version 2"},
		{`"version":1`, `"version":0`, ErrSaveDamaged, "version"},
		{`"depth":1`, `"depth":2`, ErrSaveDamaged, "depth"},
		{`"kind":"hero"`, `"kind":"dragon"`, ErrSaveDamaged, "dragon"},
		{`"kind":"dagger"`, `"kind":"crown"`, ErrSaveDamaged, "pack"},
		{`"energy":100`, `"energy":-9000000000`, ErrSaveDamaged, "energy"},
		{`"events":[`, `"events":[{"kind":"shot","from":{"x":-7}},`, ErrSaveDamaged, "event"},
		{`["####`, `["###`, ErrSaveDamaged, "row 0"},
		{`"random":"`, `"random":"AAAA`, ErrSaveDamaged, "PCG"},
		{`"messages"`, ``, ErrSaveDamaged, "invalid character"},
	} {
		_, err := Load([]byte(strings.Replace(good, test.old, test.new, 1)))
		if !errors.Is(err, test.want) || !strings.Contains(err.Error(), test.mentions) {
			t.Errorf("with %s: %v", test.new, err)
		}
	}
}

func TestLoadRefusesAPerkOutOfPlace(t *testing.T) {
	row := func(noun Noun) *perk { return second.perksByNoun[noun] }
	for name, damage := range map[string]func(w *world){
		"a boss's knack on the hero": func(w *world) { w.Hero.take(row("knack.twin")) },
		"a relic on a monster":       func(w *world) { w.monster(0).take(row("relic.censer")) },
		"an aspect for a rune":       func(w *world) { w.Hero.worn(ClassWeapon).Rune = perkRef{row("aspect.pyre")} },
		"a law on offer":             func(w *world) { w.Pending = []choice{{Options: optionsOf([]*perk{row("law.lair")})}} },
		"a count without end":        func(w *world) { w.monster(0).memo(row("knack.bound_in_books")).Count = 1 << 30 },
		"a copy of the Crown":        func(w *world) { w.Hero.memo(row("relic.palimpsest")).Noun = "item.crown" },
	} {
		w := newWorld(Config{Seed: 1, Edition: SecondEdition})
		damage(w)
		if _, err := Load(mustSave(t, w)); !errors.Is(err, ErrSaveDamaged) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// TestAWrongNumberInASaveIsRefusedOrPlayable is the damage that the fuzzer is
// slowest to find: the JSON stays well formed.
func TestAWrongNumberInASaveIsRefusedOrPlayable(t *testing.T) {
	number := regexp.MustCompile(`:-?\d+`)
	wrong := []string{":-1", ":0", ":1", ":41", ":72", ":9999", ":-9223372036854775808", ":9223372036854775807", ":null"}
	for seed := range seeds(50) {
		good, dice := mustSave(t, []*ruleset{first, second, OtherEdition.rules()}[seed%3].midRun(seed)), stream(seed, playStream, 1)
		places := number.FindAllIndex(good, -1)
		for range 10 {
			at := pick(dice, places)
			playIfItLoads(t, slices.Concat(good[:at[0]], []byte(pick(dice, wrong)), good[at[1]:]))
		}
	}
}

func playIfItLoads(t *testing.T, data []byte) {
	g, err := Load(data)
	if err != nil {
		if !errors.Is(err, ErrSaveDamaged) && !errors.Is(err, ErrSaveVersion) {
			t.Errorf("Load failed with %v", err)
		}
		return
	}
	dice := stream(0, playStream, 1)
	for range 60 {
		_, _ = g.Apply(anyAction(dice, g.View()))
	}
	g.Summary()
	mustSave(t, g.world)
}

// FuzzLoad wants whatever Load accepts to be playable.
func FuzzLoad(f *testing.F) {
	for _, seed := range []uint64{0, 2, 7} {
		f.Add(mustSave(f, midRun(seed)))
		f.Add(mustSave(f, second.midRun(seed)))
	}
	f.Fuzz(playIfItLoads)
}
