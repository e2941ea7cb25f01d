package tui

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/band"
	"github.com/ashen-depths/ashen-ssh/tui/internal/community"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/pages"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// routes joins the packages of screens, which do not import each other.
func routes(env *ui.Env) ui.Routes {
	return ui.Routes{
		Play:       func(slot store.Slot) { dungeon.Play(env, slot) },
		NewDescent: func(slot store.Slot) { dungeon.NewDescent(env, slot) },
		Practice:   func(like runs.Setup) { dungeon.Practice(env, like) },
		Daily:      func() { dungeon.Play(env, store.SlotDaily) },
		Help:       func() { pages.Help(env) },
		Bindings:   func() { pages.Bindings(env) },
		Compendium: func() { pages.Compendium(env, game.Newest) },

		Field:     func() { band.Field(env) },
		Lobby:     func() { band.Lobby(env); band.OfferLesson(env) },
		Challenge: func(name string) { band.Propose(env, name) },

		DailyPage: func() { community.Daily(env) },
		Watchlist: func() { community.Watchlist(env) },
		Morgue:    func(id string) { community.Morgue(env, id) },
		Profile:   func(name string) { community.Profile(env, name) },
		Matches:   func() { community.Matches(env) },
		Board:     func(name string) { community.Boards(env, name) },

		Watch:  func(name string) { watch(env, name) },
		Replay: func(id string) { replay(env, id) },
	}
}

func watch(env *ui.Env, name string) {
	if !band.Watch(env, name) {
		dungeon.Watch(env, name)
	}
}

func replay(env *ui.Env, id string) {
	if round, ok := store.ParseRoundID(id); ok {
		band.ReplayRound(env, round)
		return
	}
	switch run, match, err := store.ParseID(id); {
	case err != nil:
		env.Refuse(err)
	case run != 0:
		dungeon.Replay(env, run)
	default:
		band.Replay(env, match)
	}
}

// open goes where the command line asked, over the title screen.
func open(env *ui.Env, to hub.Destination) {
	switch to.Place {
	case hub.ToMenu:
	case hub.ToRun:
		dungeon.PlayNow(env, to.Slot)
	case hub.ToChallenge:
		band.Challenge(env, to.Name)
	case hub.ToField:
		band.Field(env)
	case hub.ToWatch:
		watch(env, to.Name)
	case hub.ToReplay:
		replay(env, to.Name)
	}
}
