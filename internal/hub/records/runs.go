package records

import (
	"errors"
	"iter"

	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

// ErrRaceUnderWay refuses the run of a fallen racer whose rival is still running.
var ErrRaceUnderWay = i18n.Error("hub.race.under_way")

// RunsOf lists an account's finished runs, the latest first.
func (r *Reader) RunsOf(id store.AccountID, page store.Page) ([]store.Run, error) {
	list, err := r.store.RunsOf(id, page)
	return mapped(list, err, r.veil().run)
}

// EachRunOf yields all that RunsOf would list.
func (r *Reader) EachRunOf(id store.AccountID) iter.Seq2[store.Run, error] {
	return func(yield func(store.Run, error) bool) {
		v := r.veil()
		for run, err := range r.store.EachRunOf(id) {
			if !yield(v.run(run), err) {
				return
			}
		}
	}
}

// FinishedRun returns a finished run with its story, unless it would give away a dungeon.
func (r *Reader) FinishedRun(id store.RunID) (runs.FinishedRun, error) {
	record, err := r.visibleRun(id)
	if err != nil {
		return runs.FinishedRun{}, err
	}
	return runs.ReadFinished(r.store, record)
}

func (r *Reader) visibleRun(id store.RunID) (store.Run, error) {
	record, err := r.store.Run(id)
	if errors.Is(err, store.ErrNotFound) {
		return store.Run{}, i18n.Error("hub.run.not_found", "Run", id)
	} else if err != nil {
		return store.Run{}, err
	}
	viewer := r.viewer.AccountID()
	if err := r.service.runs.MaySee(viewer, record.RunInfo); err != nil {
		return store.Run{}, err
	}
	if r.service.isRivalsSeed(viewer, record.RunInfo) {
		return store.Run{}, ErrRaceUnderWay
	}
	return record, nil
}
