package bot

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// sparrer is a sparring partner: a house bot's tactics under a strategy of its own.
type sparrer struct {
	Bot
	// wish returns the moves that the strategy would make, best first.
	wish func(m *mind, turnsLeft int) []arena.Turn
}

func (s *sparrer) Move(v arena.View) arena.Turn {
	return s.catchUp(v).choose(v.TurnsLeft(v.Mover()), s.wish)
}

// rival has warden's care for its life and a plain, bold planner.
var rival = style{
	wary: true, fearsSiege: true, huntRange: far, meleeTurns: 3,
	planWork: 40, longestLeg: 100, longestBand: far, stolenWorth: 8, overhead: 4,
}

func styleOf(name string) style {
	return styles[slices.Index(Names(), name)]
}

// ranked returns the moves that are not suicide, cheapest destination first.
func ranked(m *mind, cost func(cell) int) []arena.Turn {
	wishes := slices.DeleteFunc(slices.Clone(turns[:]), func(t arena.Turn) bool { return !m.passable(m.me, m.ahead(m.me, t)) })
	m.rng.Shuffle(len(wishes), func(a, b int) { wishes[a], wishes[b] = wishes[b], wishes[a] })
	slices.SortStableFunc(wishes, func(a, b arena.Turn) int { return cost(m.ahead(m.me, a)) - cost(m.ahead(m.me, b)) })
	return wishes
}

// chase heads for the opponent's band, or else its head.
func chase(m *mind) []arena.Turn {
	foe := &m.sides[m.me.Other()]
	return ranked(m, func(c cell) int {
		nearest := m.distance(c, foe.head)
		for _, b := range foe.band {
			nearest = min(nearest, m.distance(c, b))
		}
		return nearest
	})
}

// newHunter chases from the first move to the last.
func newHunter(seed uint64) player {
	return &sparrer{Bot{style: rival, seed: seed}, func(m *mind, _ int) []arena.Turn { return chase(m) }}
}

// newShadow expands while it is not well ahead, and then sticks
// to the opponent to keep it from catching up.
func newShadow(seed uint64) player {
	return &sparrer{Bot{style: rival, seed: seed}, func(m *mind, turnsLeft int) []arena.Turn {
		me, foe := &m.sides[m.me], &m.sides[m.me.Other()]
		if me.area > foe.area+len(m.owner)/50 && len(me.band) < 8 || m.distance(me.head, foe.head) < 6 && me.area > foe.area {
			return chase(m)
		}
		return m.wishes(turnsLeft)
	}}
}

// newCamper takes a third of the board, and then guards it from inside.
func newCamper(seed uint64) player {
	return &sparrer{Bot{style: rival, seed: seed}, func(m *mind, turnsLeft int) []arena.Turn {
		me, foe := &m.sides[m.me], &m.sides[m.me.Other()]
		if me.area < len(m.owner)/3 || len(me.band) > 0 {
			return m.wishes(turnsLeft)
		}
		return ranked(m, func(c cell) int { return far*m.homeward(m.me, c) + m.distance(c, foe.head) })
	}}
}

// newBoxer plays as most of the contest's entries do: it walks to free ground,
// draws the largest rectangle that the opponent's distance allows, and strikes
// when it is nearer to a band than its owner is to home. It uses no planner and
// no search. Its sides are the distance divided by timidity.
func newBoxer(timidity int, seed uint64) player {
	var (
		sideLeft, side int
		corners        int
		hand           arena.Turn
	)
	tactics := style{wary: true, huntRange: far}
	return &sparrer{Bot{style: tactics, seed: seed}, func(m *mind, _ int) []arena.Turn {
		me, foe := &m.sides[m.me], &m.sides[m.me.Other()]
		if len(me.band) == 0 {
			side = 1 + m.distance(me.head, foe.head)/timidity
			sideLeft, corners, hand = side, 0, arena.Straight
			target := nearestForeign(m)
			return ranked(m, func(c cell) int { return m.distance(c, target) })
		}
		if hand == arena.Straight {
			hand = turns[1+m.rng.IntN(2)]
		}
		want := arena.Straight
		if sideLeft--; sideLeft <= 0 || !m.passable(m.me, m.ahead(m.me, want)) {
			want, sideLeft = hand, side
			corners++
		}
		if corners > 3 || corners == 3 && want == arena.Straight && sideLeft < 2 {
			want = noTurn
		}
		return prefer(m, want)
	}}
}

// nearestForeign returns the nearest cell that is not m's own and is clear of the walls.
func nearestForeign(m *mind) cell {
	head := m.sides[m.me].head
	best, least := head, far
	for c, owner := range m.owner {
		at := m.coords[c]
		if owner == m.me || at.x < 3 || at.y < 3 || int(at.x) > m.width-4 || int(at.y) > m.height-4 {
			continue
		}
		if moves := m.approach(m.me, cell(c)); moves < least {
			best, least = cell(c), moves
		}
	}
	return best
}

type player interface{ Move(arena.View) arena.Turn }

func restyled(s style, change func(*style)) func(uint64) player {
	change(&s)
	return func(seed uint64) player { return &Bot{style: s, seed: seed} }
}

// charger runs at the opponent with no thought of getting home.
type charger struct{ Bot }

func (c *charger) Move(v arena.View) arena.Turn {
	return append(chase(c.catchUp(v)), arena.Straight)[0]
}

var sparringPartners = map[string]func(seed uint64) player{
	"boxer":   func(seed uint64) player { return newBoxer(3, seed) },
	"timid":   func(seed uint64) player { return newBoxer(6, seed) },
	"charger": func(seed uint64) player { return &charger{Bot{seed: seed}} },
	"greedy":  restyled(rival, func(s *style) { s.fearsSiege, s.meleeTurns = false, 1 }),
	"hunter":  newHunter,
	"camper":  newCamper,
	"shadow":  newShadow,
	"brawler": restyled(rival, func(s *style) { s.skirmishPlies, s.clinging = 4, 1 }),

	// These share no code with the house bots.
	"prowler": newEntrant(3, prowl),
	"lurker":  newEntrant(0, lurk),
	"jailer":  newEntrant(1, pen),
	"farmer":  newEntrant(1, farm),
}

// newNovice stands in for someone's first game: small rectangles and some
// dithering, with no eye on the opponent and no wish to attack it.
func newNovice(seed uint64) player {
	var side int
	var hand arena.Turn
	return &sparrer{Bot{style: style{harmless: true}, seed: seed}, func(m *mind, _ int) []arena.Turn {
		laid := len(m.self().band)
		switch {
		case laid == 0 && m.rng.IntN(3) == 0:
			return ranked(m, func(c cell) int { return m.homeward(m.me, c) })
		case laid == 0:
			side, hand = 2+m.rng.IntN(4), turns[1+m.rng.IntN(2)]
			target := nearestForeign(m)
			return ranked(m, func(c cell) int { return m.distance(c, target) })
		case laid >= 2*side:
			return prefer(m, noTurn)
		case laid == side:
			return prefer(m, hand)
		default:
			return prefer(m, arena.Straight)
		}
	}}
}

// prefer ranks the turn first, and then the ways home.
func prefer(m *mind, turn arena.Turn) []arena.Turn {
	return ranked(m, func(c cell) int {
		if turn != noTurn && c == m.ahead(m.me, turn) {
			return -1
		}
		return m.homeward(m.me, c)
	})
}
