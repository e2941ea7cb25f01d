package tui

import "github.com/ashen-depths/ashen-ssh/tui/internal/hall"

var (
	hallDaily     = hall.Daily
	hallWatchlist = hall.Watchlist
	hallMorgue    = hall.Morgue
	hallProfile   = hall.Profile
	hallBoards    = hall.Boards
)
