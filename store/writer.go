package store

import (
	"slices"
	"strings"
	"syscall"
	"time"

	bolterrors "go.etcd.io/bbolt/errors"
)

// maxGroup bounds how many operations share a commit, and so how long the first waits.
const maxGroup = 256

// recoveryTime is how long a failed commit counts against Health.
const recoveryTime = 5 * time.Second

type failedCommit struct {
	err error
	at  time.Time
}

// write is an operation on its way through the writer.
type write struct {
	op   func(*txn) error
	err  error
	done chan struct{}
}

// update runs op on the writer and waits until its changes are on disk.
func (s *Store) update(op func(*txn) error) error {
	w := &write{op: op, done: make(chan struct{})}
	select {
	case s.writes <- w:
		<-w.done
		return w.err
	case <-s.closing:
		return ErrClosed
	}
}

// runWriter commits until the store closes. A group is whoever queued up during
// the commit before, so a lone writer never waits for company.
func (s *Store) runWriter() {
	defer close(s.stopped)
	for {
		select {
		case first := <-s.writes:
			group := s.gather(first)
			s.commitGroup(group)
			for _, w := range group {
				close(w.done)
			}
		case <-s.closing:
			return
		}
	}
}

func (s *Store) gather(first *write) []*write {
	group := []*write{first}
	for len(group) < maxGroup {
		select {
		case w := <-s.writes:
			group = append(group, w)
		default:
			return group
		}
	}
	return group
}

// commitGroup sets the outcome of each write. If they cannot be committed
// together they are tried apart, as the small ones may still fit on the disk.
func (s *Store) commitGroup(group []*write) {
	err := guarded(func() error { return s.transact(group) })
	switch {
	case err == nil:
	case len(group) == 1:
		group[0].err = err
	default:
		for i := range group {
			s.commitGroup(group[i : i+1])
		}
	}
}

func (s *Store) transact(group []*write) error {
	tx, err := s.db.Begin(true)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // does nothing after a commit

	t := newTxn(tx)
	for _, w := range group {
		w.err = t.attempt(w.op)
	}
	if len(t.undo) == 0 {
		return nil
	}
	time.Sleep(s.options.SyncDelay)
	err = tx.Commit()
	if isFull(err) {
		err = ErrFull
	}
	if err != nil {
		s.failure.Store(&failedCommit{err, time.Now()})
	}
	return err
}

// isFull goes by the text, since bbolt does not wrap a failure to grow its file.
func isFull(err error) bool {
	causes := []error{bolterrors.ErrMaxSizeReached, syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG}
	return err != nil && slices.ContainsFunc(causes, func(cause error) bool { return strings.HasSuffix(err.Error(), cause.Error()) })
}
