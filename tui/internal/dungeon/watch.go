package dungeon

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/pages"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

type watchScreen struct {
	liveViewer
	seat  *runs.Watch
	pager ui.Pager // of the ending
}

// Watch follows the run that the named player is playing.
func Watch(env *ui.Env, name string) {
	seat, err := env.Session.Runs.Watch(name)
	if err != nil {
		env.Refuse(err)
		return
	}
	env.Push(&watchScreen{liveViewer: newLiveViewer(env, seat.State()), seat: seat})
}

func (w *watchScreen) Leave() { w.seat.Leave() }

func (w *watchScreen) Update(msg tea.Msg) {
	switch msg := msg.(type) {
	case ui.Shown:
		w.readSettings()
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
		w.env.Notify(w.env.T("dungeon.watch.gone", "Name", state.Name))
		w.env.Close(w)
		return
	}
	if state.View != w.View {
		w.Effects.Clear()
		defer w.fade()
	}
	w.follow(state)
	w.Remark = ""
	if state.Away && state.Ending == nil {
		w.Remark = w.env.T("dungeon.watch.away", "Name", state.Name)
	}
	w.coverWith(w.coverPage())
}

func (w *watchScreen) press(key ui.Key) {
	cmd, _ := w.Lookup(key)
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
	case cmd == keymap.Say:
		w.panel = w.env.Hold(pages.Phrases(w.env, w, w.seat.Say))
	case !w.inspect(cmd) && w.cover != nil:
		w.cover.Update(key)
	}
}

func (w *watchScreen) coverPage() ui.Page {
	switch env := w.env; {
	case w.state.Ending != nil:
		return pages.Ending(env, w, w.state, false, &w.pager,
			env.Hint("enter", "dungeon.hint.watch_next"), w.keys.Hint(keymap.Say, "dungeon.hint.say"),
			env.Hint("m", "dungeon.hint.morgue"), env.Hint("r", "dungeon.hint.replay"), env.Hint("esc", "dungeon.hint.leave"))
	case len(w.View.Offers) > 0:
		return pages.WatchedOffers(env, w, w.hints()...)
	}
	return nil
}

func (w *watchScreen) hints() []ui.KeyHint {
	keys := w.keys
	return []ui.KeyHint{
		ui.Hint(w.env.T("dungeon.watch.watching"), w.state.Name), keys.Hint(keymap.Say, "dungeon.hint.say"),
		keys.Hint(keymap.Look, "dungeon.hint.look"), keys.Hint(keymap.Pack, "dungeon.hint.pack"), keys.Hint(keymap.Map, "dungeon.hint.map"),
		keys.Hint(keymap.Sheet, "dungeon.hint.hero"), keys.Hint(keymap.History, "dungeon.hint.messages"), w.env.Hint("esc", "dungeon.hint.leave"),
	}
}

func (w *watchScreen) Draw(c term.Canvas) {
	if w.draw(c) {
		w.env.Theme.Hints(c, w.hints()...)
	}
}
