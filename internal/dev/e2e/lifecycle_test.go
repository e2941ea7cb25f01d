package e2e

import (
	"bufio"
	"encoding/json"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
)

var codePattern = regexp.MustCompile(`\w{4}(-\w{4}){3}`)

// liveRun is what `status --json` says.
type liveRun struct {
	Active bool
	Turn   int
}

func runStatus(c *Client) (run liveRun) {
	c.t.Helper()
	c.JSON("status --json", &run)
	return run
}

// playTurns starts or resumes a run, and waits in it for some turns.
func playTurns(c *Client, turns int) *Screen {
	c.t.Helper()
	screen := drawn(c.Open("play"))
	Eventually(c.t, "the run is on", func() bool { return runStatus(c).Active })
	goal := runStatus(c).Turn + turns
	screen.Send(strings.Repeat(".5", turns)[:turns]) // one key repeated would stop if a monster came
	Eventually(c.t, "the turns are played", func() bool { return runStatus(c).Turn == goal })
	return screen
}

// wantRestored checks that each mode that the server set was last reset, and the reverse.
func wantRestored(t *testing.T, output string) {
	t.Helper()
	for mode, normal := range map[string]string{"1049": "l", "25": "h", "7": "h", "2004": "l", "1000": "l", "1003": "l", "1006": "l"} {
		prefix := "\x1b[?" + mode
		last := max(strings.LastIndex(output, prefix+"h"), strings.LastIndex(output, prefix+"l"))
		if last < 0 && mode == "1049" || last >= 0 && !strings.HasPrefix(output[last:], prefix+normal) {
			t.Errorf("mode %s is not restored in output that ends %q", mode, output[max(0, len(output)-300):])
		}
	}
}

func TestServingNeedsNoCommandAndTakesTheEnvironment(t *testing.T) {
	t.Parallel()
	cmd := Command(t)
	cmd.Dir = t.TempDir()
	cmd.Env = append(cmd.Env, "ASHEN_LISTEN=127.0.0.1:0", "ASHEN_ADDRESS=games.example:2022")
	stdout, err := cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	defer func() { _, _ = cmd.Process.Kill(), cmd.Wait() }()
	defer time.AfterFunc(Patience, func() { _ = cmd.Process.Kill() }).Stop()

	for lines := bufio.NewScanner(stdout); !strings.HasSuffix(lines.Text(), "ssh -p 2022 games.example"); {
		if !lines.Scan() {
			t.Fatal("the server printed no ssh line")
		}
	}
	_, err = os.Stat(filepath.Join(cmd.Dir, "ashen-data"))
	check(t, err)
}

func TestAFailedStartNamesItsCause(t *testing.T) {
	t.Parallel()
	running := Start(t)
	file := filepath.Join(t.TempDir(), "file")
	check(t, os.WriteFile(file, []byte("not a key\n"), 0o600))

	for flag, cause := range map[string]string{
		"--listen=" + running.Addr:   "in use",
		"--metrics=" + running.Addr:  "in use",
		"--listen=2222":              "HOST:PORT",
		"--data=" + running.Data:     "locked",
		"--data=" + file + "/data":   "data folder",
		"--admin-keys=" + file:       "line 1",
		"--admin-keys=" + file + "s": "no such file",
		"--proxy-from=proxy":         "IP address",
		"--max-sessions=-1":          "--max-sessions",
	} {
		cmd := Command(t, "serve", "--listen=127.0.0.1:0", "--data="+t.TempDir(), flag)
		var stderr strings.Builder
		cmd.Stderr = &stderr
		check(t, cmd.Start())
		timeout := time.AfterFunc(Patience, func() { _ = cmd.Process.Kill() })
		if err := cmd.Wait(); err == nil || !timeout.Stop() || !strings.Contains(stderr.String(), cause) {
			t.Errorf("%s: %v, saying %q; want %q", flag, err, &stderr, cause)
		}
	}
}

func TestABadCommandLineExitsWith2OnTheHostAndOverSSH(t *testing.T) {
	t.Parallel()
	onHost := Command(t, "nonsense")
	_ = onHost.Run() // judged by its exit code
	overSSH := Start(t).Connect(t, nil).Run("nonsense")
	if code := onHost.ProcessState.ExitCode(); code != 2 || overSSH.Code != 2 {
		t.Errorf("it exited with %d on the host, and %d over SSH", code, overSSH.Code)
	}
}

func TestSIGTERMTellsSavesAndExits(t *testing.T) {
	t.Parallel()
	server := Start(t)
	hostKey := func() (seen string) {
		config := Config(nil)
		config.HostKeyCallback = func(_ string, _ net.Addr, key ssh.PublicKey) error {
			seen = ssh.FingerprintSHA256(key)
			return nil
		}
		_, err := server.Dial(t, config, "")
		check(t, err)
		return seen
	}
	firstKey := hostKey()
	ada := server.Register(t, "Ada")
	screen := playTurns(ada, 3)
	before := runStatus(ada)

	if code := server.Stop(); code != 0 {
		t.Errorf("the server exited with %d", code)
	}
	screen.Wait()
	screen.WaitFor("shutting down")
	wantRestored(t, screen.Raw())

	server.Restart()
	if after := runStatus(server.Connect(t, ada.Key)); after != before {
		t.Errorf("the run went from %+v to %+v", before, after)
	}
	if hostKey() != firstKey {
		t.Error("the host key changed")
	}
}

func TestTheTerminalIsRestoredOnEveryWayOut(t *testing.T) {
	t.Parallel()
	key := NewKey(t)
	server := Start(t, AdminFlag(t, key))
	ada := server.Register(t, "Ada")
	for name, leave := range map[string]func(*Screen){
		"Ctrl+C":       func(s *Screen) { s.Send(CtrlC) },
		"end of input": func(s *Screen) { s.keys.Close() },
		"a kick":       func(*Screen) { server.Connect(t, key).Output("admin kick Ada") },
	} {
		screen := playTurns(ada, 1)
		leave(screen)
		if code := screen.Wait(); code < 0 {
			t.Errorf("%s: no exit code", name)
		}
		wantRestored(t, screen.Raw())
	}
}

func TestKeysSentJustBeforeHangingUpCount(t *testing.T) {
	t.Parallel()
	ada := Start(t).Register(t, "Ada")
	screen := playTurns(ada, 1)
	goal := runStatus(ada).Turn + 2
	screen.Send("5.")
	screen.HangUp()
	Eventually(t, "both turns are played", func() bool { return runStatus(ada).Turn == goal })
}

func TestATerminalGetsCarriageReturnsExceptInJSON(t *testing.T) {
	t.Parallel()
	ada := Start(t).Register(t, "Ada")
	output := func(command string) string {
		screen := ada.Open(command)
		screen.Wait()
		return screen.Raw()
	}
	if text := output("help"); strings.Count(text, "\r\n") != strings.Count(text, "\n") {
		t.Errorf("help has bare line feeds: %q", text)
	}
	if got, want := output("whoami --json"), ada.Output("whoami --json"); got != want {
		t.Errorf("JSON on a terminal is %q, and without one %q", got, want)
	}
}

func TestLogsAreStructuredAndHoldNoCodes(t *testing.T) {
	t.Parallel()
	server := Start(t, "--log-format=json", "--log-level=debug")
	code := codePattern.FindString(server.Register(t, "Ada").Output("link"))
	server.Connect(t, NewKey(t)).Output("link " + code)
	server.Stop()

	if code == "" || strings.Contains(server.Log(), code[:9]) {
		t.Errorf("the code %q is in the log", code)
	}
	for line := range strings.Lines(server.Log()) {
		if strings.Contains(line, "level") && !json.Valid([]byte(line)) {
			t.Errorf("not JSON: %s", line)
		}
	}
}
