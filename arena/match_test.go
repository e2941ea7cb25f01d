package arena_test

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// circle stays at home for ever.
func circle(arena.Stat) (arena.Turn, error) { return arena.Right, nil }

// ponder circles, taking d over each move.
func ponder(d time.Duration) arena.Func {
	return func(stat arena.Stat) (arena.Turn, error) {
		time.Sleep(d)
		return circle(stat)
	}
}

func match(t *testing.T, first, second arena.Func, opts arena.Options) arena.Record {
	t.Helper()
	record, err := arena.Match("a", first, "b", second, opts)
	if err != nil {
		t.Error(err)
	}
	return record
}

func TestAFunctionThatFailsLoses(t *testing.T) {
	for want, fail := range map[string]func() error{
		`[0,-1,"no idea"]`:     func() error { return errors.New("no idea") },
		`[0,-1,"panic: oops"]`: func() error { panic("oops") },
		`[0,-2,null]`:          func() error { return fmt.Errorf("silent: %w", arena.ErrOutOfTime) },
		`[0,-1,"the control function ended its goroutine"]`: func() error { runtime.Goexit(); return nil },
	} {
		record := match(t, circle, func(stat arena.Stat) (arena.Turn, error) {
			if stat.MoveCount() == 5 {
				return arena.Left, fail()
			}
			return circle(stat)
		}, arena.Options{})
		if got := toJSON(t, record.Result); got != want || len(record.Moves) != 5 {
			t.Errorf("got %s after %d moves, want %s after 5", got, len(record.Moves), want)
		}
		if parsed, err := arena.ParseRecord(compact(t, record)); err != nil || parsed.Result != record.Result {
			t.Errorf("%s came back as %+v, %v", want, parsed.Result, err)
		}
	}
}

func TestAFunctionThatHangsIsAbandonedOnTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		release := make(chan struct{})
		start := time.Now()
		record := match(t, ponder(100*time.Millisecond), func(stat arena.Stat) (arena.Turn, error) {
			if stat.MoveCount() < 3 {
				return ponder(4 * time.Second)(stat)
			}
			<-release
			if stat.Over() || stat.MoveCount() != 3 {
				t.Error("the position changed under the abandoned function")
			}
			return arena.Left, nil
		}, arena.Options{})
		if got, took := toJSON(t, record.Result), time.Since(start); got != `[0,-2,null]` || took != 5200*time.Millisecond {
			t.Errorf("got %s after %v", got, took)
		}
		close(release)
		synctest.Wait()
		if len(record.Moves) != 3 {
			t.Errorf("the late answer was played: %v", record.Moves)
		}
	})
}

// stuckError is an error whose text takes an hour to come.
type stuckError struct{}

func (stuckError) Error() string {
	time.Sleep(time.Hour)
	return "at last"
}

func TestAnErrorThatHangsIsAbandonedToo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		record := match(t, circle, func(arena.Stat) (arena.Turn, error) { return arena.Left, stuckError{} }, arena.Options{})
		if got := toJSON(t, record.Result); got != `[0,-2,null]` {
			t.Errorf("got %s", got)
		}
		time.Sleep(time.Hour) // the abandoned call must end within the bubble
	})
}

func TestABoardMadeRoundAViewHasNoHoldOnItsGame(t *testing.T) {
	for _, tc := range []struct {
		name   string
		tamper func(arena.View)
		want   arena.Reason
	}{
		{"a literal", func(v arena.View) { (&arena.Board{View: v}).TimeOut(arena.Player1) }, arena.Failed},
		{"a clone", func(v arena.View) {
			board := v.Clone()
			board.View = v
			board.Move(arena.Straight)
			board.TimeOut(arena.Player1)
		}, arena.TurnLimit},
	} {
		record := match(t, circle, func(stat arena.Stat) (arena.Turn, error) {
			tc.tamper(stat.View)
			return circle(stat)
		}, arena.Options{})
		if result := record.Result; result.Reason != tc.want || result.Winner == arena.Player2 {
			t.Errorf("%s: got %+v", tc.name, result)
		}
	}
}

func TestTimeIsForTheWholeMatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		record := match(t, ponder(300*time.Millisecond), ponder(time.Millisecond), arena.Options{MaxTime: time.Second})
		frames := slices.Collect(record.Frames())
		if got := toJSON(t, record.Result); got != `[1,-2,null]` || len(frames) != 6 {
			t.Fatalf("got %s after %d moves", got, len(frames))
		}
		if got, want := frames[2].TimeLeft, [2]float64{0.4, 0.999}; got != want {
			t.Errorf("the third frame has %v left, want %v", got, want)
		}
		time.Sleep(time.Second) // the abandoned call must end within the bubble
	})
}

func TestAStopwatchChargesOnlyThinking(t *testing.T) {
	for _, tc := range []struct {
		call, thinking time.Duration
		want           arena.Reason
		moves          int
	}{
		{call: 7 * time.Second, thinking: time.Millisecond, want: arena.TurnLimit, moves: 100},
		{call: 0, thinking: 2 * time.Second, want: arena.OutOfTime, moves: 4},
		{call: 9 * time.Second, thinking: 0, want: arena.OutOfTime, moves: 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			opts := arena.Options{Grace: 3 * time.Second}
			opts.Stopwatch[0] = func() time.Duration { return tc.thinking }
			if record := match(t, ponder(tc.call), circle, opts); record.Result.Reason != tc.want || len(record.Moves) != tc.moves {
				t.Errorf("%+v: got %v after %d moves", tc, record.Result.Reason, len(record.Moves))
			}
			time.Sleep(tc.call) // the abandoned call must end within the bubble
		})
	}
}

func TestMatchesShareNothingAndFunctionsAlterNothing(t *testing.T) {
	loop := func(stat arena.Stat) (arena.Turn, error) {
		return [...]arena.Turn{arena.Straight, arena.Straight, arena.Right}[stat.MoveCount()/2%3], nil
	}
	vandal := func(stat arena.Stat) (arena.Turn, error) {
		clear(stat.BandCells(arena.Player1))
		clear(stat.BandRoute(arena.Player1))
		clear(stat.MovesSince(0))
		clear(stat.Captured())
		clear(stat.Frame().Fields[4])
		stat.Clone().Move(arena.Left)
		return loop(stat)
	}
	want := string(compact(t, match(t, loop, loop, arena.Options{})))
	var wg sync.WaitGroup
	for range 8 {
		wg.Go(func() {
			if got := string(compact(t, match(t, vandal, vandal, arena.Options{}))); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
	wg.Wait()
}

func TestTheLargestMatchIsPlayed(t *testing.T) {
	record := match(t, circle, circle, arena.Options{K: arena.MaxK, H: arena.MaxH, MaxTurn: arena.MaxTurns, MaxTime: time.Hour})
	if parsed, err := arena.ParseRecord(compact(t, record)); err != nil || len(parsed.Moves) != 2*arena.MaxTurns {
		t.Errorf("read back %d moves, %v", len(parsed.Moves), err)
	}
}

// BenchmarkMatchMove measures the referee's cost for each move, clocks included.
func BenchmarkMatchMove(b *testing.B) {
	moves := 0
	for b.Loop() {
		record, err := arena.Match("a", circle, "b", circle, arena.Options{Rules: arena.Tournament})
		if err != nil {
			b.Fatal(err)
		}
		moves += len(record.Moves)
	}
	b.ReportMetric(float64(moves)/b.Elapsed().Seconds(), "moves/s")
}
