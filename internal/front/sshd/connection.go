package sshd

import (
	"context"
	"encoding/binary"
	"io"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	"github.com/pires/go-proxyproto"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"
)

// connectionKey finds the *connection in an [ssh.Context].
type connectionKey struct{}

// connection is a client's TCP connection, from admission until it is closed.
type connection struct {
	net.Conn
	server *Server
	addr   netip.Addr
	ctx    context.Context // done once the connection is closed

	overhead *rate.Limiter
	consumed atomic.Int64 // bytes that sessions have read, and so were not overhead
	refusing atomic.Int32

	heard   moment      // when bytes last arrived
	probing atomic.Bool // a keepalive is being sent, or awaits its answer
	used    atomic.Bool // a session has started
	closed  sync.Once

	mu         sync.Mutex
	ssh        gossh.Conn // nil before the first session
	sessions   []*session
	emptySince time.Time
	probed     time.Time // when the latest keepalive was sent
}

// admit runs before the handshake, and returns nil to refuse it.
func (s *Server) admit(ctx ssh.Context, raw net.Conn) net.Conn {
	if s.isProxy(addrOf(raw)) {
		proxied := proxyproto.NewConn(raw, proxyproto.WithPolicy(proxyproto.REQUIRE), proxyproto.SetReadHeaderTimeout(s.config.Limits.Handshake))
		if proxied.ProxyHeader() == nil {
			s.refusalLog.Do(func() { s.log.Warn("no PROXY header from a proxy", "proxy", addrOf(raw)) })
			return nil
		}
		raw = proxied
	}
	addr := addrOf(raw)
	if refused := s.gate.connect(addr); refused != nil {
		s.noteRefusal(refused, addr)
		disconnect(raw, refused.message)
		return nil
	}

	c := &connection{
		Conn: raw, server: s, addr: addr, ctx: ctx,
		overhead:   rate.NewLimiter(OverheadRate, overheadBurst),
		emptySince: time.Now(),
	}
	c.heard.set()
	ctx.SetValue(connectionKey{}, c)
	s.connections.Store(c, nil)
	s.metrics.connections.Inc()
	return c
}

func (s *Server) isProxy(addr netip.Addr) bool {
	return slices.ContainsFunc(s.config.Proxies, func(p netip.Prefix) bool { return p.Contains(addr) })
}

func addrOf(c net.Conn) netip.Addr {
	tcp, _ := c.RemoteAddr().(*net.TCPAddr)
	return tcp.AddrPort().Addr().Unmap().WithZone("")
}

// disconnect tells a client why it is refused without the cost of a handshake:
// SSH allows a disconnect message in the clear, and clients print it.
func disconnect(c net.Conn, message string) {
	const tooManyConnections, blockSize = 12, 8 // RFC 4253, sections 11.1 and 6
	payload := gossh.Marshal(struct {
		Reason   uint32 `sshtype:"1"`
		Message  string
		Language string
	}{Reason: tooManyConnections, Message: message})
	padding := 2*blockSize - (5+len(payload))%blockSize

	packet := binary.BigEndian.AppendUint32([]byte("SSH-2.0-"+softwareName+"\r\n"), uint32(1+len(payload)+padding))
	packet = slices.Concat(packet, []byte{byte(padding)}, payload, make([]byte, padding))
	_ = c.SetDeadline(time.Now().Add(time.Second))
	if _, err := c.Write(packet); err == nil {
		// Closing with the client's greeting unread would reset the connection,
		// and could take the message with it.
		_, _ = io.CopyN(io.Discard, c, 16<<10)
	}
}

func (c *connection) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	now := c.heard.set()
	c.server.metrics.received.Add(float64(n))
	refund := min(int64(n), c.consumed.Load())
	c.consumed.Add(-refund)
	if owed := n - int(refund); err == nil && !c.overhead.AllowN(now, owed) {
		err = c.overhead.WaitN(c.ctx, owed)
	}
	return n, err
}

func (c *connection) Write(p []byte) (int, error) {
	n, err := c.Conn.Write(p)
	c.server.metrics.sent.Add(float64(n))
	return n, err
}

// Close also ends whatever is blocked on the connection, and so all its sessions.
func (c *connection) Close() error {
	c.closed.Do(func() {
		c.server.connections.Delete(c)
		c.server.gate.disconnect(c.addr)
	})
	return c.Conn.Close()
}

// add counts a session against the connection, if there is room.
func (c *connection) add(s *session, conn gossh.Conn) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if reached(len(c.sessions), c.server.config.Limits.SessionsPerConnection, 0) {
		return false
	}
	c.ssh, c.sessions = conn, append(c.sessions, s)
	return true
}

// refuse turns a channel down. Each refusal holds a goroutine until it is sent,
// so a client that asks without reading the answers is dropped.
func (c *connection) refuse(offer gossh.NewChannel) {
	c.server.noteRefusal(connectionFull, c.addr)
	defer c.refusing.Add(-1)
	if c.refusing.Add(1) > maxUnsentRefusals {
		c.Close()
	}
	_ = offer.Reject(gossh.ResourceShortage, connectionFull.message)
}

func (c *connection) remove(s *session) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sessions = slices.DeleteFunc(c.sessions, func(other *session) bool { return other == s })
	c.emptySince = time.Now()
}
