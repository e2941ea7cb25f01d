package main

import (
	"errors"
	"io"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/sync/errgroup"
)

const clientTimeout = 30 * time.Second

// terminal is a real SSH client with an 80x24 terminal in 256 colours.
type terminal struct {
	client   *ssh.Client
	keys     io.Writer
	received atomic.Int64 // bytes of output, before encryption
	ended    chan struct{}
}

// openTerminal returns once the first output has come. All output is given to
// onOutput, on one goroutine.
func openTerminal(addr string, user account, command string, onOutput func([]byte)) (t *terminal, err error) {
	client, err := ssh.Dial("tcp", addr, &ssh.ClientConfig{
		User: user.name, Auth: []ssh.AuthMethod{ssh.PublicKeys(user.key)},
		HostKeyCallback: ssh.InsecureIgnoreHostKey(), Timeout: clientTimeout,
	})
	if err != nil {
		return nil, err
	}
	defer time.AfterFunc(clientTimeout, func() { client.Close() }).Stop()
	t = &terminal{client: client, ended: make(chan struct{})}
	output, err := t.start(command)
	if err != nil {
		client.Close()
		return nil, err
	}

	buffer := make([]byte, 8<<10)
	read := func() bool {
		n, err := output.Read(buffer)
		if t.received.Add(int64(n)); n > 0 && onOutput != nil {
			onOutput(buffer[:n])
		}
		return err == nil
	}
	if !read() {
		client.Close()
		return nil, errors.New("the session ended with no output")
	}
	go func() {
		defer close(t.ended)
		for more := true; more; {
			more = read()
		}
	}()
	return t, nil
}

func (t *terminal) start(command string) (output io.Reader, err error) {
	session, err := t.client.NewSession()
	if err != nil {
		return nil, err
	}
	// Asking for the pipes fails only after the start.
	t.keys, _ = session.StdinPipe()
	output, _ = session.StdoutPipe()
	if err := session.RequestPty("xterm-256color", height, width, nil); err != nil {
		return nil, err
	}
	if command == "" {
		return output, session.Shell()
	}
	return output, session.Start(command)
}

func (t *terminal) close() {
	if t != nil {
		t.client.Close()
		<-t.ended
	}
}

// openAll opens a terminal for each user, and returns the function that closes them.
func openAll(addr string, users []account, command string) (closeAll func(), err error) {
	terminals := make([]*terminal, len(users))
	return func() {
			for _, t := range terminals {
				t.close()
			}
		}, inParallel(len(users), 4, func(i int) (err error) {
			terminals[i], err = openTerminal(addr, users[i], command, nil)
			return err
		})
}

// inParallel runs a job for each index, with so many workers.
func inParallel(count, workers int, job func(i int) error) error {
	var jobs errgroup.Group
	jobs.SetLimit(workers)
	for i := range count {
		jobs.Go(func() error { return job(i) })
	}
	return jobs.Wait()
}
