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

// searchWork bounds one search of lines of play. It is seldom reached.
const searchWork = 60_000

// raceHorizon bounds the races that are counted at the end of a line.
const raceHorizon = 40

func (j *judge) newMelee(who arena.Player, proof bool) *melee {
	return &melee{judge: j, who: who, proof: proof, until: j.work + searchWork}
}

// survives reports whether m.who can outlast plies more moves by both players.
// The last of them must be its own.
func (m *melee) survives(plies int) bool {
	if m.over {
		return m.winner == m.who || m.winner == arena.Nobody && !m.proof
	}
	mover := m.mover
	if mover != m.who && (plies <= 0 || m.work > m.until) {
		return m.stands()
	}
	mine := mover == m.who
	for _, turn := range m.openTurns(mover) {
		if turn == noTurn {
			break
		}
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
