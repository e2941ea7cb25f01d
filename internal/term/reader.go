package term

import (
	"context"
	"errors"
	"io"
	"slices"
	"sync"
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

	frameRate  = 120 // frames a second that input may cause
	frameBurst = 240
	resizeRate = 20 // each resize repaints the whole screen
	readSize   = 4 << 10
	batchSize  = 128 // messages between frames
)

// ErrFlood ends a session whose input is far beyond anything typed.
var ErrFlood = errors.New("too much input")

// inputMsg is input that arrived together, and is answered with one frame.
type inputMsg []tea.Msg

// reader delivers a terminal's input, in order and at a bounded rate.
type reader struct {
	send    func(tea.Msg)
	onKey   func()
	events  *rate.Limiter
	frames  *rate.Limiter
	resizes *rate.Limiter

	mu       sync.Mutex // orders what is read with what times out
	decoder  decoder
	timer    *time.Timer
	deadline time.Time
}

func newReader(send func(tea.Msg), onKey func()) *reader {
	return &reader{
		send:    send,
		onKey:   onKey,
		events:  rate.NewLimiter(InputRate, InputBurst),
		frames:  rate.NewLimiter(frameRate, frameBurst),
		resizes: rate.NewLimiter(resizeRate, resizeRate),
	}
}

// readKeys delivers input until it ends. Once connected is done it still
// delivers what has arrived, but only as far as that needs no waiting.
func (r *reader) readKeys(connected context.Context, in io.Reader) error {
	buffer := make([]byte, readSize)
	var behindSince time.Time
	for {
		n, readErr := in.Read(buffer)
		behind, err := r.feed(connected, buffer[:n])
		switch {
		case err != nil || readErr != nil:
			return nil // the client has gone
		case !behind:
			behindSince = time.Time{}
		case behindSince.IsZero():
			behindSince = time.Now()
		case time.Since(behindSince) > FloodTime:
			return ErrFlood
		}
	}
}

// feed delivers one read's messages, and reports whether they had to wait.
func (r *reader) feed(connected context.Context, data []byte) (behind bool, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	msgs := r.decoder.feed(data)
	// Bytes that make no message, as in an endless paste, still cost something.
	if behind, err = wait(connected, r.events, max(len(msgs), 1)); err != nil {
		return behind, err
	}
	for batch := range slices.Chunk(msgs, batchSize) {
		if _, err := wait(connected, r.frames, 1); err != nil {
			return behind, err
		}
		r.deliver(batch)
	}
	r.awaitRest()
	return behind, nil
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
			r.send(inputMsg{size.msg()})
			if _, err := wait(ctx, r.resizes, 1); err != nil {
				return
			}
		}
	}
}

// wait takes n tokens, and reports whether it had to wait for them.
func wait(ctx context.Context, limiter *rate.Limiter, n int) (waited bool, err error) {
	if limiter.AllowN(time.Now(), n) {
		return false, nil
	}
	return true, limiter.WaitN(ctx, n)
}
