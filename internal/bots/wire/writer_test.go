package wire

import (
	"bytes"
	"encoding/json"
	"io"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
)

func TestMessagesAreAsDocumented(t *testing.T) {
	setup, _ := arena.NewSetup(arena.Classic, 3, 3, 5, 0)
	var out strings.Builder
	w := NewWriter(&out, Hello{})
	if err := w.Start(Game{Names: [2]string{"a", "b"}, Me: arena.Player2, Setup: setup, MaxTime: 5 * time.Second}); err != nil {
		t.Fatal(err)
	}
	now := Progress{Moves: []arena.Turn{arena.Right}, TimeLeft: [2]time.Duration{4500 * time.Millisecond, 5 * time.Second}}
	w.Move(now)
	w.End(now, arena.Result{Winner: arena.Player1, Reason: arena.OutOfTime})
	if err := w.Flush(); err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(out.String(), "\n")
	for i, want := range []string{
		`{"type":"start","protocol":1,"names":["a","b"],"rules":"classic","max_turn":5,"max_time":5,"size":[6,3],"moves":0,`,
		`{"type":"move","seq":1,"size":[6,3],"moves":1,"turnleft":[4,5],"timeleft":[4.5,5],` +
			`"players":[{"id":1,"x":2,"y":1,"direction":0},{"id":2,"x":4,"y":1,"direction":3}],` +
			`"me":{"id":2,"x":4,"y":1,"direction":3},"enemy":{"id":1,"x":2,"y":1,"direction":0},` +
			`"fields":[[1,1,1],[1,1,1],[1,1,1],[2,2,2],[2,2,2],[2,2,2]],"bands":[[null,null,null],`,
		`{"type":"end","result":[0,-2,null],"size":[6,3],"moves":1,"turnleft":[4,5],"timeleft":[4.5,5],`,
	} {
		if !strings.HasPrefix(lines[i], want) {
			t.Errorf("line %d is\n%s\nwant it to begin\n%s", i+1, lines[i], want)
		}
	}
}

// A bot that applies the changes has the engine's grids after every move, however
// many moves the host passes at once.
func TestChangesRebuildEveryPosition(t *testing.T) {
	var out bytes.Buffer
	w := NewWriter(&out, Hello{Changes: true})
	lastSeq := 0
	for seed := range uint64(100) {
		rng := rand.New(rand.NewPCG(seed, 0))
		record := wander(rng)
		if err := w.Start(Game{Me: arena.Player1, Setup: record.Setup}); err != nil {
			t.Fatal(err)
		}
		for n := 0; n < len(record.Moves); n += 1 + rng.IntN(4) {
			w.Move(Progress{Moves: record.Moves[:n]})
		}
		w.End(Progress{Moves: record.Moves}, record.Result)
		if err := w.Flush(); err != nil {
			t.Fatal(err)
		}

		truth, _ := arena.NewBoard(record.Setup)
		blank := func() arena.Grid {
			grid := make(arena.Grid, 2*record.Setup.K)
			for x := range grid {
				grid[x] = make([]arena.Player, record.Setup.H)
			}
			return grid
		}
		fields, bands := blank(), blank()
		for line := range bytes.Lines(out.Next(out.Len())) {
			var m struct {
				Seq, Moves int
				Changes    [][4]int
			}
			if err := json.Unmarshal(line, &m); err != nil || m.Changes == nil {
				t.Fatalf("%v in %s", err, line)
			}
			if m.Seq != 0 {
				if lastSeq++; m.Seq != lastSeq {
					t.Fatalf("seq %d, want %d", m.Seq, lastSeq)
				}
			}
			for _, c := range m.Changes {
				fields[c[0]][c[1]], bands[c[0]][c[1]] = arena.Player(c[2]), arena.Player(c[3])
			}
			if m.Moves > truth.MoveCount() {
				truth.Move(record.Moves[truth.MoveCount()])
			}
			want := arena.Stat{View: truth.View}.Frame()
			if m.Moves != truth.MoveCount() || !reflect.DeepEqual(fields, want.Fields) || !reflect.DeepEqual(bands, want.Bands) {
				t.Fatalf("seed %d: wrong position, or one skipped, at %s", seed, line)
			}
		}
		if !truth.Over() {
			t.Fatalf("seed %d: the last moves were not sent", seed)
		}
	}
}

// wander plays a game of random moves, trying again for those that would end it.
func wander(rng *rand.Rand) arena.Record {
	setup, _ := arena.NewSetup(arena.Tournament, 5, 7, 60, rng.Uint64())
	board, _ := arena.NewBoard(setup)
	for tries := 0; !board.Over(); tries++ {
		next := board.Clone()
		next.Move(arena.Turn(rng.IntN(3)))
		if !next.Over() || tries > 8 {
			board, tries = next, 0
		}
	}
	return board.Record("", "")
}

func BenchmarkMove(b *testing.B) {
	for name, hello := range map[string]Hello{"whole": {}, "changes": {Changes: true}} {
		b.Run(name, func(b *testing.B) {
			setup, _ := arena.Tournament.Defaults().Setup()
			w := NewWriter(io.Discard, hello)
			if err := w.Start(Game{Me: arena.Player1, Setup: setup}); err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				w.Move(Progress{})
				_ = w.Flush()
			}
		})
	}
}
