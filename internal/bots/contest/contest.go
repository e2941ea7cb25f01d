package contest

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/bots/process"
)

// MaxGames is the most games in one contest, all of which are kept in memory.
const MaxGames = 1_000_000

// A Contest is a round robin: each two of the field play a series, in which they
// take turns to move first. A match is a field of two.
type Contest struct {
	Field []Entry
	Games int // in each series
	// Options are those of every game. Its Seed decides all starts, and the
	// choices of house bots and of Python's random module. Games 1 and 2 of every
	// series have the same starts, as do 3 and 4, and so on.
	Options arena.Options
	Jobs    int    // games at once
	Python  string // the interpreter
	// Split lets a Python bot's series be shared among the jobs, each with a
	// storage of its own. Otherwise one process plays it from first game to last.
	Split bool
	// Notes has what the programs print, and their tracebacks, kept move by move.
	Notes bool

	// OnPrint, if set, gets each line that a bot prints, from any goroutine.
	OnPrint func(name, line string)
	// OnMoment, if set, follows each game as it goes. The game waits for it, off
	// the clock. Games that are played at once call it at once.
	OnMoment func(Moment)
	// OnGame, if set, gets the games one at a time, and those of a series in
	// order. Its error ends the contest. Only it gets a record's Thinking and Notes.
	OnGame func(Game) error
}

// Total returns how many games the contest has.
func (c Contest) Total() int { return len(c.Field) * (len(c.Field) - 1) / 2 * c.Games }

func (c Contest) has(k kind) bool {
	return slices.ContainsFunc(c.Field, func(e Entry) bool { return e.kind == k })
}

// Validate returns an error if the contest could not be played at all.
func (c Contest) Validate() error {
	if c.Games < 1 || c.Games > MaxGames || c.Total() > MaxGames {
		return fmt.Errorf("games must be at least 1, and at most %d in all, not %d a pair", MaxGames, c.Games)
	}
	if c.Jobs < 1 {
		return fmt.Errorf("jobs must be at least 1, not %d", c.Jobs)
	}
	if c.has(pythonFile) {
		if _, err := exec.LookPath(c.Python); err != nil {
			return fmt.Errorf("a .py bot needs Python 3; install it, or name it with --python: %w", err)
		}
	}
	_, err := c.Options.Setup()
	return err
}

// Play returns every game, series by series. What a player does is never an
// error: it loses its game. With an error come the games that were finished. No
// process is left when Play returns.
func (c Contest) Play(ctx context.Context) ([]Game, error) {
	if err := c.Validate(); err != nil {
		return nil, err
	}
	c.Options.MaxTime = cmp.Or(c.Options.MaxTime, c.Options.Rules.Defaults().MaxTime)
	if c.has(steeredPlayer) {
		c.Jobs = 1
	}
	games := make([]Game, c.Total())
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(c.Jobs)
	var reporting sync.Mutex
	rest := games
	for a := range c.Field {
		for b := a + 1; b < len(c.Field); b++ {
			s := &series{Contest: &c, pair: [2]int{a, b}, games: rest[:c.Games], reporting: &reporting}
			rest = rest[c.Games:]
			for first, step := 0, s.stretch(); first < c.Games && groupCtx.Err() == nil; first += step {
				group.Go(func() error { return s.play(groupCtx, first, min(first+step, c.Games)) })
			}
		}
	}
	err := cmp.Or(group.Wait(), ctx.Err())
	return slices.DeleteFunc(games, Game.unplayed), err
}

// A series is the games of one pair.
type series struct {
	*Contest
	pair [2]int

	reporting *sync.Mutex // shared by all series; guards what follows
	games     []Game
	reported  int
}

// stretch returns how many games in a row are played by the same processes.
func (s *series) stretch() int {
	switch {
	case s.Field[s.pair[0]].kind != pythonFile && s.Field[s.pair[1]].kind != pythonFile:
		return 1
	case s.Split:
		return (s.Games + s.Jobs - 1) / s.Jobs
	default:
		return s.Games
	}
}

// play plays the games from first up to end.
func (s *series) play(ctx context.Context, first, end int) error {
	var players [2]player
	for i, place := range s.pair {
		players[i] = s.newPlayer(ctx, s.Field[place], s.seed(choicesStream, first)+uint64(i))
		defer players[i].close()
	}
	for n := first; n < end && ctx.Err() == nil; n++ {
		one, two := n%2, 1-n%2
		opts := s.Options
		opts.Seed = s.seed(startsStream, n/2)
		sides := [2]int{s.pair[one], s.pair[two]}
		sitting := sitting{
			Game:     Game{Sides: sides},
			players:  [2]player{players[one], players[two]},
			names:    [2]string{s.Field[sides[0]].Name, s.Field[sides[1]].Name},
			noting:   s.Notes,
			onMoment: s.OnMoment,
		}
		game, err := sitting.play(opts, s.seed(choicesStream, n))
		if err != nil || ctx.Err() != nil { // an interrupted game is nobody's loss
			return err
		}
		if err := s.report(n, game); err != nil {
			return err
		}
	}
	return nil
}

func (s *series) report(n int, game Game) error {
	s.reporting.Lock()
	defer s.reporting.Unlock()
	s.games[n] = game
	for s.reported < len(s.games) && !s.games[s.reported].unplayed() {
		next := &s.games[s.reported]
		s.reported++
		if s.OnGame != nil {
			if err := s.OnGame(*next); err != nil {
				return err
			}
		}
		next.Record.Thinking, next.Record.Notes = nil, nil // many times the size of the rest
	}
	return nil
}

func (c *Contest) newPlayer(ctx context.Context, entry Entry, seed uint64) player {
	switch entry.kind {
	case houseBot:
		return &house{name: entry.source}
	case steeredPlayer:
		return &steered{ctx: ctx, steer: entry.steer}
	}
	p := &program{ctx: ctx, entry: entry, python: process.Python{Interpreter: c.Python, Seed: seed}}
	if c.OnPrint != nil {
		p.onPrint = func(line string) { c.OnPrint(entry.Name, line) }
	}
	return p
}

const (
	startsStream = iota + 1
	choicesStream
)

// seed returns the nth seed of one of the contest's streams.
func (c *Contest) seed(stream uint64, n int) uint64 {
	return rand.NewPCG(c.Options.Seed, stream<<32|uint64(n)).Uint64()
}
