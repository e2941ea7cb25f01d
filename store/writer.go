package store

import (
	"cmp"
	"errors"
	"time"
)

// maxGroup bounds how many operations share a commit, and so how long the first waits.
const maxGroup = 256

// write is an operation on its way through the writer.
type write struct {
	op       func(*txn) error
	priority priority
	err      error
	done     chan struct{}
}

// update runs op on the writer and waits until its changes are on disk.
func (s *Store) update(op func(*txn) error) error { return s.updateAs(ordinary, op) }

// updateAs is update for a write that may use the reserve.
func (s *Store) updateAs(p priority, op func(*txn) error) error {
	w := &write{op: op, priority: p, done: make(chan struct{})}
	select {
	case s.writes <- w:
		<-w.done
		return w.err
	case <-s.open.Done():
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
		case <-s.open.Done():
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
	err := s.transact(group)
	if errors.Is(err, ErrFull) && len(group) == 1 {
		err = s.transactFromReserve(group[0])
	}
	switch {
	case err == nil:
	case len(group) == 1:
		group[0].err = err
	case errors.Is(err, ErrUncertain): // running them again would apply them twice
		for _, w := range group {
			w.err = cmp.Or(w.err, err)
		}
	default:
		for i := range group {
			s.commitGroup(group[i : i+1])
		}
	}
}

// transact runs a group in one transaction. Its error is the commit's; that of
// each operation is in its write.
func (s *Store) transact(group []*write) error {
	return guarded(func() error {
		if err := s.confirm(); err != nil {
			return err
		}
		tx, err := s.db.Begin(true)
		if err != nil {
			return err
		}
		defer tx.Rollback() //nolint:errcheck // does nothing after a commit

		t := newTxn(tx)
		for _, w := range group {
			w.err = t.attempt(s.withinRoom(w))
		}
		if len(t.undo) == 0 {
			return nil
		}
		time.Sleep(s.options.SyncDelay)
		id := tx.ID()
		if err := s.disk.commit(tx); err != nil {
			return s.afterFailure(id, err)
		}
		return nil
	})
}
