package store

import (
	"cmp"
	"encoding/binary"
	"iter"
	"slices"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// maxReplay is where a run's replay stops growing. A win takes about an eighth
// of it, but a practice run can go on for ever.
const maxReplay = 2 << 20

// smallPiece is the size below which a piece is added to. bbolt unpacks every
// entry of a page that it writes, so a few large ones cost less than many tiny ones.
const smallPiece = 512

// Checkpoint is what has happened in a live run since its previous checkpoint.
type Checkpoint struct {
	Claim    Claim
	Progress Progress
	// Snapshot, if not nil, replaces the snapshot and all earlier tails.
	Snapshot []byte
	// Tail is appended to the save. It follows Snapshot, if both are given.
	Tail []byte
	// Replay is appended to the run's replay, until that has reached 2 MiB.
	Replay []byte
	// Digest is opaque and small: it sums up the state that the whole tail
	// reaches. It replaces the previous one, even if it is nil.
	Digest []byte
}

// Checkpoint stores a batch in one commit, and returns the outcome of each. Its
// cost follows the bytes given, not the length of the runs. After a failure,
// give the same Tail and Replay again, followed by what is new.
func (s *Store) Checkpoint(batch ...Checkpoint) []error {
	outcomes := make([]error, len(batch))
	err := s.update(func(t *txn) error {
		for i := range batch {
			fresh := s.doubts.trim(batch[i])
			outcomes[i] = t.attempt(fresh.apply)
		}
		return nil
	})
	for i := range batch {
		outcomes[i] = cmp.Or(outcomes[i], err)
		s.doubts.settle(batch[i], outcomes[i])
	}
	return outcomes
}

func (c *Checkpoint) apply(t *txn) error {
	live, err := t.claimed(c.Claim)
	if err != nil {
		return err
	}
	if c.Snapshot != nil {
		t.put(bucketSnapshots, keyOf(live.ID), c.Snapshot)
		t.dropSpentPieces(&live)
		live.TailFrom = live.Pieces
	}
	replay := live.admitReplay(c.Replay)
	if len(c.Tail)+len(replay) > 0 {
		t.appendPiece(&live, c.Tail, replay)
	}
	live.Progress, live.Digest, live.Saved = c.Progress, c.Digest, now()
	t.saveLive(live)
	return nil
}

// appendPiece adds to the run's last piece while that is small, or else starts another.
func (t *txn) appendPiece(live *liveRecord, tail, replay []byte) {
	var oldTail, oldReplay []byte
	if live.Pieces > live.TailFrom {
		last := t.get(bucketPieces, keyOf(live.ID).number(live.Pieces-1))
		if lastTail, lastReplay, ok := cutSized(last); ok && len(last) < smallPiece {
			oldTail, oldReplay = lastTail, lastReplay
			live.Pieces--
		}
	}
	tailLength := binary.AppendUvarint(nil, uint64(len(oldTail)+len(tail)))
	t.put(bucketPieces, keyOf(live.ID).number(live.Pieces), slices.Concat(tailLength, oldTail, tail, oldReplay, replay))
	live.Pieces++
}

// dropSpentPieces removes the latest pieces that hold only a tail, which a new
// snapshot replaces. So a save stops growing once its replay is full.
func (t *txn) dropSpentPieces(live *liveRecord) {
	for live.Pieces > live.TailFrom {
		last := keyOf(live.ID).number(live.Pieces - 1)
		if _, replay, ok := cutSized(t.get(bucketPieces, last)); !ok || len(replay) > 0 {
			return
		}
		t.delete(bucketPieces, last)
		live.Pieces--
	}
}

// admitReplay counts a piece of replay and returns it, or nothing if the replay is full.
func (r *liveRecord) admitReplay(piece []byte) []byte {
	if r.Replay >= maxReplay {
		return nil
	}
	r.Replay += len(piece)
	return piece
}

// pieces yields the tail and the replay bytes of a run's checkpoints, from the
// piece numbered first.
func (t *txn) pieces(run RunID, first uint64) iter.Seq2[[]byte, []byte] {
	return func(yield func(tail, replay []byte) bool) {
		for _, piece := range t.scanFrom(bucketPieces, keyOf(run), keyOf(run).number(first)) {
			tail, replay, ok := cutSized(piece)
			if !ok {
				t.fail(i18n.Error("store.damaged.save", "Run", run.String(), "Kind", ErrDamaged))
				return
			}
			if !yield(tail, replay) {
				return
			}
		}
	}
}
