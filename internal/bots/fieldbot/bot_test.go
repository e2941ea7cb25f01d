package fieldbot

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/arena/field"
)

const width, height, roundSteps = 60, 48, 1920

// playRound has so many bots play, seat n in style n-1 and round again. Step plays each step.
func playRound(seed uint64, count int, step func(*field.Board, [field.Seats + 1]arena.Direction)) {
	board, random := field.NewBoard(width, height), rand.New(rand.NewPCG(seed, 0))
	bots := make([]*Bot, count)
	for i := range bots {
		bots[i] = New(Styles[i%len(Styles)], field.Seat(i+1), random)
	}
	for range roundSteps {
		var ways [field.Seats + 1]arena.Direction
		for _, bot := range bots {
			if board.Player(bot.seat).Playing || board.Enter(bot.seat, arena.Head{X: random.IntN(width), Y: random.IntN(height)}, 10) {
				ways[bot.seat] = bot.Way(board)
			}
		}
		step(board, ways)
	}
}

func TestTheBotsDifferInStrengthAndSeldomEndThemselves(t *testing.T) {
	const rounds = 12
	var held, falls [len(Styles)]int
	blunders, all := 0, 0
	for seed := range uint64(rounds) {
		playRound(seed, len(Styles), func(board *field.Board, ways [field.Seats + 1]arena.Direction) {
			fallen := board.Step(ways)
			for i := range Styles {
				held[i] += board.Player(field.Seat(i + 1)).Area
				if cause := fallen[i+1].Cause; cause != 0 {
					falls[i]++
					all++
					if cause <= field.OwnBand {
						blunders++
					}
				}
			}
		})
	}
	for i, style := range Styles {
		t.Logf("%s holds %.1f%% on average, and falls %.1f times a round", style.Name, 100*float64(held[i])/rounds/roundSteps/width/height, float64(falls[i])/rounds)
	}
	if slices.Min(held[:]) != held[0] || held[len(held)-1] < 2*held[0] {
		t.Errorf("from the weakest to the strongest they held %v", held)
	}
	if blunders*10 > all {
		t.Errorf("%d of %d falls were at the wall or on their own band", blunders, all)
	}
}

// BenchmarkTwelve times the rules' part of each tick in whole rounds of twelve. The
// same round is played each time, and a tick counts at its quickest, which leaves out a busy machine's pauses.
func BenchmarkTwelve(b *testing.B) {
	ticks := slices.Repeat([]time.Duration{time.Hour}, roundSteps)
	for b.Loop() {
		n := 0
		playRound(1, field.Seats, func(board *field.Board, ways [field.Seats + 1]arena.Direction) {
			began := time.Now()
			board.Step(ways)
			ticks[n] = min(ticks[n], time.Since(began))
			n++
		})
	}
	slices.Sort(ticks)
	b.ReportMetric(float64(ticks[roundSteps/2]), "ns/median-tick")
	b.ReportMetric(float64(ticks[roundSteps-1]), "ns/worst-tick")
}
