package runs

import (
	"sync"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/feats"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

const (
	raceCountdown    = 4 * time.Second
	raceGrace        = time.Minute // for a racer who is away from the run
	raceTimePerFloor = 10 * time.Minute
)

var errRaceNotStarted = i18n.Error("hub.race.not_started")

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
	service         *Service
	floors          int
	start, deadline time.Time
	runs            [2]*run

	mu      sync.Mutex // taken after a run's
	racers  [2]Racer
	results [2]RaceResult
	timer   *time.Timer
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
	if rc.service.tasks.Stopped() {
		return
	}
	ended, winner := rc.decide()
	if winner != nil {
		if _, err := rc.service.store.AwardFeats(winner.info.Account, feats.RaceWon); err != nil {
			rc.service.tasks.Log.Warn("awarding a race", "error", err)
		}
	}
	for side, r := range rc.runs {
		r.mu.Lock()
		r.over = r.over || ended[side]
		r.tellLocked()
		r.mu.Unlock()
		if ended[side] {
			rc.service.saver.mark(r)
			_ = r.save() // a failure is in State.SaveErr, and the saver tries again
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
