package tui

import (
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon"
)

var (
	dungeonPlay       = dungeon.Play
	dungeonPlayNow    = dungeon.PlayNow
	dungeonNewDescent = dungeon.NewDescent
	dungeonPractice   = dungeon.Practice
	dungeonRace       = dungeon.Race
	dungeonWatch      = dungeon.Watch
	dungeonReplay     = dungeon.Replay
	dungeonHelp       = dungeon.Help
	dungeonBindings   = dungeon.Bindings
	dungeonBestiary   = dungeon.Bestiary
)
