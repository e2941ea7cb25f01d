package sshd

import (
	"sync/atomic"
	"time"
)

// processStart lets a moment hold a monotonic time in one word.
var processStart = time.Now()

// moment is a time that is set on a hot path and read by the watch. The zero
// moment is unset.
type moment struct{ sinceStart atomic.Int64 }

func (m *moment) set() time.Time {
	elapsed := time.Since(processStart)
	m.sinceStart.Store(int64(elapsed) | 1)
	return processStart.Add(elapsed)
}

func (m *moment) unset() { m.sinceStart.Store(0) }

// age returns how long before now the moment was, or zero if it is unset.
func (m *moment) age(now time.Time) time.Duration {
	at := m.sinceStart.Load()
	if at == 0 {
		return 0
	}
	return now.Sub(processStart) - time.Duration(at)
}
