package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
)

func TestSimulateChoosesPlayersAndKits(t *testing.T) {
	study, err := (&simulateCommand{Runs: 5, Player: []string{" Reckless"}, Kit: []string{"LANCER", "kindler"}}).study()
	if err != nil {
		t.Fatal(err)
	}
	if study.Edition != game.Newest || len(study.Entrants) != 1 || study.Entrants[0].Name != "reckless" || !slices.Equal(study.Kits, []game.Kit{game.Lancer, game.Kindler}) {
		t.Errorf("got %+v", study)
	}
	for want, command := range map[string]simulateCommand{
		"--edition must be from 1": {Runs: 1, Edition: new(game.Edition)},
		"--heat must be from 0":    {Runs: 1, Heat: 11},
		"--runs":                   {Runs: 0},
		"routine, careful":         {Runs: 1, Player: []string{"timid"}},
		"wanderer, lancer":         {Runs: 1, Kit: []string{"wizard"}},
	} {
		if _, err := command.study(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want a mention of %q", command, err, want)
		}
	}
}
