package sim

import (
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/ashen-depths/ashen-ssh/game"
)

// An Entrant is a named style and policy.
type Entrant struct {
	Name   string `json:"name"`
	Style  Style  `json:"style"`
	Policy Policy `json:"policy"`
}

// Entrants lists the players of a full report.
func Entrants() []Entrant {
	return []Entrant{
		{"reckless", Reckless, Mixed},
		{"routine", Routine, Random},
		{"careful", Careful, Mixed},
		{"careful-health", Careful, Health},
		{"careful-power", Careful, Power},
		{"careful-defence", Careful, Defence},
		{"careful-talents", Careful, Talents},
	}
}

// A Study says what to measure. Every entrant plays the same seeds, and the
// kits take turns from one seed to the next.
type Study struct {
	Edition   game.Edition
	Heat      int
	Entrants  []Entrant
	Kits      []game.Kit
	FirstSeed uint64
	Runs      int
	Progress  func(done, total int) // may be nil; never called concurrently
}

// A Report is the outcome of a study. It does not depend on the number of cores.
type Report struct {
	Edition   game.Edition   `json:"edition"`
	Heat      int            `json:"heat"`
	FirstSeed uint64         `json:"first_seed"`
	Players   []PlayerReport `json:"players"`
}

// A PlayerReport is one entrant's figures, in all and by kit.
type PlayerReport struct {
	Entrant
	Figures
	Kits []KitReport `json:"kits"`
}

// A KitReport is one entrant's figures with one kit.
type KitReport struct {
	Kit game.Kit `json:"kit"`
	Figures
}

// Run plays the study on all cores. It ends at the first run that fails.
func (s Study) Run(ctx context.Context) (Report, error) {
	report := Report{Edition: max(s.Edition, game.FirstEdition), Heat: s.Heat, FirstSeed: s.FirstSeed}
	for _, entrant := range s.Entrants {
		player := PlayerReport{Entrant: entrant, Figures: newFigures()}
		for _, kit := range s.Kits {
			player.Kits = append(player.Kits, KitReport{kit, newFigures()})
		}
		report.Players = append(report.Players, player)
	}
	var (
		mu    sync.Mutex
		done  int
		total = s.Runs * len(s.Entrants)
	)
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for job := 0; job < total && running.Err() == nil; job++ {
		player, n := &report.Players[job/s.Runs], job%s.Runs
		kit := &player.Kits[n%len(s.Kits)]
		group.Go(func() error {
			config := game.Config{Edition: s.Edition, Heat: s.Heat, Seed: s.FirstSeed + uint64(n), Kit: kit.Kit}
			result, err := Play(config, NewPlayer(player.Style, player.Policy))
			if err != nil {
				return err
			}
			mu.Lock()
			defer mu.Unlock()
			player.add(&result)
			kit.add(&result)
			if done++; s.Progress != nil {
				s.Progress(done, total)
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return Report{}, err
	}
	return report, ctx.Err()
}
