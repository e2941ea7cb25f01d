package contest

import (
	"errors"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/arena/bot"
	"github.com/ashen-depths/ashen-ssh/internal/bots/wire"
)

// A Game is one finished match of a contest.
type Game struct {
	Sides  [2]int // the places in the field of Player1 and Player2
	Record arena.Record
	Fault  *Fault // set if a program lost by an error or on time
}

func (g Game) unplayed() bool { return g.Sides[0] == g.Sides[1] }

// A Fault tells a bot's author why it lost by an error or on time.
type Fault struct {
	Cause string
	Trace []string // a traceback, or the last lines that it printed
	late  bool
}

func (f *Fault) Error() string { return f.Cause }

// Is makes a fault of the clock an [arena.ErrOutOfTime].
func (f *Fault) Is(target error) bool { return f.late && target == arena.ErrOutOfTime }

// A player takes part in games one after another.
type player interface {
	// begin prepares for a game; an error loses it.
	begin(game wire.Game, seed uint64) error
	play(arena.Stat) (arena.Turn, error)
	// stopwatch returns the thinking time since it was last asked.
	stopwatch() time.Duration
	finish(arena.Record)
	close()
}

// playGame plays one game, in which players[0] moves first. The seed is for the
// players' own choices.
func playGame(players [2]player, names [2]string, opts arena.Options, seed uint64) (Game, error) {
	setup, err := opts.Setup()
	if err != nil {
		return Game{}, err
	}
	board, err := arena.NewBoard(setup)
	if err != nil {
		return Game{}, err
	}
	var game Game
	var funcs [2]arena.Func
	for i, p := range players {
		side := arena.Player1 + arena.Player(i)
		err := p.begin(wire.Game{Names: names, Me: side, Setup: setup, MaxTime: opts.MaxTime}, seed+uint64(i))
		if err != nil && !board.Over() {
			game.forfeit(board, side, err)
		}
		opts.Stopwatch[i] = p.stopwatch
		funcs[i] = func(stat arena.Stat) (arena.Turn, error) {
			turn, err := p.play(stat)
			errors.As(err, &game.Fault)
			return turn, err
		}
	}
	if board.Over() {
		game.Record = board.Record(names[0], names[1])
		game.Record.MaxTime = opts.MaxTime
	} else {
		opts.Grace = time.Hour // programs keep their own deadlines, and house bots always return
		if game.Record, err = arena.Match(names[0], funcs[0], names[1], funcs[1], opts); err != nil {
			return Game{}, err
		}
	}
	for _, p := range players {
		p.finish(game.Record)
	}
	return game, nil
}

// forfeit ends a game before its first move.
func (g *Game) forfeit(board *arena.Board, loser arena.Player, err error) {
	if !errors.As(err, &g.Fault) {
		g.Fault = &Fault{Cause: wire.Printable(err.Error())}
	}
	if g.Fault.late {
		board.TimeOut(loser)
	} else {
		board.Fail(loser, g.Fault.Cause)
	}
}

// house is a built-in bot as a player.
type house struct {
	name  string
	bot   *bot.Bot
	began time.Time
}

func (h *house) begin(_ wire.Game, seed uint64) (err error) {
	h.bot, err = bot.New(h.name, seed)
	return err
}

func (h *house) play(stat arena.Stat) (arena.Turn, error) {
	h.began = time.Now()
	return h.bot.Play(stat)
}

func (h *house) stopwatch() time.Duration { return time.Since(h.began) }
func (h *house) finish(arena.Record)      {}
func (h *house) close()                   {}
