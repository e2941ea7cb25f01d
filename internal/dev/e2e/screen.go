package e2e

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"
	"golang.org/x/crypto/ssh"
)

// What a terminal sends for the keys that are not letters.
const (
	Enter     = "\r"
	Tab       = "\t"
	Esc       = "\x1b"
	Backspace = "\x7f"
	CtrlC     = "\x03"
	Up        = "\x1b[A"
	Down      = "\x1b[B"
	Right     = "\x1b[C"
	Left      = "\x1b[D"
	F5        = "\x1b[15~"
	F9        = "\x1b[20~"
)

// Click returns what a terminal sends for a left click on a cell, counted from 0.
func Click(x, y int) string { return fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", x+1, y+1) }

// Paste returns what a terminal sends for pasted text.
func Paste(text string) string { return "\x1b[200~" + text + "\x1b[201~" }

// Terminal describes a client's terminal. The zero Terminal is an 80x24 xterm-256color.
type Terminal struct {
	Term          string
	Width, Height int
	Env           map[string]string
}

// Screen is a session with a terminal, as its player sees it.
type Screen struct {
	Session *ssh.Session

	t       testing.TB
	keys    io.WriteCloser
	changed chan struct{}
	ended   chan struct{}
	code    int

	mu       sync.Mutex
	emulator *vt.Emulator
	raw      strings.Builder
}

// Open starts a command, or the menu if that is empty, on an ordinary terminal.
func (c *Client) Open(command string) *Screen {
	c.t.Helper()
	return c.OpenOn(Terminal{}, command)
}

// OpenOn is Open on a particular terminal.
func (c *Client) OpenOn(terminal Terminal, command string) *Screen {
	c.t.Helper()
	width, height := cmp.Or(terminal.Width, 80), cmp.Or(terminal.Height, 24)
	session, err := c.NewSession()
	check(c.t, err)
	s := &Screen{
		Session: session, t: c.t, emulator: vt.NewEmulator(width, height),
		changed: make(chan struct{}, 1), ended: make(chan struct{}),
	}
	session.Stdout, session.Stderr = screenWriter{s}, screenWriter{s}
	s.keys, err = session.StdinPipe()
	check(c.t, err)
	for name, value := range terminal.Env {
		check(c.t, session.Setenv(name, value))
	}
	check(c.t, session.RequestPty(cmp.Or(terminal.Term, "xterm-256color"), height, width, nil))
	if command == "" {
		check(c.t, session.Shell())
	} else {
		check(c.t, session.Start(command))
	}
	go func() {
		defer close(s.ended)
		s.code = exitCode(session.Wait())
	}()
	return s
}

type screenWriter struct{ *Screen }

func (w screenWriter) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.raw.Write(p)
	select {
	case w.changed <- struct{}{}:
	default:
	}
	return w.emulator.Write(p)
}

// Send types keys, in one packet.
func (s *Screen) Send(keys string) {
	s.t.Helper()
	_, err := io.WriteString(s.keys, keys)
	check(s.t, err)
}

// Resize changes the window's size.
func (s *Screen) Resize(width, height int) {
	s.t.Helper()
	s.mu.Lock()
	s.emulator.Resize(width, height)
	s.mu.Unlock()
	check(s.t, s.Session.WindowChange(height, width))
}

// Text returns what is on the screen, as plain lines.
func (s *Screen) Text() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.emulator.String()
}

// Cell returns one cell with its colours, counted from 0.
func (s *Screen) Cell(x, y int) uv.Cell {
	s.mu.Lock()
	defer s.mu.Unlock()
	return *s.emulator.CellAt(x, y)
}

// Raw returns every byte that the server has sent.
func (s *Screen) Raw() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.raw.String()
}

// WaitFor waits until all of the texts are on the screen, and returns the screen.
func (s *Screen) WaitFor(texts ...string) string {
	s.t.Helper()
	return s.WaitUntil(fmt.Sprintf("the screen shows %q", texts), func(screen string) bool {
		for _, text := range texts {
			if !strings.Contains(screen, text) {
				return false
			}
		}
		return true
	})
}

// WaitGone waits until text is not on the screen, and returns the screen.
func (s *Screen) WaitGone(text string) string {
	s.t.Helper()
	return s.WaitUntil(fmt.Sprintf("%q is gone", text), func(screen string) bool { return !strings.Contains(screen, text) })
}

// WaitUntil waits until the screen's text meets a condition, and returns that text.
func (s *Screen) WaitUntil(description string, condition func(screen string) bool) string {
	s.t.Helper()
	timeout := time.After(Patience)
	for ended := false; ; {
		screen := s.Text()
		if condition(screen) {
			return screen
		}
		if ended {
			s.t.Fatalf("the session ended while waiting until %s:\n%s", description, screen)
		}
		select {
		case <-s.changed:
		case <-s.ended:
			ended = true
		case <-timeout:
			s.t.Fatalf("timed out waiting until %s:\n%s", description, screen)
		}
	}
}

// Wait waits for the session to end, and returns its exit code: -1 if it had none.
func (s *Screen) Wait() int {
	s.t.Helper()
	select {
	case <-s.ended:
	case <-time.After(Patience):
		s.t.Fatalf("timed out waiting for the session to end:\n%s", s.Text())
	}
	return s.code
}

// HangUp closes the session without a word, and leaves its connection open.
func (s *Screen) HangUp() {
	s.t.Helper()
	s.Session.Close()
	s.Wait()
}
