package hub

import (
	"errors"
	"sync"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/feats"
	"github.com/ashen-depths/ashen-ssh/store"
)

const (
	raceCountdown    = 4 * time.Second
	raceGrace        = time.Minute // for a racer who is away from the run
	raceTimePerFloor = 10 * time.Minute
)

var (
	errRaceNotStarted = errors.New("the race has not started yet")
	errRaceSecret     = errors.New("that would show you the dungeon of your own race")
	errRaceUnderWay   = errors.New("that race is still being run: try again when it is over")
)

// RaceResult is how a race ended, for one of its sides.
type RaceResult uint8

// The results.
const (
	RaceRunning RaceResult = iota
	RaceWon
	RaceLost
	RaceDrawn
)

// Racer is one side of a race, as the other sees it.
type Racer struct {
	Name      string
	Depth     int
	Deepest   int
	HP, MaxHP int
	Arrived   bool      // at the goal
	Out       bool      // dead, gave up, or stayed away
	BackBy    time.Time // if away, when they will be out
}

// RaceState is a race as one side sees it. When it has a Result both runs are
// ended, and a hero who was still alive has no Outcome.
type RaceState struct {
	Floors     int // to get through: the goal is the last one's stairs, or the Crown
	Start      time.Time
	Deadline   time.Time // when the deeper one wins
	You, Rival Racer
	Result     RaceResult
}

// race joins two runs on one seed.
type race struct {
	hub             *Hub
	floors          int
	start, deadline time.Time
	runs            [2]*run

	mu      sync.Mutex // taken after a run's
	racers  [2]Racer
	results [2]RaceResult
	timer   *time.Timer
}

// startRace sets two sessions racing, and wakes them to Resume store.SlotRace.
// It writes to the store, so the caller must not hold the hub's lock.
func (h *Hub) startRace(sessions [2]*Session, floors int) error {
	rc, seed := &race{hub: h, floors: floors}, RandomSeed()
	for side, s := range sessions {
		r, err := s.enterRace(seed)
		if err != nil {
			return err
		}
		r.race, rc.runs[side] = rc, r
		rc.racers[side] = Racer{Name: s.Name(), BackBy: time.Now().Add(raceGrace)}
		rc.racers[side].follow(r.view, floors)
	}
	rc.start = time.Now().Add(raceCountdown)
	rc.deadline = rc.start.Add(time.Duration(floors) * raceTimePerFloor)

	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closing {
		return ErrShuttingDown
	}
	rc.mu.Lock()
	defer rc.mu.Unlock()
	rc.timer = time.AfterFunc(raceGrace, func() { _ = h.attempt("judging a race", rc.judge) })
	for side, s := range sessions {
		h.runs[rc.runs[side].key()] = rc.runs[side]
		s.wake()
	}
	return nil
}

func (s *Session) enterRace(seed uint64) (*run, error) {
	account, err := s.keep()
	if err != nil {
		return nil, err
	}
	if r, _ := s.hub.inMemory(runKey{account.ID, store.SlotRace}); r != nil {
		return nil, errors.New(account.Name + " is already in a race")
	}
	// A race that a restart cut short leaves its run behind.
	if err := s.hub.store.DiscardRun(account.ID, store.SlotRace); err != nil {
		return nil, err
	}
	return s.hub.startRun(store.RunInfo{Account: account.ID, Slot: store.SlotRace, Seed: seed})
}

// racingLocked returns p's side of a race that they are still in, or nil.
func (h *Hub) racingLocked(p *player) *run {
	if r := h.runs[runKey{p.account.ID, store.SlotRace}]; r != nil && r.depth.Load() > 0 {
		return r
	}
	return nil
}

// isRacedOn reports whether someone is still racing through the dungeon of a seed.
func (h *Hub) isRacedOn(seed uint64) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	for key, r := range h.runs {
		if key.slot == store.SlotRace && r.info.Seed == seed && r.depth.Load() > 0 {
			return true
		}
	}
	return false
}

