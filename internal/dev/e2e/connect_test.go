package e2e

import (
	"crypto/ed25519"
	"encoding/pem"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/ashen-depths/ashen-ssh/internal/dev/relay"
	"github.com/ashen-depths/ashen-ssh/internal/dev/testenv"
)

// circler checks that it is shown every position, and thinks long enough to be caught in mid-game.
const circler = `
import time

def play(stat, storage):
    assert len(stat["log"]) == 2 * (600 - stat["turnleft"][stat["me"]["id"] - 1]) + stat["me"]["id"]
    if len(stat["log"]) in (21, 22):
        print("under way")
    time.sleep(0.05)
    return "left"
`

// author is a member with OpenSSH, a key on disk and a bot in mine.py.
type author struct {
	*Client
	dir string
}

func newAuthor(t *testing.T, server *Server, name, source string) author {
	t.Helper()
	testenv.Program(t, "ssh")
	testenv.Program(t, "python3")
	_, private, _ := ed25519.GenerateKey(nil) // none of these fails on a fresh key
	signer, _ := ssh.NewSignerFromKey(private)
	block, _ := ssh.MarshalPrivateKey(private, "")
	a := author{server.Connect(t, signer), t.TempDir()}
	a.Output("register " + name)
	for name, content := range map[string][]byte{"key": pem.EncodeToMemory(block), "mine.py": []byte(source)} {
		check(t, os.WriteFile(filepath.Join(a.dir, name), content, 0o600))
	}
	return a
}

// connection is a running `ashen-ssh connect`.
type connection struct {
	t     *testing.T
	out   syncBuffer
	ended chan struct{}
	err   error
}

func (a author) connect(t *testing.T, addr string, flags ...string) *connection {
	t.Helper()
	host, port, _ := net.SplitHostPort(addr)
	cmd := Command(t, slices.Concat([]string{"connect", "mine.py", host, "-p", port}, flags, []string{
		"--", "-F", "none", "-i", "key", "-oIdentitiesOnly=yes", "-oIdentityAgent=none", "-oUserKnownHostsFile=known_hosts", "-oStrictHostKeyChecking=accept-new",
	})...)
	c := &connection{t: t, ended: make(chan struct{})}
	cmd.Dir, cmd.Stdout, cmd.Stderr = a.dir, &c.out, &c.out
	check(t, cmd.Start())
	go func() {
		defer close(c.ended)
		c.err = cmd.Wait()
	}()
	t.Cleanup(func() {
		_ = cmd.Process.Signal(os.Interrupt) // it may have ended
		if _ = c.wait(); t.Failed() {
			t.Logf("connect printed:\n%s", c.out.String())
		}
	})
	return c
}

func (c *connection) says(text string, times int) {
	c.t.Helper()
	Eventually(c.t, "connect says "+text, func() bool { return strings.Count(c.out.String(), text) >= times })
}

func (c *connection) wait() error {
	c.t.Helper()
	select {
	case <-c.ended:
	case <-time.After(Patience):
		c.t.Fatal("connect did not end")
	}
	return c.err
}

func startRelay(t *testing.T, server *Server, link relay.Link) *relay.Relay {
	t.Helper()
	r, err := relay.Start(t.Context(), server.Addr, link)
	check(t, err)
	return r
}

func TestConnectJoinsAPythonFileThroughOpenSSH(t *testing.T) {
	t.Parallel()
	server := Start(t)
	const source = `
def play(stat, storage):
    assert len(stat["log"]) == 2 * len(storage.setdefault("seen", [])) + stat["me"]["id"]
    storage["seen"].append(stat["now"])
    assert len(storage["seen"]) < 5, "five moves will do"
    return "left"

def summaryall(storage):
    print("made", len(storage["seen"]))
`
	bot := newAuthor(t, server, "Ada", source).connect(t, server.Addr, "--challenge", "rat")
	check(t, bot.wait())
	for _, want := range []string{"Ada/mine is connected", `mine.py", line 5`, "five moves will do", "Lost to rat", "[mine] made 5"} {
		bot.says(want, 1)
	}
}

