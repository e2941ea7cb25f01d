package store

import (
	"bytes"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/runkind"
)

// Slot is one of the places in which an account can have a run under way.
type Slot string

// The slots.
const (
	SlotRanked   Slot = "ranked" // the main run; a guest's is here too, with Ranked false
	SlotPractice Slot = "practice"
	SlotDaily    Slot = "daily"
	SlotRace     Slot = "race"
)

// Errors of live runs.
var (
	ErrSlotTaken = i18n.Error("store.slot_taken")
	ErrStale     = i18n.Error("store.stale")
)

// RunInfo is what is fixed about a run when it starts.
type RunInfo struct {
	ID      RunID     `json:"id"`
	Account AccountID `json:"account"`
	Slot    Slot      `json:"slot"`
	Seed    uint64    `json:"seed"`
	Kit     string    `json:"kit"`
	Day     Day       `json:"day,omitempty"` // whose dungeon this is, if a daily descent's
	Ranked  bool      `json:"ranked"`
	Started time.Time `json:"started"`
	// Edition is that of the rules. Zero is taken as 1, and is never returned.
	Edition int `json:"edition,omitempty"`
	Heat    int `json:"heat,omitempty"` // how much harder than usual the run was made
}

func (r *RunInfo) kind() runkind.Kind { return runkind.Of(r.Slot) }

// Progress is the headline of a live run, enough for a menu.
type Progress struct {
	Depth int `json:"depth"`
	Level int `json:"level"`
	HP    int `json:"hp"`
	MaxHP int `json:"max_hp"`
	Turn  int `json:"turn"`
}

// LiveRun describes a run under way, as of its latest checkpoint.
type LiveRun struct {
	RunInfo
	Progress Progress  `json:"progress"`
	Saved    time.Time `json:"saved"`
}

// Claim is the right to write to a live run. It lapses when the run is claimed
// again or ends, and writes under it then fail with ErrStale.
type Claim struct {
	Account AccountID
	Slot    Slot
	Run     RunID
	Epoch   uint64
}

// Save is all that it takes to resume a run.
type Save struct {
	LiveRun
	Claim    Claim
	Snapshot []byte
	Tail     []byte // every tail appended since the snapshot, joined
	Digest   []byte // that of the latest checkpoint, if it had one
}

type liveRecord struct {
	LiveRun
	Epoch    uint64 `json:"epoch"`
	Pieces   uint64 `json:"pieces"`    // how many have been appended
	Replay   int    `json:"replay"`    // bytes appended
	TailFrom uint64 `json:"tail_from"` // the first piece whose tail follows the snapshot
	Digest   []byte `json:"digest,omitempty"`
}

func slotKey(id AccountID, slot Slot) key { return keyOf(id).text(string(slot)) }

func (r *liveRecord) claim() Claim { return Claim{r.Account, r.Slot, r.ID, r.Epoch} }

// StartRun stores a new run in an empty slot and claims it, filling in the ID
// and Started of info. A daily spends the account's try at info.Day, and
// must be in that day's edition.
func (s *Store) StartRun(info RunInfo, progress Progress, snapshot []byte) (Save, error) {
	if err := s.finishUnwrittenIn(info.Account, info.Slot); err != nil {
		return Save{}, err
	}
	info.Edition = editionOf(info.Edition)
	return commit(s, func(t *txn) (Save, error) {
		if !t.has(bucketAccounts, keyOf(info.Account)) {
			return Save{}, ErrNotFound
		}
		info.ID, info.Started = RunID(t.nextID(runCounter)), now()
		if info.kind().OneTryADay {
			if err := t.spendTry(info); err != nil {
				return Save{}, err
			}
		}
		if t.has(bucketLive, slotKey(info.Account, info.Slot)) {
			return Save{}, ErrSlotTaken
		}
		live := liveRecord{LiveRun: LiveRun{info, progress, info.Started}, Epoch: 1}
		t.saveLive(live)
		t.put(bucketSnapshots, keyOf(info.ID), snapshot)
		return Save{LiveRun: live.LiveRun, Claim: live.claim(), Snapshot: snapshot}, nil
	})
}

