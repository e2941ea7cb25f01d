package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/bots/contest"
)

type tournamentCommand struct {
	Players []string `arg:"" help:"Any mix of house bots (rat, moth, hare, ghoul, spider, wraith, knight, warden), FILE.py, exec:COMMAND and folders of bots."`

	Games int  `default:"10" placeholder:"N" help:"Games for each pair, in which the sides swap (default 10)."`
	Log   bool `default:"true" negatable:"" help:"Write each game's record, into --log-dir or else a new folder tournament-N (the default)."`
	contestFlags
}

func (t *tournamentCommand) Run(ctx context.Context) error {
	field, passedOver, err := contest.ParseField(t.Players)
	if err != nil {
		return err
	}
	c, err := t.contest(field, t.Games)
	if err != nil {
		return err
	}
	if len(passedOver) > 0 {
		fmt.Fprintln(os.Stderr, "Left out, as neither a .py file nor a program:", strings.Join(passedOver, ", "))
	}
	if t.LogDir == "" && len(t.formats(t.Log)) > 0 {
		if t.LogDir, err = newTournamentFolder(); err != nil {
			return fmt.Errorf("%w; choose a folder for the records with --log-dir, or keep none with --no-log", err)
		}
	}
	games, files, err := t.play(ctx, c, newConsole(os.Stderr), t.Log)
	defer reportWritten(files)
	if err != nil {
		return err
	}
	standings := contest.Tally(field, games)
	if !t.JSON {
		_, err := fmt.Printf("%s, %s a pair\n\n%s", contestTerms(c), count(c.Games, "game"), contest.CrossTable(standings))
		return err
	}
	names := make([]string, len(field))
	for i, entry := range field {
		names[i] = entry.Name
	}
	return printBandJSON(struct {
		Seed      int64              `json:"seed"`
		Players   []string           `json:"players"`
		Standings []contest.Standing `json:"standings"`
		Games     []arena.Record     `json:"games"`
	}{int64(c.Options.Seed), names, contest.Ranked(standings), gameRecords(games)})
}

// newTournamentFolder makes the first of tournament-1, tournament-2... that is free.
func newTournamentFolder() (string, error) {
	for n := 1; ; n++ {
		dir := fmt.Sprintf("tournament-%d", n)
		if err := os.Mkdir(dir, 0o755); !errors.Is(err, fs.ErrExist) {
			return dir, err
		}
	}
}
