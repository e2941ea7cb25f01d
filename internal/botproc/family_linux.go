package botproc

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"syscall"
)

func groupLeader() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// killMarked kills the processes that inherited mark in their environment. Only
// those no older than this one can have, and the others are not looked into.
func killMarked(mark string) {
	entries, _ := os.ReadDir("/proc") // without /proc the group is all we can reach
	since := startTime(os.Getpid())
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil || startTime(pid) < since {
			continue
		}
		environment, err := os.ReadFile(fmt.Sprintf("/proc/%d/environ", pid))
		if err == nil && bytes.Contains(environment, []byte(mark)) {
			_ = syscall.Kill(pid, syscall.SIGKILL) // fails when it has just exited
		}
	}
}

// startTime returns when a process began, in ticks since boot, or 0 if it is gone.
func startTime(pid int) uint64 {
	const place = 19 // among the fields after the name; see proc_pid_stat(5)
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
	if len(fields) <= place {
		return 0
	}
	ticks, _ := strconv.ParseUint(string(fields[place]), 10, 64)
	return ticks
}
