package main

import (
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dev/e2e"
	"github.com/ashen-depths/ashen-ssh/internal/dev/relay"
)

func TestMain(m *testing.M) { e2e.Main(m) }

func newBench(t *testing.T, length time.Duration) *bench {
	if runtime.GOOS != "linux" {
		t.Skip("the tool measures on Linux only")
	}
	o := options{Time: length, Scale: 0.1, Binary: e2e.Binary(t)}
	return &bench{options: o, ctx: t.Context(), dir: t.TempDir(), report: &report{out: new(strings.Builder)}}
}

// The tool's figures mean something only while its scripts still drive the real screens.
func TestPlayersFightDescendAndDieAsScripted(t *testing.T) {
	const steps = 400
	var chosen []*life
	for seed := uint64(1); chosen == nil; seed++ {
		l, err := live(game.New(game.Config{Seed: seed}), seed, daring, steps-1)
		if err != nil || seed > 500 {
			t.Fatalf("no short life goes down and dies by seed %d: %v", seed, err)
		}
		if l.steps[len(l.steps)-1].isLast && slices.ContainsFunc(l.steps, func(s step) bool { return s.descends }) {
			chosen = append(chosen, l)
		}
	}
	got, err := newBench(t, 2*time.Second).playGame(crowd{players: 2, rate: steps / 2, lives: chosen, early: true})
	if err != nil {
		t.Fatal(err)
	}
	if got.keys != 2*steps || len(got.delays) != got.keys || got.astray > 0 {
		t.Errorf("of %d keys %d were answered, and %d runs went astray", got.keys, len(got.delays), got.astray)
	}
	if got.blows == 0 || got.descents == 0 || len(got.endings) == 0 || got.cpu == 0 {
		t.Errorf("%d blows, %d descents and %d endings took %v", got.blows, got.descents, len(got.endings), got.cpu)
	}
}

func TestDriversFindTheirHeadsAndTurn(t *testing.T) {
	b := newBench(t, 4*time.Second)
	b.Scale = 0.05
	if turns, _, _, err := b.steerOver(relay.Link{RoundTrip: 150 * time.Millisecond}); err != nil || turns < 4 {
		t.Errorf("%d turns: %v", turns, err)
	}
}

func TestScreenReadsNumbers(t *testing.T) {
	var s screen
	for _, packet := range []string{"\x1b[2J\x1b[3;60H\x1b[38;5;2", "08m░Turn\x1b[1C199 \x1b[1H 42 turns", "\x1b[3;67H20\x1b[K"} {
		s.write([]byte(packet))
	}
	if turn, left := s.numberAfter("Turn"), s.numberBefore("turns"); turn != 120 || left != 42 {
		t.Errorf("read turn %d with %d left, want 120 with 42", turn, left)
	}
}
