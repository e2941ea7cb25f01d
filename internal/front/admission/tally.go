package admission

import (
	"net/netip"
	"sync"

	"golang.org/x/time/rate"

	"github.com/ashen-depths/ashen-ssh/internal/front/metrics"
	"github.com/ashen-depths/ashen-ssh/internal/throttle"
)

// tally counts connections and sessions against the limits, in all and by network.
type tally struct {
	limits   Limits
	metrics  *metrics.Metrics
	arrivals *throttle.Limiter[netip.Prefix]

	mu       sync.Mutex // taken as clients come and go, never for a key; only the lock of arrivals is taken under it
	total    usage
	networks map[netip.Prefix]usage         // only those with something open
	inputs   map[netip.Prefix]*rate.Limiter // of some of those
}

type usage struct{ connections, sessions int }

func (u usage) plus(other usage) usage {
	return usage{u.connections + other.connections, u.sessions + other.sessions}
}

func newTally(limits Limits, m *metrics.Metrics) *tally {
	return &tally{
		limits: limits, metrics: m,
		arrivals: throttle.PerMinute[netip.Prefix](limits.ConnectionsPerMinute),
		networks: map[netip.Prefix]usage{},
		inputs:   map[netip.Prefix]*rate.Limiter{},
	}
}

func reached(count, limit, spare int) bool { return limit > 0 && count >= limit+spare }

// takeConnection counts a new connection, or returns the limit that it meets.
func (t *tally) takeConnection(network netip.Prefix) (met metrics.Limit, refused bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case reached(t.total.connections, t.limits.Sessions, SpareConnections):
		return metrics.Sessions, true
	case reached(t.networks[network].connections, t.limits.SessionsPerAddress, SparePerAddress):
		return metrics.SessionsPerAddress, true
	case !t.arrivals.Allow(network):
		return metrics.ConnectionsPerMinute, true
	}
	t.addLocked(network, usage{connections: 1})
	return 0, false
}

// takeSession counts a new session, or returns the limit that it meets.
func (t *tally) takeSession(network netip.Prefix, exempt bool) (met metrics.Limit, refused bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case exempt:
	case reached(t.total.sessions, t.limits.Sessions, 0):
		return metrics.Sessions, true
	case reached(t.networks[network].sessions, t.limits.SessionsPerAddress, 0):
		return metrics.SessionsPerAddress, true
	}
	t.addLocked(network, usage{sessions: 1})
	return 0, false
}

func (t *tally) giveBack(network netip.Prefix, taken usage) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.addLocked(network, usage{-taken.connections, -taken.sessions})
}

func (t *tally) addLocked(network netip.Prefix, change usage) {
	t.total = t.total.plus(change)
	t.metrics.Connections.Set(float64(t.total.connections))
	t.metrics.Sessions.Set(float64(t.total.sessions))
	if now := t.networks[network].plus(change); now == (usage{}) {
		delete(t.networks, network)
		delete(t.inputs, network)
	} else {
		t.networks[network] = now
	}
}

// input returns the limiter of a network that has a session open, or nil for none.
func (t *tally) input(network netip.Prefix) *rate.Limiter {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.limits.SessionsPerAddress > 0 && t.inputs[network] == nil {
		t.inputs[network] = rate.NewLimiter(InputRatePerAddress, 2*InputRatePerAddress)
	}
	return t.inputs[network]
}

func (t *tally) sessions() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.total.sessions
}
