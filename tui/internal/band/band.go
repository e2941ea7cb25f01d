// Package band is the screens of paper band: the lobby, challenges, the match
// as its players and its watchers see it, and replays.
package band

import (
	"errors"
	"time"

	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// Lobby opens the list of opponents.
func Lobby(env *ui.Env) { env.Push(newLobby(env)) }

// Challenge opens the lobby, and challenges a player or a bot on the default terms.
func Challenge(env *ui.Env, name string) {
	l := newLobby(env)
	env.Push(l)
	if playing := env.Session.Duels().Match; playing == nil || playing.State().Over() {
		l.challenge(name)
	}
}

// Propose opens the lobby at the terms of a challenge, where a match can become a race.
func Propose(env *ui.Env, name string) {
	opponent, err := env.Session.Hub().Opponent(name)
	if err == nil && opponent.Name == env.Session.Name() {
		err = errors.New("that is you: choose someone else to challenge")
	}
	if err != nil {
		env.Refuse(err)
		return
	}
	l := newLobby(env)
	env.Push(l)
	if playing := env.Session.Duels().Match; playing == nil || playing.State().Over() {
		env.Push(newTermsForm(l, opponent))
	}
}

// alarm redraws a screen that shows the time, with at most one timer running.
type alarm struct{ at time.Time }

// nextSecond calls ring when the whole seconds left until deadline next change.
func (a *alarm) nextSecond(env *ui.Env, deadline time.Time, ring func()) {
	left := time.Until(deadline)
	if left <= 0 {
		return
	}
	delay := left%time.Second + time.Millisecond
	at := time.Now().Add(delay)
	if !a.at.IsZero() && a.at.Before(at.Add(50*time.Millisecond)) {
		return
	}
	a.at = at
	env.After(delay, func() {
		if a.at.Equal(at) {
			a.at = time.Time{}
			ring()
		}
	})
}
