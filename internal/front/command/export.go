package command

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/runkind"
	"github.com/ashen-depths/ashen-ssh/store"
)

const exportVersion = 1

type exportCommand struct {
	JSON bool `hidden:""` // it is JSON either way
}

type exportedAccount struct {
	Version          int                           `json:"version"`
	Name             string                        `json:"name"`
	Created          time.Time                     `json:"created"`
	Seen             time.Time                     `json:"seen"`
	Keys             []keyRow                      `json:"keys"`
	Settings         json.RawMessage               `json:"settings"`
	Blocked          []string                      `json:"blocked"`
	RefuseChallenges bool                          `json:"refuse_challenges"`
	Private          bool                          `json:"private"`
	Rating           store.Rating                  `json:"rating,omitzero"`
	RatingHistory    []store.RatingPoint           `json:"rating_history"`
	Rivals           []store.Rival                 `json:"rivals"`
	Feats            []store.Feat                  `json:"feats"`
	Totals           store.Totals                  `json:"totals"`
	Streak           store.Streak                  `json:"streak"`
	Bots             []botRow                      `json:"bots"`
	UnderWay         map[store.Slot]store.Progress `json:"under_way"`
	PracticeSave     json.RawMessage               `json:"practice_save"`
}

type exportedRun struct {
	runRow
	Summary *game.Summary `json:"summary,omitempty"`
	Morgue  string        `json:"morgue,omitempty"`
	Replay  []byte        `json:"replay,omitempty"`
	Omitted string        `json:"omitted,omitempty"` // why something above is missing
}

type exportedMatch struct {
	matchRow
	Games   []json.RawMessage `json:"games,omitempty"`
	Omitted string            `json:"omitted,omitempty"`
}

// Run streams the runs, matches and rounds, whose replays could not all be held at once.
func (*exportCommand) Run(c *call) error {
	account, err := c.session.Account.Member()
	if err != nil {
		return err
	}
	head, err := c.exportAccount(account)
	if err != nil {
		return err
	}
	return c.printHeavy(func(out io.Writer) error {
		fmt.Fprintf(out, "%s", bytes.TrimSuffix(head, []byte("}")))
		if err := streamList(out, "runs", c.session.Records.EachRunOf(account.ID), c.exportRun); err != nil {
			return err
		}
		if err := streamList(out, "matches", c.session.Records.EachMatchOf(account.ID), c.exportMatch); err != nil {
			return err
		}
		if err := streamList(out, "rounds", c.session.Records.EachRoundOf(account.ID), c.exportRound); err != nil {
			return err
		}
		_, err := fmt.Fprintln(out, "}")
		return err
	})
}

// streamList adds a list to an open JSON object, an item a line.
func streamList[T, R any](out io.Writer, name string, items iter.Seq2[T, error], convert func(T) R) error {
	fmt.Fprintf(out, ",\n%q:[\n", name)
	separator := ""
	for item, err := range items {
		if err != nil {
			return err
		}
		fmt.Fprint(out, separator)
		separator = ","
		if err := json.NewEncoder(out).Encode(convert(item)); err != nil {
			return err
		}
	}
	_, err := fmt.Fprint(out, "]")
	return err
}

func (c *call) exportAccount(a store.Account) ([]byte, error) {
	history, historyErr := c.session.Records.RatingHistory(a.ID, 0)
	rivals, rivalsErr := c.session.Records.Rivals(a.ID, 0)
	bots, botsErr := c.session.Records.Bots(a.ID)
	practice, practiceErr := c.session.Runs.PracticeSave()
	if errors.Is(practiceErr, runs.ErrNoRun) || errors.Is(practiceErr, store.ErrDamaged) || errors.Is(practiceErr, store.ErrNewer) {
		practiceErr = nil
	}
	if err := errors.Join(historyErr, rivalsErr, botsErr, practiceErr); err != nil {
		return nil, err
	}
	exported := exportedAccount{
		Version: exportVersion, Name: a.Name, Created: a.Created, Seen: a.Seen, Keys: c.keyRows(a),
		Settings: c.session.Account.Settings(), Blocked: []string{}, RefuseChallenges: a.RefuseChallenges, Private: a.Private,
		Rating: a.Rating, RatingHistory: history, Rivals: append([]store.Rival{}, rivals...),
		Feats: append([]store.Feat{}, a.Feats...), Totals: a.Totals, Streak: a.Streak, Bots: mapRows(bots, botRowOf),
		UnderWay: map[store.Slot]store.Progress{}, PracticeSave: practice,
	}
	for _, id := range a.Blocked {
		if blocked, err := c.session.Records.Account(id); err == nil {
			exported.Blocked = append(exported.Blocked, blocked.Name)
		}
	}
	// Only the headline of these: a ranked save would give away its dungeon.
	for _, slot := range runkind.Names[store.Slot](runkind.Kind.Solo) {
		if headline, ok := c.session.Runs.Saved(slot); ok {
			exported.UnderWay[slot] = headline.Progress
		}
	}
	return json.Marshal(exported)
}

func (c *call) exportRun(run store.Run) exportedRun {
	exported := exportedRun{runRow: runRowOf(run)}
	finished, err := c.session.Records.FinishedRun(run.ID)
	if err == nil {
		exported.Summary, exported.Morgue = &finished.Summary, finished.Morgue
		_, exported.Replay, err = c.session.Records.Replay(run.ID)
	}
	if err != nil {
		exported.Omitted = err.Error()
	}
	return exported
}

func (c *call) exportMatch(match store.Match) exportedMatch {
	games, err := c.gamesOf(match.ID)
	if err != nil {
		return exportedMatch{matchRow: matchRowOf(match), Omitted: err.Error()}
	}
	return exportedMatch{matchRow: matchRowOf(match), Games: games}
}
