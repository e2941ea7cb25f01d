// Package admission decides who comes in, by any way: it holds clients to the
// limits by address and in all, and then asks the hub, which knows the bans and
// invitations. It counts and logs whomever it turns away, and its errors are
// whole sentences for them.
package admission

import (
	"log/slog"
	"net/netip"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/ashen-depths/ashen-ssh/internal/front/metrics"
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/throttle"
)

// Config is what a gate needs besides its hub.
type Config struct {
	Limits Limits
	// Proxies are the peers that are believed about a client's address.
	Proxies []netip.Prefix
	Metrics *metrics.Metrics
	Log     *slog.Logger
}

// A Gate admits clients to one hub. It is safe for concurrent use.
type Gate struct {
	config     Config
	hub        *hub.Hub
	open       *tally
	refusalLog rate.Sometimes
}

// New returns the gate that all of a server's ways in share.
func New(h *hub.Hub, config Config) *Gate {
	return &Gate{
		config: config, hub: h,
		open:       newTally(config.Limits, config.Metrics),
		refusalLog: rate.Sometimes{First: 20, Interval: time.Second},
	}
}

// Limits returns the limits that the gate was given.
func (g *Gate) Limits() Limits { return g.config.Limits }

// Sessions returns how many are open.
func (g *Gate) Sessions() int { return g.open.sessions() }

// IsProxy reports whether a peer speaks for clients at other addresses.
func (g *Gate) IsProxy(peer netip.Addr) bool {
	return slices.ContainsFunc(g.config.Proxies, func(p netip.Prefix) bool { return p.Contains(peer) })
}

// Connect admits a connection, before anything is spent on learning whose it is.
// Call disconnect, once or more, when it closes.
func (g *Gate) Connect(addr netip.Addr) (disconnect func(), err error) {
	network := throttle.Network(addr)
	if limit, refused := g.open.takeConnection(network); refused {
		return nil, g.Refuse(limit, addr)
	}
	g.config.Metrics.Admitted.Inc()
	return sync.OnceFunc(func() { g.open.giveBack(network, usage{connections: 1}) }), nil
}

// Reuse counts a further session on a connection as an arrival, since it costs about as much.
func (g *Gate) Reuse(visitor hub.Visitor) error {
	if visitor.Admin || g.open.arrivals.Allow(throttle.Network(visitor.Addr)) {
		return nil
	}
	return g.Refuse(metrics.ConnectionsPerMinute, visitor.Addr)
}

// Enter admits a session, and joins it to the hub. Admins pass the gate's own
// limits, since a full server is when they are needed.
func (g *Gate) Enter(visitor hub.Visitor) (*Pass, error) {
	network := throttle.Network(visitor.Addr)
	if limit, refused := g.open.takeSession(network, visitor.Admin); refused {
		return nil, g.Refuse(limit, visitor.Addr)
	}
	pass := &Pass{gate: g, network: network}
	defer func() {
		if pass.Player == nil { // refused, or the hub has panicked
			g.open.giveBack(network, usage{sessions: 1})
		}
	}()
	var err error
	if pass.Player, err = g.hub.Connect(visitor); err != nil {
		g.note(metrics.Account, visitor.Addr, "reason", err.Error())
		return nil, i18n.Error("front.sorry", "Reason", err)
	}
	return pass, nil
}

// Refuse notes that a client has met a limit, and returns what to tell them.
// A way in calls it for the limits that are its own.
func (g *Gate) Refuse(limit metrics.Limit, addr netip.Addr) error {
	g.note(limit, addr)
	return i18n.Error("front.refused." + i18n.Key(limit.String()))
}

// note counts every refusal, and logs too few for a flood to fill the disk.
func (g *Gate) note(limit metrics.Limit, addr netip.Addr, details ...any) {
	g.config.Metrics.Refused[limit].Inc()
	g.refusalLog.Do(func() { g.config.Log.With("limit", limit.String(), "addr", addr).Warn("refused", details...) })
}
