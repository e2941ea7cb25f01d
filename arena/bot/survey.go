package bot

import "github.com/ashen-depths/ashen-ssh/arena"

// survey is what is known of one player's territory between two captures.
type survey struct {
	homeward []int16 // per cell, the moves to the territory if no band is in the way
	captures int     // by the player, when the survey was made
}

// noHome is the homeward distance of a player that owns nothing.
const noHome = 1 << 13

// update measures the territory of who, in two sweeps of the board.
func (s *survey) update(p *position, who arena.Player) {
	if s.homeward == nil {
		s.homeward = make([]int16, len(p.owner))
		for c := range s.homeward {
			s.homeward[c] = noHome
		}
	}
	s.captures = p.sides[who].captures
	row := func(y int) []int16 { return s.homeward[y*p.width+1:][:p.width-2] }
	for y := 1; y < p.height-1; y++ {
		here, above, owners := row(y), row(y-1), p.owner[y*p.width+1:][:p.width-2]
		moves := int16(noHome)
		for x := range here {
			moves = min(moves+1, above[x]+1, noHome)
			if owners[x] == who {
				moves = 0
			}
			here[x] = moves
		}
	}
	for y := p.height - 2; y > 0; y-- {
		here, below := row(y), row(y+1)
		moves := int16(noHome)
		for x := len(here) - 1; x >= 0; x-- {
			moves = min(moves+1, below[x]+1, here[x])
			here[x] = moves
		}
	}
}
