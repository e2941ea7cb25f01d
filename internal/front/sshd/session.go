package sshd

import (
	"bytes"
	"context"
	"io"
	"slices"
	"sync/atomic"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/term"
)

// usedVariables are the only ones kept of a client's environment.
var usedVariables = []string{"COLORTERM", "NO_COLOR", "LANG", "LC_ALL", "LC_CTYPE"}

// session is one SSH session channel. It stands in for the library's own, which
// keeps any amount of environment, rewrites line ends, blocks on resizes, and
// does not tell its handler when the channel closes.
type session struct {
	conn    *connection
	channel gossh.Channel
	key     ssh.PublicKey // proved; nil for a guest
	user    string

	// These are fixed once the session has started.
	env         map[string]string
	envRequests int
	hasTerminal bool
	size        term.Size
	line        string

	resizes chan term.Size // holds the newest only
	drawn   bool           // screens have been shown

	// These are for the watch.
	opened   moment // unset once the session has started
	finished moment
	writing  moment // set during a write
	pressed  moment
	player   atomic.Pointer[hub.Session] // set while a screen is shown
	warned   bool
}

// serveChannel runs one session channel until both sides have closed it.
func (s *Server) serveChannel(_ *ssh.Server, conn *gossh.ServerConn, offer gossh.NewChannel, connCtx ssh.Context) {
	sess := &session{
		conn:    connCtx.Value(connectionKey{}).(*connection),
		user:    conn.User(),
		env:     map[string]string{},
		resizes: make(chan term.Size, 1),
	}
	// The library sets this only after the handshake, to the key that signed it.
	sess.key, _ = connCtx.Value(ssh.ContextKeyPublicKey).(ssh.PublicKey)
	sess.opened.set()
	if !sess.conn.add(sess, conn) {
		sess.conn.refuse(offer)
		return
	}
	defer sess.conn.remove(sess)
	channel, requests, err := offer.Accept()
	if err != nil {
		return
	}
	sess.channel = channel
	s.channels.Add(1)
	defer s.channels.Add(-1)
	go sess.forbidErrorStream()

	open, closed := context.WithCancel(context.Background())
	var done chan struct{}
	for request := range requests {
		started := done != nil
		accepted, start := sess.handle(request, started)
		_ = request.Reply(accepted, nil)
		if start {
			sess.opened.unset()
			done = make(chan struct{})
			go func() {
				defer close(done)
				sess.exit(s.run(open, sess))
			}()
		}
	}
	closed()
	close(sess.resizes)
	if done != nil {
		<-done
	}
}

// handle answers a request. Whatever is not named here is refused: subsystems,
// agent and X11 forwarding, and signals.
func (s *session) handle(request *gossh.Request, started bool) (accepted, start bool) {
	switch {
	case request.Type == "window-change":
		return s.resize(request.Payload, started), false
	case started:
		return false, false
	case request.Type == "pty-req":
		return s.setTerminal(request.Payload), false
	case request.Type == "env":
		return s.setVariable(request.Payload), false
	case request.Type == "shell":
		return true, true
	case request.Type == "exec":
		var exec struct{ Line string }
		ok := gossh.Unmarshal(request.Payload, &exec) == nil
		s.line = exec.Line
		return ok, ok
	}
	return false, false
}

func (s *session) setTerminal(payload []byte) bool {
	var pty struct {
		Term          string
		Columns, Rows uint32
		Rest          []byte `ssh:"rest"`
	}
	if gossh.Unmarshal(payload, &pty) != nil {
		return false
	}
	s.hasTerminal, s.size = true, windowSize(pty.Columns, pty.Rows)
	if len(pty.Term) <= MaxEnvValue {
		s.env["TERM"] = pty.Term
	}
	return true
}

func (s *session) setVariable(payload []byte) bool {
	var variable struct{ Name, Value string }
	s.envRequests++
	if s.envRequests > MaxEnvRequests || gossh.Unmarshal(payload, &variable) != nil || len(variable.Value) > MaxEnvValue {
		return false
	}
	if slices.Contains(usedVariables, variable.Name) {
		s.env[variable.Name] = variable.Value
	}
	return true
}

func (s *session) resize(payload []byte, started bool) bool {
	var window struct {
		Columns, Rows uint32
		Rest          []byte `ssh:"rest"`
	}
	if !s.hasTerminal || gossh.Unmarshal(payload, &window) != nil {
		return false
	}
	size := windowSize(window.Columns, window.Rows)
	if !started {
		s.size = size
		return true
	}
	select {
	case <-s.resizes:
	default:
	}
	s.resizes <- size
	return true
}

func windowSize(columns, rows uint32) term.Size {
	return term.Size{Width: int(min(columns, term.MaxWidth)), Height: int(min(rows, term.MaxHeight))}
}

func (s *session) exit(code int) {
	s.finished.set()
	_ = s.channel.CloseWrite()
	_, _ = s.channel.SendRequest("exit-status", false, gossh.Marshal(struct{ Status uint32 }{uint32(code)}))
	_ = s.channel.Close()
}

// forbidErrorStream drops a client that sends standard error, which no real one
// does, and which would pile up unread.
func (s *session) forbidErrorStream() {
	if n, _ := s.channel.Stderr().Read(make([]byte, 1)); n > 0 {
		s.conn.Close()
	}
}

// Read reads standard input.
func (s *session) Read(p []byte) (int, error) {
	n, err := s.channel.Read(p)
	s.conn.consumed.Add(int64(n))
	return n, err
}

// stdout returns standard output, byte for byte.
func (s *session) stdout() io.Writer { return watchedWriter{s.channel, &s.writing} }

// stderr returns standard error, for text.
func (s *session) stderr() io.Writer { return s.text(watchedWriter{s.channel.Stderr(), &s.writing}) }

// text suits w to lines of text. A client that asked for a terminal has put its
// own in raw mode, and expects the carriage returns to come from us.
func (s *session) text(w io.Writer) io.Writer {
	if s.hasTerminal {
		return crlfWriter{w}
	}
	return w
}

// watchedWriter lets the watch see a write that is stuck: SSH writes have no deadline.
type watchedWriter struct {
	w       io.Writer
	writing *moment
}

func (w watchedWriter) Write(p []byte) (int, error) {
	w.writing.set()
	defer w.writing.unset()
	return w.w.Write(p)
}

type crlfWriter struct{ w io.Writer }

func (w crlfWriter) Write(p []byte) (int, error) {
	if _, err := w.w.Write(bytes.ReplaceAll(p, []byte("\n"), []byte("\r\n"))); err != nil {
		return 0, err
	}
	return len(p), nil
}
