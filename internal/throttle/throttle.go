// Package throttle limits how often each of many parties may do something.
package throttle

import (
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Limiter allows each key a number of events in a period, all at once if it likes.
// Its memory follows the keys seen in the last two periods.
type Limiter[K comparable] struct {
	events int
	period time.Duration

	mu             sync.Mutex
	recent, ageing map[K]*rate.Limiter
	rotated        time.Time
}

// PerMinute returns a Limiter. With n of zero it allows everything.
func PerMinute[K comparable](n int) *Limiter[K] { return &Limiter[K]{events: n, period: time.Minute} }

// PerDay is PerMinute with a longer period.
func PerDay[K comparable](n int) *Limiter[K] { return &Limiter[K]{events: n, period: 24 * time.Hour} }

// Allow spends one of key's events, or reports that none is left.
func (l *Limiter[K]) Allow(key K) bool {
	if l.events <= 0 {
		return true
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	// A key unused for a period has its whole allowance back, and can be forgotten.
	if time.Since(l.rotated) >= l.period {
		l.recent, l.ageing, l.rotated = map[K]*rate.Limiter{}, l.recent, time.Now()
	}
	bucket := l.recent[key]
	if bucket == nil {
		if bucket = l.ageing[key]; bucket == nil {
			bucket = rate.NewLimiter(rate.Limit(float64(l.events)/l.period.Seconds()), l.events)
		}
		l.recent[key] = bucket
	}
	return bucket.Allow()
}

// Network returns what counts as one address: an IPv4 address, or an IPv6 /64,
// which is what one subscriber is given.
func Network(addr netip.Addr) netip.Prefix {
	addr = addr.Unmap()
	network, _ := addr.Prefix(min(addr.BitLen(), 64)) // the length is always in range
	return network
}
