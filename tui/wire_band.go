package tui

import (
	tea "charm.land/bubbletea/v2"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

var (
	bandLobby     = func(*ui.Env) {}
	bandChallenge = func(*ui.Env, string) {}
	bandWatch     = func(*ui.Env, string) bool { return false }
	bandReplay    = func(*ui.Env, store.MatchID) {}
	bandNewHerald = func(*ui.Env) herald { return noHerald{} }
)

type herald interface {
	Update(tea.Msg) bool
	Draw(term.Canvas) int
}
type noHerald struct{}

func (noHerald) Update(tea.Msg) bool  { return false }
func (noHerald) Draw(term.Canvas) int { return 0 }
