package band

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// Watch opens the live match of a player or a bot, or waits for a bot's next. It
// reports false for anyone else.
func Watch(env *ui.Env, name string) bool {
	if watchLive(env, name) {
		return true
	}
	opponent, err := env.Session.Matches.Opponent(name)
	if err != nil || !opponent.Bot {
		return false
	}
	env.PushPage(&waitingPage{env: env, name: opponent.Name})
	return true
}

// watchLive opens the named player's live match, and reports whether there is one.
func watchLive(env *ui.Env, name string) bool {
	match := env.Session.Matches.WatchMatch(name)
	if match != nil {
		env.Push(newMatchScreen(env, match, name))
	}
	return match != nil
}

// watchNext replaces the screen in front with the named player's live match, if there is one.
func watchNext(env *ui.Env, name string) {
	if last := env.Top(); watchLive(env, name) {
		env.Close(last)
	}
}

// waitingPage waits for a bot's next match.
type waitingPage struct {
	ui.Still
	env  *ui.Env
	name string
}

func (w *waitingPage) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case ui.Shown, ui.Changed:
		watchNext(w.env, w.name)
	case ui.Key:
		if key := msg.Folded(); key == "esc" || key == "q" {
			w.env.ClosePage(w)
		}
	}
	return w, nil
}

func (w *waitingPage) View() tea.View {
	env := w.env
	width, height := env.Room()
	return env.Framed(
		ui.Frame{Title: env.T("band.waiting.title", "Name", w.name), Hints: []ui.KeyHint{env.Hint("esc", "hint.back")}},
		env.Styles().Placeholder(width, height, env.T("band.waiting.headline", "Name", w.name), env.T("band.waiting.advice")))
}
