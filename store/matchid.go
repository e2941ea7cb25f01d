package store

import "sync/atomic"

// idsAhead is how many match ids are set aside on disk before they are given
// out. A crash skips those that were not.
const idsAhead = 100

// matchIDs gives out ids from memory, below a ceiling that is on disk.
type matchIDs struct {
	last    atomic.Uint64
	ceiling atomic.Uint64
}

func raise(n *atomic.Uint64, least uint64) {
	for old := n.Load(); old < least && !n.CompareAndSwap(old, least); {
		old = n.Load()
	}
}

// note keeps an id that the caller chose from being given out.
func (ids *matchIDs) note(id MatchID) { raise(&ids.last, uint64(id)) }

// NextMatchID returns an id that no match has had, even before a crash. It waits
// for the disk only if a hundred have been given out with no match written.
func (s *Store) NextMatchID() MatchID {
	id := s.matchIDs.last.Add(1)
	if id > s.matchIDs.ceiling.Load() {
		_ = s.raiseMatchCeiling() // a disk that refuses this keeps no match either
	}
	return MatchID(id)
}

func (s *Store) raiseMatchCeiling() error {
	return s.updateMatches(urgent, func(*txn) error { return nil })
}

// updateMatches is updateAs for a write about matches, which raises the ceiling on its way.
func (s *Store) updateMatches(p priority, op func(*txn) error) error {
	ceiling := s.matchIDs.last.Load() + idsAhead
	err := s.updateAs(p, func(t *txn) error {
		if ceiling > t.number(bucketMeta, metaLastMatch) {
			t.put(bucketMeta, metaLastMatch, keyOf(ceiling))
		}
		return op(t)
	})
	if err == nil {
		raise(&s.matchIDs.ceiling, ceiling)
	}
	return err
}

// returnMatchIDs lowers the ceiling, so that a restart in good order skips no id.
func (s *Store) returnMatchIDs() {
	s.matchIDs.ceiling.Store(0)
	_ = s.update(func(t *txn) error { // if it fails, they are skipped
		t.put(bucketMeta, metaLastMatch, keyOf(s.matchIDs.last.Load()))
		return nil
	})
}
