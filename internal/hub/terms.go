package hub

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/game"
)

// Speed is how a match is timed.
type Speed string

// The speeds.
const (
	Slow       Speed = "slow"
	Normal     Speed = "normal"
	Fast       Speed = "fast"
	TurnByTurn Speed = "turns" // each waits for the other, on a thinking clock
)

var turnsPerSecond = map[Speed]int{Slow: 5, Normal: 8, Fast: 12, TurnByTurn: 0}

// Tick returns the length of a turn, or zero for TurnByTurn.
func (s Speed) Tick() time.Duration {
	if turnsPerSecond[s] == 0 {
		return 0
	}
	return time.Second / time.Duration(turnsPerSecond[s])
}

// BoardSize names a board and the turn limit that suits it.
type BoardSize string

// The boards.
const (
	StandardBoard   BoardSize = "standard"
	LargeBoard      BoardSize = "large"
	TournamentBoard BoardSize = "tournament"
)

var boardShapes = map[BoardSize]arena.Options{
	StandardBoard:   {K: 19, H: 21, MaxTurn: 600},
	LargeBoard:      {K: 29, H: 33, MaxTurn: 1000},
	TournamentBoard: arena.Tournament.Defaults(),
}

// String returns the size in cells, like "38x21".
func (b BoardSize) String() string {
	return fmt.Sprintf("%dx%d", 2*boardShapes[b].K, boardShapes[b].H)
}

// ShortRace is the number of floors in a race that does not go all the way down.
const ShortRace = 3

// Terms are what a challenger chooses. A zero field means its default.
type Terms struct {
	Speed    Speed     `json:"speed"`
	Board    BoardSize `json:"board"`
	Games    int       `json:"games"` // best of 1, 3 or 5
	HomeRule bool      `json:"home_rule"`
	Casual   bool      `json:"casual"`

	// RaceFloors, if ShortRace or game.MaxDepth, makes the challenge a race
	// through the dungeon, to which the other terms do not apply.
	RaceFloors int `json:"-"`
}

// DefaultTerms returns what the zero Terms mean.
func DefaultTerms() Terms { return Terms{Speed: Normal, Board: StandardBoard, Games: 3} }

// complete fills in the defaults, and refuses what is not on offer.
func (t Terms) complete() (Terms, error) {
	usual := DefaultTerms()
	t.Speed, t.Board, t.Games = cmp.Or(t.Speed, usual.Speed), cmp.Or(t.Board, usual.Board), cmp.Or(t.Games, usual.Games)
	_, knownSpeed := turnsPerSecond[t.Speed]
	_, knownBoard := boardShapes[t.Board]
	switch {
	case !knownSpeed:
		return t, fmt.Errorf("the speed must be slow, normal, fast or turns, not %.20q", string(t.Speed))
	case !knownBoard:
		return t, fmt.Errorf("the board must be standard, large or tournament, not %.20q", string(t.Board))
	case t.Games != 1 && t.Games != 3 && t.Games != 5:
		return t, fmt.Errorf("a match is the best of 1, 3 or 5 games, not %d", t.Games)
	case t.RaceFloors != 0 && t.RaceFloors != ShortRace && t.RaceFloors != game.MaxDepth:
		return t, fmt.Errorf("a race is over %d or %d floors, not %d", ShortRace, game.MaxDepth, t.RaceFloors)
	}
	return t, nil
}

// String sums up the terms, leaving out a usual speed or board.
func (t Terms) String() string {
	if t.RaceFloors != 0 {
		return fmt.Sprintf("a race down %d floors", t.RaceFloors)
	}
	parts := []string{"rated", fmt.Sprintf("best of %d", t.Games)}
	if t.Casual {
		parts[0] = "casual"
	}
	if t.Games == 1 {
		parts[1] = "one game"
	}
	if t.Speed == TurnByTurn {
		parts = append(parts, "turn by turn")
	} else if t.Speed != Normal {
		parts = append(parts, string(t.Speed))
	}
	if t.Board != StandardBoard {
		parts = append(parts, t.Board.String())
	}
	if t.HomeRule {
		parts = append(parts, "home rule")
	}
	return strings.Join(parts, ", ")
}

// newBoard starts a game on complete terms. The home rule on the tournament
// board is the tournament's rule set, and so has its random starts too.
func (t Terms) newBoard() *arena.Board {
	shape, starts := boardShapes[t.Board], arena.Classic
	if t.HomeRule && t.Board == TournamentBoard {
		starts = arena.Tournament
	}
	setup, _ := arena.NewSetup(starts, shape.K, shape.H, shape.MaxTurn, rand.Uint64()) // every shape is valid
	if t.HomeRule {
		setup.Rules = arena.Tournament
	}
	board, _ := arena.NewBoard(setup)
	return board
}
