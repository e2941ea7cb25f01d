// Package relay is a slow or failing link between a client and a server, both on loopback.
package relay

import (
	"bytes"
	"context"
	"math/rand/v2"
	"net"
	"net/netip"
	"sync/atomic"
	"time"
)

// A Link is how a relay delays what it carries. Nothing overtakes.
type Link struct {
	RoundTrip time.Duration // on average
	Jitter    time.Duration // the range of each packet's delay, each way
}

// Delay returns how long one packet takes one way, given a number from 0 to 1.
func (l Link) Delay(chance float64) time.Duration {
	return l.RoundTrip/2 + time.Duration((chance-0.5)*float64(l.Jitter))
}

// A Relay passes connections on to a port of 127.0.0.1.
type Relay struct {
	Addr string // host:port, for the clients

	link   Link
	port   atomic.Uint32
	outage atomic.Int32 // a connection carries nothing once this has changed
}

// Start returns a relay to the port of a server's address. It ends with ctx.
func Start(ctx context.Context, server string, link Link) (*Relay, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { listener.Close() })
	r := &Relay{Addr: listener.Addr().String(), link: link}
	r.Follow(server)
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go r.join(ctx, client)
		}
	}()
	return r, nil
}

// Follow sends new connections to the port of another address.
func (r *Relay) Follow(server string) { r.port.Store(uint32(netip.MustParseAddrPort(server).Port())) }

// Silence makes the present connections carry nothing more, and closes none.
func (r *Relay) Silence() { r.outage.Add(1) }

func (r *Relay) join(ctx context.Context, client net.Conn) {
	server, err := net.DialTCP("tcp", nil, &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: int(r.port.Load())})
	if err != nil {
		client.Close()
		return
	}
	context.AfterFunc(ctx, func() {
		client.Close()
		server.Close()
	})
	go r.carry(server, client)
	r.carry(client, server)
}

type packet struct {
	data []byte
	due  time.Time
}

func (r *Relay) carry(to, from net.Conn) {
	packets, outage := make(chan packet, 4096), r.outage.Load()
	go func() {
		defer close(packets)
		for buffer := make([]byte, 32<<10); ; {
			n, err := from.Read(buffer)
			if err != nil {
				return
			}
			packets <- packet{bytes.Clone(buffer[:n]), time.Now().Add(r.link.Delay(rand.Float64()))}
		}
	}()
	for p := range packets {
		if time.Sleep(time.Until(p.due)); r.outage.Load() == outage {
			_, _ = to.Write(p.data) // the other direction finds that it has gone
		}
	}
	if r.outage.Load() == outage {
		to.Close()
	}
}
