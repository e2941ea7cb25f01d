package sshd

import (
	"slices"

	gossh "golang.org/x/crypto/ssh"

	"github.com/ashen-depths/ashen-ssh/internal/term"
)

// usedVariables are the only ones kept of a client's environment.
var usedVariables = []string{"COLORTERM", "NO_COLOR", "LANG", "LC_ALL", "LC_CTYPE"}

// handle answers a request. Whatever is not named here is refused: subsystems,
// agent and X11 forwarding, and signals.
func (s *session) handle(request *gossh.Request, started bool) (accepted, start bool) {
	switch {
	case request.Type == "window-change":
		return s.resize(request.Payload, started), false
	case started:
		return false, false
	case request.Type == "pty-req":
		return s.setTerminal(request.Payload), false
	case request.Type == "env":
		return s.setVariable(request.Payload), false
	case request.Type == "shell":
		return true, true
	case request.Type == "exec":
		var exec struct{ Line string }
		ok := gossh.Unmarshal(request.Payload, &exec) == nil
		s.line = exec.Line
		return ok, ok
	}
	return false, false
}

func (s *session) setTerminal(payload []byte) bool {
	var pty struct {
		Term          string
		Columns, Rows uint32
		Rest          []byte `ssh:"rest"`
	}
	if gossh.Unmarshal(payload, &pty) != nil {
		return false
	}
	s.hasTerminal, s.size = true, windowSize(pty.Columns, pty.Rows)
	if len(pty.Term) <= MaxEnvValue {
		s.env["TERM"] = pty.Term
	}
	return true
}

func (s *session) setVariable(payload []byte) bool {
	var variable struct{ Name, Value string }
	s.envRequests++
	if s.envRequests > MaxEnvRequests || gossh.Unmarshal(payload, &variable) != nil || len(variable.Value) > MaxEnvValue {
		return false
	}
	if slices.Contains(usedVariables, variable.Name) {
		s.env[variable.Name] = variable.Value
	}
	return true
}

func (s *session) resize(payload []byte, started bool) bool {
	var window struct {
		Columns, Rows uint32
		Rest          []byte `ssh:"rest"`
	}
	if !s.hasTerminal || gossh.Unmarshal(payload, &window) != nil {
		return false
	}
	size := windowSize(window.Columns, window.Rows)
	if !started {
		s.size = size
		return true
	}
	select {
	case <-s.resizes:
	default:
	}
	s.resizes <- size
	return true
}

func windowSize(columns, rows uint32) term.Size {
	return term.Size{Width: int(min(columns, term.MaxWidth)), Height: int(min(rows, term.MaxHeight))}
}
