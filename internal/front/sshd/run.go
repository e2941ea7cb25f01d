package sshd

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"time"

	"github.com/anmitsu/go-shlex"

	"github.com/ashen-depths/ashen-ssh/internal/front/admission"
	"github.com/ashen-depths/ashen-ssh/internal/front/command"
	"github.com/ashen-depths/ashen-ssh/internal/front/metrics"
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/tui"
)

// run serves a session that has started, and returns its exit code. The context
// is done once the client has closed the channel.
func (s *Server) run(ctx context.Context, sess *session) (code int) {
	visitor := hub.Visitor{Key: keys.From(sess.key), Addr: sess.conn.addr, Link: sess.conn.link, User: sess.user}
	visitor.Admin = s.isAdmin(visitor.Key)
	defer func() {
		if value := recover(); value != nil {
			code = s.apologize(sess, &term.PanicError{Value: value, Stack: debug.Stack()})
		}
	}()

	if len(sess.line) > MaxCommandLine {
		return sess.fail(s.gate.Refuse(metrics.CommandLine, visitor.Addr))
	}
	args, err := shlex.Split(sess.line, true)
	if err != nil {
		return sess.fail(i18n.Error("front.unfinished_quotation"))
	}
	if sess.conn.used.Swap(true) {
		if err := s.gate.Reuse(visitor); err != nil {
			return sess.fail(err)
		}
	}
	pass, err := s.gate.Enter(visitor)
	if err != nil {
		return sess.fail(err)
	}
	defer pass.Close()
	player := pass.Player

	stdout := sess.stdout()
	if !command.ForPrograms(args) {
		stdout = sess.text(stdout)
	}
	start, code := command.Run(ctx, player, args, command.Env{
		Stdin: sess, Stdout: stdout, Stderr: sess.stderr(), Lang: sess.lang,
		Terminal: sess.hasTerminal, Address: s.config.Address, WriteCast: tui.WriteCast,
	})
	if start == nil {
		s.metrics.Started[metrics.Command].Inc()
		s.logEnd(slog.LevelDebug, "command", sess, player, "exit", code)
		return code
	}
	s.metrics.Started[metrics.Terminal].Inc()
	began := time.Now()
	code = s.show(sess, pass, *start)
	s.logEnd(slog.LevelInfo, "session", sess, player, "seconds", int(time.Since(began).Seconds()))
	return code
}

// show runs the screens until the player leaves, or is made to.
func (s *Server) show(sess *session, pass *admission.Pass, start hub.Destination) int {
	sess.drawn = true
	sess.pressed.set()
	sess.showing.Store(pass)
	defer sess.showing.Store(nil)

	model := s.newModel(pass.Player, tui.Options{
		Profile: term.DetectProfile(func(name string) string { return sess.env[name] }),
		Start:   start,
		Address: s.config.Address,
	})
	// A closed channel ends the input, after the keys that were sent before it.
	err := term.Run(context.Background(), model, term.Terminal{
		In: sess, Out: sess.stdout(),
		Size: sess.size, Resizes: sess.resizes,
		OnKey:  func() { sess.pressed.set() },
		Shared: pass.Input(),
	})
	if panicked, ok := errors.AsType[*term.PanicError](err); ok {
		return s.apologize(sess, panicked)
	}
	if errors.Is(err, term.ErrFlood) {
		s.metrics.Dropped[metrics.Flood].Inc()
		return sess.fail(i18n.Error("front.flood"))
	}
	return 0
}

func (s *Server) apologize(sess *session, panicked *term.PanicError) int {
	s.metrics.Panics.Inc()
	s.log.Error("panic in a session", "addr", sess.conn.addr, "value", fmt.Sprint(panicked.Value), "stack", string(panicked.Stack))
	return sess.fail(i18n.Error("front.bug"))
}

// fail tells the client why its session is over, and returns the exit code.
func (s *session) fail(why error) int {
	out := s.stderr()
	if s.drawn {
		// Clients keep no order between the two streams, so the clearing of the
		// screen could come after a message on standard error, and erase it.
		out = s.text(s.stdout())
	}
	fmt.Fprintln(out, term.PlainText(s.lang.Explain(why)))
	return 1
}

// logEnd leaves out the command line, which may hold a code.
func (s *Server) logEnd(level slog.Level, message string, sess *session, player *hub.Session, more ...any) {
	if ctx := context.Background(); s.log.Enabled(ctx, level) {
		s.log.Log(ctx, level, message, append([]any{"name", player.Name(), "addr", sess.conn.addr}, more...)...)
	}
}