// ClaimRun takes over the run in a slot. If the save is ErrDamaged, SetAside frees the slot.
func (s *Store) ClaimRun(id AccountID, slot Slot) (Save, error) {
	if err := s.finishUnwrittenIn(id, slot); err != nil {
		return Save{}, err
	}
	return commit(s, func(t *txn) (Save, error) {
		live, err := s.underWay(t, id, slot)
		if err != nil {
			return Save{}, err
		}
		live.Epoch++
		t.saveLive(live)
		save := t.readSave(live)
		save.Claim = live.claim()
		return save, nil
	})
}

// ReadSave returns the save in a slot without claiming it.
func (s *Store) ReadSave(id AccountID, slot Slot) (Save, error) {
	return read(s, func(t *txn) (Save, error) {
		live, err := s.underWay(t, id, slot)
		if err != nil {
			return Save{}, err
		}
		return t.readSave(live), nil
	})
}

// PeekRun describes the run in a slot without reading its save.
func (s *Store) PeekRun(id AccountID, slot Slot) (LiveRun, error) {
	live, err := read(s, func(t *txn) (liveRecord, error) { return s.underWay(t, id, slot) })
	return live.LiveRun, err
}

// DiscardRun erases a live run and leaves no record of it. A daily's try stays spent.
func (s *Store) DiscardRun(id AccountID, slot Slot) error {
	if err := s.finishUnwrittenIn(id, slot); err != nil { // one that has ended is owed its record
		return err
	}
	return s.updateAs(freeing, func(t *txn) error {
		live, _ := sound[liveRecord](t, bucketLive, slotKey(id, slot))
		t.eraseSave(RunInfo{ID: live.ID, Account: id, Slot: slot})
		return nil
	})
}

// SetBookmark keeps a snapshot to go back to. Only a practice run can have one.
func (s *Store) SetBookmark(claim Claim, snapshot []byte) error {
	if !runkind.Of(claim.Slot).Rewinds {
		return i18n.Error("store.no_rewind")
	}
	return s.update(func(t *txn) error {
		if _, err := t.claimed(claim); err != nil {
			return err
		}
		t.put(bucketBookmarks, keyOf(claim.Run), snapshot)
		return nil
	})
}

// Bookmark returns the snapshot kept by SetBookmark.
func (s *Store) Bookmark(run RunID) ([]byte, error) {
	return read(s, func(t *txn) ([]byte, error) {
		if snapshot := t.get(bucketBookmarks, keyOf(run)); snapshot != nil {
			return bytes.Clone(snapshot), nil
		}
		return nil, ErrNotFound
	})
}

func (t *txn) live(id AccountID, slot Slot) (live liveRecord, err error) {
	if !t.load(bucketLive, slotKey(id, slot), &live) {
		return live, ErrNotFound
	}
	live.Edition = editionOf(live.Edition)
	return live, nil
}

// underWay is live for a run that has not ended, even unrecorded.
func (s *Store) underWay(t *txn, id AccountID, slot Slot) (liveRecord, error) {
	live, err := t.live(id, slot)
	if err == nil && s.unwritten.holds(live.ID) {
		return liveRecord{}, ErrNotFound
	}
	return live, err
}

func (t *txn) claimed(claim Claim) (liveRecord, error) {
	live, err := t.live(claim.Account, claim.Slot)
	if err != nil || live.claim() != claim {
		return live, ErrStale
	}
	return live, nil
}

func (t *txn) saveLive(live liveRecord) { t.save(bucketLive, slotKey(live.Account, live.Slot), live) }

func (t *txn) readSave(live liveRecord) Save {
	save := Save{LiveRun: live.LiveRun, Snapshot: bytes.Clone(t.get(bucketSnapshots, keyOf(live.ID))), Digest: live.Digest}
	for tail := range t.pieces(live.ID, live.TailFrom) {
		save.Tail = append(save.Tail, tail...)
	}
	return save
}

func (t *txn) eraseSave(info RunInfo) {
	t.delete(bucketLive, slotKey(info.Account, info.Slot))
	t.delete(bucketSnapshots, keyOf(info.ID))
	t.delete(bucketBookmarks, keyOf(info.ID))
	t.deleteAll(bucketPieces, keyOf(info.ID))
	if info.kind().Raced {
		t.leaveRace(info.ID)
	}
}
