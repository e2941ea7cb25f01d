package store

import (
	"bytes"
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

// newest returns a page of the keys in an account's history, the latest first.
func (t *txn) newest(b bucket, id AccountID, page Page) []key {
	var found []key
	cursor := t.bucket(b).Cursor()
	prefix := keyOf(id)
	k, _ := cursor.Seek(t.before(b, keyOf(id+1)))
	for i := 0; bytes.HasPrefix(k, prefix) && !page.full(len(found)); i++ {
		if i >= page.Offset {
			found = append(found, k)
		}
		k, _ = cursor.Prev()
	}
	return found
}

// historyPage returns a page of the records in an account's history, the latest first.
func historyPage[ID ~uint64, T any](s *Store, b bucket, id AccountID, page Page, load func(*txn, ID) (T, error)) ([]T, error) {
	return read(s, func(t *txn) (found []T, _ error) {
		for _, k := range t.newest(b, id, page) {
			if record, err := load(t, ID(lastNumber(k))); err == nil {
				found = append(found, record)
			}
		}
		return found, nil
	})
}

// eachNewest yields every record in an account's history, the latest first. It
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
			if !yield(load(id)) {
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
