package hub

import (
	"fmt"
	"sync"
	"time"

	"github.com/ashen-depths/ashen-ssh/store"
)

// saveDelay is how long a move waits to share a commit with others. With the
// commit itself it must stay under the second that a crash may lose.
const saveDelay = 400 * time.Millisecond

// saver writes every changed run in one commit, off the players' goroutines. It
// has no timer running while nothing is unsaved.
type saver struct {
	hub      *Hub
	flushing sync.Mutex

	mu     sync.Mutex // a leaf: taken under any other lock
	marked map[*run]struct{}
	timer  *time.Timer
	closed bool
}

// mark has a run saved soon, and dropped from memory if nobody needs it.
func (sv *saver) mark(r *run) {
	sv.mu.Lock()
	defer sv.mu.Unlock()
	if sv.marked == nil {
		sv.marked = map[*run]struct{}{}
		if !sv.closed {
			sv.timer = time.AfterFunc(saveDelay, func() { sv.flush() })
		}
	}
	sv.marked[r] = struct{}{}
}

// flush saves the marked runs, and returns how many failed.
func (sv *saver) flush() (failed int) {
	sv.flushing.Lock()
	defer sv.flushing.Unlock()
	sv.mu.Lock()
	marked := sv.marked
	sv.marked = nil
	sv.mu.Unlock()

	var changed []*run
	var batch []store.Checkpoint
	for r := range marked {
		r.writing.Lock()
		if checkpoint, ok := r.takeCheckpoint(); ok {
			changed, batch = append(changed, r), append(batch, checkpoint)
		} else {
			r.writing.Unlock()
		}
	}
	if len(batch) > 0 {
		for i, err := range sv.hub.store.Checkpoint(batch...) {
			_ = changed[i].settle(batch[i], err) // counted below
			changed[i].writing.Unlock()
		}
	}
	for r := range marked {
		if !sv.tidy(r) {
			failed++
		}
	}
	return failed
}

// tidy retries an end that could not be written, and forgets a run that is
// saved and unwanted. It reports whether the run's latest write succeeded.
func (sv *saver) tidy(r *run) bool {
	r.writing.Lock()
	defer r.writing.Unlock()
	_ = r.finish() // its error is r.saveErr

	h := sv.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.isSettledLocked() {
		return r.saveErr == nil
	}
	wanted := r.holder != nil || len(r.watchers) > 0 || r.race != nil
	if (r.ending != nil || r.isStaleLocked() || !wanted) && h.runs[r.key()] == r {
		delete(h.runs, r.key())
	}
	return true
}

// close saves what is left, for the last time.
func (sv *saver) close() error {
	sv.mu.Lock()
	sv.closed = true
	if sv.timer != nil {
		sv.timer.Stop()
	}
	sv.mu.Unlock()
	if failed := sv.flush(); failed > 0 {
		return fmt.Errorf("the latest moves of %d runs could not be saved", failed)
	}
	return nil
}
