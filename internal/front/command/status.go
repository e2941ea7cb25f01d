package command

import (
	"errors"
	"strings"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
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

	Edition  game.Edition `json:"edition,omitempty"`
	Kit      game.Kit     `json:"kit,omitempty"`
	Heat     int          `json:"heat,omitempty"`
	Relics   []game.Noun  `json:"relics,omitempty"`
	Hunger   game.Hunger  `json:"hunger,omitempty"`
	Position *game.Point  `json:"position,omitempty"`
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
		return c.say(i18n.M("command.status.none."+i18n.Key(slot), "Line", c.sshTerminal(playLine(slot))))
	case err != nil:
		return err
	}
	hero := view.Hero
	if !s.JSON {
		return c.say(i18n.M("command.status.active",
			"Depth", view.Depth, "Floor", view.FloorNoun.Name(), "Turn", view.Turn,
			"Level", hero.Level, "Kit", strings.ToLower(c.Lang.Say(hero.Kit.Noun().Name())),
			"HP", hero.HP, "MaxHP", hero.MaxHP, "Hunger", hero.Hunger.Noun().Name(),
			"N", hero.Kills, "Gold", hero.Gold, "Score", view.Score))
	}
	headline, _ := c.session.Runs.Saved(slot)
	return c.printJSON(runStatus{
		Active: true, Slot: slot, Ranked: headline.Ranked, Turn: view.Turn, Depth: view.Depth,
		HP: hero.HP, MaxHP: hero.MaxHP, Level: hero.Level, Gold: hero.Gold, Kills: hero.Kills, Score: view.Score,
		Edition: view.Edition, Kit: hero.Kit, Heat: view.Heat, Hunger: hero.Hunger, Position: &hero.At,
		Relics: mapRows(hero.Relics, func(relic game.Perk) game.Noun { return relic.Noun }),
	})
}
