package store

import (
	"bytes"
	"errors"
	"sync"
)

// doubts remembers the checkpoints that failed with ErrUncertain. Their bytes are
// in the save, and their sender will give them again.
type doubts struct {
	mu   sync.Mutex
	sent map[Claim]Checkpoint
}

// trim takes from a checkpoint what the save already has.
func (d *doubts) trim(c Checkpoint) Checkpoint {
	d.mu.Lock()
	defer d.mu.Unlock()
	sent := d.sent[c.Claim]
	if c.Snapshot == nil {
		c.Tail = bytes.TrimPrefix(c.Tail, sent.Tail)
	}
	c.Replay = bytes.TrimPrefix(c.Replay, sent.Replay)
	return c
}

// settle takes the outcome of a checkpoint, as it was before trim.
func (d *doubts) settle(c Checkpoint, outcome error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	switch {
	case errors.Is(outcome, ErrUncertain):
		d.sent[c.Claim] = Checkpoint{Tail: bytes.Clone(c.Tail), Replay: bytes.Clone(c.Replay)}
	case outcome == nil, errors.Is(outcome, ErrStale):
		delete(d.sent, c.Claim)
	}
}
