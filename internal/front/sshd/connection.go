package sshd

import (
	"context"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"github.com/ashen-depths/ashen-ssh/internal/front/metrics"
	"github.com/ashen-depths/ashen-ssh/internal/latency"
)

// connectionKey finds the *connection in an ssh.Context.
type connectionKey struct{}

// connection is a client's TCP connection, from admission until it is closed.
type connection struct {
	net.Conn
	server  *Server
	addr    netip.Addr
	ctx     context.Context // done once the connection is closed
	release func()          // frees its place at the gate

	overhead *rate.Limiter
	consumed atomic.Int64 // bytes that sessions have read, and so were not overhead
	refusing atomic.Int32

	heard   moment      // when bytes last arrived
	probing atomic.Bool // a keepalive that wants no answer is being sent
	used    atomic.Bool // a session has started

	mu         sync.Mutex     // guards the rest; never held while the client is read or written
	ssh        gossh.Conn     // nil before the first session
	link       *latency.Gauge // likewise, and then fixed; it sends every keepalive that wants an answer
	sessions   []*session
	emptySince time.Time
	probed     time.Time // when the latest keepalive was sent
}

func (c *connection) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	now := c.heard.set()
	c.server.metrics.Received.Add(float64(n))
	refund := min(int64(n), c.consumed.Load())
	c.consumed.Add(-refund)
	if owed := n - int(refund); err == nil && !c.overhead.AllowN(now, owed) {
		err = c.overhead.WaitN(c.ctx, owed)
	}
	return n, err
}

func (c *connection) Write(p []byte) (int, error) {
	n, err := c.Conn.Write(p)
	c.server.metrics.Sent.Add(float64(n))
	return n, err
}

// Close also ends whatever is blocked on the connection, and so all its sessions.
func (c *connection) Close() error {
	c.server.connections.Delete(c)
	c.release()
	return c.Conn.Close()
}

// add counts a session against the connection, if there is room.
func (c *connection) add(s *session, conn gossh.Conn) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if limit := c.server.config.Limits.SessionsPerConnection; limit > 0 && len(c.sessions) >= limit {
		return false
	}
	if c.ssh == nil {
		c.ssh, c.link = conn, latency.NewGauge(c.ctx, func() error { return sendKeepalive(conn, true) })
	}
	c.sessions = append(c.sessions, s)
	return true
}

// sendKeepalive takes any answer as a sign of life. The client itself gives it,
// through any jump host, so the wait is the round trip that a player feels.
func sendKeepalive(conn gossh.Conn, wantAnswer bool) error {
	_, _, err := conn.SendRequest("keepalive@openssh.com", wantAnswer, nil)
	return err
}

// refuse turns a channel down. Each refusal holds a goroutine until it is sent,
// so a client that asks without reading the answers is dropped.
func (c *connection) refuse(offer gossh.NewChannel) {
	refusal := c.server.gate.Refuse(metrics.SessionsPerConnection, c.addr)
	defer c.refusing.Add(-1)
	if c.refusing.Add(1) > maxUnsentRefusals {
		c.Close()
	}
	_ = offer.Reject(gossh.ResourceShortage, refusal.Error())
}

func (c *connection) remove(s *session) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sessions = slices.DeleteFunc(c.sessions, func(other *session) bool { return other == s })
	c.emptySince = time.Now()
}
