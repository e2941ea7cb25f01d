package hub

import (
	"sync"
	"time"
)

// wakeGap spaces out the wake-ups of an audience. Woken all at once, a hundred
// onlookers would queue for the processor ahead of a player's next key.
const wakeGap = time.Millisecond

// announcer wakes a crowd in rounds. Changes during a round share the next one,
// so its cost is bounded however often things change, and is nothing when they do not.
type announcer struct {
	delay    time.Duration // before each round
	closed   <-chan struct{}
	audience func() []*Session

	mu       sync.Mutex
	running  bool
	outdated bool
}

// announce asks for a round. It may be called under any lock.
func (a *announcer) announce() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.outdated = true
	if !a.running {
		a.running = true
		go a.rounds()
	}
}

func (a *announcer) rounds() {
	for a.pause(a.delay) && a.beginRound() {
		for _, s := range a.audience() {
			s.wake()
			if !a.pause(wakeGap) {
				return
			}
		}
	}
}

func (a *announcer) beginRound() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.running, a.outdated = a.outdated, false
	return a.running
}

func (a *announcer) pause(d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-a.closed:
		return false
	}
}
