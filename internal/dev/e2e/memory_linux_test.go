package e2e

import "golang.org/x/sys/unix"

// capMemory has the kernel refuse the server more writable memory than limit, which is fatal to it.
func capMemory(server *Server, limit uint64) {
	if detectingRaces() {
		server.t.Log("memory is not capped: the race detector's own is many times the program's")
		return
	}
	check(server.t, unix.Prlimit(server.process.Process.Pid, unix.RLIMIT_DATA, &unix.Rlimit{Cur: limit, Max: limit}, nil))
}
