package band

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// Watch opens the live match or field of a player or a bot, or waits for them to play. It
// reports false for someone who is in the dungeon, and for a name that is nobody's.
func Watch(env *ui.Env, name string) bool {
	if watchLive(env, name) {
		return true
	}
	opponent, err := env.Session.Matches.Opponent(name)
	if err != nil || opponent.Activity == presence.Descending {
		return false
	}
	env.PushPage(&waitingPage{env: env, name: opponent.Name, bot: opponent.Bot})
	return true
}

// watchLive opens the named player's live match or field, and reports whether there is one.
func watchLive(env *ui.Env, name string) bool {
	match := env.Session.Matches.WatchMatch(name)
	if match != nil {
		env.Push(newMatchScreen(env, match, name))
	}
	return match != nil || watchField(env, name)
}

// watchNext replaces the screen in front with the named player's live match, if there is one.
func watchNext(env *ui.Env, name string) {
	if last := env.Top(); watchLive(env, name) {
		env.Close(last)
	}
}

// waitingPage waits for someone's next match, or run.
type waitingPage struct {
	ui.Still
	env  *ui.Env
	name string
	bot  bool
}

func (w *waitingPage) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case ui.Shown, ui.Changed:
		if player, _ := w.env.Session.Matches.Opponent(w.name); player.Activity == presence.Descending && player.Watchable {
			w.giveWay()
		} else {
			watchNext(w.env, w.name)
		}
	case ui.Key:
		if key := msg.Folded(); key == "esc" || key == "q" {
			w.env.ClosePage(w)
		}
	}
	return w, nil
}

// giveWay leaves the screen to the run that has begun, or to the reason why it cannot be watched.
func (w *waitingPage) giveWay() {
	w.env.ClosePage(w)
	w.env.Open.Watch(w.name)
}

func (w *waitingPage) View() tea.View {
	env := w.env
	width, height := env.Room()
	headline, advice := env.T("band.waiting.person", "Name", w.name), env.T("band.waiting.person_advice")
	if w.bot {
		headline, advice = env.T("band.waiting.headline", "Name", w.name), env.T("band.waiting.advice")
	}
	return env.Framed(
		ui.Frame{Title: env.T("band.waiting.title", "Name", w.name), Hints: []ui.KeyHint{env.Hint("esc", "hint.back")}},
		env.Styles().Placeholder(width, height, headline, advice))
}
