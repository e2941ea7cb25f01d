package e2e

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
)

const withMetrics = "--metrics=127.0.0.1:0"

// metric reads one value from a server started withMetrics.
func metric(server *Server, name string) float64 {
	t := server.t
	t.Helper()
	addr := regexp.MustCompile(`serving metrics" addr=(\S+)`).FindStringSubmatch(server.Log())[1]
	response, err := http.Get("http://" + addr + "/metrics")
	check(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	check(t, err)
	_, rest, _ := strings.Cut(string(body), "\n"+name+" ")
	text, _, _ := strings.Cut(rest, "\n")
	value, _ := strconv.ParseFloat(text, 64) // a counter with labels is absent until it counts
	return value
}

func needProcessMetrics(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the server's descriptors and memory are read on Linux")
	}
}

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

func TestFloodsCostLittleMemoryAndDelayNobody(t *testing.T) {
	t.Parallel()
	needProcessMetrics(t)
	server := Start(t, withMetrics)
	ada := server.Register(t, "Ada")
	screen := playTurns(ada, 1)
	memory := metric(server, "process_resident_memory_bytes")
	if !detectingRaces() { // whose shadow memory is many times the program's
		capMemory(server, 256<<20)
	}

	flood := func(c *Client, command string, width, height uint32, send func(ssh.Channel)) (done chan struct{}) {
		channel := bareSession(c, command, width, height)
		go func() { _, _ = io.Copy(io.Discard, channel) }()
		done = make(chan struct{})
		go func() {
			defer close(done)
			send(channel)
		}()
		return done
	}
	paster := server.Register(t, "Paster")
	pasted := flood(paster, "play", 80, 24, func(c ssh.Channel) { _, _ = io.WriteString(c, Paste(strings.Repeat("wasd.", 2<<20))+".") })
	flood(server.Register(t, "Typist"), "play", 80, 24, func(c ssh.Channel) { _, _ = io.WriteString(c, strings.Repeat("ad", 2<<20)) })
	flood(server.Connect(t, nil), "play", 65535, 65535, func(c ssh.Channel) {
		for i := range uint32(2000) {
			_, _ = c.SendRequest("window-change", false, ssh.Marshal(struct{ Columns, Rows, Dx, Dy uint32 }{Columns: 1<<32 - 1, Rows: 100 + i%2*65000}))
		}
	})

	var delays []time.Duration
	peak := memory
	for range rounds(20, 200) {
		before, sent := screen.Text(), time.Now()
		screen.Send("c") // opens or closes the character sheet, which no monster can interrupt
		screen.WaitUntil("the key is answered", func(text string) bool { return text != before })
		delays = append(delays, time.Since(sent))
		peak = max(peak, metric(server, "process_resident_memory_bytes"))
		time.Sleep(50 * time.Millisecond)
	}
	<-pasted
	Eventually(t, "the key after the paste, and none in it, is played", func() bool { return runStatus(paster).Turn == 1 })

	slices.Sort(delays)
	median, grown := delays[len(delays)/2], (peak-memory)/(1<<20)
	t.Logf("median delay %v, worst %v; memory grew by %.0f MiB", median, delays[len(delays)-1], grown)
	// The bounds leave room for the race detector and a busy machine.
	if median > 500*time.Millisecond || grown > 300 {
		t.Error("the floods were felt")
	}
	if *long {
		Eventually(t, "the typist is dropped", func() bool { return metric(server, `ashen_drops_total{reason="flood"}`) == 1 })
	}
}
