package presence

import (
	"sync/atomic"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/background"
)

// wakeGap spaces out the wake-ups of an audience. Woken all at once, a hundred
// onlookers would queue for the processor ahead of a player's next key.
const wakeGap = time.Millisecond

// The states of an Announcer.
const (
	resting int32 = iota
	inRound
	roundWanted
)

// Announcer wakes a crowd in rounds. Changes during a round share the next one,
// so its cost is bounded however often things change, and is nothing when they do not.
type Announcer struct {
	tasks    *background.Group
	delay    time.Duration
	audience func() []*Conn
	state    atomic.Int32
}

// NewAnnouncer returns an announcer that waits for delay before each round, and
// then calls audience with no lock held.
func NewAnnouncer(tasks *background.Group, delay time.Duration, audience func() []*Conn) *Announcer {
	return &Announcer{tasks: tasks, delay: delay, audience: audience}
}

// Announce asks for a round. It takes no lock.
func (a *Announcer) Announce() {
	if a.state.Swap(roundWanted) == resting {
		go a.rounds()
	}
}

func (a *Announcer) rounds() {
	for a.tasks.Sleep(a.delay) && !a.state.CompareAndSwap(inRound, resting) {
		a.state.Store(inRound)
		for _, c := range a.audience() {
			c.Nudge()
			if !a.tasks.Sleep(wakeGap) {
				return
			}
		}
	}
}
