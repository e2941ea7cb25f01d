package store

import (
	"cmp"
	"errors"
)

// A priority says how much of the reserve a write may use when the disk is
// full, or the database is at Options.MaxSize.
type priority int

const (
	ordinary    priority = iota // none of it
	matchResult                 // half, since bots can go on starting matches
	urgent                      // all of it: for the end of a run, above all
	freeing                     // all of it, and it may pass MaxSize: even deleting takes a few pages
)

// leaves returns how much of a reserve the write must not touch.
func (p priority) leaves(reserve int64) int64 {
	switch p {
	case ordinary:
		return reserve
	case matchResult:
		return reserve / 2
	default:
		return 0
	}
}

const (
	minReserve, maxReserve = 512 << 10, 16 << 20
	// headroom is what Health wants beyond the reserve: a snapshot's worth.
	headroom = 64 << 10
)

func reserveFor(databaseSize int64) int64 { return min(max(databaseSize/16, minReserve), maxReserve) }

// withinRoom returns a write's operation, made to fail if it eats into room that is not for it.
func (s *Store) withinRoom(w *write) func(*txn) error {
	return func(t *txn) error {
		before := t.grown
		if err := w.op(t); err != nil || t.grown <= before || w.priority >= urgent {
			return err
		}
		if !s.fitsLimit(t, w.priority, t.grown) || w.priority == ordinary && !s.fitsDisk(t.grown) {
			return s.noteFailure(ErrFull)
		}
		return nil
	}
}

// freeBytes counts the pages of the file that hold nothing.
func (s *Store) freeBytes() int64 {
	stats := s.db.Stats()
	return int64(stats.FreePageN+stats.PendingPageN) * s.pageSize
}

// fitsLimit reports whether more bytes fit under MaxSize. There the reserve is
// the last part of the file.
func (s *Store) fitsLimit(t *txn, p priority, more int64) bool {
	limit := int64(s.options.MaxSize)
	return limit == 0 || t.tx.Size()-s.freeBytes()+more <= limit-p.leaves(min(reserveFor(limit), limit/4))
}

// fitsDisk keeps what the reserve file has given up from going to ordinary
// writes, by way of the pages that an ending frees.
func (s *Store) fitsDisk(more int64) bool {
	short := s.reserve.short.Load()
	return short == 0 || s.freeBytes()-more >= short || s.reserve.refill(0) == nil
}

// transactFromReserve tries again a write that found the disk full, with more room each time.
func (s *Store) transactFromReserve(w *write) error {
	err := ErrFull
	if w.priority == freeing && s.db.MaxSize > 0 {
		s.db.MaxSize = 0
		defer func() { s.db.MaxSize = s.options.MaxSize }()
		err = s.transact([]*write{w})
	}
	for errors.Is(err, ErrFull) && s.reserve.release(w.priority) {
		err = s.transact([]*write{w})
	}
	return err
}

// atLimit reports whether MaxSize leaves ordinary writes less than margin.
func (s *Store) atLimit(margin int64) (bool, error) {
	return read(s, func(t *txn) (bool, error) { return !s.fitsLimit(t, ordinary, margin), nil })
}

// checkRoom returns ErrFull unless the reserve is whole, with headroom to spare.
func (s *Store) checkRoom() error {
	if full, err := s.atLimit(headroom); err != nil || full {
		return cmp.Or(err, ErrFull)
	}
	return s.keepReserve()
}

// keepReserve claims from the disk all that an ending may need later.
func (s *Store) keepReserve() error {
	err := errors.Join(s.unwritten.allocate(), s.reserve.refill(headroom))
	if isFull(err) {
		return ErrFull
	}
	return err
}
