package bot

import (
	"testing"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// canForceWin is the plain truth that the races stand in for: whether the mover
// wins within so many of its moves, against every defence, on the real engine.
func canForceWin(board *arena.Board, candidates []arena.Turn, moves int) bool {
	who := board.Mover()
	var wins func(b *arena.Board, options []arena.Turn, plies int) bool
	wins = func(b *arena.Board, options []arena.Turn, plies int) bool {
		if result, over := b.Result(); over || plies == 0 {
			return result.Winner == who
		}
		mine := b.Mover() == who
		for _, turn := range options {
			next := b.Clone()
			next.Move(turn)
			if wins(next, turns[:], plies-1) == mine {
				return mine
			}
		}
		return !mine
	}
	return wins(board, candidates, 2*moves-1)
}

func TestAForcedCutWinsAgainstEveryDefence(t *testing.T) {
	const horizon = 4
	found := 0
	eachPosition(t, rounds(120), func(board *arena.Board, m *mind) {
		if turn, forced := m.forcedCut(horizon); forced && board.TurnsLeft(m.me) > horizon {
			found++
			if !canForceWin(board, []arena.Turn{turn}, horizon) {
				t.Errorf("%v does not force a win", turn)
			}
		}
	})
	if found == 0 {
		t.Error("no position had a forced cut")
	}
}

func TestWardenTakesEveryShortForcedWin(t *testing.T) {
	const horizon = 3
	found := 0
	eachPosition(t, rounds(25), func(board *arena.Board, _ *mind) {
		if board.TurnsLeft(board.Mover()) <= 2*horizon || !canForceWin(board, turns[:], horizon) {
			return
		}
		found++
		warden := &Bot{style: styleOf("warden")}
		if turn := warden.Move(board.View); !canForceWin(board, []arena.Turn{turn}, 2*horizon) {
			t.Errorf("%v lets a forced win go", turn)
		}
	})
	if found == 0 {
		t.Error("no position had a forced win")
	}
}

func TestAMoveThatWardenCallsSafeCannotBePunished(t *testing.T) {
	const horizon = 3
	warden, found := styleOf("warden"), 0
	eachPosition(t, rounds(60), func(board *arena.Board, m *mind) {
		if board.TurnsLeft(m.me) <= horizon+1 || m.exposure(m.me) > horizon+1 {
			return
		}
		defer func(own *style) { m.style = own }(m.style)
		m.style = &warden
		for _, turn := range turns {
			if m.after(turn, func() bool { return m.danger() == 0 }) {
				found++
				next := board.Clone()
				next.Move(turn)
				if !next.Over() && canForceWin(next, turns[:], horizon) {
					t.Errorf("%v loses by force", turn)
				}
			}
		}
	})
	if found == 0 {
		t.Error("no position had a narrow escape")
	}
}
