package tui

import "github.com/ashen-depths/ashen-ssh/tui/internal/band"

var (
	bandLobby     = band.Lobby
	bandChallenge = band.Challenge
	bandWatch     = band.Watch
	bandReplay    = band.Replay
	bandNewHerald = band.NewHerald
)

type herald = *band.Herald
