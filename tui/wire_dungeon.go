package tui

import (
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

var (
	dungeonPlay       = func(*ui.Env, store.Slot) {}
	dungeonPlayNow    = func(*ui.Env, store.Slot) {}
	dungeonNewDescent = func(*ui.Env, store.Slot) {}
	dungeonPractice   = func(*ui.Env, uint64) {}
	dungeonRace       = func(*ui.Env) {}
	dungeonWatch      = func(*ui.Env, string) {}
	dungeonReplay     = func(*ui.Env, store.RunID) {}
	dungeonHelp       = func(*ui.Env) {}
	dungeonBindings   = func(*ui.Env) {}
	dungeonBestiary   = func(*ui.Env) {}
)
