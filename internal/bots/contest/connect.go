package contest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os/exec"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/bots/process"
)

// Connect runs the entry with its input and output joined to those of link, a
// command such as `ssh HOST bot`, until link ends. What the entry prints goes to
// onPrint, a line at a time.
func Connect(ctx context.Context, entry Entry, python string, link *exec.Cmd, onPrint func(line string)) error {
	if entry.kind == houseBot {
		return fmt.Errorf("%s already lives on every server: connect FILE.py or exec:COMMAND", entry.Name)
	}
	cmd, err := entry.command(process.Python{Interpreter: python, Seed: rand.Uint64(), Remote: true})
	if err != nil {
		return err
	}
	printed := &output{show: onPrint}
	defer printed.flush()
	process, err := process.Start(cmd, printed)
	if err != nil {
		return err
	}
	defer process.Stop(hookTime) //nolint:errcheck // the link's status is the outcome

	toServer, errIn := link.StdinPipe()
	fromServer, errOut := link.StdoutPipe()
	if err := errors.Join(errIn, errOut); err != nil {
		return err
	}
	if err := link.Start(); err != nil {
		return err
	}
	defer context.AfterFunc(ctx, func() { _ = link.Process.Kill() })()

	// Either copy fails only when one side has gone, which the other then learns
	// from its closed input.
	go func() {
		_, _ = io.Copy(toServer, process)
		toServer.Close()
	}()
	delivered := make(chan struct{})
	go func() {
		defer close(delivered)
		_, _ = io.Copy(impatient{process}, fromServer)
		_, _ = io.Copy(io.Discard, fromServer)
	}()
	select {
	case <-delivered:
	case <-ctx.Done():
	}
	if err := link.Wait(); err != nil && ctx.Err() == nil {
		return fmt.Errorf("%s: %w", link.Args[0], err)
	}
	return nil
}

// impatient kills a bot that has stopped reading. Otherwise the link, with output
// still to deliver, would never end.
type impatient struct{ process *process.Process }

func (w impatient) Write(b []byte) (int, error) {
	defer time.AfterFunc(time.Minute, func() { _ = w.process.Stop(0) }).Stop()
	return w.process.Write(b)
}
