package runs

import (
	"errors"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/replay"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

var (
	errNoRewind   = i18n.Error("hub.run.no_rewind")
	errNoBookmark = i18n.Error("hub.run.no_bookmark")
)

// Save returns once the run is on disk. In practice it also marks the point that Load returns to.
func (held *Run) Save() error {
	r := held.run
	if err := r.save(); err != nil || !r.kind.Rewinds {
		return err
	}
	if !r.service.restarts.Allow(r.info.Account) {
		return errTooManyRestarts
	}
	snapshot, err := held.snapshot()
	if err != nil {
		return err
	}
	return r.service.store.SetBookmark(r.claim, snapshot)
}

func (held *Run) snapshot() ([]byte, error) {
	r := held.run
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.checkHeldLocked(held); err != nil {
		return nil, err
	}
	return r.game.Save()
}

// Load takes a practice run back to its last Save. For any other it explains why not.
func (held *Run) Load() error {
	r := held.run
	if !r.kind.Rewinds {
		return errNoRewind
	}
	if !r.service.restarts.Allow(r.info.Account) {
		return errTooManyRestarts
	}
	snapshot, err := r.service.store.Bookmark(r.info.ID)
	if errors.Is(err, store.ErrNotFound) {
		return errNoBookmark
	} else if err != nil {
		return err
	}
	g, err := load(snapshot)
	if err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.checkHeldLocked(held); err != nil {
		return err
	}
	r.recorder, r.unsaved.wantSnapshot = replay.Recorder{}, true
	r.showLocked(g)
	r.service.saver.mark(r)
	return nil
}

// PracticeSave returns the practice run as JSON. Other saves would give away their dungeon.
func (s *Session) PracticeSave() ([]byte, error) {
	id := s.conn.AccountID()
	if r, _ := s.service.inMemory(runKey{id, store.SlotPractice}); r != nil {
		if err := r.save(); err != nil {
			return nil, err
		}
	}
	g, err := s.service.readGame(id, store.SlotPractice)
	if err != nil {
		return nil, err
	}
	return g.Save()
}

// Reopen begins a new practice run at the last Save of this one, which has ended.
func (held *Run) Reopen() (*Run, error) {
	ending, sv := held.State().Ending, held.run.service
	if ending == nil || !ending.Bookmarked() {
		return nil, errNoBookmark
	}
	g, err := load(ending.bookmark)
	if err != nil {
		return nil, err
	}
	reopened, err := held.session.begin(ending.Slot, ending.Setup(), func(info store.RunInfo, _ game.Noun) (*run, error) { return sv.startGame(info, g) })
	if err != nil {
		return nil, err
	}
	if err := sv.store.SetBookmark(reopened.run.claim, ending.bookmark); err != nil {
		reopened.Leave()
		return nil, err
	}
	return reopened, nil
}
