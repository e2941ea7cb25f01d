package sshd_test

import (
	"context"
	"log/slog"
	"net"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"go.uber.org/goleak"

	"github.com/ashen-depths/ashen-ssh/internal/dev/e2e"
	"github.com/ashen-depths/ashen-ssh/internal/front/admission"
	"github.com/ashen-depths/ashen-ssh/internal/front/metrics"
	"github.com/ashen-depths/ashen-ssh/internal/front/sshd"
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
)

// The limits and the rest of what a client can see are tested on the real
// binary, in package e2e. Here is what needs a fault put in.

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// buggy panics on the key "!".
type buggy struct{ term.Model }

func (b buggy) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if key, ok := msg.(tea.KeyPressMsg); ok && key.Text == "!" {
		panic("a bug")
	}
	model, cmd := b.Model.Update(msg)
	return buggy{model.(term.Model)}, cmd
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func serveBuggy(t *testing.T) *e2e.Server {
	records := must(store.Open(t.TempDir(), store.Options{NoSync: true}))
	world, log := must(hub.New(records, hub.Config{})), slog.New(slog.DiscardHandler)
	figures := metrics.New(world)
	gate := admission.New(world, admission.Config{Metrics: figures, Log: log})
	s := sshd.New(world, gate, sshd.Config{HostKey: e2e.NewKey(t), Metrics: figures, Log: log})
	s.WrapModels(func(model term.Model) term.Model { return buggy{model} })
	listener := must(net.Listen("tcp", "127.0.0.1:0"))

	ctx, stop := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- s.Serve(ctx, listener) }()
	t.Cleanup(func() {
		stop()
		if err := <-done; err != nil {
			t.Error(err)
		}
		records.Close()
	})
	return &e2e.Server{Addr: listener.Addr().String()}
}

func TestAPanicEndsOneSessionWithAnApologyAndItsRunIntact(t *testing.T) {
	host := serveBuggy(t)
	ada, bob := host.Register(t, "Ada"), host.Register(t, "Bob")
	reach := func(c *e2e.Client, turn int) {
		e2e.Eventually(t, "the turn is reached", func() bool {
			var run struct{ Turn int }
			c.JSON("status --json", &run)
			return run.Turn == turn
		})
	}
	unlucky, other := ada.Open("play"), bob.Open("play")
	unlucky.Send(".5!.")
	if code := unlucky.Wait(); code != 1 || !strings.Contains(unlucky.Text(), "Sorry") {
		t.Errorf("exit code %d, showing %q", code, unlucky.Text())
	}

	reach(ada, 2)
	ada.Open("play").Send(".")
	reach(ada, 3)
	other.Send(".")
	reach(bob, 1)
}
