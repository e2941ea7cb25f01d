package runs

import (
	"errors"
	"slices"

	"github.com/ashen-depths/ashen-ssh/store"
)

const (
	// snapshotEvery is how many actions a save's tail holds before a snapshot replaces it.
	snapshotEvery = 400
	// maxBacklog is how many bytes may wait for a disk that refuses them, before the run must wait too.
	maxBacklog = 1 << 20
)

// journal is what has happened in a run and is not yet known to be on disk.
type journal struct {
	tail         []byte // actions, a line of JSON each
	replay       []byte
	actions      int // since the last snapshot was taken
	wantSnapshot bool
}

func (j *journal) addAction(line []byte) {
	j.tail = append(append(j.tail, line...), '\n')
	if j.actions++; j.actions >= snapshotEvery {
		j.wantSnapshot = true
	}
}

func (j *journal) size() int { return len(j.tail) + len(j.replay) }

func (j *journal) isEmpty() bool { return j.size() == 0 && !j.wantSnapshot }

// save writes all that is unsaved, the run's end included, and waits for it.
func (r *run) save() error {
	r.writing.Lock()
	defer r.writing.Unlock()
	checkpoint, ok := r.takeCheckpoint()
	if !ok {
		return r.finish()
	}
	return r.settle(checkpoint, r.service.store.Checkpoint(checkpoint)[0])
}

// takeCheckpoint empties the journal into a checkpoint, which must be settled.
// There is none if nothing is new, or once the run is over: the fatal action is
// never saved apart from the end itself.
func (r *run) takeCheckpoint() (checkpoint store.Checkpoint, ok bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.over || r.unsaved.isEmpty() {
		return checkpoint, false
	}
	checkpoint = store.Checkpoint{
		Claim: r.claim, Progress: progressOf(r.view), Tail: r.unsaved.tail, Replay: r.unsaved.replay, Digest: digestBytes(r.digest),
	}
	if r.unsaved.wantSnapshot {
		if snapshot := r.snapshotLocked(); snapshot != nil {
			checkpoint.Snapshot, checkpoint.Tail, r.unsaved.actions = snapshot, nil, 0
		}
	}
	r.unsaved = journal{actions: r.unsaved.actions}
	return checkpoint, true
}

// snapshotLocked returns nil if the rules cannot give a snapshot. The save then
// goes on as a tail, which holds just as much.
func (r *run) snapshotLocked() (snapshot []byte) {
	if r.game == nil {
		return nil
	}
	_ = r.service.tasks.Attempt("taking a snapshot", func() {
		var err error
		if snapshot, err = r.game.Save(); err != nil {
			r.service.tasks.Log.Error("taking a snapshot", "run", r.info.ID, "error", err)
		}
	})
	return snapshot
}

// settle takes the outcome of a checkpoint, and puts a failed one back in the journal.
func (r *run) settle(checkpoint store.Checkpoint, err error) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err != nil {
		r.unsaved.tail = slices.Concat(checkpoint.Tail, r.unsaved.tail)
		r.unsaved.replay = slices.Concat(checkpoint.Replay, r.unsaved.replay)
		r.unsaved.wantSnapshot = r.unsaved.wantSnapshot || checkpoint.Snapshot != nil
	}
	r.noteSavedLocked(err)
	return err
}

// noteSavedLocked tells the player when saving stops working, and when it works again.
func (r *run) noteSavedLocked(err error) {
	if (err == nil) != (r.saveErr == nil) {
		r.tellLocked()
	}
	if err != nil && r.saveErr == nil {
		r.service.tasks.Log.Error("saving a run", "run", r.info.ID, "error", err)
	}
	r.saveErr = err
	if err != nil && !r.isSettledLocked() {
		r.service.saver.mark(r)
	}
}

// isSettledLocked reports whether nothing is left to write, or nothing can be.
func (r *run) isSettledLocked() bool {
	return r.ending != nil || !r.over && r.unsaved.isEmpty() || r.isStaleLocked()
}

// isStaleLocked reports whether the run's claim has lapsed, as it does when the account is deleted.
func (r *run) isStaleLocked() bool { return errors.Is(r.saveErr, store.ErrStale) }
