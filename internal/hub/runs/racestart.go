package runs

import (
	"errors"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub/background"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

// raceKey is where an account's side of a race is kept.
func raceKey(id store.AccountID) runKey { return runKey{id, store.SlotRace} }

func timeToRace(floors int) time.Duration { return time.Duration(floors) * raceTimePerFloor }

// StartRace sets two connections racing, and wakes them to Resume store.SlotRace.
// Both have accounts. It waits for the disk.
func (sv *Service) StartRace(conns [2]*presence.Conn, floors int) error {
	rc, seed := &race{service: sv, floors: floors, left: timeToRace(floors)}, RandomSeed()
	for side, c := range conns {
		r, err := sv.enterRace(c.Player(), seed)
		if err != nil {
			return err
		}
		r.race, rc.runs[side], rc.runIDs[side], rc.accounts[side] = rc, r, r.info.ID, r.info.Account
		rc.racers[side] = Racer{Name: c.Name(), BackBy: time.Now().Add(raceGrace)}
		rc.racers[side].follow(r.view, floors)
	}
	rc.start = time.Now().Add(raceCountdown)
	if err := sv.saveRaces(rc); err != nil {
		return err
	}
	if err := sv.launch(rc); err != nil {
		return err
	}
	for _, c := range conns {
		c.Nudge()
	}
	return nil
}

func (sv *Service) enterRace(p *presence.Player, seed uint64) (*run, error) {
	key := raceKey(p.ID())
	if r, _ := sv.inMemory(key); r != nil {
		return nil, i18n.Error("hub.race.already", "Name", p.Name())
	}
	// A race that could not be started or resumed leaves its run behind.
	if _, err := sv.readGame(key.account, key.slot); errors.Is(err, store.ErrNewer) {
		return nil, err
	}
	if err := sv.store.DiscardRun(key.account, key.slot); err != nil {
		return nil, err
	}
	return sv.startRun(store.RunInfo{Account: key.account, Slot: key.slot, Seed: seed, Edition: int(game.Newest)}, "")
}

// launch lists the runs of a race, which await their racers, and starts judging it.
func (sv *Service) launch(rc *race) error {
	sv.mu.Lock()
	defer sv.mu.Unlock()
	if sv.tasks.Stopped() {
		return background.ErrShuttingDown
	}
	rc.mu.Lock()
	defer rc.mu.Unlock()
	rc.timer = time.AfterFunc(0, func() { _ = sv.tasks.Attempt("judging a race", rc.judge) })
	for _, r := range rc.liveRuns() {
		sv.live.Store(r.key(), r)
	}
	return nil
}

// raceOf returns an account's side of a race that it is still in, or nil.
func (sv *Service) raceOf(id store.AccountID) *run {
	if r := sv.find(raceKey(id)); r != nil && r.depth.Load() > 0 {
		return r
	}
	return nil
}

// IsRacing reports whether an account is still in a race. It takes no lock.
func (sv *Service) IsRacing(id store.AccountID) bool { return sv.raceOf(id) != nil }

// RaceAwaits returns the id of the player's run in a race, if nobody is at its
// keys, or else zero. It takes no lock but that run's.
func (s *Session) RaceAwaits() store.RunID {
	r := s.service.raceOf(s.conn.AccountID())
	if r == nil {
		return 0
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.holder != nil {
		return 0
	}
	return r.info.ID
}
