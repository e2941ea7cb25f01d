package command

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/time/rate"

	"github.com/ashen-depths/ashen-ssh/internal/bots/wire"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// botBytesPerSecond is ten times what the fastest match needs of a bot.
const botBytesPerSecond = 32 << 10

// botLines is what a bot says, in order: a hello, answers, and at last a failure.
type botLines struct {
	hello   chan wire.Hello
	answers chan wire.Answer
	failure chan error
}

// listenToBot reads until ctx is done and the input has closed.
func listenToBot(ctx context.Context, input io.Reader) botLines {
	lines := botLines{make(chan wire.Hello), make(chan wire.Answer), make(chan error, 1)}
	reader := wire.NewReader(pacedReader{ctx, input, rate.NewLimiter(botBytesPerSecond, 2*wire.MaxLine)})
	go func() {
		defer func() { // the server guards only the session's own goroutine
			if value := recover(); value != nil {
				lines.failure <- i18n.Error("command.bot.bug", "Value", fmt.Sprint(value))
			}
		}()
		err := passOn(ctx, reader.Hello, lines.hello)
		for err == nil {
			err = passOn(ctx, reader.Answer, lines.answers)
		}
		lines.failure <- err
	}()
	return lines
}

func passOn[T any](ctx context.Context, read func() (T, error), to chan<- T) error {
	value, err := read()
	if err != nil {
		return err
	}
	select {
	case to <- value:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// pacedReader keeps a flood of blank lines or late answers from costing much.
type pacedReader struct {
	ctx   context.Context
	input io.Reader
	pace  *rate.Limiter
}

func (r pacedReader) Read(p []byte) (int, error) {
	n, err := r.input.Read(p)
	return n, cmp.Or(err, r.pace.WaitN(r.ctx, n))
}

// typedInput is the input of a client that asked for a terminal. That puts its own
// in raw mode, so Enter comes as a carriage return, and Ctrl+C and Ctrl+D as bytes.
type typedInput struct {
	input io.Reader
	quit  func()
}

func (t typedInput) Read(p []byte) (int, error) {
	n, err := t.input.Read(p)
	for i, b := range p[:n] {
		switch b {
		case ansi.ETX, ansi.EOT:
			t.quit()
			return 0, io.EOF
		case '\r':
			p[i] = '\n'
		}
	}
	return n, err
}
