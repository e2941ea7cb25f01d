// Package background runs the hub's own goroutines: it keeps their panics from
// ending the server, tells them of a shutdown, and waits for them.
package background

import (
	"cmp"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

var (
	// ErrShuttingDown refuses whatever is asked after Stop.
	ErrShuttingDown = i18n.Error("hub.shutting_down")
	// ErrBug stands for a panic, whose details are in the log.
	ErrBug = i18n.Error("hub.bug")
)

// Group is the background work of one hub. None of its methods takes a lock.
type Group struct {
	Log *slog.Logger

	stopping chan struct{}
	running  atomic.Int64 // the tasks, and one more until Wait
	finished chan struct{}
}

// NewGroup returns a group with no tasks. A nil log discards.
func NewGroup(log *slog.Logger) *Group {
	g := &Group{Log: cmp.Or(log, slog.New(slog.DiscardHandler)), stopping: make(chan struct{}), finished: make(chan struct{})}
	g.running.Store(1)
	return g
}

// Go starts a task that Wait waits for, unless Wait has returned. It reports whether it did.
func (g *Group) Go(task func()) bool {
	for n := g.running.Load(); n > 0; n = g.running.Load() {
		if g.running.CompareAndSwap(n, n+1) {
			go func() {
				defer g.done()
				_ = g.Attempt("working in the background", task)
			}()
			return true
		}
	}
	return false
}

func (g *Group) done() {
	if g.running.Add(-1) == 0 {
		close(g.finished)
	}
}

// Attempt runs work, and turns a panic into ErrBug. It guards what runs on the
// hub's own goroutines and timers, where a panic would end every session.
// Work must release its locks by defer.
func (g *Group) Attempt(what string, work func()) (err error) {
	defer func() {
		if value := recover(); value != nil {
			g.Log.Error("panic while "+what, "value", fmt.Sprint(value), "stack", string(debug.Stack()))
			err = ErrBug
		}
	}()
	work()
	return nil
}

// Stop begins the shutdown. Call it once, and then Wait once.
func (g *Group) Stop() { close(g.stopping) }

// Wait returns when every task has.
func (g *Group) Wait() {
	g.done()
	<-g.finished
}

// Stopping is closed by Stop.
func (g *Group) Stopping() <-chan struct{} { return g.stopping }

// Stopped reports whether Stop has been called.
func (g *Group) Stopped() bool {
	select {
	case <-g.stopping:
		return true
	default:
		return false
	}
}

// Sleep waits for d, or returns false as soon as Stop is called.
func (g *Group) Sleep(d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-g.stopping:
		return false
	}
}
