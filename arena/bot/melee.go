package bot

import "github.com/ashen-depths/ashen-ssh/arena"

// melee is a search of every line of play for a few moves, with real captures,
// for when the heads are too close for counting races to be exact.
type melee struct {
	*judge
	who arena.Player // whose survival is in question
	// proof asks that each line end with an escape in hand. Without it, any end
	// short of a lost race counts as survival.
	proof bool
	until int // the work after which no line is followed further
}

// raceHorizon bounds the races that are counted at the end of a line.
const raceHorizon = 40

// survives reports whether m.who can outlast plies more moves by both players.
// The last of them must be its own.
func (m *melee) survives(plies int) bool {
	if m.over {
		return m.winner == m.who || m.winner == arena.Nobody && !m.proof
	}
	mover := m.mover
	if mover != m.who && (plies == 0 || m.work > m.until) {
		return m.stands()
	}
	s := &m.sides[mover]
	facing, mine := s.facing, mover == m.who
	for _, dir := range m.homewardFirst(mover, s.head, facing) {
		if !m.passable(mover, s.head+m.step[dir]) {
			continue
		}
		turn, _ := facing.TurnTo(dir)
		u := m.play(turn)
		alive := m.survives(plies - 1)
		m.takeBack(u)
		if alive == mine {
			return alive
		}
	}
	return !mine
}

// stands judges the end of a line, with the opponent to move.
func (m *melee) stands() bool {
	if m.proof {
		return m.escapes(m.who, caution{})
	}
	_, cut := m.forcedCut(raceHorizon)
	return !cut
}
