package sshd

import (
	"encoding/binary"
	"io"
	"net"
	"net/netip"
	"slices"
	"time"

	"charm.land/ssh"
	"github.com/pires/go-proxyproto"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"
)

// accept runs before the handshake, and returns nil to refuse it.
func (s *Server) accept(ctx ssh.Context, raw net.Conn) net.Conn {
	if s.gate.IsProxy(addrOf(raw)) {
		proxied := proxyproto.NewConn(raw, proxyproto.WithPolicy(proxyproto.REQUIRE), proxyproto.SetReadHeaderTimeout(s.config.Limits.Handshake))
		if proxied.ProxyHeader() == nil {
			s.faultLog.Do(func() { s.log.Warn("no PROXY header from a proxy", "proxy", addrOf(raw)) })
			return nil
		}
		raw = proxied
	}
	addr := addrOf(raw)
	release, err := s.gate.Connect(addr)
	if err != nil {
		disconnect(raw, err.Error()) // before the handshake, the client has named no language
		return nil
	}

	c := &connection{
		Conn: raw, server: s, addr: addr, ctx: ctx, release: release,
		overhead:   rate.NewLimiter(OverheadRate, overheadBurst),
		emptySince: time.Now(),
	}
	c.heard.set()
	ctx.SetValue(connectionKey{}, c)
	s.connections.Store(c, nil)
	return c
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
