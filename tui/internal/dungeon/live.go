package dungeon

import (
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// live is a stage that follows a run in the hub, for its player or a watcher.
type live struct {
	stage
	state     runs.State
	guestNote string // for a guest's own eyes: it holds their code
}

func newLive(env *ui.Env, state runs.State) live {
	l := live{stage: newStage(env), state: state}
	l.view = state.View
	return l
}

// follow takes in the run's newest state. The view stays as it was once the run is gone.
func (l *live) follow(state runs.State) {
	if state.Gone {
		l.state.Gone = true
		return
	}
	if said := state.Phrase; said != l.state.Phrase {
		l.env.Notify(said.From + ": " + l.env.T(said.Key))
	}
	l.state = state
	if state.View != l.view {
		l.show(state.View)
	}
	l.billing = billing{name: state.Name, watchers: state.Watchers, footnote: l.guestNote}
	switch {
	case state.Race != nil:
		l.billing.label, l.billing.rival = raceLabel(state.Race), rivalOf(state.Race)
	case state.Slot == store.SlotPractice:
		l.billing.label, l.billing.seed = "practice", &l.state.Seed
	case state.Slot == store.SlotDaily:
		l.billing.label = "daily descent"
	case !state.Ranked:
		l.billing.label = "guest, unranked"
	}
	if state.SaveErr != nil {
		l.billing.warning = " NOT SAVED: retrying "
	}
}
