package term

import (
	"context"
	"errors"
	"os"
	"time"

	xterm "golang.org/x/term"
)

// sizePoll is how often the console is measured. Windows has no signal for a resize.
const sizePoll = 200 * time.Millisecond

// ErrNoKeyboard is for a process that has no terminal to read keys from.
var ErrNoKeyboard = errors.New("there is no terminal to read keys from")

// HasConsole reports whether standard input and output are a terminal.
func HasConsole() bool {
	return xterm.IsTerminal(int(os.Stdin.Fd())) && xterm.IsTerminal(int(os.Stdout.Fd()))
}

// RunOnConsole is [Run] on this process's own terminal. It reads the keyboard even
// if standard input is something else, and returns [ErrNoKeyboard] if there is none.
func RunOnConsole(ctx context.Context, model Model) error {
	keyboard := os.Stdin
	if !xterm.IsTerminal(int(keyboard.Fd())) {
		var err error
		if keyboard, err = os.OpenFile(keyboardPath, os.O_RDWR, 0); err != nil {
			return ErrNoKeyboard
		}
		defer keyboard.Close()
	}
	state, err := xterm.MakeRaw(int(keyboard.Fd()))
	if err != nil {
		return err
	}
	defer func() { _ = xterm.Restore(int(keyboard.Fd()), state) }() // fails only if the terminal has gone
	enableSequences()

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	size, resizes := consoleSize(), make(chan Size)
	go followConsole(ctx, size, resizes)
	return Run(ctx, model, Terminal{In: keyboard, Out: os.Stdout, Size: size, Resizes: resizes})
}

func consoleSize() Size {
	width, height, _ := xterm.GetSize(int(os.Stdout.Fd())) // zero means unknown
	return Size{width, height}
}

func followConsole(ctx context.Context, last Size, resizes chan<- Size) {
	for ticks := time.Tick(sizePoll); ctx.Err() == nil; <-ticks {
		if size := consoleSize(); size != last {
			last = size
			select {
			case resizes <- size:
			case <-ctx.Done():
			}
		}
	}
}
