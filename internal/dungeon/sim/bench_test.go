package sim

import (
	"runtime"
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
)

// winningRun returns the first run that the careful player wins.
func winningRun(b *testing.B) (game.Config, []game.Action) {
	for seed := uint64(1); ; seed++ {
		config := game.Config{Seed: seed}
		g, player := game.New(config), NewPlayer(Careful, Mixed)
		var actions []game.Action
		for v := g.View(); v.Outcome == game.Playing; v = g.View() {
			actions = append(actions, player.Act(v))
			replay(b, g, actions[len(actions)-1:])
		}
		if g.Summary().Outcome == game.Won {
			return config, actions
		}
	}
}

func replay(b *testing.B, g *game.Game, actions []game.Action) {
	for _, action := range actions {
		if _, err := g.Apply(action); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkRules times the rules alone, on the start and the end of a won run.
func BenchmarkRules(b *testing.B) {
	const stretch = 500
	config, actions := winningRun(b)
	for _, part := range []struct {
		name string
		from int
	}{{"early", 0}, {"late", len(actions) - stretch}} {
		g := game.New(config)
		replay(b, g, actions[:part.from])
		saved, err := g.Save()
		if err != nil {
			b.Fatal(err)
		}
		load := func(b *testing.B) *game.Game {
			g, err := game.Load(saved)
			if err != nil {
				b.Fatal(err)
			}
			return g
		}
		b.Run(part.name+"/apply+view", func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if i%stretch == 0 {
					b.StopTimer()
					g = load(b)
					b.StartTimer()
				}
				replay(b, g, actions[part.from+i%stretch:][:1])
				g.View()
			}
		})
		b.Run(part.name+"/save", func(b *testing.B) {
			g := load(b)
			for b.Loop() {
				if _, err := g.Save(); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(len(saved)), "B/save")
		})
	}
	b.Run("early/memory", func(b *testing.B) {
		var games []*game.Game
		before := liveHeap()
		for b.Loop() {
			games = append(games, game.New(config))
			replay(b, games[len(games)-1], actions[:stretch])
		}
		b.ReportMetric(float64(liveHeap()-before)/float64(len(games)), "B/game")
		runtime.KeepAlive(games)
	})
}

func liveHeap() int64 {
	runtime.GC()
	runtime.GC() // the second empties the pools
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}
