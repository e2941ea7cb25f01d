package store

import (
	"encoding/json"
	"time"
)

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
// later release or a patient operator. Check counts such saves.
func (s *Store) SetAside(id AccountID, slot Slot, reason string) error {
	return s.update(func(t *txn) error {
		header := t.get(bucketLive, slotKey(id, slot))
		if header == nil {
			return nil
		}
		// If even the header is unreadable, the rest cannot be found and stays where it is.
		var live liveRecord
		_ = json.Unmarshal(header, &live)
		run := keyOf(live.ID)
		kept := asideRecord{
			Slot: slot, Reason: reason, Time: now(),
			Header: header, Snapshot: t.get(bucketSnapshots, run), Bookmark: t.get(bucketBookmarks, run),
		}
		for _, piece := range t.scan(bucketPieces, run) {
			kept.Pieces = append(kept.Pieces, piece)
		}
		t.save(bucketAside, keyOf(id).number(t.add(bucketMeta, metaLastAside, 1)), kept)
		t.eraseSave(RunInfo{ID: live.ID, Account: id, Slot: slot})
		return nil
	})
}
