package sshd

import "time"

// Limits bound what clients may take. Zero lifts a limit.
type Limits struct {
	Sessions              int
	SessionsPerAddress    int
	SessionsPerConnection int
	ConnectionsPerMinute  int // from one address

	Handshake time.Duration // to log in, and again to start a session once its channel is open
	Idle      time.Duration // without a key press, on a screen
	Keepalive time.Duration // of silence before a client is asked whether it is there
	Stall     time.Duration // for a client to accept one write
}

// The limits that no operator should need to change.
const (
	// SpareConnections is how many more connections than sessions are let in:
	// they are logging in, or being told why not.
	SpareConnections = 1024
	// SparePerAddress is the same for one address, which so cannot take them all.
	SparePerAddress = 64
	// MaxEnvRequests is how many environment variables a session may send.
	MaxEnvRequests = 64
	// MaxEnvValue is the longest TERM or other variable that is kept, in bytes.
	MaxEnvValue = 128
	// MaxCommandLine is the longest command, in bytes.
	MaxCommandLine = 8 << 10
	// InputRatePerAddress is the keys a second that one address may keep up.
	InputRatePerAddress = 5000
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

// A refusal is a limit that was met.
type refusal struct {
	limit   string // its name in logs and metrics
	message string
}

var (
	serverFull     = &refusal{"sessions", "The server is full. Please try again in a few minutes."}
	addressFull    = &refusal{"sessions_per_address", "Too many sessions are open from your address. Close one and try again."}
	connectionFull = &refusal{"sessions_per_connection", "Too many sessions are open on this connection. Close one and try again."}
	tooFrequent    = &refusal{"connections_per_minute", "Too many new connections from your address. Wait a minute and try again."}
	commandTooLong = &refusal{"command_line", "That command line is too long."}
)
