package arena

import (
	"cmp"
	"errors"
	"fmt"
	"time"
)

// Func is a control function: it chooses its player's next move. One that
// returns an error or panics loses by [Failed].
//
// The two functions of a match are called in turn on one goroutine. A function
// that outlives its time is abandoned: the match returns without it, and the
// position that it is reading never changes again.
type Func func(Stat) (Turn, error)

// ErrOutOfTime is for a control function that keeps its own deadline. Returning
// it, wrapped or not, loses by [OutOfTime] rather than by [Failed].
var ErrOutOfTime = errors.New("out of time")

// Stat is what a control function sees. It is valid until the function returns.
type Stat struct {
	View
	TimeLeft [2]time.Duration
}

// Me returns the head of the player whose move it is.
func (s Stat) Me() Head { return s.Head(s.Mover()) }

// Enemy returns the other player's head.
func (s Stat) Enemy() Head { return s.Head(s.Mover().Other()) }

// Options shapes a match. A size or limit left at zero takes the value of
// [Rules.Defaults], so the zero Options is a classic match.
type Options struct {
	Rules   Rules
	K, H    int           // the board is 2K by H; both are odd
	MaxTurn int           // moves by each player
	MaxTime time.Duration // each player's thinking time for the whole match
	Seed    uint64        // decides the starts of Tournament
	Starts  *[2]Head      // if set, replaces the rule set's own starts

	// Stopwatch[i], if set, is asked after each call of player i's function how
	// much of the call was thinking, and only that is charged. It suits a player
	// in another process, whose start and decoding are not its own time.
	Stopwatch [2]func() time.Duration
	// Grace is how far beyond its time left one call of a player with a
	// Stopwatch may run before it is abandoned.
	Grace time.Duration

	LogDir string // where MatchWithLog writes; the working directory if empty
}

// Setup returns the valid setup that the options describe, or an error that
// names the value at fault.
func (o Options) Setup() (Setup, error) {
	if o.MaxTime < 0 {
		return Setup{}, fmt.Errorf("max_time must be positive, not %v", o.MaxTime)
	}
	if o.Grace < 0 {
		return Setup{}, fmt.Errorf("grace must not be negative, as %v is", o.Grace)
	}
	def := o.Rules.Defaults()
	setup, err := NewSetup(o.Rules, cmp.Or(o.K, def.K), cmp.Or(o.H, def.H), cmp.Or(o.MaxTurn, def.MaxTurn), o.Seed)
	if err != nil || o.Starts == nil {
		return setup, err
	}
	setup.Starts = *o.Starts
	return setup, setup.Validate()
}

// Match plays func1, which moves first, against func2. It fails only if the
// options are invalid: whatever a function does is told by the record's result.
func Match(name1 string, func1 Func, name2 string, func2 Func, opts Options) (Record, error) {
	setup, err := opts.Setup()
	if err != nil {
		return Record{}, err
	}
	board, err := NewBoard(setup)
	if err != nil {
		return Record{}, err
	}
	opts.MaxTime = cmp.Or(opts.MaxTime, opts.Rules.Defaults().MaxTime)
	record := newReferee(board, [2]Func{func1, func2}, opts).run()
	record.Players = [2]string{name1, name2}
	return record, nil
}

// MatchWithLog is [Match], and also writes the compact record to
// NAME1-VS-NAME2.json in opts.LogDir, as [Record.WriteLog] does. It returns the
// file's path. If only the writing fails, the record comes with the error.
func MatchWithLog(name1 string, func1 Func, name2 string, func2 Func, opts Options) (Record, string, error) {
	record, err := Match(name1, func1, name2, func2, opts)
	if err != nil {
		return Record{}, "", err
	}
	path, err := record.WriteLog(opts.LogDir)
	return record, path, err
}
