package wire

import (
	"bytes"
	"encoding/json"
)

// This file is for a relay: a program between a bot and a server, which passes
// their lines on and dials again when the link fails.

// AskReceipt returns a bot's first line with "receipt" set. A line that is no
// hello is left for the server to refuse.
func AskReceipt(line []byte) []byte {
	var hello map[string]json.RawMessage
	if json.Unmarshal(bytes.Trim(line, padding), &hello) != nil || hello["protocol"] == nil {
		return line
	}
	hello["receipt"] = json.RawMessage("true")
	asking, _ := json.Marshal(hello) // it has just been decoded
	return append(asking, '\n')
}

// A Signal is what a line from a server means to a relay. Most mean nothing.
type Signal struct {
	Receipt   bool // the bot is seated
	MatchOver bool
	Refused   bool // the server is about to hang up
	Retry     bool // and may take the bot later
}

// SignalOf reads a line that a [Writer] wrote.
func SignalOf(line []byte) Signal {
	var said struct {
		Type        string
		Last, Retry bool
	}
	// A move is passed on undecoded, since the bot's clock is running.
	if !bytes.HasPrefix(line, []byte(`{"type":"move"`)) {
		_ = json.Unmarshal(line, &said) // what is not ours means nothing
	}
	return Signal{Receipt: said.Type == "receipt", MatchOver: said.Last, Refused: said.Type == "error", Retry: said.Retry}
}