// RaceAwaits returns the id of the player's run in a race, if nobody is at its keys, or else zero.
func (s *Session) RaceAwaits() store.RunID {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	r := s.hub.racingLocked(s.player)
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

func (rc *race) sideOf(r *run) int {
	if r == rc.runs[0] {
		return 0
	}
	return 1
}

func (rc *race) stateFor(r *run) *RaceState {
	rc.mu.Lock()
	defer rc.mu.Unlock()
	side := rc.sideOf(r)
	return &RaceState{
		Floors: rc.floors, Start: rc.start, Deadline: rc.deadline,
		You: rc.racers[side], Rival: rc.racers[1-side], Result: rc.results[side],
	}
}

func (racer *Racer) follow(view *game.View, floors int) {
	racer.Depth, racer.Deepest = view.Depth, max(racer.Deepest, view.Depth)
	racer.HP, racer.MaxHP = view.Hero.HP, view.Hero.MaxHP
	racer.Arrived = view.Depth > floors || view.Outcome == game.Won
	racer.Out = racer.Out || view.Outcome != game.Playing && !racer.Arrived
}

// report takes one side's newest view. The caller holds no lock.
func (rc *race) report(r *run, view *game.View) {
	rc.mu.Lock()
	racer := &rc.racers[rc.sideOf(r)]
	before := *racer
	racer.follow(view, rc.floors)
	changed := *racer != before
	rc.mu.Unlock()
	if changed {
		rc.judge()
	}
}

// setPresent starts or stops a racer's grace. The caller holds the run's lock.
func (rc *race) setPresent(r *run, present bool) {
	rc.mu.Lock()
	defer rc.mu.Unlock()
	racer := &rc.racers[rc.sideOf(r)]
	if racer.BackBy = (time.Time{}); !present && !racer.Out {
		racer.BackBy = time.Now().Add(raceGrace)
	}
	rc.timer.Reset(0)
}

// judge ends the runs of those who are out, or both if the race is decided, and
// shows each side the other's news.
func (rc *race) judge() {
	if rc.hub.isClosed() {
		return
	}
	ended, winner := rc.decide()
	if winner != nil {
		if _, err := rc.hub.store.AwardFeats(winner.info.Account, feats.RaceWon); err != nil {
			rc.hub.log.Warn("awarding a race", "error", err)
		}
	}
	for side, r := range rc.runs {
		r.mu.Lock()
		r.over = r.over || ended[side]
		r.tellLocked()
		r.mu.Unlock()
		if ended[side] {
			rc.hub.saver.mark(r)
			_ = r.save() // a failure is in RunState.SaveErr, and the saver tries again
		}
	}
}

// decide returns whose runs are over, and the winner's if the race was won just now.
func (rc *race) decide() (ended [2]bool, winner *run) {
	rc.mu.Lock()
	defer rc.mu.Unlock()
	if rc.results[0] != RaceRunning {
		return [2]bool{true, true}, nil
	}
	now, next := time.Now(), rc.deadline
	for side := range rc.racers {
		racer := &rc.racers[side]
		away := !racer.BackBy.IsZero()
		if !now.Before(rc.deadline) || away && !now.Before(racer.BackBy) {
			racer.Out, racer.BackBy = true, time.Time{}
		} else if away && racer.BackBy.Before(next) {
			next = racer.BackBy
		}
		ended[side] = racer.Out
	}
	for side, racer := range rc.racers {
		if rival := rc.racers[1-side]; racer.Arrived || rival.Out && racer.Deepest > rival.Deepest {
			rc.results[side], rc.results[1-side], winner = RaceWon, RaceLost, rc.runs[side]
			break
		}
	}
	switch {
	case winner != nil:
	case ended[0] && ended[1]:
		rc.results = [2]RaceResult{RaceDrawn, RaceDrawn}
	default:
		rc.timer.Reset(next.Sub(now))
		return ended, nil
	}
	rc.timer.Stop()
	return [2]bool{true, true}, winner
}
