package hub

import (
	"fmt"
	"sync"
	"time"

	"github.com/ashen-depths/ashen-ssh/store"
)

const (
	// saveDelay is the longest that a move waits for its commit to begin, while
	// the disk keeps up. With the commit it must stay under the second that a
	// crash may lose.
	saveDelay = 600 * time.Millisecond
	// saveWindow is how early a run may be saved in order to share a commit. Many
	// small commits delay nobody's key, where one for every run would.
	saveWindow = 40 * time.Millisecond
)

// saver writes changed runs in the order of their oldest unsaved move, off the
// players' goroutines. It has no timer running while nothing is unsaved.
type saver struct {
	hub      *Hub
	flushing sync.Mutex

	mu     sync.Mutex // a leaf: taken under any other lock
	queue  []dueRun   // the earliest first
	queued map[*run]bool
	timer  *time.Timer // set while a flush is due or under way
	closed bool
}

type dueRun struct {
	run *run
	at  time.Time
}

// mark has a run saved soon, and dropped from memory if nobody needs it.
func (sv *saver) mark(r *run) {
	sv.mu.Lock()
	defer sv.mu.Unlock()
	if sv.queued[r] {
		return
	}
	sv.queued[r], sv.queue = true, append(sv.queue, dueRun{r, time.Now().Add(saveDelay)})
	if sv.timer == nil {
		sv.scheduleLocked()
	}
}

func (sv *saver) scheduleLocked() {
	sv.timer = nil
	if len(sv.queue) == 0 || sv.closed {
		return
	}
	sv.timer = time.AfterFunc(time.Until(sv.queue[0].at), func() {
		sv.flush(saveWindow)
		sv.mu.Lock()
		defer sv.mu.Unlock()
		sv.scheduleLocked()
	})
}

// takeDue returns the runs that fall due within a window from now.
func (sv *saver) takeDue(window time.Duration) (due []*run) {
	sv.mu.Lock()
	defer sv.mu.Unlock()
	for limit := time.Now().Add(window); len(sv.queue) > 0 && !sv.queue[0].at.After(limit); {
		due = append(due, sv.queue[0].run)
		delete(sv.queued, sv.queue[0].run)
		sv.queue[0] = dueRun{}
		sv.queue = sv.queue[1:]
	}
	return due
}

// flush saves the runs that are due within a window in one commit, and returns how many failed.
func (sv *saver) flush(window time.Duration) (failed int) {
	sv.flushing.Lock()
	defer sv.flushing.Unlock()
	due := sv.takeDue(window)

	var changed []*run
	var batch []store.Checkpoint
	for _, r := range due {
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
	for _, r := range due {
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
	if failed := sv.flush(saveDelay); failed > 0 {
		return fmt.Errorf("the latest moves of %d runs could not be saved", failed)
	}
	return nil
}
