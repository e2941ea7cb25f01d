// Package throttle limits how often each of many parties may do something.
package throttle

import (
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Limiter allows each key a number of events a minute, all at once if it likes.
// Its memory follows the keys seen in the last two minutes.
type Limiter[K comparable] struct {
	perMinute int

	mu             sync.Mutex
	recent, ageing map[K]*rate.Limiter
	rotated        time.Time
}

// PerMinute returns a Limiter. With n of zero it allows everything.
func PerMinute[K comparable](n int) *Limiter[K] { return &Limiter[K]{perMinute: n} }

// Allow spends one of key's events, or reports that none is left.
func (l *Limiter[K]) Allow(key K) bool {
	if l.perMinute <= 0 {
		return true
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	// A key unused for a minute has its whole allowance back, and can be forgotten.
	if time.Since(l.rotated) >= time.Minute {
		l.recent, l.ageing, l.rotated = map[K]*rate.Limiter{}, l.recent, time.Now()
	}
	bucket := l.recent[key]
	if bucket == nil {
		if bucket = l.ageing[key]; bucket == nil {
			bucket = rate.NewLimiter(rate.Limit(l.perMinute)/60, l.perMinute)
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
