package command

import (
	"errors"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/store"
)

type statusCommand struct {
	slotArgument
	jsonFlag
}

// runStatus is taken from the player's view, so it cannot hold what they could not see.
type runStatus struct {
	Active bool       `json:"active"`
	Slot   store.Slot `json:"slot"`
	Ranked bool       `json:"ranked"`
	Turn   int        `json:"turn"`
	Depth  int        `json:"depth"`
	HP     int        `json:"hp"`
	MaxHP  int        `json:"max_hp"`
	Level  int        `json:"level"`
	Gold   int        `json:"gold"`
	Kills  int        `json:"kills"`
	Score  int        `json:"score"`

	Kit      game.Kit    `json:"kit,omitempty"`
	Hunger   game.Hunger `json:"hunger,omitempty"`
	Position *game.Point `json:"position,omitempty"`
}

func (s *statusCommand) Run(c *call) error {
	slot, err := s.slot()
	if err != nil {
		return err
	}
	view, err := c.session.Runs.Glance(slot)
	switch {
	case errors.Is(err, runs.ErrNoRun) && s.JSON:
		return c.printJSON(runStatus{Slot: slot})
	case errors.Is(err, runs.ErrNoRun):
		return c.say("You have no %s run under way. To start one: %s", slot, c.sshTerminal("play "+mark(slot != store.SlotRanked, string(slot))))
	case err != nil:
		return err
	}
	hero := view.Hero
	if !s.JSON {
		return c.say("Floor %d, %s. Turn %s.\nA level %d %s with %d/%d health, %s.\n%s, %s gold, score %s.",
			view.Depth, view.FloorName, words.Number(view.Turn), hero.Level, hero.Kit, hero.HP, hero.MaxHP, hero.Hunger,
			words.Count(hero.Kills, "kill"), words.Number(hero.Gold), words.Number(view.Score))
	}
	headline, _ := c.session.Runs.Saved(slot)
	return c.printJSON(runStatus{
		Active: true, Slot: slot, Ranked: headline.Ranked, Turn: view.Turn, Depth: view.Depth,
		HP: hero.HP, MaxHP: hero.MaxHP, Level: hero.Level, Gold: hero.Gold, Kills: hero.Kills, Score: view.Score,
		Kit: hero.Kit, Hunger: hero.Hunger, Position: &hero.At,
	})
}
