package matches

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/background"
	"github.com/ashen-depths/ashen-ssh/store"
)

// keepDelay is the longest that a move waits for its commit to begin, while the
// disk keeps up. With the commit it must stay under the second that a crash may lose.
const keepDelay = 500 * time.Millisecond

// keeper stores the matches that have changed, in one commit and on a goroutine
// of its own. It has no timer running while nothing is unsaved.
type keeper struct {
	store *store.Store
	tasks *background.Group

	unsaved sync.Map    // the set of *match
	rung    atomic.Bool // so that of all the ticks between two commits, only one touches the bell
	bell    chan struct{}
	stopped chan struct{}
}

func startKeeper(st *store.Store, tasks *background.Group) *keeper {
	k := &keeper{store: st, tasks: tasks, bell: make(chan struct{}, 1), stopped: make(chan struct{})}
	tasks.Go(k.run)
	return k
}

// mark has a match stored soon, or dropped from the store if it is void. It never waits for the disk.
func (k *keeper) mark(m *match) {
	if m.marked.Swap(true) {
		return
	}
	k.unsaved.Store(m, nil)
	if !k.rung.Swap(true) {
		k.bell <- struct{}{}
	}
}

func (k *keeper) run() {
	defer close(k.stopped)
	for failing := false; ; {
		select {
		case <-k.bell:
		case <-k.tasks.Stopping():
		}
		if !k.tasks.Sleep(keepDelay) {
			return
		}
		k.rung.Store(false)
		err := k.flush()
		if err != nil && !failing {
			k.tasks.Log.Error("saving the live matches", "error", err)
		}
		failing = err != nil
	}
}

// flush writes the marked matches, and marks them again if it fails.
func (k *keeper) flush() (err error) {
	var taken []*match
	for m := range k.unsaved.Range {
		taken = append(taken, m.(*match))
	}
	var batch []store.LiveMatch
	for _, m := range taken {
		k.unsaved.Delete(m)
		m.marked.Store(false)
		if saved, void := m.save(); void {
			err = errors.Join(err, k.store.DropMatch(m.id))
		} else {
			batch = append(batch, store.LiveMatch{ID: m.id, State: saved})
		}
	}
	if len(batch) > 0 {
		err = errors.Join(err, k.store.KeepMatches(batch...))
	}
	if err != nil {
		for _, m := range taken {
			k.mark(m)
		}
	}
	return err
}

// close writes what is left, once the tasks have been stopped.
func (k *keeper) close() error {
	<-k.stopped
	return k.flush()
}
