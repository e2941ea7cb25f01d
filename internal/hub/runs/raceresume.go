package runs

import (
	"encoding/json"
	"errors"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

const (
	raceVersion = 1
	// raceWait is how long a race waits for its racers after a restart.
	raceWait = 5 * time.Minute
)

// storedRace is what a race's runs do not say. It is written when the race's
// clock starts or stops, and in the transaction that ends either run.
type storedRace struct {
	Version int           `json:"version"`
	Floors  int           `json:"floors"`
	Left    time.Duration `json:"left"` // until the deadline, when it was written
	Stopped bool          `json:"stopped,omitempty"`
	Racers  [2]Racer      `json:"racers"`
	Results [2]RaceResult `json:"results"`
}

func (rc *race) encodeLocked() []byte {
	stored := storedRace{raceVersion, rc.floors, rc.left, rc.isWaitingLocked(), rc.racers, rc.results}
	if !stored.Stopped {
		stored.Left = time.Until(rc.start.Add(rc.left))
	}
	encoded, _ := json.Marshal(stored) // plain fields always encode
	return encoded
}

// saveRaces writes races as they stand.
func (sv *Service) saveRaces(races ...*race) error {
	if len(races) == 0 {
		return nil
	}
	sv.savingRaces.Lock()
	defer sv.savingRaces.Unlock()
	batch := make([]store.LiveRace, len(races))
	for i, rc := range races {
		rc.mu.Lock()
		batch[i] = store.LiveRace{Runs: rc.runIDs, Accounts: rc.accounts, State: rc.encodeLocked()}
		rc.mu.Unlock()
	}
	return sv.store.KeepRaces(batch...)
}

// resumeRaces takes up the races that the last server left, to wait for their racers.
func (sv *Service) resumeRaces() {
	kept, err := sv.store.LiveRaces()
	if err != nil {
		sv.tasks.Log.Error("listing the races under way", "error", err)
	}
	for _, live := range kept {
		if err := sv.resumeRace(live); err != nil {
			sv.tasks.Log.Error("resuming a race", "runs", live.Runs, "error", err)
		}
	}
}

func (sv *Service) resumeRace(live store.LiveRace) error {
	var stored storedRace
	if err := json.Unmarshal(live.State, &stored); err != nil {
		return err
	} else if stored.Version > raceVersion {
		return store.ErrNewer
	}
	rc := &race{
		service: sv, floors: stored.Floors, runIDs: live.Runs, accounts: live.Accounts,
		left: min(stored.Left, timeToRace(stored.Floors)), waitUntil: time.Now().Add(raceWait),
		racers: stored.Racers, results: stored.Results,
	}
	for side, account := range live.Accounts {
		racer := &rc.racers[side]
		save, err := sv.store.PeekRun(account, store.SlotRace)
		if errors.Is(err, store.ErrNotFound) || err == nil && save.ID != live.Runs[side] {
			racer.Out, racer.BackBy = !racer.Arrived, time.Time{}
			continue
		}
		r, err := sv.claim(raceKey(account))
		if errors.Is(err, errUnreadableSave) {
			rc.results = bothSides(RaceCalledOff)
			continue
		} else if err != nil {
			return err
		}
		// A crash writes nothing, so the clock stopped with the last move that was saved.
		if !stored.Stopped {
			rc.left = min(rc.left, stored.Left-save.Saved.Sub(live.Saved))
		}
		r.race, rc.runs[side] = rc, r
		*racer = Racer{Name: racer.Name, Deepest: r.game.Summary().Deepest, BackBy: rc.waitUntil}
		racer.follow(r.view, rc.floors)
	}
	// From here on the clock is stopped, whatever else is saved.
	if err := sv.saveRaces(rc); err != nil {
		sv.tasks.Log.Warn("saving a race", "error", err)
	}
	return sv.launch(rc)
}

// awaitLocked ends the wait after a restart: with a countdown once everyone who
// is still in the race is back, or by calling it off if someone will not be.
// It reports whether the countdown began.
func (rc *race) awaitLocked(now time.Time) (resumed bool) {
	resumed = true
	for side, racer := range rc.racers {
		if gaveUp := racer.Out && rc.runs[side] != nil; gaveUp || !now.Before(rc.waitUntil) {
			rc.results = bothSides(RaceCalledOff)
			return false
		}
		resumed = resumed && racer.BackBy.IsZero()
	}
	if resumed {
		rc.start, rc.waitUntil = now.Add(raceCountdown), time.Time{}
	}
	return resumed
}

// tellAbsent leaves word for the racers who were not there when their race was called off.
func (rc *race) tellAbsent(racers [2]Racer) {
	for side, racer := range racers {
		if racer.BackBy.IsZero() {
			continue
		}
		rival := racers[1-side].Name
		told := i18n.M("runs.notice.race_called_off", "Name", rival)
		if err := rc.service.store.LeaveNotice(rc.accounts[side], store.Notice{Text: told.String(), Key: string(told.Key), Name: rival}); err != nil {
			rc.service.tasks.Log.Warn("telling of a race that was called off", "error", err)
		}
	}
}
