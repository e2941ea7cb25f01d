package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/signal"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/bots/contest"
	"github.com/ashen-depths/ashen-ssh/internal/bots/pickle"
)

type bandCommands struct {
	Match      matchCommand      `cmd:"" group:"Paper band" help:"Play a match, or a series, between two bots, or against one yourself."`
	Tournament tournamentCommand `cmd:"" group:"Paper band" help:"Play a round robin between bots, on all cores."`
	Replay     replayCommand     `cmd:"" group:"Paper band" help:"Play back a match record."`
	Connect    connectCommand    `cmd:"" group:"Paper band" help:"Join a bot to a server through your own ssh."`
}

// pythonFlag is shared by the commands that can run a .py bot.
type pythonFlag struct {
	Python string `default:"python3" placeholder:"PROGRAM" help:"The interpreter for .py bots (default python3)."`
}

// contestFlags are shared by match and tournament.
type contestFlags struct {
	Rules   arena.Rules `placeholder:"NAME" help:"classic (the default) or tournament."`
	K       *int        `name:"k" placeholder:"N" help:"Half the board's width; odd (classic 9, tournament 51)."`
	H       *int        `name:"h" placeholder:"N" help:"The board's height; odd (15, 101)."`
	MaxTurn *int        `placeholder:"N" help:"Moves by each player (50, 2000)."`
	MaxTime seconds     `placeholder:"TIME" help:"Each player's thinking time for a game, as 30s or 30 (5s, 30s)."`
	Seed    *int64      `placeholder:"N" help:"Decides the starts and the bots' random choices (default: a new one)."`
	JSON    bool        `help:"Print the result as JSON."`
	LogDir  string      `placeholder:"DIR" help:"Write the records into this folder."`
	Pickle  bool        `help:"Write each game's full record, for Python, as NAME1-VS-NAME2.pkl."`
	Zlog    bool        `help:"Write each game as NAME1-VS-NAME2.zlog, for the 2018 contest's visualiser."`
	Jobs    *int        `placeholder:"N" help:"Games at once (default: one for each core)."`
	Split   bool        `help:"Share a .py bot's series among the jobs, each with a storage of its own."`
	pythonFlag
}

// contest returns the valid contest that the flags describe.
func (f *contestFlags) contest(field []contest.Entry, games int) (contest.Contest, error) {
	const freshSeeds = 1_000_000_000 // short enough to type again
	opts := f.Rules.Defaults()
	opts.K, opts.H, opts.MaxTurn = valueOr(f.K, opts.K), valueOr(f.H, opts.H), valueOr(f.MaxTurn, opts.MaxTurn)
	opts.Seed = uint64(valueOr(f.Seed, rand.Int64N(freshSeeds)))
	if f.MaxTime > 0 {
		opts.MaxTime = time.Duration(f.MaxTime)
	}
	// Options would take a zero for the default, where the user meant a size.
	if _, err := arena.NewSetup(opts.Rules, opts.K, opts.H, opts.MaxTurn, opts.Seed); err != nil {
		return contest.Contest{}, err
	}
	c := contest.Contest{
		Field:   field,
		Games:   games,
		Options: opts,
		Jobs:    valueOr(f.Jobs, runtime.GOMAXPROCS(0)),
		Python:  f.Python,
		Split:   f.Split,
	}
	return c, c.Validate()
}

// play runs a contest with its progress and faults on the console, and writes
// the records that were asked for. It returns the games and the files' paths.
func (f *contestFlags) play(ctx context.Context, c contest.Contest, out *console, log bool) (games []contest.Game, files []string, err error) {
	if f.LogDir != "" {
		if err := os.MkdirAll(f.LogDir, 0o755); err != nil {
			return nil, nil, err
		}
	}
	formats := f.formats(log)
	c.Notes = c.Notes || log
	c.OnGame = func(game contest.Game) error {
		out.finished(game)
		for _, format := range formats {
			path, err := format.save(game.Record, f.LogDir)
			if err != nil {
				return err
			}
			files = append(files, path)
		}
		return nil
	}
	ctx, stop := untilHangUp(ctx)
	defer stop()
	out.begin(c.Total())
	games, err = c.Play(ctx)
	out.end()
	if ctx.Err() != nil {
		err = errors.New("interrupted")
	}
	if err != nil && len(games) > 1 {
		fmt.Fprintf(out.out, "\nSo far: %s\n\n%s\n", contestTerms(c), contest.CrossTable(contest.Tally(c.Field, games)))
	}
	return games, files, err
}

// A recordFormat is one kind of file that a game can be saved as.
type recordFormat struct {
	ext   string
	write func(io.Writer, arena.Record) error
}

// formats returns those that were asked for.
func (f *contestFlags) formats(log bool) []recordFormat {
	var formats []recordFormat
	if log {
		formats = append(formats, recordFormat{".json", func(w io.Writer, r arena.Record) error { return r.WriteAnnotated(w) }})
	}
	if f.Pickle {
		formats = append(formats, recordFormat{".pkl", pickle.WriteRecord})
	}
	if f.Zlog {
		formats = append(formats, recordFormat{".zlog", pickle.WriteZlog})
	}
	return formats
}

// save writes a new file in dir, and returns its path.
func (f recordFormat) save(record arena.Record, dir string) (string, error) {
	file, err := arena.CreateLog(dir, record.Players, f.ext)
	if err != nil {
		return "", err
	}
	if err := errors.Join(f.write(file, record), file.Close()); err != nil {
		return "", errors.Join(err, os.Remove(file.Name()))
	}
	return file.Name(), nil
}

func reportWritten(files []string) {
	if len(files) > 2 {
		fmt.Fprintf(os.Stderr, "Wrote %d records, the first as %s\n", len(files), files[0])
	} else if len(files) > 0 {
		fmt.Fprintln(os.Stderr, "Wrote", strings.Join(files, " and "))
	}
}

// untilHangUp also ends ctx when the terminal closes, so that the bots, which
// have process groups of their own, are stopped too. It respects nohup.
func untilHangUp(ctx context.Context) (context.Context, context.CancelFunc) {
	if signal.Ignored(syscall.SIGHUP) {
		return context.WithCancel(ctx)
	}
	return signal.NotifyContext(ctx, syscall.SIGHUP)
}

// contestTerms describes a contest in one line, with all it takes to repeat it.
func contestTerms(c contest.Contest) string {
	o := c.Options
	return fmt.Sprintf("%v rules, %dx%d, %d turns, %v each, seed %d", o.Rules, 2*o.K, o.H, o.MaxTurn, o.MaxTime, int64(o.Seed))
}

func gameRecords(games []contest.Game) []arena.Record {
	records := make([]arena.Record, len(games))
	for i, game := range games {
		records[i] = game.Record
	}
	return records
}

func printBandJSON(value any) error { return json.NewEncoder(os.Stdout).Encode(value) }

func valueOr[T any](given *T, fallback T) T {
	if given == nil {
		return fallback
	}
	return *given
}

// seconds is a positive duration that may be written without its unit.
type seconds time.Duration

func (s *seconds) UnmarshalText(text []byte) error {
	const longest = 1000 * time.Hour
	written := strings.ToLower(strings.ReplaceAll(string(text), " ", ""))
	if _, err := strconv.ParseFloat(written, 64); err == nil {
		written += "s"
	}
	d, err := time.ParseDuration(written)
	if err != nil || d <= 0 || d > longest {
		return fmt.Errorf("expected a time like 30, 2.5s or 500ms, above zero and at most 1000h, not %q", text)
	}
	*s = seconds(d)
	return nil
}
