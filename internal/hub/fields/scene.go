package fields

import (
	"cmp"
	"slices"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/arena/field"
	"github.com/ashen-depths/ashen-ssh/store"
)

// Tick is the time between two steps.
const Tick = time.Second / 8

// The board, and lengths of time in ticks.
const (
	width, height = 60, 48

	roundTicks  = int(4 * time.Minute / Tick)
	podiumTicks = int(8 * time.Second / Tick)
	outTicks    = 13 // from a fall to the new home
	restTicks   = 10 // and from there to the first step
	benchTicks  = int(20 * time.Second / Tick)
	// companyTicks is how long two people must be in a round together, for it to be ranked.
	companyTicks = int(30 * time.Second / Tick)
)

// maxNews is how many falls a scene remembers.
const maxNews = 8

// Scene is a round at one tick, live or replayed. One that has been handed out never changes.
type Scene struct {
	Board *field.Board
	Tick  int // steps played
	Ticks int // in the whole round
	Seats [field.Seats + 1]Occupant
	News  []News // the latest last
}

// Occupant is who has a seat, whether or not they have a head at the moment.
type Occupant struct {
	Named // with no Name for a free seat
	Cuts  int
	Fell  News // their latest fall, if its Cause is set

	Gain, GainTick int // the cells that their latest capture added, and when

	player int // among the round's players
}

// News is a fall.
type News struct {
	field.Fall
	Tick        int
	Seat        field.Seat
	Held        store.Share // until then
	Who, ByWhom Named
}

// Named is enough of a player to word their name.
type Named struct {
	Name  string
	House bool
}

// Share returns a seat's part of the board.
func (s *Scene) Share(seat field.Seat) store.Share {
	return s.shareOf(s.Board.Player(seat).Area)
}

func (s *Scene) shareOf(area int) store.Share {
	columns, rows := s.Board.Size()
	return store.Share(10_000 * area / (columns * rows))
}

// Left returns the time until the bell.
func (s *Scene) Left() time.Duration { return time.Duration(s.Ticks-s.Tick) * Tick }

// Standings returns the seats that are taken, the largest territory first, and then by cuts.
func (s *Scene) Standings() []field.Seat {
	seats := make([]field.Seat, 0, field.Seats)
	for seat, occupant := range s.Seats {
		if occupant.Name != "" {
			seats = append(seats, field.Seat(seat))
		}
	}
	slices.SortStableFunc(seats, func(a, b field.Seat) int {
		return cmp.Or(s.Board.Player(b).Area-s.Board.Player(a).Area, s.Seats[b].Cuts-s.Seats[a].Cuts)
	})
	return seats
}

// Rank returns a seat's place, from 1. Equal territories share one.
func (s *Scene) Rank(seat field.Seat) int {
	rank := 1
	for other := range s.Seats {
		if s.Board.Player(field.Seat(other)).Area > s.Board.Player(seat).Area {
			rank++
		}
	}
	return rank
}

// A game is a scene that is being played. The field and a replay both drive one, so they cannot disagree.
type game struct {
	Scene
	players []store.RoundPlayer
}

func (g *game) apply(e event) {
	switch e.Kind {
	case sits:
		player := g.players[e.Player]
		g.Seats[e.Seat] = Occupant{Named: Named{player.Name, player.House}, Cuts: player.Cuts, player: e.Player}
	case enters:
		g.Board.Enter(e.Seat, e.Head, e.Rest)
	case leaves:
		g.Board.Leave(e.Seat)
		g.Seats[e.Seat] = Occupant{}
	}
}

func (g *game) step(ways [field.Seats + 1]arena.Direction) {
	var areas [field.Seats + 1]int
	for seat := range areas {
		areas[seat] = g.Board.Player(field.Seat(seat)).Area
	}
	g.Tick++
	for i, fall := range g.Board.Step(ways) {
		seat, occupant := field.Seat(i), &g.Seats[i]
		if gain := g.Board.Player(seat).Area - areas[seat]; gain > 0 {
			occupant.Gain, occupant.GainTick = gain, g.Tick
		}
		if fall.Cause == 0 {
			continue
		}
		culprit := &g.Seats[fall.By]
		occupant.Fell = News{fall, g.Tick, seat, g.shareOf(areas[seat]), occupant.Named, culprit.Named}
		g.News = append(slices.Clip(g.News[max(0, len(g.News)+1-maxNews):]), occupant.Fell)
		if culprit.Name != "" {
			culprit.Cuts++
			g.players[culprit.player].Cuts++
		}
	}
}

func (g *game) snapshot() *Scene {
	scene := g.Scene
	scene.Board = g.Board.Clone()
	return &scene
}
