package command

import (
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/runkind"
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
	look := listing{"id date slot score depth turns end", i18n.M("command.runs.none")}
	return printList(c, r.JSON, look, mapRows(runs, runRowOf))
}

// runRow is what anyone may know of a finished run. It leaves out the seed.
type runRow struct {
	ID       store.RunID `json:"id"`
	Name     string      `json:"name"`
	Slot     store.Slot  `json:"slot"`
	Day      store.Day   `json:"day,omitempty"`
	Ranked   bool        `json:"ranked"`
	Edition  int         `json:"edition"`
	Kit      string      `json:"kit"`
	Heat     int         `json:"heat"`
	Relics   []string    `json:"relics"`
	Route    []string    `json:"route"`
	Score    int         `json:"score"`
	Depth    int         `json:"depth"`
	Turns    int         `json:"turns"`
	Level    int         `json:"level"`
	Kills    int         `json:"kills"`
	Won      bool        `json:"won"`
	Cause    string      `json:"cause"` // in English
	CauseKey game.Noun   `json:"cause_key"`
	Ended    time.Time   `json:"ended"`
}

func runRowOf(r store.Run) runRow {
	return runRow{
		ID: r.ID, Name: r.Name, Slot: r.Slot, Day: r.Day, Ranked: r.Ranked && !r.Struck, Edition: r.Edition, Kit: r.Kit,
		Heat: r.Heat, Relics: append([]string{}, r.Relics...), Route: append([]string{}, r.Route...),
		Score: r.Score, Depth: r.Depth, Turns: r.Turns, Level: r.Level, Kills: r.Kills,
		Won: r.Won, Cause: r.Cause, CauseKey: game.Noun(r.CauseKey), Ended: r.Ended,
	}
}

// markedEnding says how the run ended, and in which edition if that is an old one.
func (r runRow) markedEnding() i18n.Message {
	ending := words.RecordedEnding(r.Won, runkind.Of(r.Slot).Raced, r.CauseKey)
	if game.Edition(r.Edition) != game.Newest {
		return i18n.M("command.runs.in_edition", "Ending", ending, "N", r.Edition)
	}
	return ending
}

func (r runRow) cells() []any {
	kind := runkind.Of(r.Slot)
	slot := i18n.M(kind.Label())
	if kind.Boards == runkind.MainBoards && !r.Ranked {
		slot = i18n.M("command.runs.unranked")
	}
	return []any{r.ID, date(r.Ended), slot, r.Score, r.Depth, r.Turns, r.markedEnding()}
}
