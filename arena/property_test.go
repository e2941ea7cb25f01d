package arena_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// wander returns a random move that is suicide only if all three are.
func wander(v arena.View, rng *rand.Rand) arena.Turn {
	turns := []arena.Turn{arena.Straight, arena.Straight, arena.Straight, arena.Left, arena.Right, arena.Right}
	rng.Shuffle(len(turns), func(i, j int) { turns[i], turns[j] = turns[j], turns[i] })
	for _, turn := range turns {
		to := v.Head(v.Mover()).Moved(turn).Point()
		if v.Contains(to) && v.Band(to) == arena.Nobody && to != v.Head(v.Mover().Other()).Point() {
			return turn
		}
	}
	return turns[0]
}

func cells(v arena.View) []arena.Point {
	var all []arena.Point
	width, height := v.Size()
	for i := range width * height {
		all = append(all, arena.Point{X: i % width, Y: i / width})
	}
	return all
}

// wouldCapture works out a capture the slow way that the rules put it: all that
// a flood from beyond the edge cannot reach, if band and territory stop it.
func wouldCapture(v arena.View, p arena.Player) []arena.Point {
	width, height := v.Size()
	outside := map[arena.Point]bool{}
	var flood func(arena.Point)
	flood = func(c arena.Point) {
		if outside[c] || c.X < -1 || c.Y < -1 || c.X > width || c.Y > height || v.Field(c) == p || v.Band(c) == p {
			return
		}
		outside[c] = true
		for d := range arena.Direction(4) {
			flood(c.Step(d))
		}
	}
	flood(arena.Point{X: -1, Y: -1})
	return slices.DeleteFunc(cells(v), func(c arena.Point) bool { return outside[c] || v.Field(c) == p })
}

func TestRandomPlayKeepsTheRules(t *testing.T) {
	games, captures := 1500, 0
	if testing.Short() {
		games = 150
	}
	for seed := range uint64(games) {
		rng := rand.New(rand.NewPCG(seed, 0))
		setup, err := arena.NewSetup(arena.Rules(seed%2), 3+2*rng.IntN(3), 3+2*rng.IntN(5), 1+rng.IntN(150), seed)
		if err != nil {
			t.Fatal(err)
		}
		board := newBoard(t, setup)
		for !board.Over() {
			before := board.Clone()
			board.Move(wander(board.View, rng))
			checkMove(t, before.View, board.View)
			captures += min(len(board.Captured()), 1)
			if t.Failed() {
				t.Fatalf("seed %d, move %d", seed, board.MoveCount())
			}
		}
		record := board.Record("a", "b")
		if parsed, err := arena.ParseRecord(compact(t, record)); err != nil || !reflect.DeepEqual(parsed, record) {
			t.Fatalf("seed %d: the record came back as %+v, %v; want %+v", seed, parsed, err, record)
		}
	}
	if captures < games {
		t.Errorf("only %d captures in %d games", captures, games)
	}
}

func checkMove(t *testing.T, before, after arena.View) {
	t.Helper()
	mover := before.Mover()
	to := after.Head(mover).Point()
	var want []arena.Point
	result, over := after.Result()
	if (!over || result.Reason == arena.TurnLimit) && before.Field(to) == mover && before.BandLength(mover) > 0 {
		want = wouldCapture(before, mover)
	}
	var changed []arena.Point
	var area, band [3]int
	for _, c := range cells(after) {
		if after.Field(c) != before.Field(c) {
			changed = append(changed, c)
		}
		area[after.Field(c)]++
		band[after.Band(c)]++
		if after.Band(c) != arena.Nobody && after.Band(c) == after.Field(c) {
			t.Errorf("%v has a band on its owner's ground", c)
		}
		if before.Band(c) == mover.Other() && after.Band(c) != mover.Other() {
			t.Errorf("the move lifted the other's band from %v", c)
		}
	}
	reported := after.Captured()
	slices.SortFunc(reported, func(a, b arena.Point) int { return (a.Y-b.Y)*1000 + a.X - b.X })
	if !slices.Equal(changed, want) || !slices.Equal(reported, want) {
		t.Errorf("changed %v and reported %v, want %v", changed, reported, want)
	}
	for _, p := range []arena.Player{arena.Player1, arena.Player2} {
		if after.Area(p) != area[p] || after.BandLength(p) != band[p] {
			t.Errorf("player %d: area %d and band %d, but the grids hold %d and %d", p, after.Area(p), after.BandLength(p), area[p], band[p])
		}
		laid, route := after.BandCells(p), after.BandRoute(p)
		for i := 1; i < len(laid); i++ {
			if laid[i-1].Step(route[i]) != laid[i] {
				t.Errorf("player %d: route %v does not trace %v", p, route, laid)
			}
		}
	}
	if after.TurnsLeft(mover) != before.TurnsLeft(mover)-1 || after.TurnsLeft(mover.Other()) != before.TurnsLeft(mover.Other()) {
		t.Error("a move must use one turn, of the mover's")
	}
}
