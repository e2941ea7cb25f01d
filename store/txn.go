package store

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"math"
	"runtime/debug"
	"slices"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// txn is a transaction as operations see it. It remembers the first failure to
// read or write, which fails the operation, and it can take back an
// operation's changes without losing those of the others in its group.
// Slices that it returns die with it.
type txn struct {
	tx      *bolt.Tx
	buckets map[bucket]*bolt.Bucket
	err     error
	undo    []change
	grown   int64 // bytes put, less those replaced or deleted
}

// change is what a key held before a write: nil if it was absent.
type change struct {
	bucket *bolt.Bucket
	key    key
	before []byte
}

func newTxn(tx *bolt.Tx) *txn { return &txn{tx: tx, buckets: map[bucket]*bolt.Bucket{}} }

// attempt runs op, and leaves no trace of it if it fails. Attempts can nest.
func (t *txn) attempt(op func(*txn) error) error {
	mark, grown, outer := len(t.undo), t.grown, t.err
	t.err = nil
	err := op(t)
	if t.err != nil {
		err = t.err
	}
	if err != nil {
		for _, c := range slices.Backward(t.undo[mark:]) {
			if err := c.revert(); err != nil {
				panic(err) // abandons the whole transaction
			}
		}
		t.undo, t.grown = t.undo[:mark], grown
	}
	t.err = outer
	return err
}

func (c change) revert() error {
	if c.before == nil {
		return c.bucket.Delete(c.key)
	}
	return c.bucket.Put(c.key, c.before)
}

func (t *txn) fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

func (t *txn) bucket(name bucket) *bolt.Bucket {
	b, ok := t.buckets[name]
	if !ok {
		b = t.tx.Bucket([]byte(name))
		t.buckets[name] = b
		if fill, tight := tightBuckets[name]; tight && b != nil {
			b.FillPercent = fill
		}
	}
	return b
}

// get, like scan, finds nothing in a bucket that an older format lacks.
func (t *txn) get(b bucket, k key) []byte {
	if t.bucket(b) == nil {
		return nil
	}
	return t.bucket(b).Get(k)
}

func (t *txn) has(b bucket, k key) bool { return t.get(b, k) != nil }

func (t *txn) put(b bucket, k key, value []byte) {
	if value == nil {
		value = []byte{}
	}
	before := t.get(b, k)
	t.undo = append(t.undo, change{t.bucket(b), k, before})
	if t.grown += int64(len(value) - len(before)); before == nil {
		t.grown += int64(len(k))
	}
	t.fail(t.bucket(b).Put(k, value))
}

func (t *txn) delete(b bucket, k key) {
	if before := t.get(b, k); before != nil {
		t.undo = append(t.undo, change{t.bucket(b), k, before})
		t.grown -= int64(len(k) + len(before))
		t.fail(t.bucket(b).Delete(k))
	}
}

func (t *txn) deleteAll(b bucket, prefix key) {
	for _, k := range t.keys(b, prefix) {
		t.delete(b, k)
	}
}

// number reads a counter or an id, and is zero for an absent key.
func (t *txn) number(b bucket, k key) uint64 { return lastNumber(t.get(b, k)) }

// add changes a counter and returns its new value.
func (t *txn) add(b bucket, k key, delta int) uint64 {
	n := t.number(b, k) + uint64(delta)
	t.put(b, k, keyOf(n))
	return n
}

// keys lists the keys under prefix. Unlike a scan, the list survives writes.
func (t *txn) keys(b bucket, prefix key) []key { return t.firstKeys(b, prefix, math.MaxInt) }

func (t *txn) firstKeys(b bucket, prefix key, limit int) []key {
	var found []key
	for k := range t.scan(b, prefix) {
		if found = append(found, k); len(found) == limit {
			break
		}
	}
	return found
}

// scan visits the keys under prefix in order. The bucket must not change meanwhile.
func (t *txn) scan(b bucket, prefix key) iter.Seq2[key, []byte] { return t.scanFrom(b, prefix, prefix) }

func (t *txn) scanFrom(b bucket, prefix, first key) iter.Seq2[key, []byte] {
	return func(yield func(key, []byte) bool) {
		if t.bucket(b) == nil {
			return
		}
		cursor := t.bucket(b).Cursor()
		k, value := cursor.Seek(first)
		for k != nil && bytes.HasPrefix(k, prefix) && yield(k, value) {
			k, value = cursor.Next()
		}
	}
}

// view runs op on a snapshot of the database.
func (s *Store) view(op func(*txn) error) error {
	s.reading.RLock()
	defer s.reading.RUnlock()
	err := guarded(func() error {
		return s.db.View(func(tx *bolt.Tx) error { return newTxn(tx).attempt(op) })
	})
	switch {
	case errors.Is(err, bolterrors.ErrDatabaseNotOpen):
		return ErrClosed
	case errors.Is(err, bolterrors.ErrInvalidMapping):
		return errBroken
	}
	return err
}

// read is view for an operation with a result.
func read[T any](s *Store, op func(*txn) (T, error)) (T, error) { return resultOf(s.view, op) }

// commit is update for an operation with a result.
func commit[T any](s *Store, op func(*txn) (T, error)) (T, error) { return resultOf(s.update, op) }

// commitAs is updateAs for an operation with a result.
func commitAs[T any](s *Store, p priority, op func(*txn) (T, error)) (T, error) {
	return resultOf(func(op func(*txn) error) error { return s.updateAs(p, op) }, op)
}

func resultOf[T any](run func(func(*txn) error) error, op func(*txn) (T, error)) (T, error) {
	var result, none T
	err := run(func(t *txn) (err error) {
		result, err = op(t)
		return err
	})
	if err != nil {
		return none, err
	}
	return result, nil
}

// guarded turns a panic into an error. A damaged page makes bbolt panic, or
// read outside its memory map.
func guarded(work func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("database operation failed: %v", cause)
		}
	}()
	return work()
}
