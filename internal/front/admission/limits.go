package admission

import "time"

// Limits bound what clients may take, by all ways in together. Zero lifts a limit.
type Limits struct {
	Sessions             int
	SessionsPerAddress   int
	ConnectionsPerMinute int           // from one address
	Idle                 time.Duration // without a key press, on a screen
}

// The limits that no operator should need to change.
const (
	// SpareConnections is how many more connections than sessions are let in:
	// they are logging in, or being told why not.
	SpareConnections = 1024
	// SparePerAddress is the same for one address, which so cannot take them all.
	SparePerAddress = 64
	// InputRatePerAddress is the keys a second that one address may keep up.
	InputRatePerAddress = 5000
)
