package store

import (
	"bytes"
	"maps"
	"slices"

	"github.com/ashen-depths/ashen-ssh/internal/names"
)

// indexes are what the index buckets should hold, worked out from the records alone.
type indexes map[bucket]map[string][]byte

func (x indexes) set(b bucket, k key, value []byte) { x[b][string(k)] = value }

// place notes an order on a board, if it is its player's best so far.
func (x indexes) place(board Board, id AccountID, order key) {
	if best, ok := x[bucketPlaces][string(placeKey(id, board))]; !ok || bytes.Compare(order, best) < 0 {
		x.set(bucketPlaces, placeKey(id, board), order)
	}
}

var indexBuckets = []bucket{
	bucketNames, bucketKeys, bucketBots, bucketGuests, bucketRunHistory, bucketMatchHistory,
	bucketRoundHistory, bucketReplayQueue, bucketPlaces, bucketRanks,
}

func (r *repairer) rebuildIndexes() {
	want := indexes{}
	for _, b := range indexBuckets {
		want[b] = map[string][]byte{}
	}
	r.indexAccounts(want)
	r.indexRuns(want)
	r.indexMatches(want)
	r.indexRounds(want)
	for k, order := range want[bucketPlaces] {
		id, board := key(k[:numberSize]), Board(k[numberSize:])
		var run uint64
		if !board.isRated() && !board.isField() {
			run = lastNumber(order)
		}
		want.set(bucketRanks, r.ranking(board).prefix.text(string(order)), id.number(run))
	}
	for _, b := range indexBuckets {
		if changed := r.reconcile(b, want[b]); changed > 0 {
			r.did("Rebuilt the index %s; entries changed: %d.", b, changed)
		}
	}
	if changed := r.reconcile(bucketSpans, r.countSpans()); changed > 0 {
		r.did("Counted the boards again.")
	}
	r.mendCounters()
}

// reconcile makes a bucket hold exactly want, and returns how many entries that changed.
func (r *repairer) reconcile(b bucket, want map[string][]byte) (changed int) {
	for _, k := range r.keys(b, nil) {
		if _, wanted := want[string(k)]; !wanted {
			r.delete(b, k)
			changed++
		}
	}
	for _, k := range slices.Sorted(maps.Keys(want)) { // bbolt is slow to insert many keys out of order
		if have := r.get(b, key(k)); have == nil || !bytes.Equal(have, want[k]) {
			r.put(b, key(k), want[k])
			changed++
		}
	}
	return changed
}

func (r *repairer) indexAccounts(want indexes) {
	for _, a := range soundRecords[Account](r.txn, bucketAccounts, nil) {
		want.set(bucketNames, key(names.Skeleton(a.Name)), keyOf(a.ID))
		for _, k := range a.Keys {
			want.set(bucketKeys, key(k.Key.Fingerprint()), keyOf(a.ID))
		}
		if a.Bot {
			want.set(bucketBots, keyOf(a.Owner).number(uint64(a.ID)), nil)
		}
		if a.Guest {
			want.set(bucketGuests, keyOf(a.ID), nil)
		}
		if !a.Rating.IsZero() {
			board, order := a.ratingOrder()
			want.place(board, a.ID, order)
		}
	}
}

func (r *repairer) indexRuns(want indexes) {
	for _, run := range soundRecords[Run](r.txn, bucketRuns, nil) {
		want.set(bucketRunHistory, run.historyKey(run.Account), nil)
		if run.kind().Listed && !run.Struck {
			want.set(bucketRunHistory, run.historyKey(everyone), nil)
		}
		r.indexReplay(want, run.replayEntry())
		if r.has(bucketAccounts, keyOf(run.Account)) {
			for board, order := range run.orders() {
				want.place(board, run.Account, order)
			}
		}
	}
}

func (r *repairer) indexMatches(want indexes) {
	for _, match := range soundRecords[Match](r.txn, bucketMatches, nil) {
		for _, holder := range match.holders() {
			if holder == everyone || r.isHolder(holder) {
				want.set(bucketMatchHistory, match.historyKey(holder), nil)
			}
		}
		r.indexReplay(want, match.replayEntry())
	}
}

func (r *repairer) indexRounds(want indexes) {
	for _, round := range soundRecords[Round](r.txn, bucketRounds, nil) {
		for _, holder := range r.roundHolders(round) {
			want.set(bucketRoundHistory, round.historyKey(holder), nil)
		}
		for _, player := range round.Players {
			if order := round.order(player); order != nil && r.has(bucketAccounts, keyOf(player.Account)) {
				want.place(FieldBoard(round.Ended), player.Account, order)
			}
		}
		r.indexReplay(want, round.replayEntry())
	}
}

func (r *repairer) indexReplay(want indexes, entry replayEntry) {
	if r.has(bucketReplays, entry.name()) {
		want.set(bucketReplayQueue, key(entry), nil)
	}
}

// countSpans counts every rank in the span that it falls in, and splits those that are too long.
func (r *repairer) countSpans() map[string][]byte {
	spans := map[string][]byte{}
	known := r.keys(bucketSpans, nil)
	var span key
	for k := range r.scan(bucketRanks, nil) {
		if board := k[:bytes.IndexByte(k, 0)+1]; !bytes.HasPrefix(span, board) {
			span = board
		}
		for ; len(known) > 0 && bytes.Compare(known[0], k) <= 0; known = known[1:] {
			if bytes.Compare(known[0], span) > 0 {
				span = known[0]
			}
		}
		if lastNumber(spans[string(span)]) == maxSpan {
			span = k
		}
		spans[string(span)] = keyOf(lastNumber(spans[string(span)]) + 1)
	}
	return spans
}

func (r *repairer) mendCounters() {
	for _, c := range idCounters {
		if last := r.lastID(c); r.number(bucketMeta, c.key) < last {
			r.put(bucketMeta, c.key, keyOf(last))
			r.did("Raised the counter %s to %d.", c.key, last)
		}
	}
	if size := uint64(r.replayBytes()); r.number(bucketMeta, metaReplayBytes) != size {
		r.put(bucketMeta, metaReplayBytes, keyOf(size))
		r.did("Counted the replays again.")
	}
}
