package matches

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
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
		return t, i18n.Error("hub.terms.bad_speed", "Given", fmt.Sprintf("%.20q", string(t.Speed)))
	case !knownBoard:
		return t, i18n.Error("hub.terms.bad_board", "Given", fmt.Sprintf("%.20q", string(t.Board)))
	case t.Games != 1 && t.Games != 3 && t.Games != 5:
		return t, i18n.Error("hub.terms.bad_games", "Given", strconv.Itoa(t.Games))
	case t.RaceFloors != 0 && t.RaceFloors != ShortRace && t.RaceFloors != game.MaxDepth:
		return t, i18n.Error("hub.terms.bad_floors", "Short", ShortRace, "Long", game.MaxDepth, "Given", strconv.Itoa(t.RaceFloors))
	}
	return t, nil
}

// Summary sums up the terms, leaving out a usual speed or board.
func (t Terms) Summary() i18n.Message {
	if t.RaceFloors != 0 {
		return i18n.M("hub.terms.race", "N", t.RaceFloors)
	}
	summary := i18n.M("hub.terms.rated", "N", t.Games)
	if t.Casual {
		summary = i18n.M("hub.terms.casual", "N", t.Games)
	}
	add := func(term any) { summary = i18n.M("hub.terms.list", "Terms", summary, "Next", term) }
	if t.Speed != Normal {
		add("hub.terms.speed." + i18n.Key(t.Speed))
	}
	if t.Board != StandardBoard {
		add(t.Board.String())
	}
	if t.HomeRule {
		add(i18n.M("hub.terms.home_rule"))
	}
	return summary
}

// String is Summary in English.
func (t Terms) String() string { return t.Summary().String() }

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
