package main

import (
	"context"
	"fmt"
	"os"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/bots/contest"
)

type matchCommand struct {
	A string `arg:"" help:"The player who moves first: a house bot (rat, moth, hare, ghoul, spider, wraith, knight, warden), FILE.py or exec:COMMAND."`
	B string `arg:"" help:"The other player."`

	Games *int `placeholder:"N" help:"Play a series of N games, in which the sides swap."`
	Log   bool `help:"Write each game's record, with what the bots printed, as NAME1-VS-NAME2.json."`
	Quiet bool `short:"q" help:"Hide what the bots print."`
	contestFlags
}

func (m *matchCommand) Run(ctx context.Context) error {
	var field []contest.Entry
	for _, text := range []string{m.A, m.B} {
		entry, err := contest.ParseEntry(text)
		if err != nil {
			return err
		}
		field = append(field, entry)
	}
	c, err := m.contest(field, valueOr(m.Games, 1))
	if err != nil {
		return err
	}
	out := newConsole(os.Stderr)
	if !m.Quiet {
		c.OnPrint = out.printed
	}
	games, files, err := m.play(ctx, c, out, m.Log || m.LogDir != "" && !m.Pickle && !m.Zlog)
	defer reportWritten(files)
	if err != nil {
		return err
	}
	return m.print(c, games)
}

func (m *matchCommand) print(c contest.Contest, games []contest.Game) (err error) {
	standings := contest.Tally(c.Field, games)
	switch {
	case m.JSON && m.Games == nil:
		err = printBandJSON(games[0].Record)
	case m.JSON:
		err = printBandJSON(struct {
			Wins  [2]int         `json:"wins"`
			Draws int            `json:"draws"`
			Games []arena.Record `json:"games"`
		}{[2]int{standings[0].Wins, standings[1].Wins}, standings[0].Draws, gameRecords(games)})
	case m.Games == nil:
		_, err = fmt.Printf("%s\n\n%s", contestTerms(c), finalPicture(games[0].Record))
	default:
		_, err = fmt.Printf("%s\n\n%s", contestTerms(c), contest.CrossTable(standings))
	}
	return err
}
