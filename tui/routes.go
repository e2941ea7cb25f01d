package tui

import (
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// routes joins the packages of screens, which do not import each other.
func routes(env *ui.Env) ui.Routes {
	return ui.Routes{
		Play:       func(slot store.Slot) { dungeonPlay(env, slot) },
		NewDescent: func(slot store.Slot) { dungeonNewDescent(env, slot) },
		Practice:   func(seed uint64) { dungeonPractice(env, seed) },
		Daily:      func() { dungeonPlay(env, store.SlotDaily) },
		Help:       func() { dungeonHelp(env) },
		Bindings:   func() { dungeonBindings(env) },
		Bestiary:   func() { dungeonBestiary(env) },

		Lobby:     func() { bandLobby(env) },
		Challenge: func(name string) { bandChallenge(env, name) },

		DailyPage: func() { hallDaily(env) },
		Watchlist: func() { hallWatchlist(env) },
		Morgue:    func(id string) { hallMorgue(env, id) },
		Profile:   func(name string) { hallProfile(env, name) },
		Board:     func(name string) { hallBoards(env, name) },

		Watch:  func(name string) { watch(env, name) },
		Replay: func(id string) { replay(env, id) },
	}
}

func watch(env *ui.Env, name string) {
	if !bandWatch(env, name) {
		dungeonWatch(env, name)
	}
}

func replay(env *ui.Env, id string) {
	switch run, match, err := store.ParseID(id); {
	case err != nil:
		env.Refuse(err)
	case run != 0:
		dungeonReplay(env, run)
	default:
		bandReplay(env, match)
	}
}

// open goes where the command line asked, over the title screen.
func open(env *ui.Env, to hub.Destination) {
	switch to.Place {
	case hub.ToMenu:
	case hub.ToRun:
		dungeonPlayNow(env, to.Slot)
	case hub.ToChallenge:
		bandChallenge(env, to.Name)
	case hub.ToWatch:
		watch(env, to.Name)
	case hub.ToReplay:
		replay(env, to.Name)
	}
}
