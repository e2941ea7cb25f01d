package process

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"syscall"
	"time"
)

// sweepTime bounds the hunt for descendants that keep forking.
const sweepTime = 250 * time.Millisecond

func groupLeader() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// killMarked kills the processes that inherited mark in their environment.
func killMarked(mark string) {
	for end := time.Now().Add(sweepTime); !sweep(mark) && time.Now().Before(end); {
		time.Sleep(time.Millisecond)
	}
}

// sweep makes one pass over the processes and reports whether none can be left.
// One that it killed may just have forked, and one in the middle of an exec
// shows only part of its environment, or none. Processes older than this one
// cannot bear the mark, and are not looked into.
func sweep(mark string) (clean bool) {
	entries, _ := os.ReadDir("/proc") // without /proc the group is all we can reach
	since := readStat(os.Getpid()).startTime
	clean = true
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil || readStat(pid).startTime < since {
			continue
		}
		environment, err := os.ReadFile(fmt.Sprintf("/proc/%d/environ", pid))
		if err != nil {
			continue
		}
		if bytes.Contains(environment, []byte(mark)) {
			_ = syscall.Kill(pid, syscall.SIGKILL) // fails when it has just exited
			clean = false
		} else if after := readStat(pid); after.loading || after.environmentSize != uint64(len(environment)) {
			clean = false
		}
	}
	return clean
}

type processStat struct {
	startTime       uint64 // in ticks since boot
	loading         bool   // it has memory, but no program in it yet
	environmentSize uint64
}

// readStat returns the zero value for a process that is gone.
func readStat(pid int) processStat {
	// Field numbers of proc_pid_stat(5).
	const afterName, startTime, memory, startCode, envStart, envEnd = 3, 22, 23, 26, 50, 51
	line, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	fields := bytes.Fields(line[bytes.LastIndexByte(line, ')')+1:])
	if len(fields) <= envEnd-afterName {
		return processStat{}
	}
	field := func(number int) uint64 {
		value, _ := strconv.ParseUint(string(fields[number-afterName]), 10, 64)
		return value
	}
	return processStat{
		startTime:       field(startTime),
		loading:         field(memory) > 0 && field(startCode) == 0,
		environmentSize: field(envEnd) - field(envStart),
	}
}
