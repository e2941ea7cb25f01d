package main

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/sim"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/mapview"
)

const dungeonSeeds = 60

// drawDungeon plays the first few seeds and draws their finest moment, so that
// the picture survives changes to the balance.
func drawDungeon() (term.Canvas, error) {
	var finest *game.View
	best := -1
	for seed := range uint64(dungeonSeeds) {
		g, player := game.New(game.Config{Seed: seed, Kit: game.Kindler, Edition: game.Newest}), sim.NewPlayer(sim.Careful, sim.Mixed)
		for v := g.View(); v.Outcome == game.Playing; v = g.View() {
			if score := spectacle(v); score > best {
				finest, best = v, score
			}
			if _, err := g.Apply(player.Act(v)); err != nil {
				return term.Canvas{}, err
			}
		}
	}
	canvas := term.NewCanvas(110, 32)
	projector := mapview.Projector{Theme: theme, Name: "Kindler"}
	projector.Draw(canvas, finest)
	return canvas, nil
}

// spectacle scores a view for torchlight, fire, relics, a mixed crowd and remembered
// rooms round about. A flurry of events would bury the fight under numbers, and
// the last floor is for players to discover.
func spectacle(v *game.View) int {
	if len(v.Offers) > 0 || len(v.Monsters) < 3 || len(v.Events) == 0 || len(v.Events) > 3 || v.Depth == game.MaxDepth {
		return 0
	}
	var lit, burning, remembered int
	for at, cell := range v.Cells.All() {
		switch offset := at.Sub(v.Hero.At); {
		case cell.Fire():
			burning++
		case cell.Visible():
			lit++
		case cell.Seen() && max(offset.X, -offset.X) < 20 && max(offset.Y, -offset.Y) < 12:
			remembered++
		}
	}
	species := map[string]bool{}
	for _, monster := range v.Monsters {
		species[monster.Key] = true
	}
	return 30*len(v.Hero.Relics) + 2*lit + 30*min(burning, 10) + remembered/2 + 40*min(len(species), 4)
}