func TestConnectTakesUpItsMatchAfterAnOutage(t *testing.T) {
	t.Parallel()
	for _, outage := range []string{"SIGTERM", "SIGKILL", "silence"} {
		t.Run(outage, func(t *testing.T) {
			t.Parallel()
			server := Start(t)
			link, ada := startRelay(t, server, relay.Link{}), newAuthor(t, server, "Ada", circler)
			rival := startRemoteBot(t, ada.Client, "rival")
			go rival.drive("left")
			awaitOnline(t, ada.Client, "Ada/rival")
			bot := ada.connect(t, link.Addr, "--challenge", "Ada/rival")
			bot.says("under way", 1)
			if stop := stops[outage]; stop == nil {
				link.Silence()
			} else {
				stop(server)
				server.Restart()
				link.Follow(server.Addr)
				ada.Client = server.Connect(t, ada.Key)
			}
			bot.says("Match m1 against Ada/rival", 2)

			// The rival's next session takes its seat, sees some turns, and gives up.
			rival = startRemoteBot(t, ada.Client, "rival")
			move := rival.next("move")
			if move.Moves < 10 {
				t.Errorf("the game goes on from move %d", move.Moves)
			}
			for range 3 {
				rival.say(`{"seq": %d, "turn": "left"}`, move.Seq)
				move = rival.next("move")
			}
			rival.say(`{"seq": %d, "error": "enough"}`, move.Seq)
			bot.says("Beat Ada/rival by forfeit (error) in m1", 1)
			check(t, bot.wait())
		})
	}
}

func TestConnectEndsAtARefusalThatWillNotChange(t *testing.T) {
	t.Parallel()
	for reason, refuse := range map[string]func(*testing.T, author, *Server, *relay.Relay){
		"has been removed":    func(_ *testing.T, a author, _ *Server, _ *relay.Relay) { a.Output("bots remove mine") },
		"from somewhere else": func(t *testing.T, a author, _ *Server, _ *relay.Relay) { startRemoteBot(t, a.Client, "mine") },
		"Host key verification failed": func(t *testing.T, _ author, server *Server, link *relay.Relay) {
			link.Follow(Start(t).Addr)
			server.Stop()
		},
	} {
		t.Run(reason, func(t *testing.T) {
			t.Parallel()
			server := Start(t)
			link, ada := startRelay(t, server, relay.Link{}), newAuthor(t, server, "Ada", circler)
			bot := ada.connect(t, link.Addr)
			bot.says("Ada/mine is connected", 1)
			if refuse(t, ada, server, link); bot.wait() == nil {
				t.Error("it ended with no error")
			}
			bot.says(reason, 1)
		})
	}
}

func TestALinkIsTimedThroughSSH(t *testing.T) {
	t.Parallel()
	server := Start(t)
	ada := server.Register(t, "Ada")
	server.Addr = startRelay(t, server, relay.Link{RoundTrip: 450 * time.Millisecond}).Addr
	// A busy machine may add to the round trip, and make the match turn by turn.
	server.Connect(t, ada.Key).Open("challenge rat").WaitUntil("a slower match is proposed", func(screen string) bool {
		return strings.Contains(screen, " ms") && (strings.Contains(screen, "best of 3, slow") || strings.Contains(screen, "best of 3, turn by turn"))
	})
}

func TestCtrlCEndsABotOnATerminal(t *testing.T) {
	t.Parallel()
	screen := Start(t).Register(t, "Ada").Open("bot")
	screen.Send(`{"protocol": 1}` + Enter)
	screen.WaitFor("Ada/bot is connected")
	screen.Send(CtrlC)
	if code := screen.Wait(); code != 0 {
		t.Errorf("the exit code is %d", code)
	}
}
