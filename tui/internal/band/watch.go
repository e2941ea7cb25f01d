package band

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// Watch opens the live match of a player or a bot, or waits for a bot's next. It
// reports false for anyone else.
func Watch(env *ui.Env, name string) bool {
	if watchLive(env, name) {
		return true
	}
	opponent, err := env.Session.Hub().Opponent(name)
	if err != nil || !opponent.Bot {
		return false
	}
	env.Push(&vigil{env, opponent.Name})
	return true
}

// watchLive opens the named player's live match, and reports whether there is one.
func watchLive(env *ui.Env, name string) bool {
	match := env.Session.WatchMatch(name)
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

// vigil waits for a bot's next match.
type vigil struct {
	env  *ui.Env
	name string
}

func (v *vigil) Update(msg tea.Msg) {
	switch msg := msg.(type) {
	case ui.Shown, ui.Changed:
		watchNext(v.env, v.name)
	case ui.Key:
		if key := msg.Folded(); key == "esc" || key == "q" {
			v.env.Close(v)
		}
	}
}

func (v *vigil) Draw(c term.Canvas) {
	t := v.env.Theme
	page := t.Page(c, "Watching "+v.name, "", ui.Hint("esc", "back"))
	_, height := page.Size()
	ui.Center(page, height/2-1, v.name+" is between matches.", t.Style(ui.Bone))
	ui.Center(page, height/2, "Its next one will open here.", t.Style(ui.Dim))
}
