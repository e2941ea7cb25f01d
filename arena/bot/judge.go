package bot

import "github.com/ashen-depths/ashen-ssh/arena"

// judge answers who reaches what first in a position.
type judge struct {
	*position
	surveys [3]survey // by player

	// Scratch for the searches.
	slack, reach  labels
	open          marks
	queue, routes []visit
}

// visit is a cell that a search has reached in so many moves, by a route that
// began with first and is safe if it ends within limit moves in all.
type visit struct {
	at           cell
	moves, limit int32
	first        arena.Turn
}

func newJudge(p *position) *judge {
	cells := len(p.owner)
	return &judge{position: p, slack: newLabels(cells), reach: newLabels(cells), open: newMarks(cells)}
}

// homeward returns a lower bound on who's moves from c to its territory.
func (j *judge) homeward(who arena.Player, c cell) int {
	switch s := &j.surveys[who]; {
	case j.owner[c] == who:
		return 0
	case s.captures != j.sides[who].captures:
		return 1 // a search has since enlarged the territory
	default:
		return max(int(s.homeward[c]), 1)
	}
}

// approach returns a lower bound on who's moves to c. No band counts as in the
// way, since a capture may lift it; but a head cannot reverse.
func (j *judge) approach(who arena.Player, c cell) int {
	s := &j.sides[who]
	from, to := j.coords[s.head], j.coords[c]
	along, across := int(to.x-from.x), int(to.y-from.y)
	if s.facing%2 == 1 {
		along, across = across, along
	}
	if s.facing >= arena.West {
		along = -along
	}
	if across == 0 && along < 0 {
		return 2 - along
	}
	return abs(along) + abs(across)
}

// exposure returns a lower bound on the opponent's moves to who's band.
func (j *judge) exposure(who arena.Player) int {
	nearest, band := far, j.sides[who].band
	for i := 0; i < len(band); {
		moves := j.approach(who.Other(), band[i])
		nearest = min(nearest, moves)
		i += max(moves-nearest-2, 1) // the cells skipped cannot be nearer
	}
	return nearest
}

// homewardFirst returns the three directions open to a head at c, those that
// lead nearest to who's territory first.
func (j *judge) homewardFirst(who arena.Player, c cell, facing arena.Direction) [3]arena.Direction {
	dirs := [3]arena.Direction{facing, (facing + 3) % 4, (facing + 1) % 4}
	var moves [3]int16
	for i, dir := range dirs {
		if next := c + j.step[dir]; j.owner[next] != who {
			moves[i] = j.surveys[who].homeward[next] + 1
		}
	}
	for _, i := range [3]int{0, 1, 0} {
		if moves[i] > moves[i+1] {
			moves[i], moves[i+1] = moves[i+1], moves[i]
			dirs[i], dirs[i+1] = dirs[i+1], dirs[i]
		}
	}
	return dirs
}

// noTurn fills the end of what openTurns returns.
const noTurn = arena.Right + 1

// openTurns returns who's moves that are not suicide, homeward first.
func (j *judge) openTurns(who arena.Player) [3]arena.Turn {
	s := &j.sides[who]
	open, count := [3]arena.Turn{noTurn, noTurn, noTurn}, 0
	for _, dir := range j.homewardFirst(who, s.head, s.facing) {
		if j.passable(who, s.head+j.step[dir]) {
			open[count], _ = s.facing.TurnTo(dir)
			count++
		}
	}
	return open
}
