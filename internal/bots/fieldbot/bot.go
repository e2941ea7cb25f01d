// Package fieldbot has the house's players of the field. They are company and not
// champions: each sees about as far as a person does, has lapses, and thinks for microseconds.
package fieldbot

import (
	"math/rand/v2"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/arena/field"
)

// Style is a bot's strength and temper.
type Style struct {
	Name string

	reach     int     // the longest side of a loop
	ideas     int     // loops that it compares before setting out
	alertness float64 // the chance that it looks round, at each step
	margin    int     // steps that it keeps in hand over a head that could cut it
	pounce    int     // how far it goes for another's band
}

// Styles are the house bots, the weakest first.
var Styles = [...]Style{
	{Name: "rat", reach: 3, ideas: 1, alertness: 0.05, margin: -2},
	{Name: "ghoul", reach: 11, ideas: 2, alertness: 0.15, margin: 0, pounce: 3},
	{Name: "wraith", reach: 7, ideas: 4, alertness: 0.4, margin: 1, pounce: 7},
	{Name: "warden", reach: 10, ideas: 8, alertness: 0.6, margin: 2, pounce: 5},
}

// Bot steers one seat. It is not safe for concurrent use.
type Bot struct {
	style  Style
	seat   field.Seat
	random *rand.Rand
	paths  paths

	board *field.Board
	me    field.Player
	band  []arena.Point
	plan  []arena.Direction // the rest of a loop; after it, the shortest way home
	chase int               // steps for which it stays alert, having seen prey
}

// New returns a bot for a seat. The same random numbers give the same play.
func New(style Style, seat field.Seat, random *rand.Rand) *Bot {
	return &Bot{style: style, seat: seat, random: random}
}

// Way returns where to go next. Call it before each step while the seat is playing.
func (b *Bot) Way(board *field.Board) arena.Direction {
	b.board, b.me = board, board.Player(b.seat)
	switch {
	case b.me.Rest > 0:
		b.band, b.plan = b.band[:0], nil
		return b.me.Head.Direction
	case b.me.Band > 0:
		b.band = append(b.band, b.me.Head.Point())
	case len(b.band) > 0:
		b.band, b.plan = b.band[:0], nil
	}
	wanted := b.choose()
	best, bestRisk := wanted, b.risk(wanted)
	for _, turn := range turns {
		if bestRisk == 0 {
			break
		}
		way := b.me.Head.Direction.Turned(turn)
		if risk := b.risk(way); risk < bestRisk {
			best, bestRisk, b.plan = way, risk, nil
		}
	}
	return best
}

var turns = [...]arena.Turn{arena.Straight, arena.Left, arena.Right}

func (b *Bot) choose() arena.Direction {
	if b.chase--; b.chase > 0 || b.random.Float64() < b.style.alertness {
		if way, found := b.prey(); found {
			b.plan, b.chase = nil, 2
			return way
		}
		if b.isThreatened() {
			b.plan = nil
		}
	}
	if len(b.plan) == 0 && b.isHome(b.me.Head.Point()) {
		b.plan = b.bestLoop()
	}
	if len(b.plan) > 0 {
		way := b.plan[0]
		b.plan = b.plan[1:]
		return way
	}
	goal := b.isHome
	if b.isHome(b.me.Head.Point()) {
		goal = func(p arena.Point) bool { return !b.isHome(p) }
	}
	way, _ := b.route(b.me.Head, anyDistance, goal)
	return way
}

func (b *Bot) isHome(p arena.Point) bool { return b.board.Owner(p) == b.seat }

// rivals yields the other heads.
func (b *Bot) rivals(yield func(arena.Point) bool) {
	for seat := field.Seat(1); seat <= field.Seats; seat++ {
		if p := b.board.Player(seat); p.Playing && seat != b.seat && !yield(p.Head.Point()) {
			return
		}
	}
}

// prey returns the way to another's band, if one is within a pounce.
func (b *Bot) prey() (arena.Direction, bool) {
	way, steps := b.route(b.me.Head, b.style.pounce, func(p arena.Point) bool { return b.board.Band(p) != field.Nobody })
	return way, steps > 0 && (steps <= 2 || !b.isThreatened())
}

// isThreatened reports whether another head is about as near to the band as home is.
func (b *Bot) isThreatened() bool {
	if len(b.band) == 0 {
		return false
	}
	_, home := b.route(b.me.Head, anyDistance, b.isHome)
	for rival := range b.rivals {
		for _, cell := range b.band {
			if distance(rival, cell) <= home+b.style.margin {
				return true
			}
		}
	}
	return false
}

// risk grades a step, from 0 for one that is safe.
func (b *Bot) risk(way arena.Direction) int {
	const crowded, trapped, fatal = 1, 2, 3
	turn, possible := b.me.Head.Direction.TurnTo(way)
	next := b.me.Head.Moved(turn)
	if !possible || !b.isOpen(next.Point()) {
		return fatal
	}
	if b.isHome(next.Point()) {
		return 0
	}
	if _, steps := b.route(next, anyDistance, b.isHome); steps == 0 {
		return trapped
	}
	for rival := range b.rivals {
		if distance(rival, next.Point()) == 1 && b.board.Band(next.Point()) == field.Nobody {
			return crowded
		}
	}
	return 0
}

func (b *Bot) isOpen(p arena.Point) bool { return b.board.Contains(p) && b.board.Band(p) != b.seat }

func distance(a, b arena.Point) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }
