package e2e

import (
	"fmt"
	"net"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/internal/dev/testenv"
)

// tmuxWindow is a real terminal, on a tmux server of its own.
type tmuxWindow struct {
	t      *testing.T
	socket string
}

// inTmux runs a shell command in a new 80x24 window, which outlives it.
func inTmux(t *testing.T, command string) tmuxWindow {
	t.Helper()
	w := tmuxWindow{t, filepath.Join(t.TempDir(), "s")}
	w.tmux("-u", "-f", "/dev/null", "new-session", "-d", "-x", "80", "-y", "24", "sh", "-c", command+"; echo exit=$?; exec cat")
	t.Cleanup(func() { w.tmux("kill-server") })
	return w
}

func (w tmuxWindow) tmux(args ...string) string {
	w.t.Helper()
	out, err := exec.Command(testenv.Program(w.t, "tmux"), append([]string{"-S", w.socket}, args...)...).CombinedOutput()
	if err != nil {
		w.t.Fatalf("tmux %v: %v: %s", args, err, out)
	}
	return string(out)
}

func (w tmuxWindow) waitFor(text string) {
	w.t.Helper()
	Eventually(w.t, "tmux shows "+text, func() bool { return strings.Contains(w.tmux("capture-pane", "-p"), text) })
}

// quit presses Ctrl+C, and checks the state in which the terminal is left.
func (w tmuxWindow) quit() {
	w.t.Helper()
	w.tmux("send-keys", "C-c")
	w.waitFor("exit=0")
	modes := w.tmux("display-message", "-p", "#{alternate_on} #{mouse_any_flag} #{cursor_flag} #{wrap_flag}")
	if modes != "0 0 1 1\n" {
		w.t.Errorf("alternate screen, mouse, cursor and wrapping are %q", modes)
	}
}

func TestOpenSSH(t *testing.T) {
	t.Parallel()
	ssh, keygen := testenv.Program(t, "ssh"), testenv.Program(t, "ssh-keygen")
	host, port, err := net.SplitHostPort(Start(t).Addr)
	check(t, err)
	dir := t.TempDir()
	check(t, exec.Command(keygen, "-q", "-t", "ed25519", "-N", "", "-f", dir+"/key").Run())
	line := fmt.Sprintf("%s -F none -p %s -i %s/key -o IdentityAgent=none -o UserKnownHostsFile=%[3]s/hosts "+
		"-o StrictHostKeyChecking=accept-new %s ", ssh, port, dir, host)
	run := func(command string) string {
		out, err := exec.Command("sh", "-c", line+command).Output()
		check(t, err)
		return strings.Join(strings.Fields(string(out)), "")
	}

	if who := run("-o PubkeyAuthentication=no whoami --json"); !strings.Contains(who, `"guest":true`) {
		t.Errorf("without a key: %s", who)
	}
	run("register Ada")
	window := inTmux(t, line+"-t play")
	window.waitFor("@")
	window.tmux("send-keys", ".", "Space", "KP5")
	Eventually(t, "three turns are played", func() bool { return strings.Contains(run("status --json"), `"turn":3,`) })
	window.quit()
}

func TestPlayWithoutSSH(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	play := Binary(t) + " play --data " + data
	window := inTmux(t, play)
	window.waitFor("name")
	window.quit()

	StartIn(t, data)
	window = inTmux(t, play)
	window.waitFor("exit=1")
	if text := window.tmux("capture-pane", "-pJ"); !strings.Contains(text, "ssh -p 2222 localhost") {
		t.Errorf("beside a server, play says %q", text)
	}
}
