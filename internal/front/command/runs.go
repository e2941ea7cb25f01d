package command

import (
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/store"
)

type runsCommand struct {
	Name string `arg:"" optional:"" help:"Whose; by default yours."`
	pageFlags
	jsonFlag
}

func (r *runsCommand) Run(c *call) error {
	page, err := r.page()
	if err != nil {
		return err
	}
	account, err := c.account(r.Name)
	if err != nil {
		return err
	}
	runs, err := c.session.Records.RunsOf(account.ID, page)
	if err != nil {
		return err
	}
	return printList(c, r.JSON, listing{"ID DATE SLOT SCORE DEPTH TURNS END", "No finished runs."}, mapRows(runs, c.runRow))
}

// runRow is what anyone may know of a finished run. It leaves out the seed.
type runRow struct {
	ID     store.RunID `json:"id"`
	Name   string      `json:"name"`
	Slot   store.Slot  `json:"slot"`
	Day    store.Day   `json:"day,omitempty"`
	Ranked bool        `json:"ranked"`
	Kit    string      `json:"kit"`
	Score  int         `json:"score"`
	Depth  int         `json:"depth"`
	Turns  int         `json:"turns"`
	Level  int         `json:"level"`
	Kills  int         `json:"kills"`
	Won    bool        `json:"won"`
	Cause  string      `json:"cause"`
	Ended  time.Time   `json:"ended"`
}

func (c *call) runRow(r store.Run) runRow {
	return runRow{
		ID: r.ID, Name: r.Name, Slot: r.Slot, Day: r.Day, Ranked: r.Ranked && !r.Struck, Kit: r.Kit,
		Score: r.Score, Depth: r.Depth, Turns: r.Turns, Level: r.Level, Kills: r.Kills,
		Won: r.Won, Cause: r.Cause, Ended: r.Ended,
	}
}

func (r runRow) ending() string {
	return words.RecordedEnding(r.Won, r.Slot == store.SlotRace, game.ReleasedNoun(r.Cause)).String()
}

func (r runRow) cells() []any {
	slot := string(r.Slot)
	if r.Slot == store.SlotRanked && !r.Ranked {
		slot = "unranked"
	}
	return []any{r.ID, date(r.Ended), slot, r.Score, r.Depth, r.Turns, r.ending()}
}
