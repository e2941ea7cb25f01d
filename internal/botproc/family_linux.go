package botproc

import (
	"bytes"
	"os"
	"strconv"
	"syscall"
)

func groupLeader() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// killMarked kills the processes that inherited mark in their environment.
func killMarked(mark string) {
	entries, _ := os.ReadDir("/proc") // without /proc the group is all we can reach
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		environment, err := os.ReadFile("/proc/" + entry.Name() + "/environ")
		if err == nil && bytes.Contains(environment, []byte(mark)) {
			_ = syscall.Kill(pid, syscall.SIGKILL) // fails when it has just exited
		}
	}
}
