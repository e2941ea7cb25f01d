package e2e

import (
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/ashen-depths/ashen-ssh/internal/front/sshd"
)

// drawn waits for a screen's first frame.
func drawn(s *Screen) *Screen {
	s.t.Helper()
	s.WaitUntil("something is drawn", func(screen string) bool { return strings.TrimSpace(screen) != "" })
	return s
}

func wantRefusal(t *testing.T, result Result, cause string) {
	t.Helper()
	if result.Code <= 0 || result.Stdout != "" || !strings.Contains(result.Stderr, cause) {
		t.Errorf("got %+v, want a refusal that says %q", result, cause)
	}
}

// viaProxy logs in as a proxy would for a client at addr.
func viaProxy(t *testing.T, server *Server, key ssh.Signer, addr string) (*Client, error) {
	t.Helper()
	header := fmt.Sprintf("PROXY TCP4 %s 127.0.0.1 5000 22\r\n", addr)
	if strings.Contains(addr, ":") {
		header = fmt.Sprintf("PROXY TCP6 %s ::1 5000 22\r\n", addr)
	}
	return server.Dial(t, Config(key), header)
}

func guestFrom(t *testing.T, server *Server, addr string) *Client {
	t.Helper()
	client, err := viaProxy(t, server, nil, addr)
	check(t, err)
	return client
}

func TestAFullServerRefusesAllButAdmins(t *testing.T) {
	t.Parallel()
	admin := NewKey(t)
	server := Start(t, "--max-sessions=2", AdminFlag(t, admin))
	client := server.Connect(t, nil)
	first := drawn(client.Open(""))
	drawn(client.Open(""))

	wantRefusal(t, server.Connect(t, nil).Run("who"), "full")
	server.Connect(t, admin).Output("admin who")
	first.HangUp()
	Eventually(t, "the place is free", func() bool { return client.Run("who").Code == 0 })
}

func TestSessionsAreLimitedByAddressAndIPv6ByNetwork(t *testing.T) {
	t.Parallel()
	server := Start(t, "--max-per-ip=1", "--proxy-from=127.0.0.1")
	drawn(guestFrom(t, server, "192.0.2.1").Open(""))
	drawn(guestFrom(t, server, "2001:db8:0:1::1").Open(""))

	wantRefusal(t, guestFrom(t, server, "192.0.2.1").Run("who"), "your address")
	wantRefusal(t, guestFrom(t, server, "2001:db8:0:1::2").Run("who"), "your address")
	guestFrom(t, server, "192.0.2.2").Output("who")
	guestFrom(t, server, "2001:db8:0:2::1").Output("who")
}

func TestSessionsAreLimitedByConnectionAndAccount(t *testing.T) {
	t.Parallel()
	server := Start(t, "--max-per-connection=2", "--max-per-account=2")
	key := server.Register(t, "Ada").Key
	client := server.Connect(t, key)
	drawn(client.Open(""))
	drawn(client.Open(""))

	if _, err := client.NewSession(); err == nil || !strings.Contains(err.Error(), "this connection") {
		t.Errorf("a third session on the connection: %v", err)
	}
	wantRefusal(t, server.Connect(t, key).Run("who"), "your account")
}

func TestNewConnectionsAreLimitedBeforeTheHandshake(t *testing.T) {
	t.Parallel()
	server := Start(t, "--max-per-ip=100", "--connections-per-minute=2")
	server.Connect(t, nil)
	client := server.Connect(t, nil)
	client.Output("who")
	wantRefusal(t, client.Run("who"), "Wait a minute")
	if _, err := server.Dial(t, Config(nil), ""); err == nil || !strings.Contains(err.Error(), "Wait a minute") {
		t.Errorf("a third connection: %v", err)
	}
}

func TestAClassFitsBehindOneAddress(t *testing.T) {
	t.Parallel()
	server := Start(t, "--max-per-ip=128") // the default, which Start would lift
	for i := range 40 {
		drawn(server.Register(t, fmt.Sprintf("Pupil%c%c", 'a'+i/8, 'a'+i%8)).Open("play"))
	}
}

func TestOnlyNamedProxiesAreBelieved(t *testing.T) {
	t.Parallel()
	server := Start(t, "--proxy-from=192.0.2.0/24", "--max-per-ip=1")
	drawn(guestFrom(t, server, "198.51.100.1").Open(""))
	wantRefusal(t, guestFrom(t, server, "198.51.100.2").Run("who"), "your address")

	server = Start(t, "--proxy-from=127.0.0.0/8")
	if _, err := server.Dial(t, Config(nil), ""); err == nil {
		t.Error("a proxy got in without a header")
	}
}

