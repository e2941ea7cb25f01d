package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	xterm "golang.org/x/term"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/bots/contest"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui"
)

type replayCommand struct {
	File   string `arg:"" help:"A compact match record, a server's list of them, or - for standard input."`
	Game   int    `default:"1" placeholder:"N" help:"Which game of a list (default 1)."`
	JSON   bool   `help:"Print the record as JSON, without its log."`
	Frames bool   `help:"Print the record as JSON, with a frame for every move in its log."`
	Final  bool   `help:"Show only the last position, as when the output is not a terminal."`
	Speed  uint16 `placeholder:"N" help:"Turns a second (default 10, or what ends a long match in 20 seconds)."`
}

func (r *replayCommand) Run(ctx context.Context) error {
	record, err := readMatchRecord(r.File, r.Game)
	switch {
	case err != nil:
		return err
	case r.Frames:
		return record.WriteFullJSON(os.Stdout)
	case r.JSON:
		return printBandJSON(record)
	}
	if !r.Final && xterm.IsTerminal(int(os.Stdout.Fd())) {
		if err := tui.ShowRecord(ctx, record, r.speedFor(record)); err != nil && !errors.Is(err, term.ErrNoKeyboard) {
			return err
		}
	}
	_, err = fmt.Print(finalPicture(record))
	return err
}

// readMatchRecord reads one game, counted from 1, of a file that holds a record or a list of them.
func readMatchRecord(path string, game int) (arena.Record, error) {
	if ext := strings.ToLower(filepath.Ext(path)); ext == ".pkl" || ext == ".zlog" {
		return arena.Record{}, fmt.Errorf("%s: pickles can run code, so they are never read; replay the .json record that --log writes", path)
	}
	file := os.Stdin
	if path != "-" {
		var err error
		if file, err = os.Open(path); err != nil {
			return arena.Record{}, err
		}
		defer file.Close()
	}
	data, err := io.ReadAll(io.LimitReader(file, arena.MaxRecordSize+1))
	if err != nil {
		return arena.Record{}, err
	}
	var games []json.RawMessage
	if json.Unmarshal(data, &games) != nil || len(games) == 0 {
		games = []json.RawMessage{data}
	}
	if game < 1 || game > len(games) {
		return arena.Record{}, fmt.Errorf("%s has %s, so there is no game %d", path, count(len(games), "game"), game)
	}
	if len(games) > 1 {
		fmt.Fprintf(os.Stderr, "Game %d of %d; --game chooses another.\n", game, len(games))
	}
	record, err := arena.ParseRecord(games[game-1])
	if err != nil {
		return arena.Record{}, fmt.Errorf("%s: %w", path, err)
	}
	return record, nil
}

// speedFor returns the turns a second to start at.
func (r *replayCommand) speedFor(record arena.Record) int {
	const usualSpeed, longestSeconds = 10, 20
	return cmp.Or(int(r.Speed), max(usualSpeed, len(record.Moves)/2/longestSeconds))
}

// finalPicture returns the last position of a match, and its verdict.
func finalPicture(record arena.Record) string {
	var picture string
	for stat := range record.Replay() {
		if stat.MoveCount() == len(record.Moves) {
			columns, rows := pictureRoom()
			picture = contest.Picture(stat.View, record.Players, columns, rows)
		}
	}
	return picture + contest.Verdict(record) + "\n"
}

// pictureRoom returns the terminal's size less a row for a caption. A file or a
// pipe gets room for the tournament board at a character a cell.
func pictureRoom() (columns, rows int) {
	columns, rows, err := xterm.GetSize(int(os.Stdout.Fd()))
	if err != nil || columns == 0 {
		return 102, 60
	}
	return columns, rows - 1
}
