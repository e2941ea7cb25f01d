package command

import (
	"encoding/json"
	"errors"
	"io"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

type replayCommand struct {
	ID   string `arg:"" help:"A run such as r12, a match such as m7 or a round of the field such as f3, from top, runs or matches."`
	Cast bool   `xor:"form" help:"Print an asciinema cast."`
	JSON bool   `xor:"form" help:"Print a match's games as a list of compact records, or a round with its recording."`
}

func (r *replayCommand) Run(c *call) error {
	if round, ok := store.ParseRoundID(r.ID); ok {
		return r.replayRound(c, round)
	}
	run, match, err := store.ParseID(r.ID)
	if err != nil {
		return usageError{err}
	}
	id := run.String()
	var games []json.RawMessage
	if run != 0 {
		_, _, err = c.session.Records.Replay(run)
	} else {
		id = match.String()
		games, err = c.gamesOf(match)
	}
	switch {
	case err != nil:
		return err
	case r.JSON && run != 0:
		return i18n.Error("command.replay.no_json")
	case r.JSON:
		return c.printJSON(games)
	}
	return r.show(c, id)
}

// show prints a replay as a cast, or opens it on the terminal.
func (r *replayCommand) show(c *call, id string) error {
	switch {
	case r.Cast:
		return c.printHeavy(func(out io.Writer) error { return c.WriteCast(out, c.session, id) })
	case !c.Terminal:
		return i18n.Error("command.replay.needs_terminal", "Line", c.sshTerminal("replay "+id), "Save", c.ssh("replay "+id+" --cast > "+id+".cast"))
	}
	return c.open(hub.Destination{Place: hub.ToReplay, Name: id}, "replay "+id)
}

// gamesOf returns a match's games as compact records.
func (c *call) gamesOf(id store.MatchID) ([]json.RawMessage, error) {
	_, games, err := c.session.Records.MatchGames(id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, i18n.Error("command.replay.no_such_match", "ID", id)
	} else if err != nil {
		return nil, err
	}
	records := make([]json.RawMessage, len(games))
	for i, game := range games {
		if records[i], err = game.Compact(); err != nil {
			return nil, err
		}
	}
	return records, nil
}
