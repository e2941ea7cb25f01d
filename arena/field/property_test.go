package field

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// A crowd drives small loops on a tight board, where every kind of meeting is common.
type crowd struct {
	*Board
	random *rand.Rand
}

func newCrowd(seed uint64) crowd { return crowd{NewBoard(22, 18), rand.New(rand.NewPCG(seed, 1))} }

// next returns where each empty seat tries to enter, and everyone's way.
func (c crowd) next() (entries [Seats + 1]arena.Head, ways [Seats + 1]arena.Direction) {
	for seat, p := range c.players {
		entries[seat] = arena.Head{X: c.random.IntN(c.width), Y: c.random.IntN(c.height), Direction: arena.Direction(c.random.IntN(4))}
		ways[seat] = p.Head.Direction
		if c.random.IntN(5) < 2 {
			ways[seat] = ways[seat].Turned(arena.Right)
		}
	}
	return entries, ways
}

func TestTheOrderOfSeatsNeverMatters(t *testing.T) {
	causes := map[Cause]int{}
	for seed := range uint64(20) {
		c, other := newCrowd(seed), NewBoard(22, 18)
		twin := [Seats + 1]Seat{}
		for i, n := range c.random.Perm(Seats) {
			twin[i+1] = Seat(n + 1)
		}
		for step := range 500 {
			entries, ways := c.next()
			var otherWays [Seats + 1]arena.Direction
			for seat, head := range entries {
				c.Enter(Seat(seat), head, step%3)
				other.Enter(twin[seat], head, step%3)
				otherWays[twin[seat]] = ways[seat]
			}
			falls, otherFalls := c.Step(ways), other.Step(otherWays)
			for seat, fall := range falls {
				causes[fall.Cause]++
				if fall.By = twin[fall.By]; fall != otherFalls[twin[seat]] || c.players[seat] != other.players[twin[seat]] {
					t.Fatalf("seed %d, step %d: seat %d fares differently as seat %d", seed, step, seat, twin[seat])
				}
			}
			for cell := range c.owners {
				if twin[c.owners[cell]] != other.owners[cell] || twin[c.bands[cell]] != other.bands[cell] {
					t.Fatalf("seed %d, step %d: the boards differ:\n%s\n%s", seed, step, c.picture(), other.picture())
				}
			}
		}
	}
	for cause := HitWall; cause <= NoGround; cause++ {
		if causes[cause] == 0 {
			t.Errorf("cause %d never came up", cause)
		}
	}
}

// spread marks every cell that seeds lead to through open ones, by sweeping until nothing changes.
func spread(b *Board, open, seeds func(arena.Point) bool) map[arena.Point]bool {
	marked := map[arena.Point]bool{}
	for before := -1; before != len(marked); {
		before = len(marked)
		for cell := range b.owners {
			p := arena.Point{X: cell % b.width, Y: cell / b.width}
			if open(p) && (seeds(p) || anyBeside(p, func(q arena.Point) bool { return marked[q] })) {
				marked[p] = true
			}
		}
	}
	return marked
}

func anyBeside(p arena.Point, is func(arena.Point) bool) bool {
	return is(p.Step(arena.East)) || is(p.Step(arena.South)) || is(p.Step(arena.West)) || is(p.Step(arena.North))
}

func naiveClaim(b *Board, seat Seat) map[arena.Point]bool {
	isBand := func(p arena.Point) bool { return b.Band(p) == seat }
	outside := spread(b,
		func(p arena.Point) bool { return b.Owner(p) != seat && !isBand(p) },
		func(p arena.Point) bool { return anyBeside(p, func(q arena.Point) bool { return !b.Contains(q) }) })
	return spread(b, func(p arena.Point) bool { return b.Owner(p) != seat && !outside[p] }, isBand)
}

func TestCapturesAgreeWithANaiveFloodFill(t *testing.T) {
	enclosed := 0
	for seed := range uint64(6) {
		c := newCrowd(seed)
		for step := range 400 {
			entries, ways := c.next()
			for seat, head := range entries {
				c.Enter(Seat(seat), head, 0)
			}
			want := c.Clone()
			falls := c.Step(ways)
			for seat, fall := range falls {
				if fall.Cause != 0 && fall.Cause != NoGround {
					want.Leave(Seat(seat))
				}
			}
			claimants := map[arena.Point][]Seat{}
			for seat := range want.playing {
				turn, _ := want.players[seat].Head.Direction.TurnTo(ways[seat])
				if p := want.players[seat]; p.Band > 0 && want.Owner(p.Head.Moved(turn).Point()) == seat {
					claim := naiveClaim(want, seat)
					enclosed += len(claim) - p.Band
					for cell := range claim {
						claimants[cell] = append(claimants[cell], seat)
					}
				}
			}
			for cell, seats := range claimants {
				if len(seats) == 1 {
					want.give(want.index(cell), seats[0])
				}
			}
			if !slices.Equal(want.owners, c.owners) {
				t.Fatalf("seed %d, step %d:\n got %s\nwant %s", seed, step, c.picture(), want.picture())
			}
			var counted [Seats + 1]Player
			for cell := range c.owners {
				counted[c.owners[cell]].Area++
				counted[c.bands[cell]].Band++
			}
			for seat := Seat(1); seat <= Seats; seat++ {
				if p := c.players[seat]; p.Area != counted[seat].Area || p.Band != counted[seat].Band || p.Playing != (p.Area > 0) {
					t.Fatalf("seed %d, step %d: seat %d is %+v on %s", seed, step, seat, p, c.picture())
				}
			}
		}
	}
	if enclosed < 100 {
		t.Errorf("only %d cells were enclosed", enclosed)
	}
}
