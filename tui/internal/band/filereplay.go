package band

import (
	"cmp"
	"slices"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/bots/wire"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// ReplayRecord opens a game that is in no store, at so many turns a second.
func ReplayRecord(env *ui.Env, record arena.Record, turnsPerSecond int) {
	const framesPerSecond = 30
	turns := 1 + turnsPerSecond/framesPerSecond
	chosen := replaySpeed{
		label: env.T("band.replay.rate", "N", turnsPerSecond),
		frame: time.Duration(turns) * time.Second / time.Duration(turnsPerSecond), turns: turns,
	}
	r := newReplayScreen(env, loneRecording(matches.Game{Record: record}))
	r.speed, _ = slices.BinarySearchFunc(r.speeds, chosen, func(a, b replaySpeed) int { return cmp.Compare(b.turnTime(), a.turnTime()) })
	r.speeds = slices.Insert(slices.Clone(r.speeds), r.speed, chosen)
	env.Push(r)
}

// loneRecording is of one game, which is part of no match. If it is annotated, a step is a single move.
func loneRecording(game matches.Game) *recording {
	r := &recording{games: []matches.Game{game}, stride: either(annotated(game.Record), 1, 2)}
	for side := range 2 {
		r.view.names[side] = wire.Printable(game.Players[game.Player(side).Index()])
	}
	r.seek(0, 0)
	return r
}

// seekNote pauses at the next move for which something was printed, or with a way of -1 at the one before.
func (r *replayScreen) seekNote(way int) {
	notes, now := slices.All(r.view.game.Notes), r.view.board.MoveCount()
	if way < 0 {
		notes = slices.Backward(r.view.game.Notes)
	}
	r.paused = true
	for _, note := range notes {
		if (note.Move-now)*way > 0 {
			r.seek(0, note.Move)
			return
		}
	}
}
