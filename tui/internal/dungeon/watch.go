package dungeon

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

type watchScreen struct {
	live
	seat *runs.Watch
}

// Watch follows the run that the named player is playing.
func Watch(env *ui.Env, name string) {
	seat, err := env.Session.Runs.Watch(name)
	if err != nil {
		env.Refuse(err)
		return
	}
	env.Push(&watchScreen{live: newLive(env, seat.State()), seat: seat})
}

func (w *watchScreen) Leave() { w.seat.Leave() }

func (w *watchScreen) Update(msg tea.Msg) {
	switch msg := msg.(type) {
	case ui.Shown:
		w.keys = keymapOf(w.env.Settings.Bindings)
		w.refresh()
	case ui.Changed:
		w.refresh()
	default:
		if key, pressed := w.spectate(msg); pressed {
			w.press(key)
		}
	}
}

func (w *watchScreen) refresh() {
	state := w.seat.State()
	if state.Gone {
		w.env.Notify(state.Name + " can no longer be watched.")
		w.env.Close(w)
		return
	}
	if state.View != w.view {
		w.effects.clear()
		defer w.fade()
	}
	w.follow(state)
	w.remark = ""
	if state.Away && state.Ending == nil {
		w.remark = state.Name + " has stepped away. The run waits here."
	}
}

func (w *watchScreen) press(key ui.Key) {
	cmd, _ := w.lookup(key)
	switch ending := w.state.Ending; {
	case key.Name == "esc", key.Folded() == "q":
		w.env.Close(w)
	case ending != nil && key.Name == "enter":
		Watch(w.env, w.state.Name)
		if w.env.Top() != w {
			w.env.Close(w)
		}
	case ending != nil && key.Folded() == "m":
		w.env.Open.Morgue(ending.ID.String())
	case ending != nil && key.Folded() == "r":
		Replay(w.env, ending.ID)
	case cmd == cmdSay:
		w.panel = &phrasePanel{say: w.seat.Say}
	default:
		w.inspect(cmd)
	}
}

func (w *watchScreen) Draw(c term.Canvas) {
	t, keys := w.env.Theme, w.keys
	if !w.drawStage(c) {
		return
	}
	if w.state.Ending != nil {
		drawEnding(c, t, w.state, false)
		t.Hints(c, ui.Hint("enter", "watch their next run"), keys.hint(cmdSay, "say"), ui.Hint("m", "morgue"), ui.Hint("r", "replay"), ui.Hint("esc", "leave"))
		return
	}
	if len(w.view.Offers) > 0 {
		drawOffers(c, t, w.view, -1)
	}
	t.Hints(c, ui.Hint("Watching", w.state.Name), keys.hint(cmdSay, "say"), keys.hint(cmdLook, "look"), keys.hint(cmdPack, "pack"),
		keys.hint(cmdMap, "map"), keys.hint(cmdSheet, "hero"), keys.hint(cmdHistory, "messages"), ui.Hint("esc", "leave"))
}
