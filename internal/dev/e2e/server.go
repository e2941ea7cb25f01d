// Package e2e tests ashen-ssh from outside: it starts a server on loopback,
// and connects with a real SSH client and a terminal emulator.
//
//	server := e2e.Start(t)
//	ada := server.Register(t, "Ada")
//	screen := ada.Open("play")
//	screen.WaitFor("Depth 1")
//	screen.Send("d" + e2e.Enter)
//
// Every helper fails the test itself, and cleans up when the test ends.
package e2e

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// Patience is how long a helper waits for something that should happen at once.
const Patience = 30 * time.Second

var build struct {
	once   sync.Once
	dir    string
	binary string
	err    error
}

// Main runs a package's tests, and removes the binary that they built. Call it from TestMain.
func Main(m *testing.M) {
	defer func() { os.RemoveAll(build.dir) }()
	m.Run()
}

// Binary returns the path of ashen-ssh, built once, and with the race detector
// if the tests were.
func Binary(t testing.TB) string {
	t.Helper()
	build.once.Do(func() {
		if build.dir, build.err = os.MkdirTemp("", "ashen-e2e-"); build.err != nil {
			return
		}
		build.binary = filepath.Join(build.dir, "ashen-ssh.exe") // Windows needs the suffix, and others ignore it
		compile := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-w", fmt.Sprint("-race=", detectingRaces()), "-o", build.binary,
			"github.com/ashen-depths/ashen-ssh/cmd/ashen-ssh")
		if !detectingRaces() {
			compile.Env = append(os.Environ(), "CGO_ENABLED=0") // static, as it is released
		}
		if out, err := compile.CombinedOutput(); err != nil {
			build.err = fmt.Errorf("%w\n%s", err, out)
		}
	})
	if build.err != nil {
		t.Fatalf("building ashen-ssh: %v", build.err)
	}
	return build.binary
}

func detectingRaces() bool {
	info, _ := debug.ReadBuildInfo()
	return slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// Command returns ashen-ssh with arguments, ready to run, and deaf to any
// ASHEN_ variables around the tests.
func Command(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	cmd := exec.Command(Binary(t), args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "ASHEN_") })
	cmd.Env = append(cmd.Env, "GORACE=atexit_sleep_ms=0")
	return cmd
}

// Server is a running server.
type Server struct {
	Addr string // host:port
	Data string // the data folder

	t       testing.TB
	flags   []string
	process *exec.Cmd
	exited  chan struct{}
	log     *syncBuffer
}

var listening = regexp.MustCompile(`listening"?[ ,]"?addr"?[=:]"?([0-9.:]+)`)

// Start runs `ashen-ssh serve` on a free port with a new data folder and no
// per-address limits. Flags given here override those.
func Start(t testing.TB, flags ...string) *Server {
	t.Helper()
	return StartIn(t, t.TempDir(), flags...)
}

// StartIn is Start with a data folder that the test has prepared.
func StartIn(t testing.TB, data string, flags ...string) *Server {
	t.Helper()
	s := &Server{t: t, Data: data, flags: flags, log: new(syncBuffer)}
	t.Cleanup(func() {
		s.Kill()
		if log := s.Log(); strings.Contains(log, "DATA RACE") || strings.Contains(log, "panic") {
			t.Error("the server raced or panicked")
		}
		if t.Failed() {
			log := s.Log()
			t.Logf("the server's log ends:\n%s", log[max(0, len(log)-8000):])
		}
	})
	s.Restart()
	return s
}

// Restart starts a stopped server again on the same data, at a new address.
func (s *Server) Restart() {
	s.t.Helper()
	before := len(s.Log())
	args := append([]string{"serve", "--listen=127.0.0.1:0", "--data=" + s.Data, "--max-per-ip=0"}, s.flags...)
	process, exited := Command(s.t, args...), make(chan struct{})
	process.Stdout, process.Stderr = s.log, s.log
	if err := process.Start(); err != nil {
		s.t.Fatal(err)
	}
	s.process, s.exited = process, exited
	go func() {
		defer close(exited)
		_ = process.Wait() // Stop reports the exit code
	}()
	Eventually(s.t, "the server listens", func() bool {
		select {
		case <-exited:
			s.t.Fatal("the server exited")
		default:
		}
		match := listening.FindStringSubmatch(s.Log()[before:])
		if match != nil {
			s.Addr = match[1]
		}
		return match != nil
	})
}

// Stop sends SIGTERM, and returns the exit code.
func (s *Server) Stop() int {
	s.t.Helper()
	if err := s.process.Process.Signal(syscall.SIGTERM); err != nil {
		s.t.Fatal(err)
	}
	select {
	case <-s.exited:
	case <-time.After(Patience):
		s.t.Fatal("the server outlived SIGTERM")
	}
	return s.process.ProcessState.ExitCode()
}

// Kill ends the server as kill -9 does.
func (s *Server) Kill() {
	if s.process != nil {
		_ = s.process.Process.Kill() // it may have exited already
		<-s.exited
	}
}

// Log returns all that the server has printed.
func (s *Server) Log() string { return s.log.String() }

// Eventually waits until condition holds. The description completes "waiting until".
func Eventually(t testing.TB, description string, condition func() bool) {
	t.Helper()
	deadline := time.Now().Add(Patience)
	for pause := time.Millisecond; !condition(); pause = min(2*pause, 50*time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("timed out waiting until %s", description)
		}
		time.Sleep(pause)
	}
}

type syncBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *syncBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(p)
}

func (b *syncBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}
