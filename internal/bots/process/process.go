// Package process runs bots as programs on this machine: any command, or a
// Python file through the embedded adapter. A stopped program leaves no process
// behind. The server never uses it.
package process

import (
	"cmp"
	"io"
	"os"
	"os/exec"
	"time"
)

// A Process is a running bot with everything that it has started. Read and
// Write reach its standard output and input.
type Process struct {
	stdin, stdout *os.File
	stderr        *errorPipe
	family        *family
	gone          chan struct{} // closed once the family is dead and status is set
	status        error
}

// Start runs cmd, whose standard error goes to output until Stop returns.
func Start(cmd *exec.Cmd, output io.Writer) (*Process, error) {
	// The pipes are ours, not cmd's, which would close them at the program's exit
	// with its last answer unread, or wait for its orphans to let go of them.
	childIn, stdin, errIn := os.Pipe()
	stdout, childOut, errOut := os.Pipe()
	stderr, childErr, errErr := os.Pipe()
	defer closeAll(childIn, childOut)

	p := &Process{stdin: stdin, stdout: stdout, stderr: newErrorPipe(stderr, childErr, output), gone: make(chan struct{})}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = childIn, childOut, childErr
	err := cmp.Or(errIn, errOut, errErr)
	if err == nil {
		p.family, err = startFamily(cmd)
	}
	if err != nil {
		closeAll(stdin, stdout, stderr, childErr)
		return nil, err
	}
	go p.attend(cmd)
	return p, nil
}

// attend copies the program's standard error, and clears up when it exits.
func (p *Process) attend(cmd *exec.Cmd) {
	defer close(p.gone)
	go p.stderr.copy()
	p.status = cmd.Wait()
	p.family.kill()
	p.stderr.close()
}

// Sync returns once all that the program has so far written to its standard error
// has gone to the output. Calls must not overlap.
func (p *Process) Sync() { p.stderr.sync() }

func (p *Process) Read(b []byte) (int, error)  { return p.stdout.Read(b) }
func (p *Process) Write(b []byte) (int, error) { return p.stdin.Write(b) }

// Stop closes the program's input, gives it grace to exit by itself, and kills
// what remains. It returns how the program ended. It may be called again, and
// from any goroutine; a call with less grace cuts the others short.
func (p *Process) Stop(grace time.Duration) error {
	p.stdin.Close()
	select {
	case <-p.gone:
	case <-time.After(grace):
		p.family.kill()
		<-p.gone
	}
	p.stdout.Close()
	return p.status
}

func closeAll(files ...*os.File) {
	for _, file := range files {
		file.Close()
	}
}
