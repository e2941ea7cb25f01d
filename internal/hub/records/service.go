// Package records is the one door for reading what is stored. Every read is on
// behalf of a viewer, and returns only what they may see: nothing of a daily
// descent that they have yet to face, no seed, morgue or replay of another's race
// under way, and nobody else's keys or preferences.
package records

import (
	"sync/atomic"

	"github.com/ashen-depths/ashen-ssh/internal/hub/background"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/store"
)

// Roster is who is connected.
type Roster interface {
	Who() []presence.Presence
	Changed()
}

// Runs knows which dungeons are still to be played.
type Runs interface {
	MaySee(viewer store.AccountID, info store.RunInfo) error
	IsRacedOn(seed uint64) bool
}

// A Viewer is whom a Reader reads for.
type Viewer interface {
	AccountID() store.AccountID // zero for someone with no account
	Done() <-chan struct{}      // closed when they have gone
}

// Service keeps the front page, and makes readers. It is safe for concurrent use, and has no lock.
type Service struct {
	store      *store.Store
	tasks      *background.Group
	roster     Roster
	runs       Runs
	lobby      atomic.Pointer[Lobby] // with nothing hidden
	replayTurn chan struct{}         // held while a replay is opened
}

// New returns a service with the front page as it is now.
func New(st *store.Store, tasks *background.Group, roster Roster, runs Runs) *Service {
	sv := &Service{store: st, tasks: tasks, roster: roster, runs: runs, replayTurn: make(chan struct{}, 1)}
	sv.beginToday()
	sv.Refresh()
	tasks.Go(sv.beginDays)
	return sv
}

// Reader reads for one viewer. Its methods are safe for concurrent use, and
// those that share a name with the store's are described there.
type Reader struct {
	service *Service
	store   *store.Store
	viewer  Viewer
}

// For returns a viewer's reader, which needs no closing.
func (sv *Service) For(viewer Viewer) *Reader { return &Reader{sv, sv.store, viewer} }

// mapped returns the items of a successful read, each made fit for the viewer.
func mapped[T any](items []T, err error, fit func(T) T) ([]T, error) {
	if err != nil {
		return nil, err
	}
	for i, item := range items {
		items[i] = fit(item)
	}
	return items, nil
}
