package runs

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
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
	service   *Service
	marked    atomic.Pointer[dueRun] // those not yet in the queue, the latest first
	scheduled atomic.Bool            // a round is due or under way

	flushing sync.Mutex
	queue    []*dueRun // the earliest first
	closed   bool
}

type dueRun struct {
	run     *run
	at      time.Time
	earlier *dueRun // while among the marked
}

// mark has a run saved soon, and dropped from memory if nobody needs it. It takes no lock.
func (sv *saver) mark(r *run) {
	if r.queued.Swap(true) {
		return
	}
	due := &dueRun{run: r, at: time.Now().Add(saveDelay), earlier: sv.marked.Load()}
	for !sv.marked.CompareAndSwap(due.earlier, due) {
		due.earlier = sv.marked.Load()
	}
	sv.schedule()
}

func (sv *saver) schedule() {
	if !sv.scheduled.Swap(true) {
		time.AfterFunc(saveDelay, sv.round)
	}
}

// round saves what is due, and sets the timer of the next round if one is needed.
func (sv *saver) round() {
	sv.flushing.Lock()
	defer sv.flushing.Unlock()
	if sv.closed {
		return
	}
	sv.flushLocked(saveWindow)
	if sv.collectLocked(); len(sv.queue) > 0 {
		time.AfterFunc(time.Until(sv.queue[0].at), sv.round)
		return
	}
	sv.scheduled.Store(false)
	if sv.marked.Load() != nil { // since collecting, by someone who counted on this round
		sv.schedule()
	}
}

// collectLocked moves the marked runs to the queue.
func (sv *saver) collectLocked() {
	queued := len(sv.queue)
	for due := sv.marked.Swap(nil); due != nil; {
		sv.queue = append(sv.queue, due)
		due, due.earlier = due.earlier, nil
	}
	slices.Reverse(sv.queue[queued:])
}

// takeDueLocked returns the runs that fall due within a window from now.
func (sv *saver) takeDueLocked(window time.Duration) (due []*run) {
	sv.collectLocked()
	for limit := time.Now().Add(window); len(sv.queue) > 0 && !sv.queue[0].at.After(limit); {
		r := sv.queue[0].run
		r.queued.Store(false)
		due, sv.queue[0] = append(due, r), nil
		sv.queue = sv.queue[1:]
	}
	return due
}

// flushLocked saves the runs that are due within a window in one commit, and returns how many failed.
func (sv *saver) flushLocked(window time.Duration) (failed int) {
	due := sv.takeDueLocked(window)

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
		for i, err := range sv.service.store.Checkpoint(batch...) {
			_ = changed[i].settle(batch[i], err) // counted below
			changed[i].writing.Unlock()
		}
	}
	for _, r := range due {
		if !r.tidy() {
			failed++
		}
	}
	return failed
}

// close saves what is left, for the last time.
func (sv *saver) close() error {
	sv.flushing.Lock()
	defer sv.flushing.Unlock()
	sv.closed = true
	if failed := sv.flushLocked(saveDelay); failed > 0 {
		return fmt.Errorf("the latest moves of %d runs could not be saved", failed)
	}
	return nil
}

// tidy retries an end that could not be written, and forgets a run that is
// saved and unwanted. It reports whether the run's latest write succeeded.
func (r *run) tidy() (saved bool) {
	r.writing.Lock()
	defer r.writing.Unlock()
	_ = r.finish() // its error is r.saveErr
	if saved, unwanted := r.disposition(); !unwanted {
		return saved
	}
	sv := r.service
	sv.mu.Lock()
	defer sv.mu.Unlock()
	if _, unwanted := r.disposition(); unwanted { // nobody has taken it up meanwhile
		sv.live.CompareAndDelete(r.key(), r)
	}
	return true
}

// disposition reports whether a run's writes are in order, and whether it may leave memory.
func (r *run) disposition() (saved, unwanted bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.isSettledLocked() {
		return r.saveErr == nil, false
	}
	wanted := r.holder != nil || len(r.watchers) > 0 || r.race != nil
	return true, r.ending != nil || r.isStaleLocked() || !wanted
}
