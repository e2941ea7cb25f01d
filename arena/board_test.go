package arena_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/arena"
)

func head(x, y int, d arena.Direction) arena.Head { return arena.Head{X: x, Y: y, Direction: d} }

// alternate deals out the moves of player 1 and player 2.
func alternate(t *testing.T, first, second string) []arena.Turn {
	t.Helper()
	var letters []byte
	for i := range len(first) + len(second) {
		letters = append(letters, [2]string{first, second}[i%2][i/2])
	}
	moves, err := arena.ParseMoves(string(letters))
	if err != nil {
		t.Fatal(err)
	}
	return moves
}

// play returns a 10x7 board after the moves, none of which may come after the end.
func play(t *testing.T, rules arena.Rules, maxTurn int, starts [2]arena.Head, first, second string) *arena.Board {
	t.Helper()
	board := newBoard(t, arena.Setup{Rules: rules, K: 5, H: 7, MaxTurn: maxTurn, Starts: starts})
	for i, turn := range alternate(t, first, second) {
		if board.Over() {
			t.Fatalf("over after %d moves", i)
		}
		board.Move(turn)
	}
	return board
}

func toJSON(t *testing.T, v any) string {
	t.Helper()
	data, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestEndings(t *testing.T) {
	const (
		classic, home            = arena.Classic, arena.Tournament
		east, south, west, north = arena.East, arena.South, arena.West, arena.North
	)
	for _, tc := range []struct {
		name          string
		rules         arena.Rules
		one, two      arena.Head
		first, second string
		want          string
	}{
		{"wall", classic, head(2, 3, north), head(7, 3, north), "SSSS", "RRR", `[1,0,null]`},
		{"own band", classic, head(2, 3, east), head(7, 3, north), "SSSLLL", "RRRRR", `[1,1,0]`},
		{"the other's band", classic, head(2, 3, east), head(4, 6, north), "SSS", "SSS", `[1,1,1]`},
		{"a band on the mover's own ground", classic, head(2, 3, south), head(5, 2, west), "SLLS", "SSS", `[0,1,0]`},
		{"side hit by player 1", classic, head(1, 3, east), head(4, 5, north), "SSS", "SS", `[0,2,2]`},
		{"side hit by player 2", classic, head(1, 3, east), head(4, 6, north), "SSS", "SSS", `[1,2,1]`},
		{"side hit on free ground, home rule", home, head(1, 3, east), head(4, 5, north), "SSS", "SS", `[0,2,2]`},
		{"head-on, equal", classic, head(2, 3, east), head(7, 3, west), "SSS", "SS", `[null,3,[9,9]]`},
		{"head-on, the mover smaller", classic, head(0, 3, east), head(5, 3, west), "SSS", "SS", `[1,3,[6,9]]`},
		{"from behind", classic, head(2, 3, east), head(3, 3, east), "S", "", `[1,3,[3,9]]`},
		{"contact in the other's home", home, head(2, 3, east), head(7, 3, north), "SSSSS", "RRRR", `[1,4,false]`},
		{"the same without the home rule", classic, head(2, 3, east), head(7, 3, north), "SSSSS", "RRRR", `[0,2,2]`},
		{"contact in the mover's home", home, head(2, 3, north), head(7, 3, west), "RRRRR", "SSSS", `[0,4,true]`},
		{"turn limit, equal", classic, head(2, 3, north), head(7, 3, north), "RRRRRR", "RRRRRR", `[null,-3,[9,9]]`},
		{"turn limit, the last move captures", classic, head(2, 3, north), head(7, 3, north), "RRRRRR", "RLSLSL", `[1,-3,[9,12]]`},
	} {
		t.Run(tc.name, func(t *testing.T) {
			result, over := play(t, tc.rules, 6, [2]arena.Head{tc.one, tc.two}, tc.first, tc.second).Result()
			if got := toJSON(t, result); !over || got != tc.want {
				t.Errorf("over = %v with %s, want %s", over, got, tc.want)
			}
		})
	}
}

func TestCaptures(t *testing.T) {
	for _, tc := range []struct {
		name          string
		one, two      arena.Head
		first, second string
		fields        string
	}{
		{
			"homes are cut at the edge", head(0, 0, arena.East), head(9, 3, arena.West), "", "",
			"11........ 11........ ........22 ........22 ........22 .......... ..........",
		},
		{
			"a loop takes its band and its inside", head(1, 1, arena.East), head(8, 5, arena.North), "SSSRSSRSSRS", "RRRRRRRRRR",
			"111....... 11111..... 11111..... .1111..... .1111..222 .......222 .......222",
		},
		{
			"what touches the edge stays free", head(1, 3, arena.East), head(8, 5, arena.North), "SSSLSSLLSRS", "RRRRRRRRRR",
			"...11..... ...11..... 11111..... 11111..... 111....222 .......222 .......222",
		},
		{
			"territory is taken from under a head, and the whole of it", head(0, 3, arena.North), head(3, 3, arena.North),
			"SSRSSSSRSSSRSSSSR", "RRRRRRRRRRRRRRRR",
			".......... 111111.... 111111.... 111111.... 111111.... 111111.... ..........",
		},
	} {
		t.Run(tc.name, func(t *testing.T) {
			board := play(t, arena.Classic, 50, [2]arena.Head{tc.one, tc.two}, tc.first, tc.second)
			if got := rows(board.View, board.Field); !slices.Equal(got, strings.Fields(tc.fields)) {
				t.Errorf("fields:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.ReplaceAll(tc.fields, " ", "\n"))
			}
			if board.Over() || board.BandLength(arena.Player1) > 0 {
				t.Errorf("over = %v, band = %v; want play going on with the band home", board.Over(), board.BandCells(arena.Player1))
			}
		})
	}
}

func TestAnEnclosedBandStaysWhereItIs(t *testing.T) {
	board := newBoard(t, arena.Setup{K: 7, H: 9, MaxTurn: 50, Starts: [2]arena.Head{head(0, 4, arena.North), head(4, 4, arena.North)}})
	for _, turn := range alternate(t, "SSSRSSSSSSRSSSSSRSSSSSSRS", "RRRRRRRRRRRRRRRRRRRRRSRS") {
		board.Move(turn)
	}
	band := board.BandCells(arena.Player2)
	if board.Over() || board.Area(arena.Player2) != 0 || len(band) != 3 {
		t.Fatalf("over = %v, area %d, band %v; want a homeless player 2 with its band", board.Over(), board.Area(arena.Player2), band)
	}
	if board.Band(band[0]) != arena.Player2 || board.Field(band[0]) != arena.Player1 {
		t.Errorf("%v should be player 2's band on player 1's ground", band[0])
	}
}

func TestAFinishedBoardDoesNotChange(t *testing.T) {
	board := play(t, arena.Classic, 50, [2]arena.Head{head(0, 0, arena.North), head(7, 3, arena.North)}, "L", "")
	before := toJSON(t, []any{board.Record("", ""), arena.Stat{View: board.View}.Frame()})
	board.Move(arena.Left)
	board.Fail(arena.Player2, "late")
	board.TimeOut(arena.Player2)
	if after := toJSON(t, []any{board.Record("", ""), arena.Stat{View: board.View}.Frame()}); after != before {
		t.Errorf("changed from %s to %s", before, after)
	}
	if got, want := board.Head(arena.Player1), head(0, 0, arena.West); got != want {
		t.Errorf("head is %v, want it facing the wall at %v", got, want)
	}
}

func TestTurnTo(t *testing.T) {
	for from := range arena.Direction(4) {
		for want := range arena.Direction(4) {
			turn, ok := from.TurnTo(want)
			if ok != (want != from.Reverse()) || ok && from.Turned(turn) != want || !ok && turn != arena.Straight {
				t.Errorf("%d.TurnTo(%d) = %v, %v", from, want, turn, ok)
			}
		}
	}
}
