package bot

import "github.com/ashen-depths/ashen-ssh/arena"

// A skirmish is the fight for ground at close quarters, where both players can
// only nibble and each cell depends on who is where. These are its values.
const (
	cellValue    = 8
	bandValue    = 5              // of a cell under a band that will get home; twice that if stolen
	perilValue   = 10 * cellValue // lost by having no sure way home
	victoryValue = 1 << 24
)

// skirmishing reports whether the heads are near enough for a skirmish.
func (p *planner) skirmishing() bool {
	const skirmishRange = 8
	return p.style.skirmishPlies > 0 && p.distance(p.self().head, p.foe().head) <= skirmishRange
}

// skirmish returns the worth of the position to the mover, by an alpha-beta
// search of so many plies. It looks no deeper once j.work has passed until.
func (j *judge) skirmish(plies, alpha, beta, until int) int {
	mover := j.mover
	switch {
	case j.over && j.winner == mover:
		return victoryValue
	case j.over:
		return -victoryValue
	case plies == 0 || j.work > until:
		return j.standing(mover) - j.standing(mover.Other())
	}
	for _, turn := range j.openTurns(mover) {
		if alpha >= beta || turn == noTurn {
			break
		}
		u := j.play(turn)
		alpha = max(alpha, -j.skirmish(plies-1, -beta, -alpha, until))
		j.takeBack(u)
	}
	return alpha
}

// standing counts who's territory, and its band if that will get home.
func (j *judge) standing(who arena.Player) int {
	s := &j.sides[who]
	value := cellValue * s.area
	if j.owner[s.head] == who {
		return value
	}
	if !j.escapes(who, caution{}) {
		return value - perilValue
	}
	for _, c := range s.band {
		value += bandValue
		if j.owner[c] != arena.Nobody {
			value += bandValue
		}
	}
	return value
}
