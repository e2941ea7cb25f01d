package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"golang.org/x/term"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/sim"
)

const mostSimulatedRuns = 1_000_000

type balanceCommands struct {
	Simulate simulateCommand `cmd:"" help:"Play dungeon runs with scripted players, and report on the balance."`
}

type simulateCommand struct {
	Edition *game.Edition `placeholder:"N" help:"The edition of the rules. By default, the newest."`
	Heat    int           `placeholder:"N" help:"The heat, from 0."`
	Runs    int           `default:"100" help:"Runs for each player, one a seed."`
	Seed    uint64        `default:"1" help:"The first seed."`
	Player  []string      `placeholder:"NAME" help:"Only these of reckless, routine, careful, careful-health, careful-power, careful-defence and careful-talents."`
	Kit     []string      `placeholder:"KIT" help:"Only these of the edition's kits, such as wanderer. Kits take turns from seed to seed."`
	JSON    bool          `name:"json" help:"Print the report as JSON."`
}

func (c *simulateCommand) Run(ctx context.Context) error {
	study, err := c.study()
	if err != nil {
		return err
	}
	if term.IsTerminal(int(os.Stderr.Fd())) {
		study.Progress = func(done, total int) { fmt.Fprintf(os.Stderr, "\r%d of %d runs", done, total) }
	}
	debug.SetGCPercent(400) // the heap is tiny, and every turn makes a view
	report, err := study.Run(ctx)
	if study.Progress != nil {
		fmt.Fprint(os.Stderr, "\r\x1b[K")
	}
	switch {
	case err != nil:
		return err
	case c.JSON:
		return json.NewEncoder(os.Stdout).Encode(report)
	}
	return report.WriteText(os.Stdout)
}

func (c *simulateCommand) study() (study sim.Study, err error) {
	if c.Runs < 1 || c.Runs > mostSimulatedRuns {
		return study, fmt.Errorf("--runs must be from 1 to %d", mostSimulatedRuns)
	}
	study = sim.Study{Edition: game.Newest, Heat: c.Heat, FirstSeed: c.Seed, Runs: c.Runs}
	if c.Edition != nil {
		study.Edition = *c.Edition
	}
	if !slices.Contains(game.Editions(), study.Edition) {
		return study, fmt.Errorf("--edition must be from %d to %d", game.FirstEdition, game.Newest)
	}
	if most := study.Edition.MaxHeat(); c.Heat < 0 || c.Heat > most {
		return study, fmt.Errorf("--heat must be from 0 to %d in edition %d", most, study.Edition)
	}
	var kits []game.Kit
	for _, info := range study.Edition.Kits() {
		kits = append(kits, info.Kit)
	}
	if study.Kits, err = keepNamed("--kit", c.Kit, kits, func(k game.Kit) string { return string(k) }); err != nil {
		return study, err
	}
	study.Entrants, err = keepNamed("--player", c.Player, sim.Entrants(), func(e sim.Entrant) string { return e.Name })
	return study, err
}

// keepNamed returns the choices that a flag names, or all if it names none.
func keepNamed[T any](flag string, wanted []string, choices []T, name func(T) string) ([]T, error) {
	if len(wanted) == 0 {
		return choices, nil
	}
	var names []string
	for _, choice := range choices {
		names = append(names, name(choice))
	}
	var kept []T
	for _, want := range wanted {
		i := slices.Index(names, strings.ToLower(strings.TrimSpace(want)))
		if i < 0 {
			return nil, fmt.Errorf("%s: %q is not one of %s", flag, want, strings.Join(names, ", "))
		}
		kept = append(kept, choices[i])
	}
	return kept, nil
}
