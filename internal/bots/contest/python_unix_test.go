//go:build unix

package contest

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/dev/testenv"
)

// sweep is what testdata/sweeper.py reports of a match of 4,000 moves.
type sweep struct {
	frames, megabytes       int
	earlyMicros, lateMicros float64
}

func playSweepers(tb testing.TB) sweep {
	tb.Helper()
	entry, _ := fileEntry("testdata/sweeper.py")
	reports := make(chan string, 2)
	games, err := Contest{
		Field: []Entry{entry, entry}, Games: 1, Jobs: 1, Notes: true,
		Options: arena.Options{Rules: arena.Tournament},
		Python:  testenv.Program(tb, "python3"),
		OnPrint: func(_, line string) { reports <- line },
	}.Play(tb.Context())
	if err != nil || len(games[0].Record.Moves) != 4000 {
		tb.Fatalf("want a whole match, got %v, %+v", err, games)
	}
	var s sweep
	if _, err := fmt.Sscan(<-reports, &s.frames, &s.megabytes, &s.earlyMicros, &s.lateMicros); err != nil {
		tb.Fatal(err)
	}
	return s
}

func TestFullLogFitsInMemory(t *testing.T) {
	if s := playSweepers(t); s.frames != 4001 || s.megabytes >= 300 {
		t.Errorf("%d frames in %d MB, want 4001 in under 300", s.frames, s.megabytes)
	}
}

func BenchmarkPythonMatch(b *testing.B) {
	var s sweep
	for b.Loop() {
		s = playSweepers(b)
	}
	b.ReportMetric(float64(s.megabytes), "peak-MB")
	b.ReportMetric(s.earlyMicros, "early-µs/turn")
	b.ReportMetric(s.lateMicros, "late-µs/turn")
}

func TestInterruptionStopsAThinkingBotAndRecordsNoLoss(t *testing.T) {
	field, _, err := ParseField([]string{`exec:echo '{"protocol":1}'; read start; echo thinking >&2; sleep 600`, "rat"})
	if err != nil {
		t.Fatal(err)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	games, err := Contest{
		Field: field, Games: 4, Jobs: 2,
		Options: arena.Options{MaxTime: time.Hour},
		OnPrint: func(_, _ string) { interrupt() },
		OnGame:  func(game Game) error { return fmt.Errorf("recorded %+v", game.Record.Result) },
	}.Play(ctx)
	if !errors.Is(err, context.Canceled) || len(games) > 0 {
		t.Errorf("got %v and %d games, want the interruption and none", err, len(games))
	}
}
