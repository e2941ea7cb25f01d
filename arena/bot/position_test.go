package bot

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ashen-depths/ashen-ssh/arena"
)

func newBoard(tb testing.TB, rules arena.Rules, k, h, maxTurn int, seed uint64) *arena.Board {
	tb.Helper()
	setup, err := arena.NewSetup(rules, k, h, maxTurn, seed)
	if err != nil {
		tb.Fatal(err)
	}
	board, err := arena.NewBoard(setup)
	if err != nil {
		tb.Fatal(err)
	}
	return board
}

// rounds returns n, or a tenth of it in a short run.
func rounds(n int) uint64 {
	if testing.Short() {
		n = max(n/10, 2)
	}
	return uint64(n)
}

// eachPosition calls visit at every position of games between two rats, which
// cross each other's paths without a thought, on small boards under both rule sets.
// The mind is that of the player to move.
func eachPosition(t *testing.T, games uint64, visit func(*arena.Board, *mind)) {
	t.Helper()
	for seed := range games {
		board := newBoard(t, arena.Rules(seed%2), 5+2*int(seed%3), 9, 150, seed)
		restless := styleOf("rat")
		restless.dawdle = 0
		rats := [2]*Bot{{style: restless, seed: seed}, {style: restless, seed: seed}}
		for !board.Over() {
			rat := rats[board.Mover().Index()]
			visit(board, rat.catchUp(board.View))
			if t.Failed() {
				t.Fatalf("seed %d, after %v", seed, board.MovesSince(0))
			}
			board.Move(rat.Move(board.View))
		}
	}
}

func agrees(p *position, v arena.View) bool {
	if result, over := v.Result(); p.over || over && result.Reason != arena.TurnLimit {
		return p.over && over && p.winner == result.Winner
	}
	width, height := v.Size()
	for i := range width * height {
		at := arena.Point{X: i % width, Y: i / width}
		if c := p.cellAt(at); p.owner[c] != v.Field(at) || p.band[c] != v.Band(at) {
			return false
		}
	}
	for who := arena.Player1; who <= arena.Player2; who++ {
		s := p.sides[who]
		sameBand := slices.EqualFunc(s.band, v.BandCells(who), func(c cell, at arena.Point) bool { return c == p.cellAt(at) })
		if !sameBand || s.area != v.Area(who) || s.head != p.cellAt(v.Head(who).Point()) || s.facing != v.Head(who).Direction {
			return false
		}
	}
	return p.mover == v.Mover()
}

func TestPositionFollowsTheEngineThereAndBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	eachPosition(t, rounds(100), func(board *arena.Board, m *mind) {
		line := board.Clone()
		var undos []undo
		for range 6 {
			if line.Over() {
				break
			}
			turn := turns[rng.IntN(len(turns))]
			line.Move(turn)
			undos = append(undos, m.play(turn))
			if !agrees(m.position, line.View) {
				t.Errorf("differs after %v", line.MovesSince(board.MoveCount()))
			}
		}
		for _, u := range slices.Backward(undos) {
			m.takeBack(u)
		}
		if !agrees(m.position, board.View) {
			t.Error("differs after taking back")
		}
	})
}

func TestLedgerPricesLoopsAsTheEngineCapturesThem(t *testing.T) {
	var loops, misprice float64
	eachPosition(t, rounds(200), func(board *arena.Board, m *mind) {
		me := m.sides[m.me]
		for _, turn := range turns {
			to := m.ahead(m.me, turn)
			if len(me.band) == 0 || m.owner[to] != m.me || m.ledger.island[to] != m.ledger.island[me.origin] {
				continue
			}
			after := board.Clone()
			after.Move(turn)
			var want int32
			for _, at := range after.Captured() {
				want += m.ledger.worth[board.Field(at)]
			}
			band := m.bandSoFar()
			got := m.ledger.gain(me.origin, to, band.swept+m.ledger.sweep(me.head, to), band.worth)
			loops++
			misprice += math.Abs(got-float64(want)) / freeWorth
		}
	})
	if loops == 0 || misprice/loops > 1.5 {
		t.Errorf("off by %.1f cells in all over %v loops", misprice, loops)
	}
}
