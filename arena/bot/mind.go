package bot

import (
	"math/rand/v2"
	"slices"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// mind chooses one player's moves: a forced win if there is one, and otherwise
// the move that it most wishes for among the safest.
type mind struct {
	*planner
	setup    arena.Setup
	surveyed int // the captures by both players at the last survey
	napping  int // the moves of the nap, if any, that follows the last capture
}

func newMind(v arena.View, s *style, rng *rand.Rand) *mind {
	return &mind{planner: newPlanner(newJudge(newPosition(v)), v.Mover(), s, rng), setup: v.Setup(), surveyed: -1}
}

// choose returns the next move, asking wishes for its preferences if it cannot win by force.
func (m *mind) choose(turnsLeft int, wishes func(m *mind, turnsLeft int) []arena.Turn) arena.Turn {
	turn, wins := m.winningMove(turnsLeft)
	if !wins {
		turn = m.safest(wishes(m, turnsLeft))
	}
	m.moved(m.ahead(m.me, turn))
	return turn
}

// resurvey brings up to date what depends on the territories.
func (m *mind) resurvey() {
	captures := m.self().captures + m.foe().captures
	changed := captures != m.surveyed
	if changed {
		m.surveyed = captures
		m.surveys[arena.Player1].update(m.position, arena.Player1)
		m.surveys[arena.Player2].update(m.position, arena.Player2)
	}
	base := m.foe().head
	if len(m.foe().band) > 0 {
		base = m.foe().origin
	}
	const drift = 10 // how far the opponent may stray from the bounty on it
	if changed || m.style.bounty > 0 && m.distance(base, m.ledger.prize) > drift {
		m.ledger.update(m.position, m.me, base, m.style.bounty)
	}
}

// after reports whether test holds once the turn is made.
func (m *mind) after(turn arena.Turn, test func() bool) bool {
	defer m.takeBack(m.play(turn))
	return test()
}

// engaged reports whether the players are near enough to each other for a melee
// to find what counting races does not.
func (m *mind) engaged() bool {
	gap := min(m.distance(m.self().head, m.foe().head), m.exposure(m.me), m.exposure(m.me.Other()))
	return m.style.meleeTurns > 0 && gap <= 2*m.style.meleeTurns+2
}

func (m *mind) winningMove(turnsLeft int) (arena.Turn, bool) {
	if m.style.huntRange == 0 {
		return arena.Straight, false
	}
	for _, turn := range turns {
		if m.after(turn, func() bool { return m.over && m.winner == m.me }) {
			return turn, true
		}
	}
	if turn, found := m.forcedCut(min(m.style.huntRange, turnsLeft)); found || !m.engaged() {
		return turn, found
	}
	// Shallow wins first, or a win might be put off for ever.
	search := m.newMelee(m.me.Other(), false)
	for depth := 1; depth <= min(m.style.meleeTurns, turnsLeft-1); depth++ {
		for _, turn := range turns {
			if !m.after(turn, func() bool { return search.survives(2*depth - 1) }) {
				return turn, true
			}
		}
	}
	return arena.Straight, false
}

// wishes returns the moves that are not suicide, the most wanted first and
// otherwise those that lead homeward.
func (m *mind) wishes(turnsLeft int) []arena.Turn {
	open := m.openTurns(m.me)
	wishes := slices.DeleteFunc(open[:], func(turn arena.Turn) bool { return turn == noTurn })
	if m.resting() {
		return m.rest(wishes)
	}
	wanted, _ := m.next(turnsLeft)
	var values [len(turns)]int
	skirmishing := m.skirmishing()
	for _, turn := range wishes {
		if m.ahead(m.me, turn) == wanted {
			const trust = 0.4 // in a plan, against what the skirmish can see for itself
			values[turn] = 1 + int(trust*m.rate*cellValue/freeWorth)
		}
		if skirmishing {
			u := m.play(turn)
			values[turn] -= m.skirmish(m.style.skirmishPlies-1, -victoryValue, victoryValue, m.work+searchWork)
			m.takeBack(u)
		}
	}
	slices.SortStableFunc(wishes, func(a, b arena.Turn) int { return values[b] - values[a] })
	return wishes
}
