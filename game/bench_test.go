package game_test

import (
	"fmt"
	"runtime"
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/sim"
)

// deepRun returns the careful player's first run that reaches the last floor.
func deepRun(edition game.Edition) (config game.Config, actions []game.Action) {
	for config.Edition = edition; ; config.Seed++ {
		g, player := game.New(config), sim.NewPlayer(sim.Careful, sim.Mixed)
		actions = actions[:0]
		for v := g.View(); v.Outcome == game.Playing && len(actions) < 20_000; v = g.View() {
			actions = append(actions, player.Act(v))
			_, _ = g.Apply(actions[len(actions)-1])
		}
		if g.View().Depth == game.MaxDepth {
			return config, actions
		}
	}
}

func played(config game.Config, actions []game.Action) *game.Game {
	g := game.New(config)
	for _, action := range actions {
		_, _ = g.Apply(action)
	}
	g.View()
	return g
}

func liveHeap() int {
	runtime.GC()
	runtime.GC() // the second empties the pools
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// BenchmarkLate measures the end of a long run, where the limits are 30 µs for an
// action with its view, and 100 KB for a game.
func BenchmarkLate(b *testing.B) {
	const stretch = 500
	for edition := game.FirstEdition; edition <= game.Newest; edition++ {
		config, actions := deepRun(edition)
		lead, last := actions[:len(actions)-stretch], actions[len(actions)-stretch:]
		save, err := played(config, lead).Save()
		must(b, err)
		b.Run(fmt.Sprint("edition ", edition, "/action"), func(b *testing.B) {
			var g *game.Game
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if i%stretch == 0 {
					b.StopTimer()
					g, err = game.Load(save)
					must(b, err)
					b.StartTimer()
				}
				_, _ = g.Apply(last[i%stretch])
				g.View()
			}
		})
		b.Run(fmt.Sprint("edition ", edition, "/digest"), func(b *testing.B) {
			for g := played(config, lead); b.Loop(); {
				g.Digest()
			}
		})
		b.Run(fmt.Sprint("edition ", edition, "/memory"), func(b *testing.B) {
			games := []*game.Game{played(config, actions)} // it pays for the words that all games share
			before := liveHeap()
			for b.Loop() {
				games = append(games, played(config, actions))
			}
			b.ReportMetric(float64(liveHeap()-before)/float64(len(games)-1), "B/game")
			runtime.KeepAlive(games)
		})
	}
}
