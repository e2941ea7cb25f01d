package game

import (
	"reflect"
	"slices"
	"testing"
)

// TestFloorProperties checks two floors of each of 1,000 seeds, in rotation.
func TestFloorProperties(t *testing.T) {
	for seed := range seeds(1000) {
		for _, depth := range []int{1 + int(seed%4), 5 + int(seed/4%4)} {
			b := first.build(blueprint{seed: seed, depth: depth})
			checkConnected(t, b)
			checkContents(t, b)
			checkSight(t, b)
			checkPaths(t, b)
			if seed%2 == uint64(depth/5) && !reflect.DeepEqual(b.floor, first.generate(seed, depth)) {
				t.Error("the floor is not reproducible")
			}
			if t.Failed() {
				t.Fatalf("seed %d, floor %d:\n%s", seed, depth, draw(b.floor))
			}
		}
	}
}

// checkConnected wants every cell reachable without stepping on a trap.
func checkConnected(t *testing.T, b *builder) {
	safe := &floor{Ground: new(*b.Ground)}
	open := 0
	for i := range safe.Ground {
		switch p := PointAt(i); {
		case !b.terrain(p).Walkable():
		case b.trapAt(p) != Unknown:
			safe.set(p, Wall)
		case p.X == 0 || p.Y == 0 || p.X == Width-1 || p.Y == Height-1:
			t.Errorf("a hole in the outer wall at %v", p)
		default:
			open++
		}
	}
	reached := 0
	safe.flood(b.Entrance, func(Point) bool { reached++; return true })
	expect(t, "cells reached", reached, open)
}

// hasLoop reports whether some wall stands free of the outer one.
func hasLoop(f *floor) bool {
	walls, count := first.newFloor(1, ""), 0
	for i := range f.Ground {
		if p := PointAt(i); f.terrain(p) == Wall {
			walls.set(p, Floor)
			count++
		}
	}
	walls.flood(Point{}, func(Point) bool { count--; return true })
	return count > 0
}

func checkContents(t *testing.T, b *builder) {
	expect(t, "has a loop", hasLoop(b.floor), true)
	taken := map[Point]bool{}
	for _, m := range b.Monsters {
		if taken[m.At] || b.start.contains(m.At) || !b.terrain(m.At).Walkable() {
			t.Errorf("%s misplaced at %v", m.name(), m.At)
		}
		if m.is(shadowy) && b.Depth < m.Kind.MinDepth {
			t.Errorf("an unseen %s guards a treasury", m.name())
		}
		taken[m.At] = true
	}
	wares := 0
	for i, it := range b.Items {
		if b.itemAt(it.At) != i || b.start.contains(it.At) || !b.terrain(it.At).Walkable() || b.trapAt(it.At) != Unknown {
			t.Errorf("%s misplaced at %v", it.name(), it.At)
		}
		if it.Price > 0 {
			wares++
		}
	}
	expect(t, "has a market", wares == 6, b.plan.market)
	expect(t, "has stairs up", b.terrain(b.Entrance) == StairsUp, b.Depth > 1)
	if b.Depth == MaxDepth {
		expect(t, "at the exit", b.Items[b.itemAt(b.Exit)].Kind.Class, ClassCrown)
	} else {
		expect(t, "at the exit", b.terrain(b.Exit), StairsDown)
	}
}

// checkSight looks from a cell of each of a few rooms. Nothing is seen beyond
// the torch, and nothing except past a clear, visible cell nearer to the eye.
func checkSight(t *testing.T, b *builder) {
	var s sight
	for _, r := range b.rooms[:3] {
		eye := b.spotIn(r)
		s.cast(eye, func(p Point) bool { return b.terrain(p).Opaque() })
		for p := range (rect{eye, eye.Add(Point{1, 1})}).grown(torchRadius + 1).cells() {
			if !s.includes(p) || p.Distance(eye) <= 1 {
				continue
			}
			lit := slices.ContainsFunc(directions[:], func(d Point) bool {
				q := p.Add(d)
				return q.Distance(eye) < p.Distance(eye) && s.includes(q) && !b.terrain(q).Opaque()
			})
			if !lit || p.squaredDistance(eye) > sightSquared {
				t.Errorf("%v is seen from %v", p, eye)
			}
		}
	}
}

func checkPaths(t *testing.T, b *builder) {
	walker := &creature{Kind: speciesRef{&first.hero}, At: b.Entrance}
	way := b.path(walker, b.Exit)
	if len(way) == 0 || Point(way[0]) != b.Entrance || Point(way[len(way)-1]) != b.Exit {
		t.Errorf("the path to the exit is %v", way)
		return
	}
	for i, p := range way[1:] {
		if Point(p).Distance(Point(way[i])) != 1 || !b.terrain(Point(p)).Walkable() {
			t.Errorf("the path breaks at %v", p)
		}
	}
	sealed := &floor{Ground: new(*b.Ground)}
	for _, d := range directions {
		sealed.set(b.Exit.Add(d), Wall)
	}
	if way := sealed.path(walker, b.Exit); way != nil {
		t.Errorf("found %v into a sealed cell", way)
	}
}

// TestABareRoomIsSeenWholeAndNothingBeyond is the other half of sight: corners
// and walls have no holes, from any cell of a room of any shape.
func TestABareRoomIsSeenWholeAndNothingBeyond(t *testing.T) {
	var s sight
	for seed := range seeds(1000) {
		dice := stream(seed, floorStream, 0)
		inside := rect{Point{10, 10}, Point{between(dice, 11, 26), between(dice, 11, 26)}}
		eye := (&builder{dice: dice}).anywhereIn(inside)
		walled := inside.grown(1)
		s.cast(eye, func(p Point) bool { return walled.contains(p) && !inside.contains(p) })
		for p := range walled.grown(torchRadius).cells() {
			if want := walled.contains(p) && p.squaredDistance(eye) <= sightSquared; s.includes(p) != want {
				t.Fatalf("in %v from %v: seeing %v should be %v", inside, eye, p, want)
			}
		}
	}
}

func TestFloorsDependOnTheSeedAlone(t *testing.T) {
	plain := newWorld(Config{Seed: 9})
	played := newWorld(Config{Seed: 9, Kit: Kindler, Ghosts: []Ghost{{Depth: 1}}}).sturdy()
	play(t, played, waits(30)...)
	plain.enter(2, "")
	played.enter(2, "")
	expect(t, "second floor", draw(played.floor), draw(plain.floor))
}
