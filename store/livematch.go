package store

import (
	"bytes"
	"slices"
	"time"
)

// LiveMatch is a match under way, kept so that it can outlive the server.
type LiveMatch struct {
	ID    MatchID   // from NextMatchID
	State []byte    // opaque: all that it takes to resume
	Saved time.Time // filled in by the store
}

// KeepMatches stores a batch of matches in one commit, each in place of what
// was kept before. One that has been recorded meanwhile is passed over.
func (s *Store) KeepMatches(batch ...LiveMatch) error {
	saved := key(nil).time(now())
	values := make([][]byte, len(batch))
	for i, match := range batch {
		s.matchIDs.note(match.ID)
		values[i] = slices.Concat(saved, match.State)
	}
	return s.updateMatches(ordinary, func(t *txn) error {
		for i, match := range batch {
			if !t.has(bucketMatches, keyOf(match.ID)) {
				t.put(bucketLiveMatches, keyOf(match.ID), values[i])
			}
		}
		return nil
	})
}

// LiveMatches lists the matches that are kept and not yet recorded, the oldest first.
func (s *Store) LiveMatches() ([]LiveMatch, error) {
	return read(s, func(t *txn) (matches []LiveMatch, _ error) {
		for k, value := range t.scan(bucketLiveMatches, nil) {
			matches = append(matches, LiveMatch{
				ID:    MatchID(lastNumber(k)),
				State: bytes.Clone(value[min(len(value), numberSize):]),
				Saved: time.Unix(0, int64(firstNumber(value))).UTC(),
			})
		}
		return matches, nil
	})
}

// DropMatch forgets a match that will have no record. Dropping twice is harmless.
func (s *Store) DropMatch(id MatchID) error {
	return s.updateAs(freeing, func(t *txn) error {
		t.delete(bucketLiveMatches, keyOf(id))
		return nil
	})
}
