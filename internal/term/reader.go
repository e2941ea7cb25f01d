package term

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/time/rate"
)

// Input beyond these rates waits its turn, and none of it is dropped.
const (
	// InputRate is the keys and clicks a second that a session may keep up.
	InputRate = 1000
	// InputBurst is how many may come at once.
	InputBurst = 5000
	// FloodTime is how long input may outrun InputRate before [ErrFlood].
	FloodTime = 10 * time.Second

	// drawRate bounds the frames that input causes, in the units of frameCost.
	// Input that must wait for a frame is gathered into it.
	drawRate  = 500
	readSize  = 4 << 10
	batchSize = 128 // messages between frames
)

// frameCost estimates the work of a frame, as a number of keys.
func frameCost(size tea.WindowSizeMsg) int { return 2 + size.Width*size.Height/2000 }

// ErrFlood ends a session whose input is far beyond anything typed.
var ErrFlood = errors.New("too much input")

// inputMsg is input that arrived together, and is answered with one frame.
type inputMsg []tea.Msg

// reader delivers a terminal's input, in order and at a bounded rate.
type reader struct {
	send                   func(tea.Msg)
	onKey                  func()
	events, frames, shared *rate.Limiter
	frameCost              atomic.Int32

	mu       sync.Mutex // orders what is read with what times out
	decoder  decoder
	timer    *time.Timer
	deadline time.Time
}

func newReader(send func(tea.Msg), t Terminal) *reader {
	r := &reader{
		send:   send,
		onKey:  t.OnKey,
		events: rate.NewLimiter(InputRate, InputBurst),
		frames: rate.NewLimiter(drawRate, 2*drawRate),
		shared: cmp.Or(t.Shared, unlimited),
	}
	r.frameCost.Store(int32(frameCost(t.Size.msg())))
	return r
}

var unlimited = rate.NewLimiter(rate.Inf, 0)

// readKeys delivers input until it ends. Once connected is done it still
// delivers what has arrived, but only as far as that needs no waiting.
func (r *reader) readKeys(connected context.Context, in io.Reader) error {
	buffer := make([]byte, readSize)
	var behindSince time.Time
	for {
		n, readErr := in.Read(buffer)
		switch err := r.feed(connected, buffer[:n]); {
		case err != nil || readErr != nil:
			return nil // the client has gone
		case n < len(buffer), r.isPasting(): // nothing more is waiting, or no keys
			behindSince = time.Time{}
		case behindSince.IsZero():
			behindSince = time.Now()
		case time.Since(behindSince) > FloodTime:
			return ErrFlood
		}
	}
}

// isPasting excuses a backlog: a long paste is a slip of the hand, and cheap to discard.
func (r *reader) isPasting() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.decoder.mode == inPaste
}

// feed delivers one read's messages.
func (r *reader) feed(connected context.Context, data []byte) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	msgs := r.decoder.feed(data)
	// Bytes that make no message, as in an endless paste, still cost something.
	if err := wait(connected, r.events, max(len(msgs), 1)); err != nil {
		return err
	}
	if len(msgs) == 0 {
		if err := wait(connected, r.shared, 1); err != nil {
			return err
		}
	}
	for batch := range slices.Chunk(msgs, batchSize) {
		if err := r.awaitFrame(connected, len(batch)); err != nil {
			return err
		}
		r.deliver(batch)
	}
	r.awaitRest()
	return nil
}

// awaitFrame waits until so many messages, and a frame after them, can be afforded.
func (r *reader) awaitFrame(ctx context.Context, msgs int) error {
	cost := int(r.frameCost.Load())
	return errors.Join(wait(ctx, r.frames, cost), wait(ctx, r.shared, msgs+cost))
}

func (r *reader) deliver(msgs []tea.Msg) {
	if r.onKey != nil && slices.ContainsFunc(msgs, isPress) {
		r.onKey()
	}
	r.send(inputMsg(msgs))
}

func isPress(msg tea.Msg) bool {
	switch msg.(type) {
	case tea.KeyPressMsg, tea.MouseClickMsg:
		return true
	}
	return false
}

// awaitRest arranges to give up on a sequence that stays unfinished.
func (r *reader) awaitRest() {
	if r.timer != nil {
		r.timer.Stop()
	}
	r.timer = nil
	if patience := r.decoder.patience(); patience > 0 {
		r.deadline = time.Now().Add(patience)
		r.timer = time.AfterFunc(patience, r.expire)
	}
}

func (r *reader) expire() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.timer == nil || time.Now().Before(r.deadline) {
		return // more bytes came while this call waited for the lock
	}
	if msgs := r.decoder.expire(); len(msgs) > 0 {
		r.deliver(msgs)
	}
	r.awaitRest()
}

// readSizes delivers resizes until their channel is closed or ctx is done.
func (r *reader) readSizes(ctx context.Context, sizes <-chan Size) {
	for {
		select {
		case <-ctx.Done():
			return
		case size, ok := <-sizes:
			if !ok {
				return
			}
			r.frameCost.Store(int32(frameCost(size.msg())))
			r.send(inputMsg{size.msg()})
			if r.awaitFrame(ctx, 1) != nil {
				return
			}
		}
	}
}

// wait takes n tokens. Unlike WaitN, it minds ctx only if it has to wait.
func wait(ctx context.Context, limiter *rate.Limiter, n int) error {
	if limiter.AllowN(time.Now(), n) {
		return nil
	}
	return limiter.WaitN(ctx, n)
}
