// Package band is the screens of paper band: the lobby, challenges, the match
// as its players and its watchers see it, the field, and replays.
package band

import (
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// roomyPage is the width from which a page has room for all that it can show.
const roomyPage = 70

// Lobby opens the list of opponents.
func Lobby(env *ui.Env) { env.PushPage(newLobby(env)) }

// Challenge opens the lobby, and challenges a player or a bot on the default terms.
func Challenge(env *ui.Env, name string) {
	l := newLobby(env)
	env.PushPage(l)
	if playing := env.Session.Matches.Duels().Match; playing == nil || playing.State().Over() {
		l.challenge(name)
	}
}

// Propose opens the lobby at the terms of a challenge, where a match can become a race.
func Propose(env *ui.Env, name string) {
	opponent, err := env.Session.Matches.Opponent(name)
	if err == nil && opponent.Name == env.Session.Name() {
		err = i18n.Error("band.lobby.yourself")
	}
	if err != nil {
		env.Refuse(err)
		return
	}
	l := newLobby(env)
	env.PushPage(l)
	if playing := env.Session.Matches.Duels().Match; playing == nil || playing.State().Over() {
		env.PushPage(newTermsForm(l, opponent))
	}
}

func either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
