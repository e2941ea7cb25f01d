package matches

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/background"
	"github.com/ashen-depths/ashen-ssh/store"
)

// saveDelay is the longest that a move waits for its commit to begin, while the
// disk keeps up. With the commit it must stay under the second that a crash may lose.
const saveDelay = 500 * time.Millisecond

// saver stores the matches that have changed, in one commit and on a goroutine
// of its own. It has no timer running while nothing is unsaved.
type saver struct {
	store *store.Store
	tasks *background.Group

	unsaved   sync.Map    // the set of *match
	scheduled atomic.Bool // so that of all the ticks between two commits, only one sends on wake
	wake      chan struct{}
	stopped   chan struct{}
}

func startSaver(st *store.Store, tasks *background.Group) *saver {
	s := &saver{store: st, tasks: tasks, wake: make(chan struct{}, 1), stopped: make(chan struct{})}
	tasks.Go(s.run)
	return s
}

// mark has a match stored soon, or dropped from the store if it is void. It never waits for the disk.
func (s *saver) mark(m *match) {
	if m.marked.Swap(true) {
		return
	}
	s.unsaved.Store(m, nil)
	if !s.scheduled.Swap(true) {
		s.wake <- struct{}{}
	}
}

func (s *saver) run() {
	defer close(s.stopped)
	for failing := false; ; {
		select {
		case <-s.wake:
		case <-s.tasks.Stopping():
		}
		if !s.tasks.Sleep(saveDelay) {
			return
		}
		s.scheduled.Store(false)
		err := s.flush()
		if err != nil && !failing {
			s.tasks.Log.Error("saving the live matches", "error", err)
		}
		failing = err != nil
	}
}

// flush writes the marked matches, and marks them again if it fails.
func (s *saver) flush() (err error) {
	var taken []*match
	for m := range s.unsaved.Range {
		taken = append(taken, m.(*match))
	}
	var batch []store.LiveMatch
	for _, m := range taken {
		s.unsaved.Delete(m)
		m.marked.Store(false)
		if saved, void := m.save(); void {
			err = errors.Join(err, s.store.DropMatch(m.id))
		} else {
			batch = append(batch, store.LiveMatch{ID: m.id, State: saved})
		}
	}
	if len(batch) > 0 {
		err = errors.Join(err, s.store.KeepMatches(batch...))
	}
	if err != nil {
		for _, m := range taken {
			s.mark(m)
		}
	}
	return err
}

// close writes what is left, once the tasks have been stopped.
func (s *saver) close() error {
	<-s.stopped
	return s.flush()
}
