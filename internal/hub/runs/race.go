package runs

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

const (
	raceCountdown    = 4 * time.Second
	raceGrace        = time.Minute // for a racer who is away from the run
	raceTimePerFloor = 10 * time.Minute
)

var (
	errRaceNotStarted = i18n.Error("hub.race.not_started")
	errRaceWaiting    = i18n.Error("runs.race.waiting")
)

// RaceResult is how a race ended, for one of its sides.
type RaceResult uint8

// The results. They are stored, so a new one goes at the end.
const (
	RaceRunning RaceResult = iota
	RaceWon
	RaceLost
	RaceDrawn
	RaceCalledOff // after a restart, since not everyone came back
)

func bothSides(result RaceResult) [2]RaceResult { return [2]RaceResult{result, result} }

// Racer is one side of a race, as the other sees it.
type Racer struct {
	Name    string    `json:"name"`
	Depth   int       `json:"depth"`
	Deepest int       `json:"deepest"`
	HP      int       `json:"hp"`
	MaxHP   int       `json:"max_hp"`
	Branch  game.Noun `json:"branch,omitempty"`  // if they are on one
	Arrived bool      `json:"arrived,omitempty"` // at the goal
	Out     bool      `json:"out,omitempty"`     // dead, gave up, or stayed away
	BackBy  time.Time `json:"-"`                 // if away, when waiting for them ends
}

// RaceState is a race as one side sees it. When it has a Result both runs are
// ended, and a hero who was still alive has no Outcome.
type RaceState struct {
	Floors   int // to get through: the goal is the last one's stairs, or the Crown
	Start    time.Time
	Deadline time.Time // when the deeper one wins
	// WaitUntil is set while the race waits for its racers after a restart, and is
	// when it will be called off. Its clock is stopped, and Start is the present.
	WaitUntil  time.Time
	You, Rival Racer
	Result     RaceResult
}

// race joins two runs on one seed.
type race struct {
	service  *Service
	floors   int
	runIDs   [2]store.RunID
	accounts [2]store.AccountID
	runs     [2]*run // nil for one that ended before a restart

	mu        sync.Mutex    // taken after a run's
	start     time.Time     // the end of the latest countdown
	left      time.Duration // on the clock at start
	waitUntil time.Time
	racers    [2]Racer
	results   [2]RaceResult
	announced bool // the result has had its feat or its notices
	timer     *time.Timer
}

func (rc *race) sideOf(r *run) int { return slices.Index(rc.runs[:], r) }

func (rc *race) liveRuns() []*run {
	return slices.DeleteFunc(slices.Clone(rc.runs[:]), func(r *run) bool { return r == nil })
}

func (rc *race) isWaitingLocked() bool { return !rc.waitUntil.IsZero() && rc.results[0] == RaceRunning }

func (rc *race) stateFor(r *run) *RaceState {
	rc.mu.Lock()
	defer rc.mu.Unlock()
	side := rc.sideOf(r)
	state := &RaceState{Floors: rc.floors, Start: rc.start, You: rc.racers[side], Rival: rc.racers[1-side], Result: rc.results[side]}
	if rc.isWaitingLocked() {
		state.Start, state.WaitUntil = time.Now(), rc.waitUntil
	}
	state.Deadline = state.Start.Add(rc.left)
	return state
}

// allow refuses an action until the countdown is over. A racer may give up waiting for it.
func (rc *race) allow(action game.Action) error {
	rc.mu.Lock()
	defer rc.mu.Unlock()
	switch {
	case rc.isWaitingLocked() && action.Verb != game.VerbAbandon:
		return errRaceWaiting
	case time.Now().Before(rc.start):
		return errRaceNotStarted
	}
	return nil
}

func (racer *Racer) follow(view *game.View, floors int) {
	racer.Depth, racer.Deepest = view.Depth, max(racer.Deepest, view.Depth)
	racer.Branch = view.FloorRule.Noun
	racer.HP, racer.MaxHP = view.Hero.HP, view.Hero.MaxHP
	racer.Arrived = racer.Arrived || view.Depth > floors || view.Outcome == game.Won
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
	if changed || view.Outcome != game.Playing {
		rc.judge()
	}
}

// encodeAfter returns what to store of the race with the end of one of its runs.
func (rc *race) encodeAfter(r *run, last *game.View) []byte {
	rc.mu.Lock()
	defer rc.mu.Unlock()
	rc.racers[rc.sideOf(r)].follow(last, rc.floors)
	return rc.encodeLocked()
}

// setPresent starts or stops a racer's grace. The caller holds the run's lock.
func (rc *race) setPresent(r *run, present bool) {
	rc.mu.Lock()
	defer rc.mu.Unlock()
	racer := &rc.racers[rc.sideOf(r)]
	if racer.BackBy = (time.Time{}); !present && !racer.Out {
		racer.BackBy = cmp.Or(rc.waitUntil, time.Now().Add(raceGrace))
	}
	rc.timer.Reset(0)
}
