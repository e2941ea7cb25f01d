package dungeon

import (
	"strconv"

	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/runkind"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/mapview"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A liveViewer follows a run in the hub, for its player or a watcher.
type liveViewer struct {
	viewer
	state runs.State
}

func newLiveViewer(env *ui.Env, state runs.State) liveViewer {
	l := liveViewer{newViewer(env), state}
	l.View = state.View
	return l
}

func (l *liveViewer) kind() runkind.Kind { return runkind.Of(l.state.Slot) }

// follow takes in the run's newest state. The view stays as it was once the run is gone.
func (l *liveViewer) follow(state runs.State) {
	if state.Gone {
		l.state.Gone = true
		return
	}
	if said := state.Phrase; said != l.state.Phrase {
		l.env.Notify(l.env.T("dungeon.phrases.said", "Name", said.From, "Phrase", said.Key))
	}
	l.state = state
	if state.View != l.View {
		l.show(state.View)
	}
	l.Info = mapview.RunInfo{Name: state.Name, Watchers: state.Watchers, Unsaved: state.SaveErr != nil}
	switch kind := l.kind(); {
	case state.Race != nil:
		l.Info.Label, l.Info.Rival = raceLabel(l.env, state.Race), rivalOf(l.env, state.Race)
	case kind.OneTryADay && !state.Ranked:
		l.Info.Label = l.env.T("dungeon.sidebar.late")
	case kind.OneTryADay:
		l.Info.Label = l.env.T("dungeon.sidebar.daily")
	case !kind.Ranked:
		l.Info.Label = l.env.T(kind.Label())
	case !state.Ranked:
		l.Info.Label = l.env.T("dungeon.sidebar.guest")
	}
	if l.kind().Seeding == runkind.Chosen && l.sheet.Seed == "" {
		l.sheet.Seed = strconv.FormatUint(state.Seed, 10)
	}
}
