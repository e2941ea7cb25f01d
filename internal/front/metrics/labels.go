package metrics

// A Kind is a kind of session. It indexes [Metrics.Started].
type Kind int

// The kinds of session.
const (
	Terminal Kind = iota
	Command
)

var kindLabels = [...]string{Terminal: "terminal", Command: "command"}

// A Limit is why a client was refused. It indexes [Metrics.Refused].
type Limit int

// The limits.
const (
	Sessions Limit = iota
	SessionsPerAddress
	SessionsPerConnection
	ConnectionsPerMinute
	CommandLine
	Account // the hub would not have them: a ban, no invitation, or too many sessions
)

var limitLabels = [...]string{
	Sessions:              "sessions",
	SessionsPerAddress:    "sessions_per_address",
	SessionsPerConnection: "sessions_per_connection",
	ConnectionsPerMinute:  "connections_per_minute",
	CommandLine:           "command_line",
	Account:               "account",
}

// String returns the limit's name in metrics and logs.
func (l Limit) String() string { return limitLabels[l] }

// A Drop is why a client was put out. It indexes [Metrics.Dropped].
type Drop int

// The reasons for a drop.
const (
	Idle    Drop = iota // pressed no key
	Silent              // answered no keepalive
	Stalled             // read nothing
	Flood               // sent more keys than anyone types
	Unused              // held a connection with no session
)

var dropLabels = [...]string{Idle: "idle", Silent: "silent", Stalled: "stalled", Flood: "flood", Unused: "unused"}

// String returns the reason's name in metrics and logs.
func (d Drop) String() string { return dropLabels[d] }
