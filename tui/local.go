package tui

import (
	"context"
	"errors"
	"os"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/bots/contest"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/band"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// ShowRecord plays back a game of paper band on this process's own terminal,
// starting at so many turns a second, until the viewer leaves or ctx ends.
func ShowRecord(ctx context.Context, record arena.Record, turnsPerSecond int) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	m := newLocalModel(ctx)
	band.ReplayRecord(m.env, record, max(turnsPerSecond, 1))
	return term.RunOnConsole(ctx, m)
}

// PlayInContest gives one place in a contest of two to the person at this
// process's own terminal, and calls play to hold the contest. If they leave
// before its end, play's context ends. It returns once they have left and play has returned.
func PlayInContest(ctx context.Context, c contest.Contest, place int, play func(context.Context, contest.Contest) error) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	m, played := newLocalModel(ctx), make(chan error)
	seenOut := band.SeatPerson(ctx, m.env, &c, place)
	go func() {
		err := play(ctx, c)
		if err != nil {
			stop()
		}
		played <- err
	}()
	err := term.RunOnConsole(ctx, m)
	if !seenOut() {
		stop()
	}
	return errors.Join(err, <-played)
}

// localModel is a model with no hub behind it, whose first screen its maker opens.
type localModel struct{ model }

func newLocalModel(ctx context.Context) *localModel {
	return &localModel{model{env: ui.NewLocalEnv(ctx, term.DetectProfile(os.Getenv)), notifier: noChallenges{}}}
}

func (m *localModel) Init() tea.Cmd { return m.env.TakeCommands() }

func (m *localModel) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	_, cmd := m.model.Update(msg)
	return m, cmd
}

func (*localModel) Farewell() string { return "" }

// noChallenges is the notifier where there is nobody to hear from.
type noChallenges struct{}

func (noChallenges) Update(tea.Msg) bool  { return false }
func (noChallenges) Draw(term.Canvas) int { return 0 }
