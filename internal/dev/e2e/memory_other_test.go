//go:build !linux

package e2e

func capMemory(server *Server, _ uint64) {
	server.t.Log("memory is not capped: that needs Linux")
}
