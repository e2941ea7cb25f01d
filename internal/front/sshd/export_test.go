package sshd

import (
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui"
)

// WrapModels lets a test come between the server and each session's screens.
func (s *Server) WrapModels(wrap func(term.Model) term.Model) {
	s.newModel = func(player *hub.Session, options tui.Options) term.Model { return wrap(tui.New(player, options)) }
}
