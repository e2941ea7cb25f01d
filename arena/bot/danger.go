package bot

import (
	"math"
	"sort"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// The grades of danger. Each outweighs any amount of those before it.
const (
	unsheltered = 1                 // for each move by which a large home is out of reach
	enclosable  = 100 * unsheltered // for each move by which a siege is lost
	catchable   = 100 * enclosable  // for each move by which the race home is lost
	outfought   = 100 * catchable   // the melee has no safe line; more, the sooner it is lost
	dead        = 100 * outfought
)

// safest returns the first of the wishes that is in the least danger.
func (m *mind) safest(wishes []arena.Turn) arena.Turn {
	best, least := arena.Straight, math.MaxInt
	for _, turn := range wishes {
		u := m.play(turn)
		danger := m.danger()
		m.takeBack(u)
		if danger < least {
			best, least = turn, danger
		}
		if least == 0 {
			break
		}
	}
	return best
}

// danger grades the position after the player's move: zero if it is safe.
func (m *mind) danger() int {
	switch {
	case m.over && m.winner == m.me && m.style.harmless:
		return outfought
	case m.over && m.winner == m.me:
		return 0
	case m.over:
		return dead
	case m.style.wary:
		return m.raceDanger() + m.meleeDanger()
	case m.escapes(m.me, caution{blind: true, limit: m.width + m.height}):
		return 0
	default:
		return catchable
	}
}

func (m *mind) raceDanger() int {
	lack := shortfall(func(allowance int) bool { return m.escapes(m.me, caution{margin: -allowance}) })
	if lack > 0 || !m.style.fearsSiege {
		return catchable * lack
	}
	refuge := func(shelter bool) int {
		return shortfall(func(allowance int) bool {
			return m.escapes(m.me, caution{siege: true, siegeMargin: 1 - allowance, shelter: shelter})
		})
	}
	if lack = refuge(true); lack == 0 {
		return 0
	}
	return unsheltered*lack + enclosable*refuge(false)
}

func (m *mind) meleeDanger() int {
	turns := m.style.meleeTurns
	if !m.engaged() {
		return 0
	}
	if m.newMelee(m.me, true).survives(2 * turns) {
		return 0
	}
	search, lasts := m.newMelee(m.me, false), 0
	for lasts <= turns && search.survives(2*lasts) {
		lasts++
	}
	return outfought * (2 + turns - lasts)
}

// shortfall returns the least allowance, up to 64, with which the test passes.
func shortfall(passes func(allowance int) bool) int {
	if passes(0) {
		return 0
	}
	const most = 64
	high := 1
	for high < most && !passes(high) {
		high *= 2
	}
	low := high/2 + 1
	return low + sort.Search(high-low, func(i int) bool { return passes(low + i) })
}
