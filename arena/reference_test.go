package arena_test

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/dev/testenv"
)

// reference is a match played through the contest's own engine, with the
// outcome that it gave.
type reference struct {
	arena.Setup
	ID            string
	Moves         string
	Winner, Mover *int
	Reason        arena.Reason
	Scores        *[2]int
	Areas         [][3]int
	Fields, Bands []string

	line  []byte
	moves []arena.Turn
}

func references(tb testing.TB) []reference {
	tb.Helper()
	data, err := os.ReadFile(testenv.SharedFile(tb, "paper-band/matches.jsonl"))
	if err != nil {
		tb.Fatal(err)
	}
	var all []reference
	for line := range bytes.Lines(data) {
		ref := reference{line: line}
		if err := json.Unmarshal(line, &ref); err != nil {
			tb.Fatal(err)
		}
		if ref.moves, err = arena.ParseMoves(ref.Moves); err != nil {
			tb.Fatal(err)
		}
		all = append(all, ref)
	}
	if len(all) == 0 {
		tb.Fatal("no reference matches")
	}
	return all
}

func newBoard(tb testing.TB, setup arena.Setup) *arena.Board {
	tb.Helper()
	board, err := arena.NewBoard(setup)
	if err != nil {
		tb.Fatal(err)
	}
	return board
}

func areas(v arena.View) [2]int { return [2]int{v.Area(arena.Player1), v.Area(arena.Player2)} }

// rows draws a layer of the board, such as v.Field, with a string for each row.
func rows(v arena.View, layer func(arena.Point) arena.Player) []string {
	width, height := v.Size()
	drawn := make([]string, height)
	for y := range drawn {
		row := make([]byte, width)
		for x := range row {
			row[x] = ".12"[layer(arena.Point{X: x, Y: y})]
		}
		drawn[y] = string(row)
	}
	return drawn
}

func TestReferenceMatchesPassThroughTheSamePositions(t *testing.T) {
	for _, ref := range references(t) {
		board := newBoard(t, ref.Setup)
		var changes [][3]int
		for i, turn := range ref.moves[:len(ref.moves)-1] {
			before := areas(board.View)
			board.Move(turn)
			if after := areas(board.View); after != before {
				changes = append(changes, [3]int{i + 1, after[0], after[1]})
			}
		}
		if !slices.Equal(changes, ref.Areas) {
			t.Errorf("%s: areas changed as %v, want %v", ref.ID, changes, ref.Areas)
		}
		if got := rows(board.View, board.Field); ref.Fields != nil && !slices.Equal(got, ref.Fields) {
			t.Errorf("%s: fields are %q, want %q", ref.ID, got, ref.Fields)
		}
		if got := rows(board.View, board.Band); ref.Bands != nil && !slices.Equal(got, ref.Bands) {
			t.Errorf("%s: bands are %q, want %q", ref.ID, got, ref.Bands)
		}
	}
}

func TestReferenceMatchesEndAlike(t *testing.T) {
	for _, ref := range references(t) {
		record, err := arena.ParseRecord(ref.line)
		if err != nil {
			t.Errorf("%s: %v", ref.ID, err)
			continue
		}
		got := record.Result.Tuple()
		want := [3]any{nil, int(ref.Reason), got[2]}
		if ref.Winner != nil {
			want[0] = *ref.Winner
		}
		if ref.Scores != nil {
			want[2] = *ref.Scores
		}
		if ref.Mover != nil {
			want[2] = *ref.Mover
		}
		if got != want {
			t.Errorf("%s: result is %v, want %v", ref.ID, got, want)
		}
	}
}

// BenchmarkContestMatches plays the matches between contest entries, each on a
// new board.
func BenchmarkContestMatches(b *testing.B) {
	matches := slices.DeleteFunc(references(b), func(ref reference) bool { return !strings.HasPrefix(ref.ID, "t") })
	moves := 0
	for b.Loop() {
		for _, ref := range matches {
			board := newBoard(b, ref.Setup)
			for _, turn := range ref.moves {
				board.Move(turn)
			}
			moves += board.MoveCount()
		}
	}
	b.ReportMetric(float64(moves)/b.Elapsed().Seconds(), "moves/s")
}