func TestABannedAddressIsToldSo(t *testing.T) {
	t.Parallel()
	key := NewKey(t)
	server := Start(t, "--proxy-from=127.0.0.1", AdminFlag(t, key))
	admin, err := viaProxy(t, server, key, "192.0.2.1")
	check(t, err)
	playing := drawn(guestFrom(t, server, "192.0.2.7").Open(""))
	admin.Output("admin ban 192.0.2.7")
	playing.Wait()

	server.Stop()
	server.Restart()
	wantRefusal(t, guestFrom(t, server, "192.0.2.7").Run("who"), "banned")
	guestFrom(t, server, "192.0.2.8").Output("who")
}

func TestASilentHandshakeIsDropped(t *testing.T) {
	t.Parallel()
	server := Start(t, "--handshake-timeout=200ms")
	conn, err := net.Dial("tcp", server.Addr)
	check(t, err)
	defer conn.Close()
	check(t, conn.SetDeadline(time.Now().Add(10*time.Second)))
	_, err = io.ReadAll(conn)
	check(t, err)
}

func TestAnIdlePlayerIsWarnedThenSavedAndClosed(t *testing.T) {
	t.Parallel()
	server := Start(t, "--idle-timeout=3s", "--keepalive=500ms") // keepalives are not key presses
	ada := server.Register(t, "Ada")
	screen := drawn(ada.Open("play"))
	screen.Send(".")
	screen.WaitFor("Still there?")
	screen.Wait()
	screen.WaitFor("idle")
	if got := runStatus(ada); !got.Active || got.Turn == 0 {
		t.Errorf("the run is %+v", got)
	}
}

func TestForwardingAndSubsystemsAreRefused(t *testing.T) {
	t.Parallel()
	server := Start(t)
	client := server.Connect(t, NewKey(t))
	if _, err := client.Dial("tcp", server.Addr); err == nil {
		t.Error("local forwarding was allowed")
	}
	if _, err := client.Listen("tcp", "127.0.0.1:0"); err == nil {
		t.Error("remote forwarding was allowed")
	}
	session, err := client.NewSession()
	check(t, err)
	if session.RequestSubsystem("sftp") == nil {
		t.Error("sftp was allowed")
	}
	for _, request := range []string{"auth-agent-req@openssh.com", "x11-req"} {
		if ok, _ := session.SendRequest(request, true, nil); ok {
			t.Errorf("%s was allowed", request)
		}
	}
}

func TestAClientThatSendsStandardErrorIsDropped(t *testing.T) {
	t.Parallel()
	channel := bareSession(Start(t).Connect(t, nil), "", 80, 24)
	Eventually(t, "the connection is closed", func() bool {
		_, err := channel.Stderr().Write([]byte("x"))
		return err != nil
	})
}

func TestLongLinesAndEnvironmentsAreRefused(t *testing.T) {
	t.Parallel()
	client := Start(t).Connect(t, nil)
	wantRefusal(t, client.Run("top "+strings.Repeat("a", 9000)), "too long")
	wantRefusal(t, client.Run("top 'runs"), "quotation")

	session, err := client.NewSession()
	check(t, err)
	if session.Setenv("LANG", strings.Repeat("a", 9000)) == nil {
		t.Error("a long variable was accepted")
	}
	accepted := 0
	for i := range 100 {
		if session.Setenv(fmt.Sprint("V", i), "x") == nil {
			accepted++
		}
	}
	if want := sshd.MaxEnvRequests - 1; accepted != want { // the long one counted
		t.Errorf("%d variables were accepted, want %d", accepted, want)
	}
}

func TestClientTextCannotReachTheLogOrAScreenAsControls(t *testing.T) {
	t.Parallel()
	const hostile = "\x1b]0;owned\a\u009b2J"
	server := Start(t, "--log-level=debug")
	config := Config(NewKey(t))
	config.User = hostile
	client, err := server.Dial(t, config, "")
	check(t, err)

	seen := drawn(client.OpenOn(Terminal{Term: hostile, Env: map[string]string{"LANG": hostile}}, "")).Raw()
	for _, command := range []string{"'%s'", "register '%s'", "top '%s'", "morgue '%s'", "who '--%s'", "link '%s'"} {
		result := client.Run(fmt.Sprintf(command, hostile))
		seen += result.Stdout + result.Stderr
	}
	server.Stop()
	if !strings.Contains(seen, "owned") {
		t.Errorf("no command repeated the text, so nothing was tested: %q", seen)
	}
	if seen += server.Log(); strings.Contains(seen, "\x1b]") || strings.ContainsAny(seen, "\a\u009b") {
		t.Errorf("a control sequence got through in %q", seen)
	}
}
