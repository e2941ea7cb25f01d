package contest

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/bots/process"
	"github.com/ashen-depths/ashen-ssh/internal/bots/wire"
)

// relayedBot is an entry's program while it plays on a server. It can greet one
// link after another, until one of them tells it something.
type relayedBot struct {
	process *process.Process
	printed *output
	told    bool

	greeted chan struct{} // closed once hello is set
	hello   []byte
	said    chan []byte // the rest of its output; closed at the end

	wantsReceipt atomic.Bool // its own hello asked for one
}

func startRelayedBot(entry Entry, python string, onPrint func(string)) (*relayedBot, error) {
	cmd, err := entry.command(process.Python{Interpreter: python, Seed: rand.Uint64(), Remote: true})
	if err != nil {
		return nil, err
	}
	b := &relayedBot{printed: &output{show: onPrint}, greeted: make(chan struct{}), said: make(chan []byte)}
	if b.process, err = process.Start(cmd, b.printed); err != nil {
		return nil, err
	}
	go b.listen()
	return b, nil
}

// listen reads the program's output. A line that is too long comes in pieces, for the server to refuse.
func (b *relayedBot) listen() {
	defer close(b.said)
	lines := bufio.NewReaderSize(b.process, wire.MaxLine)
	line, err := lines.ReadSlice('\n')
	for err == nil && len(bytes.TrimSpace(line)) == 0 {
		line, err = lines.ReadSlice('\n')
	}
	own, _ := wire.NewReader(bytes.NewReader(line)).Hello() // the server refuses a bad one
	b.wantsReceipt.Store(own.Receipt)
	b.hello = wire.AskReceipt(bytes.Clone(line))
	close(b.greeted)
	for err == nil || errors.Is(err, bufio.ErrBufferFull) {
		line, err = lines.ReadSlice('\n')
		b.said <- bytes.Clone(line)
	}
}

// speak passes on what the program says until ctx ends. If the program ends first,
// the server learns so from its closed input. A write fails only when the link has gone.
func (b *relayedBot) speak(ctx context.Context, toServer io.WriteCloser) {
	select {
	case <-b.greeted:
		_, _ = toServer.Write(b.hello)
	case <-ctx.Done():
		return
	}
	for {
		select {
		case line, more := <-b.said:
			if !more {
				toServer.Close()
				return
			}
			_, _ = toServer.Write(line)
		case <-ctx.Done():
			return
		}
	}
}

// tell gives the program a line. One that has stopped reading is killed, or the link would never end.
func (b *relayedBot) tell(ctx context.Context, line []byte) {
	b.told = true
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	defer context.AfterFunc(ctx, func() { _ = b.process.Stop(hookTime) })()
	_, _ = b.process.Write(line) // if it has ended, so has its output
}

// stop ends the program, if there is one.
func (b *relayedBot) stop() {
	if b == nil {
		return
	}
	go func() {
		for range b.said { //nolint:revive // its last words have nowhere to go
		}
	}()
	_ = b.process.Stop(hookTime) // the link's status is the outcome
	b.printed.flush()
}
