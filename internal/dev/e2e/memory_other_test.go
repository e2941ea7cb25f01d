//go:build !linux

package e2e

func capMemory(server *Server, _ uint64) {
	server.t.Skip("another process's memory is capped on Linux")
}
