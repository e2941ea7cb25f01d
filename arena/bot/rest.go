package bot

import (
	"cmp"
	"slices"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// Naps keep in proportion to the game: the longer it is, the longer and rarer they are.
const (
	napTurns     = 150 // in a game of this many turns, one follows every capture
	shortestGame = 70  // a shorter game has the naps of one this long
)

// resting reports whether the player stays at home for this move.
func (m *mind) resting() bool {
	if m.self().captures == 0 || len(m.self().band) > 0 {
		return false
	}
	if m.style.nap > 0 && m.sinceCapture == 0 {
		m.napping = 0
		if length := max(m.setup.MaxTurn, shortestGame); m.rng.IntN(length) < napTurns {
			m.napping = m.rng.IntN(1 + m.style.nap*length/100)
		}
	}
	return m.sinceCapture < m.style.dawdle+m.napping
}

// rest orders the wishes, which come homeward first, for a move at home.
func (m *mind) rest(wishes []arena.Turn) []arena.Turn {
	switch {
	case m.style.lurks:
		return m.approachAtHome(wishes, m.foe().head)
	case m.napping > 0:
		return m.approachAtHome(wishes, m.self().head+m.step[m.self().facing.Turned(arena.Right)]) // round and round
	default:
		return m.stroll(wishes)
	}
}

// approachAtHome orders the wishes to come near target without leaving the territory.
func (m *mind) approachAtHome(wishes []arena.Turn, target cell) []arena.Turn {
	slices.SortStableFunc(wishes, func(a, b arena.Turn) int {
		one, other := m.ahead(m.me, a), m.ahead(m.me, b)
		return cmp.Or(m.homeward(m.me, one)-m.homeward(m.me, other), m.distance(one, target)-m.distance(other, target))
	})
	return wishes
}

// stroll orders the wishes for an aimless walk that keeps to the territory.
func (m *mind) stroll(wishes []arena.Turn) []arena.Turn {
	if last := len(wishes) - 1; last > 0 && m.rng.IntN(4) == 0 && m.owner[m.ahead(m.me, wishes[last])] == m.me {
		slices.Reverse(wishes)
	}
	return wishes
}
