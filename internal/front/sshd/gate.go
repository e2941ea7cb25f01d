package sshd

import (
	"net/netip"
	"sync"

	"golang.org/x/time/rate"

	"github.com/ashen-depths/ashen-ssh/internal/throttle"
)

// gate counts connections and sessions, in all and by address.
type gate struct {
	limits   Limits
	arrivals *throttle.Limiter[netip.Prefix]

	mu        sync.Mutex
	total     usage
	addresses map[netip.Prefix]usage         // only those with something open
	inputs    map[netip.Prefix]*rate.Limiter // of some of those
}

type usage struct{ connections, sessions int }

func newGate(limits Limits) *gate {
	return &gate{
		limits:    limits,
		arrivals:  throttle.PerMinute[netip.Prefix](limits.ConnectionsPerMinute),
		addresses: map[netip.Prefix]usage{},
		inputs:    map[netip.Prefix]*rate.Limiter{},
	}
}

func reached(count, limit, spare int) bool { return limit > 0 && count >= limit+spare }

// connect counts a new connection, to be given back with disconnect, or refuses it.
func (g *gate) connect(addr netip.Addr) *refusal {
	network := throttle.Network(addr)
	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case reached(g.total.connections, g.limits.Sessions, SpareConnections):
		return serverFull
	case reached(g.addresses[network].connections, g.limits.SessionsPerAddress, SparePerAddress):
		return addressFull
	case !g.arrivals.Allow(network):
		return tooFrequent
	}
	g.addLocked(network, usage{connections: 1})
	return nil
}

// reuse counts a further session on a connection as an arrival, since it costs about as much.
func (g *gate) reuse(addr netip.Addr) bool { return g.arrivals.Allow(throttle.Network(addr)) }

// enter counts a new session, to be given back with leave, or refuses it.
// Admins always get in, since a full server is when they are needed.
func (g *gate) enter(addr netip.Addr, admin bool) *refusal {
	network := throttle.Network(addr)
	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case admin:
	case reached(g.total.sessions, g.limits.Sessions, 0):
		return serverFull
	case reached(g.addresses[network].sessions, g.limits.SessionsPerAddress, 0):
		return addressFull
	}
	g.addLocked(network, usage{sessions: 1})
	return nil
}

// input returns the limiter that an address's screens share, or nil for none.
// Call it between enter and leave.
func (g *gate) input(addr netip.Addr) *rate.Limiter {
	network := throttle.Network(addr)
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.limits.SessionsPerAddress > 0 && g.inputs[network] == nil {
		g.inputs[network] = rate.NewLimiter(InputRatePerAddress, 2*InputRatePerAddress)
	}
	return g.inputs[network]
}

func (g *gate) disconnect(addr netip.Addr) { g.add(addr, usage{connections: -1}) }

func (g *gate) leave(addr netip.Addr) { g.add(addr, usage{sessions: -1}) }

func (g *gate) add(addr netip.Addr, change usage) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.addLocked(throttle.Network(addr), change)
}

func (g *gate) addLocked(network netip.Prefix, change usage) {
	g.total = g.total.plus(change)
	if now := g.addresses[network].plus(change); now == (usage{}) {
		delete(g.addresses, network)
		delete(g.inputs, network)
	} else {
		g.addresses[network] = now
	}
}

func (u usage) plus(other usage) usage {
	return usage{u.connections + other.connections, u.sessions + other.sessions}
}

func (g *gate) usage() usage {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.total
}
