package sshd

import "time"

// Limits are those that only SSH has; the gate holds the rest. Zero lifts a limit.
type Limits struct {
	SessionsPerConnection int

	Handshake time.Duration // to log in, and again to start a session once its channel is open
	Keepalive time.Duration // of silence before a client is asked whether it is there
	Stall     time.Duration // for a client to accept one write
}

// The limits that no operator should need to change.
const (
	// MaxEnvRequests is how many environment variables a session may send.
	MaxEnvRequests = 64
	// MaxEnvValue is the longest TERM or other variable that is kept, in bytes.
	MaxEnvValue = 128
	// MaxCommandLine is the longest command, in bytes.
	MaxCommandLine = 8 << 10
	// OverheadRate is how many bytes a second a connection may send, after
	// overheadBurst, besides the input that its sessions read. It bounds both the
	// work of SSH's own messages and the input that piles up unread.
	OverheadRate  = 64 << 10
	overheadBurst = 1 << 20
	// maxUnsentRefusals is how many refused channels may wait for a client to read.
	maxUnsentRefusals = 64
	// Linger is how long a connection may stay open with no session.
	Linger = time.Minute
	// MissedKeepalives is how many keepalive periods of silence end a connection.
	MissedKeepalives = 3
)
