package sim

import (
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
)

// TestTheSecondEditionIsRoughlyInBalance is a coarse guard: docs/balance.md has the real measurement.
func TestTheSecondEditionIsRoughlyInBalance(t *testing.T) {
	study := Study{Edition: game.SecondEdition, Entrants: Entrants()[:3], FirstSeed: 1, Runs: 30}
	for _, info := range study.Edition.Kits() {
		study.Kits = append(study.Kits, info.Kit)
	}
	if testing.Short() {
		study.Runs = 2
	}
	report, err := study.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	if err := report.WriteText(&text); err != nil {
		t.Fatal(err)
	}
	reckless, routine, careful := &report.Players[0], &report.Players[1], &report.Players[2]
	for fault, found := range map[string]bool{
		"a player with no plan wins":        reckless.Wins+routine.Wins > 1,
		"routine uses its ability":          routine.Invoked > 0,
		"careful does not use its ability":  careful.Invoked < careful.Runs,
		"careful takes no relic":            len(careful.Relics) == 0,
		"the first floor is too hard":       !testing.Short() && percent(reckless.passed(1), study.Runs) < 70,
		"careful wins too seldom":           !testing.Short() && percent(careful.Wins, study.Runs) < 15,
		"careful wins too often":            !testing.Short() && percent(careful.Wins, study.Runs) > 65,
		"a win takes too long":              careful.WinningTurns > 3500*careful.Wins,
		"careful sticks, and so it starves": careful.Killers["hunger"] > 2,
	} {
		if found {
			t.Errorf("%s:\n%s", fault, &text)
		}
	}
}
