package store

import (
	"bytes"
	"iter"
)

// maxSpan is the most ranks that one span counts before it is split in two.
const maxSpan = 512

// ranking is one board's ordered index. A B+tree cannot say how many keys come
// before a given one, so the ranks are cut into spans whose sizes are stored: a
// rank or a page is found by adding up spans and then walking within one.
//
// A span is keyed by the lowest order that it may hold. The first has the empty order.
type ranking struct {
	t      *txn
	prefix key
}

func (t *txn) ranking(board Board) ranking { return ranking{t, key(board).text("\x00")} }

func (r ranking) insert(order key, value []byte) {
	k := r.prefix.text(string(order))
	r.t.put(bucketRanks, k, value)
	span, _ := r.spanOf(k)
	if size := r.t.add(bucketSpans, span, 1); size > maxSpan {
		r.split(span, int(size))
	}
}

func (r ranking) split(span key, size int) {
	lower := 0
	for k := range r.t.scanFrom(bucketRanks, r.prefix, span) {
		if lower == size/2 {
			r.t.add(bucketSpans, span, lower-size)
			r.t.add(bucketSpans, k, size-lower)
			return
		}
		lower++
	}
}

func (r ranking) remove(order key) {
	k := r.prefix.text(string(order))
	r.t.delete(bucketRanks, k)
	span, _ := r.spanOf(k)
	if r.t.add(bucketSpans, span, -1) == 0 {
		r.t.delete(bucketSpans, span)
	}
}

// spanOf returns the span that counts k, and how many ranks come before that span.
func (r ranking) spanOf(k key) (span key, ahead int) {
	span = r.prefix
	size := 0
	for next, value := range r.t.scan(bucketSpans, r.prefix) {
		if bytes.Compare(next, k) > 0 {
			break
		}
		span, ahead, size = next, ahead+size, int(lastNumber(value))
	}
	return span, ahead
}

// rank returns the position of an order, from 1, and the value stored with it.
func (r ranking) rank(order key) (int, []byte) {
	k := r.prefix.text(string(order))
	span, ahead := r.spanOf(k)
	for other, value := range r.t.scanFrom(bucketRanks, r.prefix, span) {
		ahead++
		if bytes.Equal(other, k) {
			return ahead, value
		}
	}
	return 0, nil
}

func (r ranking) size() (total int) {
	for _, value := range r.t.scan(bucketSpans, r.prefix) {
		total += int(lastNumber(value))
	}
	return total
}

// after yields ranks and their values, skipping the first offset.
func (r ranking) after(offset int) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		span, rank, size := r.prefix, 0, 0
		for next, value := range r.t.scan(bucketSpans, r.prefix) {
			if rank+size > offset {
				break
			}
			span, rank, size = next, rank+size, int(lastNumber(value))
		}
		for _, value := range r.t.scanFrom(bucketRanks, r.prefix, span) {
			if rank++; rank > offset && !yield(rank, value) {
				return
			}
		}
	}
}
