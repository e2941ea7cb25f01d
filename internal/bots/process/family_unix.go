//go:build unix

package process

import (
	"crypto/rand"
	"os/exec"
	"sync"
	"syscall"
)

// Shell returns the command that runs line in the system's shell.
func Shell(line string) *exec.Cmd { return exec.Command("/bin/sh", "-c", line) }

// A family is a process and its descendants: a process group, and a mark in the
// environment by which those that left the group are found.
type family struct {
	group int
	mark  string
	once  sync.Once
}

func startFamily(cmd *exec.Cmd) (*family, error) {
	mark := "ASHEN_BOT_FAMILY=" + rand.Text()
	cmd.Env = append(cmd.Environ(), mark)
	cmd.SysProcAttr = groupLeader()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &family{group: cmd.Process.Pid, mark: mark}, nil
}

// kill acts once, since the group's number may be reused afterwards.
func (f *family) kill() {
	f.once.Do(func() {
		_ = syscall.Kill(-f.group, syscall.SIGKILL) // fails when all have exited
		killMarked(f.mark)
	})
}
