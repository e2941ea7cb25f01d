package game_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/sim"
)

var goldenFolder = flag.String("write-golden", "", "write golden runs to the new folder testdata/golden/`NAME`")

const stretchLength = 200

// TestWriteGoldenRuns freezes a new edition. For each kit it keeps a win, a
// death on the last floor, a reckless run, and a run with slips of the hand.
func TestWriteGoldenRuns(t *testing.T) {
	if *goldenFolder == "" {
		t.Log("nothing to write without -write-golden")
		return
	}
	folder := filepath.Join("testdata", "golden", *goldenFolder)
	must(t, os.MkdirAll(filepath.Dir(folder), 0o755))
	must(t, os.Mkdir(folder, 0o755))
	ghosts := []game.Ghost{
		{ID: "a", Name: "Ada", Depth: 2, Cause: "ghoul", Level: 3, MaxHP: 42, Power: 7, Defence: 2, Weapon: "sword"},
		{ID: "b", Name: "Bob", Depth: 5, Cause: "fire", Level: 7, MaxHP: 66, Power: 12, Defence: 5, Armour: "chain"},
	}
	sorts := []struct {
		name   string
		style  sim.Style
		slips  bool
		ghosts []game.Ghost
		keep   func(game.Summary) bool
	}{
		{"win", sim.Careful, false, nil, func(s game.Summary) bool { return s.Outcome == game.Won }},
		{"haunted", sim.Careful, false, ghosts, func(s game.Summary) bool { return s.Outcome == game.Died && s.Depth == game.MaxDepth }},
		{"reckless", sim.Reckless, false, nil, func(s game.Summary) bool { return s.Depth >= 3 }},
		{"clumsy", sim.Careful, true, nil, func(s game.Summary) bool { return s.Deepest >= 5 && s.Outcome != game.Playing }},
	}
	seed := uint64(0)
	for _, kit := range game.Newest.Kits() {
		for _, sort := range sorts {
			for {
				seed++
				lines, summary := record(t, game.Config{Edition: game.Newest, Seed: seed, Kit: kit.Kit, Ghosts: sort.ghosts}, sort.style, sort.slips)
				if sort.keep(summary) {
					writeLines(t, filepath.Join(folder, fmt.Sprintf("%s-%s.jsonl", kit.Kit, sort.name)), lines)
					break
				}
			}
		}
	}
}

func record(t *testing.T, config game.Config, style sim.Style, slips bool) (lines []any, _ game.Summary) {
	w, player, dice := newWitness(config), sim.NewPlayer(style, sim.Mixed), rand.New(rand.NewPCG(config.Seed, 0))
	lines = []any{config}
	for v := w.game.View(); v.Outcome == game.Playing && len(lines) < 60; v = w.game.View() {
		action := player.Act(v)
		if slips && dice.IntN(40) == 0 {
			near := v.Hero.At.Add(game.Point{X: dice.IntN(7) - 3, Y: dice.IntN(7) - 3})
			mistakes := []game.Action{game.Ascend(), game.PickUp(), game.Drop(dice.IntN(60)), game.UseAt(dice.IntN(30), near), steps[fmt.Sprint(1+dice.IntN(9))]}
			action = mistakes[dice.IntN(len(mistakes))]
		}
		if w.apply(action); len(w.actions) == stretchLength || w.game.View().Outcome != game.Playing {
			lines = append(lines, w.close(t))
		}
	}
	return lines, w.game.Summary()
}

func writeLines(t *testing.T, path string, lines []any) {
	file, err := os.Create(path)
	must(t, err)
	for _, line := range lines {
		must(t, json.NewEncoder(file).Encode(line))
	}
	must(t, file.Close())
}
