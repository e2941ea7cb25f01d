package contest

import (
	"context"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/arena/bot"
	"github.com/ashen-depths/ashen-ssh/internal/bots/wire"
)

// A player takes part in games one after another.
type player interface {
	// begin prepares for a game; an error loses it.
	begin(game wire.Game, seed uint64) error
	play(arena.Stat) (arena.Turn, error)
	// stopwatch returns the thinking time since it was last asked.
	stopwatch() time.Duration
	// note returns what it has said since it was last asked, if anything.
	note() (arena.Note, bool)
	finish(arena.Record)
	close()
}

// inProcess is the part of a player that only a program needs.
type inProcess struct{}

func (inProcess) note() (arena.Note, bool) { return arena.Note{}, false }
func (inProcess) finish(arena.Record)      {}
func (inProcess) close()                   {}

// house is a built-in bot as a player.
type house struct {
	inProcess
	name string
	bot  *bot.Bot
	owed time.Duration
}

func (h *house) begin(_ wire.Game, seed uint64) (err error) {
	h.bot, err = bot.New(h.name, seed)
	return err
}

func (h *house) play(stat arena.Stat) (arena.Turn, error) {
	defer func(began time.Time) { h.owed = time.Since(began) }(time.Now())
	return h.bot.Play(stat)
}

func (h *house) stopwatch() time.Duration {
	spent := h.owed
	h.owed = 0
	return spent
}

// A Steerer chooses the moves of a player who is neither a house bot nor a
// program, such as a person at the keyboard. It is off the clock, and must return
// once ctx ends. An error loses the game, with its text as the cause.
type Steerer func(ctx context.Context, stat arena.Stat) (arena.Turn, error)

// Steered returns the entry of a player whose moves come from steer. A contest
// that has one plays a game at a time.
func Steered(name string, steer Steerer) Entry {
	return Entry{Name: wire.Printable(name), kind: steeredPlayer, steer: steer}
}

// steered is a Steerer as a player.
type steered struct {
	inProcess
	ctx   context.Context
	steer Steerer
}

func (s *steered) begin(wire.Game, uint64) error            { return nil }
func (s *steered) play(stat arena.Stat) (arena.Turn, error) { return s.steer(s.ctx, stat) }
func (s *steered) stopwatch() time.Duration                 { return 0 }
