package records

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub/daily"
	"github.com/ashen-depths/ashen-ssh/internal/runkind"
	"github.com/ashen-depths/ashen-ssh/store"
)

// unseenFoe stands for a cause of death that is hidden.
const unseenFoe game.Noun = "monster.unseen_foe"

// A veil makes the runs of one read fit to list for a viewer.
type veil struct {
	service *Service
	viewer  store.AccountID
	hidden  map[store.Day]bool // the days met so far
}

func (r *Reader) veil() *veil { return &veil{r.service, r.viewer.AccountID(), map[store.Day]bool{}} }

// run leaves out the seed of a race under way, and what a hero met in a day's
// dungeon that the viewer may not see yet. A day's seed is in no record.
// It also gives a cause from the first release its key.
func (v *veil) run(run store.Run) store.Run {
	if v.hides(run.Day) {
		run.Relics, run.Route = nil, nil
		if run.Cause != "" {
			run.Cause, run.CauseKey = unseenFoe.Name().String(), string(unseenFoe)
		}
	}
	if run.CauseKey == "" && run.Cause != "" {
		run.CauseKey = string(game.ReleasedNoun(run.Cause))
	}
	if v.service.isRivalsSeed(v.viewer, run.RunInfo) {
		run.Seed = 0
	}
	return run
}

func (v *veil) entry(entry store.Entry) store.Entry {
	entry.Run = v.run(entry.Run)
	return entry
}

func (v *veil) hides(day store.Day) bool {
	hidden, known := v.hidden[day]
	if !known {
		hidden = daily.MayKnow(v.service.store, v.viewer, day) != nil
		v.hidden[day] = hidden
	}
	return hidden
}

// isRivalsSeed reports whether a run is someone else's, in a race that is not over.
// Anyone could be the rival under another name, and would scout the seed in practice.
func (sv *Service) isRivalsSeed(viewer store.AccountID, info store.RunInfo) bool {
	return runkind.Of(info.Slot).Raced && info.Account != viewer && sv.runs.IsRacedOn(info.Seed)
}
