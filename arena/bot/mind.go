package bot

import (
	"math/rand/v2"
	"slices"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// mind chooses one player's moves: a forced win if there is one, and otherwise
// the planner's step if it is safe, or else the safest.
type mind struct {
	*planner
	setup    arena.Setup
	surveyed int // the captures by both players at the last survey
	why string
}

func newMind(v arena.View, s *style, rng *rand.Rand) *mind {
	return &mind{planner: newPlanner(newJudge(newPosition(v)), v.Mover(), s, rng), setup: v.Setup(), surveyed: -1}
}

func (m *mind) choose(turnsLeft int) arena.Turn {
	m.resurvey()
	turn, wins := m.winningMove(turnsLeft)
	m.why = "win"
	if !wins {
		turn = m.safest(m.wishes(turnsLeft))
	}
	m.moved(m.ahead(m.me, turn))
	return turn
}

func (m *mind) resurvey() {
	if captures := m.sides[arena.Player1].captures + m.sides[arena.Player2].captures; captures != m.surveyed {
		m.surveyed = captures
		m.surveys[arena.Player1].update(m.position, arena.Player1)
		m.surveys[arena.Player2].update(m.position, arena.Player2)
		m.ledger.update(m.position, m.me)
	}
}

// after reports whether test holds once the turn is made.
func (m *mind) after(turn arena.Turn, test func() bool) bool {
	defer m.takeBack(m.play(turn))
	return test()
}

// engaged reports whether the players are near enough to each other for a
// search of so many turns to find what counting does not.
func (m *mind) engaged(turns int) bool {
	foe := m.me.Other()
	gap := min(m.distance(m.sides[m.me].head, m.sides[foe].head), m.exposure(m.me), m.exposure(foe))
	return turns > 0 && gap <= 2*turns+2
}

const meleeWork = 60_000

func (m *mind) winningMove(turnsLeft int) (arena.Turn, bool) {
	if m.style.huntRange == 0 {
		return arena.Straight, false
	}
	for _, turn := range turns {
		if m.after(turn, func() bool { return m.over && m.winner == m.me }) {
			return turn, true
		}
	}
	if turn, found := m.forcedCut(min(m.style.huntRange, turnsLeft)); found {
		return turn, true
	}
	if !m.engaged(m.style.killTurns) {
		return arena.Straight, false
	}
	// Shallow wins first, or a win might be put off for ever.
	search := melee{judge: m.judge, who: m.me.Other(), until: m.work + meleeWork}
	for depth := 1; depth <= min(m.style.killTurns, turnsLeft-1); depth++ {
		for _, turn := range turns {
			if !m.after(turn, func() bool { return search.survives(2*depth - 1) }) {
				return turn, true
			}
		}
	}
	return arena.Straight, false
}

// wishes returns the moves that are not suicide: the planner's first, then those
// that lead homeward.
func (m *mind) wishes(turnsLeft int) []arena.Turn {
	me := &m.sides[m.me]
	planned, _ := m.next(turnsLeft)
	wishes := make([]arena.Turn, 0, len(turns))
	for _, dir := range m.homewardFirst(m.me, me.head, me.facing) {
		turn, _ := me.facing.TurnTo(dir)
		if to := m.ahead(m.me, turn); to == planned {
			wishes = slices.Insert(wishes, 0, turn)
		} else if m.passable(m.me, to) {
			wishes = append(wishes, turn)
		}
	}
	return wishes
}

// safest returns the first of the wishes to pass the strictest test that any passes.
func (m *mind) safest(wishes []arena.Turn) arena.Turn {
	if len(wishes) == 0 {
		return arena.Straight
	}
	narrow := func(why string, test func() bool) bool {
		var kept []arena.Turn
		for _, turn := range wishes {
			if m.after(turn, func() bool { return m.over && m.winner == m.me || !m.over && test() }) {
				kept = append(kept, turn)
			}
		}
		if len(kept) > 0 {
			wishes = kept
		} else {
			m.why += " !" + why
		}
		return len(kept) > 0
	}
	escapes := func(c caution) func() bool { return func() bool { return m.escapes(m.me, c) } }
	survives := func(proof bool, turns int) func() bool {
		return func() bool {
			search := melee{judge: m.judge, who: m.me, proof: proof, until: m.work + meleeWork}
			return search.survives(2 * turns)
		}
	}
	m.why = ""
	narrow("alive", func() bool { return true })
	if !m.style.blind {
		proved := false
		if m.engaged(m.style.meleeTurns) {
			proved = narrow("melee", survives(true, m.style.meleeTurns))
		}
		if !proved && !narrow("escape", escapes(caution{margin: m.style.margin})) || !proved && m.engaged(m.style.meleeTurns) {
			for depth := 0; depth <= m.style.meleeTurns && narrow("lenient", survives(false, depth)); depth++ {
			}
		}
		if m.style.siege {
			for _, lack := range []int{0, 1, 2, 4, 8, 16, 32} {
				if narrow("siege", escapes(caution{siege: true, siegeMargin: m.style.siegeMargin - lack})) {
					return wishes[0]
				}
			}
		}
		if proved {
			return wishes[0]
		}
		for _, lack := range []int{0, 1, 2, 4, 8, 16, 32} {
			if narrow("lack", escapes(caution{margin: m.style.margin - lack})) {
				return wishes[0]
			}
		}
	}
	narrow("blind", escapes(caution{blind: true, limit: m.width + m.height}))
	return wishes[0]
}
