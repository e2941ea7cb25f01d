package contest

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/arena"
)

func TestSeriesSwapSidesOnTheSameStartsInOrder(t *testing.T) {
	field, _, err := ParseField([]string{"rat", "ghoul", "rat"})
	if err != nil {
		t.Fatal(err)
	}
	var reported []Game
	games, err := Contest{
		Field: field, Games: 4, Jobs: 5,
		Options: arena.Options{Rules: arena.Tournament, MaxTurn: 20, Seed: 9},
		OnGame: func(game Game) error {
			if game.Sides[0]+game.Sides[1] == 1 {
				reported = append(reported, game)
			}
			return nil
		},
	}.Play(t.Context())
	if err != nil || len(games) != 12 || len(reported) != 4 {
		t.Fatalf("got %d games, %d reported of the first pair, %v", len(games), len(reported), err)
	}
	for i, game := range games {
		if first := games[i%4/2*2]; game.Record.Setup != first.Record.Setup {
			t.Errorf("game %d starts at %v, want %v", i, game.Record.Setup.Starts, first.Record.Setup.Starts)
		}
		if swapped := game.Sides[0] > game.Sides[1]; swapped != (i%2 == 1) {
			t.Errorf("game %d has sides %v", i, game.Sides)
		}
		if i < 4 && !reflect.DeepEqual(reported[i].Record.Moves, game.Record.Moves) {
			t.Errorf("game %d was reported out of order", i)
		}
	}
	if games[0].Record.Setup == games[2].Record.Setup {
		t.Error("the third game has the starts of the first")
	}
}

func TestCrossTable(t *testing.T) {
	game := func(one, two int, winner arena.Player, reason arena.Reason) Game {
		return Game{Sides: [2]int{one, two}, Record: arena.Record{Result: arena.Result{Winner: winner, Reason: reason}}}
	}
	got := CrossTable(Tally([]Entry{{Name: "ada"}, {Name: "学生"}}, []Game{
		game(0, 1, arena.Player2, arena.BandCut),
		game(1, 0, arena.Player1, arena.Failed),
		game(0, 1, arena.Player1, arena.BandCut),
		game(1, 0, arena.Nobody, arena.TurnLimit),
	}))
	const want = `Wins of each row against each column

   player  points  won  drawn  lost  |  1  2
1  学生       2.5    2      1     1  |  -  2
2  ada        1.5    1      1     2  |  1  -

Games won-lost, by how they ended

   player  band  side  head-on  home  area  wall  error  time
1  学生     1-1     .        .     .     .     .    1-0     .
2  ada      1-1     .        .     .     .     .    0-1     .
`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestPictureShrinksToFitAndKeepsTheHeads(t *testing.T) {
	setup, _ := arena.Tournament.Defaults().Setup()
	board, _ := arena.NewBoard(setup)
	lines := strings.Split(strings.TrimSpace(Picture(board.View, [2]string{"a", "b"}, 80, 23)), "\n")
	cells := strings.Join(lines[:len(lines)-2], "")
	if len(lines) > 23 || len(lines[0]) > 80 || strings.Count(cells, "1") != 1 || strings.Count(cells, "2") != 1 {
		t.Errorf("got\n%s", strings.Join(lines, "\n"))
	}
}

func TestAnInterruptedContestKeepsItsFinishedGames(t *testing.T) {
	field, _, err := ParseField([]string{"rat", "rat", "rat"})
	if err != nil {
		t.Fatal(err)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	games, err := Contest{Field: field, Games: 5, Jobs: 1, OnGame: func(Game) error { interrupt(); return nil }}.Play(ctx)
	if !errors.Is(err, context.Canceled) || len(games) != 1 || games[0].Sides != [2]int{0, 1} {
		t.Errorf("got %v, with the games %+v", err, games)
	}
}
