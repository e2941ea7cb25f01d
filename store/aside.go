package store

import (
	"errors"
	"time"
)

// maxAside is how many of an account's latest set-aside saves are kept for each slot.
const maxAside = 5

// asideRecord keeps every byte of a save that could not be read, as it was stored.
type asideRecord struct {
	Slot     Slot      `json:"slot"`
	Reason   string    `json:"reason"`
	Time     time.Time `json:"time"`
	Header   []byte    `json:"header"`
	Snapshot []byte    `json:"snapshot"`
	Bookmark []byte    `json:"bookmark,omitempty"`
	Pieces   [][]byte  `json:"pieces"`
}

// SetAside frees a slot whose save cannot be read, and keeps the save for a
// later release, whose Repair may bring it back. Check counts such saves.
func (s *Store) SetAside(id AccountID, slot Slot, reason string) error {
	return s.update(func(t *txn) error {
		t.setAside(id, slot, reason)
		return nil
	})
}

func (t *txn) setAside(id AccountID, slot Slot, reason string) {
	header := t.get(bucketLive, slotKey(id, slot))
	if header == nil {
		return
	}
	// If even the header is unreadable, the rest cannot be found and stays where it is.
	live, _ := sound[liveRecord](t, bucketLive, slotKey(id, slot))
	run := keyOf(live.ID)
	kept := asideRecord{
		Slot: slot, Reason: reason, Time: now(),
		Header: header, Snapshot: t.get(bucketSnapshots, run), Bookmark: t.get(bucketBookmarks, run),
	}
	for _, piece := range t.scan(bucketPieces, run) {
		kept.Pieces = append(kept.Pieces, piece)
	}
	var earlier []key
	for k, other := range soundRecords[struct{ Slot Slot }](t, bucketAside, keyOf(id)) {
		if other.Slot == slot {
			earlier = append(earlier, k)
		}
	}
	if len(earlier) >= maxAside {
		t.delete(bucketAside, earlier[0])
	}
	t.save(bucketAside, keyOf(id).number(t.add(bucketMeta, metaLastAside, 1)), kept)
	t.eraseSave(RunInfo{ID: live.ID, Account: id, Slot: slot})
}

// bringBack returns the save that was set aside at k to its slot, if it passes the tests.
func (t *txn) bringBack(k key, kept asideRecord, tests []SaveTest) error {
	id := AccountID(firstNumber(k))
	var live liveRecord
	switch err := unmarshal(slotKey(id, kept.Slot), kept.Header, &live); {
	case err != nil:
		return errors.New("its header is unreadable")
	case len(tests) == 0:
		return errors.New("there are no rules to load it with")
	case live.kind().Raced:
		return errors.New("its race is over")
	case t.has(bucketLive, slotKey(id, kept.Slot)):
		return errors.New("its player has begun another run, so repair again when that has ended")
	}
	if live.Day != "" && live.Day < DayOf(now()) {
		live.Ranked = false // its player may have seen the dungeon since
	}
	run := keyOf(live.ID)
	t.saveLive(live)
	if kept.Snapshot != nil {
		t.put(bucketSnapshots, run, kept.Snapshot)
	}
	if kept.Bookmark != nil {
		t.put(bucketBookmarks, run, kept.Bookmark)
	}
	for i, piece := range kept.Pieces {
		t.put(bucketPieces, run.number(uint64(i)), piece)
	}
	t.delete(bucketAside, k)
	return t.testSave(id, kept.Slot, tests)
}
