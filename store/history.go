package store

import (
	"bytes"
	"errors"
	"iter"
	"slices"
)

// before returns the last key that sorts before k, or nil. It is for read-only
// transactions: after deletions, bbolt's cursors can stop early going backwards.
func (t *txn) before(b bucket, k key) key {
	cursor := t.bucket(b).Cursor()
	if next, _ := cursor.Seek(k); next == nil {
		last, _ := cursor.Last()
		return last
	}
	previous, _ := cursor.Prev()
	return previous
}

// newest yields the keys in an account's history, the latest first.
func (t *txn) newest(b bucket, id AccountID) iter.Seq[key] {
	return func(yield func(key) bool) {
		cursor, prefix := t.bucket(b).Cursor(), keyOf(id)
		k, _ := cursor.Seek(t.before(b, keyOf(id+1)))
		for bytes.HasPrefix(k, prefix) && yield(k) {
			k, _ = cursor.Prev()
		}
	}
}

// historyPage returns a page of the records in an account's history, the latest
// first. A damaged one takes no place in any page, so pages neither fall short nor overlap.
func historyPage[ID ~uint64, T any](s *Store, index, table bucket, id AccountID, page Page, load func(*txn, ID) (T, error)) ([]T, error) {
	return read(s, func(t *txn) (found []T, _ error) {
		skip := page.Offset
		for k := range t.newest(index, id) {
			if page.full(len(found)) {
				break
			}
			if skip > 0 {
				if _, ok := sound[T](t, table, keyOf(lastNumber(k))); ok {
					skip--
				}
			} else if record, err := tryLoad(t, ID(lastNumber(k)), load); err == nil {
				found = append(found, record)
			}
		}
		return found, nil
	})
}

// eachNewest yields every sound record in an account's history, the latest first. It
// reads them one by one, so the caller may take its time.
func eachNewest[ID ~uint64, T any](s *Store, b bucket, id AccountID, load func(ID) (T, error)) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		ids, err := read(s, func(t *txn) (ids []ID, _ error) {
			for k := range t.scan(b, keyOf(id)) {
				ids = append(ids, ID(lastNumber(k)))
			}
			return ids, nil
		})
		if err != nil {
			var none T
			yield(none, err)
		}
		for _, id := range slices.Backward(ids) {
			record, err := load(id)
			if !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrNotFound) && !yield(record, err) {
				return
			}
		}
	}
}

// Page selects part of a list. The zero Page is all of it.
type Page struct {
	Offset int // how many to skip
	Limit  int // the most to return; zero for no limit
}

func (p Page) full(n int) bool { return p.Limit > 0 && n >= p.Limit }
