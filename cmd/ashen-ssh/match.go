package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/bots/contest"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui"
)

const (
	human  = "human" // the player at the keyboard
	nobody = -1      // their place in a match between bots
)

type matchCommand struct {
	A string `arg:"" help:"The player who moves first: a house bot (rat, moth, hare, ghoul, spider, wraith, knight, warden), FILE.py, exec:COMMAND, or human for you."`
	B string `arg:"" help:"The other player."`

	Games *int `placeholder:"N" help:"Play a series of N games, in which the sides swap."`
	Log   bool `help:"Write each game's record, with what the bots printed, as NAME1-VS-NAME2.json."`
	Quiet bool `short:"q" help:"Hide what the bots print."`
	contestFlags
}

func (m *matchCommand) Run(ctx context.Context) error {
	field, person, err := m.field()
	if err != nil {
		return err
	}
	c, err := m.contest(field, valueOr(m.Games, 1))
	if err != nil {
		return err
	}
	var games []contest.Game
	var files []string
	defer func() { reportWritten(files) }()
	out := newConsole(os.Stderr)
	play := func(ctx context.Context, c contest.Contest) (err error) {
		games, files, err = m.play(ctx, c, out, m.Log || m.LogDir != "" && !m.Pickle && !m.Zlog)
		return err
	}
	if person == nobody {
		if !m.Quiet {
			c.OnPrint = out.printed
		}
		err = play(ctx, c)
	} else {
		var held strings.Builder // until the screen is the shell's again
		out.out, out.terminal, out.barless = &held, false, true
		err = tui.PlayInContest(ctx, c, person, play)
		fmt.Fprint(os.Stderr, held.String())
	}
	if err != nil {
		return err
	}
	return m.print(c, games)
}

// field returns the two players, and the place of the person among them. A
// program called human in the working folder keeps that name.
func (m *matchCommand) field() (field []contest.Entry, person int, err error) {
	person = nobody
	for place, text := range []string{m.A, m.B} {
		entry, err := contest.ParseEntry(text)
		switch {
		case err == nil:
		case !strings.EqualFold(strings.TrimSpace(text), human):
			return nil, 0, err
		case person != nobody:
			return nil, 0, errors.New("only one player can be human; two people meet on a server")
		case !term.HasConsole():
			return nil, 0, errors.New("a human player needs a terminal for input and output")
		default:
			entry, person = contest.Entry{Name: human}, place
		}
		field = append(field, entry)
	}
	return field, person, nil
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
