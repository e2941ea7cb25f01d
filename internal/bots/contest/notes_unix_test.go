//go:build unix

package contest

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/dev/testenv"
)

// noted plays one game between an entry and rat, and returns its whole record.
func noted(t *testing.T, entry string, maxTurn int) (record arena.Record) {
	t.Helper()
	field, _, err := ParseField([]string{entry, "rat"})
	if err != nil {
		t.Fatal(err)
	}
	var followed []arena.Note
	if _, err := (Contest{
		Field: field, Games: 1, Jobs: 1, Notes: true,
		Options:  arena.Options{MaxTurn: maxTurn, MaxTime: time.Minute},
		Python:   testenv.Program(t, "python3"),
		OnMoment: func(m Moment) { followed = append(followed, m.Notes...) },
		OnGame:   func(game Game) error { record = game.Record; return nil },
	}).Play(t.Context()); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(followed, record.Notes) {
		t.Errorf("a follower got the notes %+v, and the record %+v", followed, record.Notes)
	}
	return record
}

func TestNotesKeepWhatWasSaidAtEachMove(t *testing.T) {
	record := noted(t, "testdata/talker.py", 9)
	var got []string
	for _, note := range record.Notes {
		got = append(got, fmt.Sprintf("%d %d %q %q", note.Move, note.Player, note.Printed, note.Trace[max(len(note.Trace)-1, 0):]))
	}
	want := []string{
		`0 1 ["loading"] []`,
		`1 1 ["�[2Jraw" "move 1"] []`,
		`3 1 ["�[2Jraw" "move 3"] []`,
		`5 1 ["�[2Jraw" "move 5"] ["ValueError: no more"]`,
		`5 1 ["goodbye"] []`,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
	if len(record.Thinking) != 4 || record.TimeUsed[0] <= record.Thinking[0]+record.Thinking[2] {
		t.Errorf("%v in all, and %v by move: want the failed move in the total", record.TimeUsed, record.Thinking)
	}
}

func TestACommandsLinesStayWithTheirMoves(t *testing.T) {
	record := noted(t, `exec:echo '{"protocol":1}'; read start; n=0; while read move && [ $n -lt 40 ]; do n=$((n+1));
		echo $n >&2; echo '{"seq":'$n',"turn":"r"}'; done; echo last words >&2`, 50)
	if len(record.Notes) != len(record.Moves)/2+1 {
		t.Fatalf("%d notes of %d moves", len(record.Notes), len(record.Moves))
	}
	for i, note := range record.Notes {
		want := fmt.Sprint(i + 1)
		if i == len(record.Notes)-1 {
			want = "last words"
		}
		if note.Move != 2*i+1 || !slices.Equal(note.Printed, []string{want}) {
			t.Errorf("note %d is %+v", i, note)
		}
	}
}

func TestNotesAreBoundedAndLeaveTheRecordReadable(t *testing.T) {
	for _, chatter := range []string{"<", "\x00", "\n", strings.Repeat("<", 9000), strings.Repeat("学", 9000)} {
		var book notebook
		record := arena.Record{Thinking: slices.Repeat([]time.Duration{time.Second}, arena.MaxTurns), Moves: make([]arena.Turn, arena.MaxTurns)}
		for range 25_000 { // by when even one byte a move has spent the allowance
			fmt.Fprint(&book, chatter)
			if note, said := book.take(); said {
				note.Move = 2 * arena.MaxTurns
				record.Notes = append(record.Notes, note)
			}
		}
		first, last := record.Notes[0], record.Notes[len(record.Notes)-1]
		if first.Cut != (len(chatter) > notePrintedBytes) || !last.Cut || len(first.Printed[0]) > notePrintedBytes {
			t.Errorf("%.9q: the first note keeps %d bytes, and cuts are %v and %v", chatter, len(first.Printed[0]), first.Cut, last.Cut)
		}
		book.failed("why")
		if note, _ := book.take(); len(note.Trace) != 1 {
			t.Errorf("%.9q: the traceback is lost", chatter)
		}
		var half bytes.Buffer
		if err := record.WriteAnnotated(&half); err != nil || half.Len() > arena.MaxRecordSize/2 {
			t.Errorf("%.9q: one player's half of a record takes %d bytes, %v", chatter, half.Len(), err)
		}
	}
}
