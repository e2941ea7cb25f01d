package tui

import (
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

var (
	hallDaily     = func(*ui.Env) {}
	hallWatchlist = func(*ui.Env) {}
	hallMorgue    = func(*ui.Env, string) {}
	hallProfile   = func(*ui.Env, string) {}
	hallBoards    = func(*ui.Env, string) {}
)
