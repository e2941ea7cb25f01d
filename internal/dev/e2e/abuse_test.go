package e2e

import (
	"fmt"
	"io"
	"net"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
)

// bareSession starts a screen on a raw channel, whose output nobody reads.
func bareSession(c *Client, command string, width, height uint32) ssh.Channel {
	c.t.Helper()
	channel, requests, err := c.OpenChannel("session", nil)
	check(c.t, err)
	go ssh.DiscardRequests(requests)
	_, err = channel.SendRequest("pty-req", true, ssh.Marshal(struct {
		Term                  string
		Columns, Rows, Dx, Dy uint32
		Modes                 string
	}{Term: "xterm-256color", Columns: width, Rows: height}))
	check(c.t, err)
	_, err = channel.SendRequest("exec", true, ssh.Marshal(struct{ Line string }{command}))
	check(c.t, err)
	_, err = channel.Read(make([]byte, 1))
	check(c.t, err)
	return channel
}

// mutedConn can be made to stop writing, as when a cable is pulled.
type mutedConn struct {
	net.Conn
	mu    sync.Mutex
	muted bool
}

func (c *mutedConn) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.muted {
		return len(p), nil
	}
	return c.Conn.Write(p)
}

func (c *mutedConn) mute() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.muted = true
}

func dialMutable(t *testing.T, server *Server) (*Client, *mutedConn) {
	tcp, err := net.Dial("tcp", server.Addr)
	check(t, err)
	t.Cleanup(func() { tcp.Close() })
	conn := &mutedConn{Conn: tcp}
	sshConn, channels, requests, err := ssh.NewClientConn(conn, server.Addr, Config(nil))
	check(t, err)
	return &Client{Client: ssh.NewClient(sshConn, channels, requests), t: t}, conn
}

// stall asks for repaints, and reads none, until the server drops the connection.
func stall(channel ssh.Channel) {
	for range time.Tick(4 * time.Millisecond) {
		if _, err := channel.Write([]byte("\x0c")); err != nil {
			return
		}
	}
}

func TestSessionsThatEndBadlyLeaveNothingBehind(t *testing.T) {
	t.Parallel()
	needProcessMetrics(t)
	server := Start(t, withMetrics, "--keepalive=1s", "--stall-timeout=1s", "--max-per-connection=0")
	lasting := server.Register(t, "Ada")
	playTurns(lasting, 1) // holds the connection open, and shows that keepalives spare the living
	goroutines, descriptors := metric(server, "go_goroutines"), metric(server, "process_open_fds")

	var stalled sync.WaitGroup
	endings := []func(){
		func() { // reset
			client := server.Connect(t, nil)
			bareSession(client, "play", 80, 24)
			check(t, client.TCP.SetLinger(0))
			client.Close()
		},
		func() { bareSession(lasting, "", 80, 24).Close() },
		func() { // keys pending
			client := server.Connect(t, nil)
			_, _ = io.WriteString(bareSession(client, "", 80, 24), CtrlC+strings.Repeat(Down, 3000)+"\x1b[200~")
			client.Close()
		},
		func() { // silence
			client, conn := dialMutable(t, server)
			bareSession(client, "play", 80, 24)
			conn.mute()
		},
		func() {
			channel := bareSession(server.Connect(t, nil), "play", 400, 150)
			stalled.Go(func() { stall(channel) })
		},
	}
	each := rounds(2, 200)
	for round := range each {
		for _, end := range endings {
			end()
		}
		if round%20 == 19 {
			stalled.Wait()
		}
	}

	for _, reason := range []string{"silent", "stalled"} {
		Eventually(t, "every "+reason+" client is dropped", func() bool {
			return metric(server, fmt.Sprintf("ashen_drops_total{reason=%q}", reason)) >= float64(each)
		})
	}
	Eventually(t, "goroutines and descriptors are back where they began", func() bool {
		return metric(server, "ashen_sessions") == 1 && metric(server, "ashen_connections") == 1 &&
			metric(server, "go_goroutines") <= goroutines && metric(server, "process_open_fds") <= descriptors
	})
	Eventually(t, "the server is idle", func() bool {
		before := metric(server, "process_cpu_seconds_total")
		time.Sleep(500 * time.Millisecond)
		return metric(server, "process_cpu_seconds_total")-before < 0.025
	})
}

func TestSessionsThatHaveEndedHoldNoMemory(t *testing.T) {
	t.Parallel()
	const visits, limitKiB = 60, 8 // a visit: noise is up to 3, and a kept model is over 20
	server := Start(t, withMetrics)
	key := server.Register(t, "Ada").Key
	visit := func(times int) {
		for i := range times {
			client := server.Connect(t, []ssh.Signer{nil, key}[i%2])
			bareSession(client, "play", 80, 24)
			client.Close()
			Eventually(t, "the session has ended", func() bool { return metric(server, "ashen_sessions") == 0 })
		}
	}
	visit(10) // fills the tables that are made on first use
	before := heldMiB(server)
	visit(visits)
	var keptKiB float64
	defer func() { t.Logf("a visit left %.1f KiB", keptKiB) }()
	Eventually(t, "the memory is given back", func() bool {
		keptKiB = (heldMiB(server) - before) * 1024 / visits
		return keptKiB < limitKiB
	})
}
