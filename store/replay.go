package store

import (
	"bytes"
	"fmt"
	"slices"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// errNoReplay means that a run or match is on record, but its replay is not.
var errNoReplay = i18n.Error("store.no_replay")

// Replays leave in the order of these tiers, and within one the oldest first.
const (
	tierExpendable = "0" // matches between bots, practice runs and unranked rounds
	tierOrdinary   = "1"
)

// replayEntry is a key of bucketReplayQueue: a tier, a time, and the replay's name.
type replayEntry key

func newReplayEntry(tier string, ended time.Time, id fmt.Stringer) replayEntry {
	return replayEntry(key(tier).time(ended).text(id.String()))
}

func (e replayEntry) name() key { return key(e[min(len(e), len(tierOrdinary)+numberSize):]) }

func (r *Run) replayEntry() replayEntry {
	tier := tierOrdinary
	if !r.kind().Listed {
		tier = tierExpendable
	}
	return newReplayEntry(tier, r.Ended, r.ID)
}

func (m *Match) replayEntry() replayEntry {
	tier := tierOrdinary
	if m.Players[0].Bot && m.Players[1].Bot {
		tier = tierExpendable
	}
	return newReplayEntry(tier, m.Ended, m.ID)
}

func (t *txn) putReplay(entry replayEntry, packed []byte) {
	if len(packed) == 0 {
		return
	}
	t.put(bucketReplays, entry.name(), packed)
	t.put(bucketReplayQueue, key(entry), nil)
	t.add(bucketMeta, metaReplayBytes, len(packed))
}

func (t *txn) deleteReplay(entry replayEntry) {
	t.add(bucketMeta, metaReplayBytes, -len(t.get(bucketReplays, entry.name())))
	t.delete(bucketReplays, entry.name())
	t.delete(bucketReplayQueue, key(entry))
}

// replay returns the replay called name, of the record at k in b.
func (s *Store) replay(b bucket, k key, name string) ([]byte, error) {
	packed, err := read(s, func(t *txn) ([]byte, error) {
		if packed := t.get(bucketReplays, key(name)); packed != nil {
			return bytes.Clone(packed), nil
		}
		if t.has(b, k) {
			return nil, errNoReplay
		}
		return nil, ErrNotFound
	})
	if err != nil {
		return nil, err
	}
	return decompress(packed)
}

// trimBatch is small since deleting rewrites the neighbours, and the room for that may be short.
const trimBatch = 16

// trimReplays removes replays until the rest take at most budget bytes, and
// returns how many went. First go bot-against-bot matches, practice runs and unranked rounds,
// then all other replays, and last those of runs that stand on BoardRuns or
// BoardFastest in their edition; within each group, the oldest first. Scores and
// records stay.
func (s *Store) trimReplays(budget int64) (removed int, err error) {
	doomed, err := read(s, func(t *txn) ([]replayEntry, error) { return t.replaysOver(budget), nil })
	if err != nil {
		return 0, err
	}
	for batch := range slices.Chunk(doomed, trimBatch) {
		err := s.updateAs(freeing, func(t *txn) error {
			for _, entry := range batch {
				t.deleteReplay(entry)
			}
			return nil
		})
		if err != nil {
			return removed, err
		}
		removed += len(batch)
	}
	return removed, nil
}

func (t *txn) replaysOver(budget int64) (doomed []replayEntry) {
	excess := int64(t.number(bucketMeta, metaReplayBytes)) - budget
	if excess > 0 { // a damaged count must not cost any replay
		excess = t.replayBytes() - budget
	}
	for _, standing := range []bool{false, true} {
		for k := range t.scan(bucketReplayQueue, nil) {
			if excess <= 0 {
				return doomed
			}
			if entry := replayEntry(k); t.standsOnBoard(entry) == standing {
				doomed = append(doomed, bytes.Clone(entry))
				excess -= int64(len(t.get(bucketReplays, entry.name())))
			}
		}
	}
	return doomed
}

func (t *txn) replayBytes() (size int64) {
	for _, packed := range t.scan(bucketReplays, nil) {
		size += int64(len(packed))
	}
	return size
}

func (t *txn) standsOnBoard(entry replayEntry) bool {
	id, _, _ := ParseID(string(entry.name()))
	run, ok := sound[Run](t, bucketRuns, keyOf(id))
	return ok && slices.ContainsFunc([]Board{BoardRuns.In(run.Edition), BoardFastest.In(run.Edition)}, func(board Board) bool {
		return RunID(t.number(bucketPlaces, placeKey(run.Account, board))) == id // an order ends with its run
	})
}
