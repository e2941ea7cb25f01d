package runs

import (
	"cmp"
	"slices"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/dungeon/feats"
)

// A verdict is what is to be done about a race as it stands.
type verdict struct {
	racers  [2]Racer
	ended   [2]bool       // whose runs are over
	results [2]RaceResult // set only in the first verdict that has them
	resumed bool          // the wait after a restart has just ended
}

// judge ends the runs of those who are out, or both if the race is decided, and
// shows each side the other's news.
func (rc *race) judge() {
	sv := rc.service
	if sv.tasks.Stopped() {
		return
	}
	v := rc.decide()
	var err error
	switch winner := slices.Index(v.results[:], RaceWon); {
	case winner >= 0:
		_, err = sv.store.AwardFeats(rc.accounts[winner], feats.RaceWon)
	case v.results[0] == RaceCalledOff:
		rc.tellAbsent(v.racers)
	case v.resumed:
		err = sv.saveRaces(rc)
	}
	if err != nil {
		sv.tasks.Log.Warn("recording how a race stands", "runs", rc.runIDs, "error", err)
	}
	for _, r := range rc.liveRuns() {
		ended := v.ended[rc.sideOf(r)]
		r.mu.Lock()
		r.over = r.over || ended
		r.tellLocked()
		r.mu.Unlock()
		if ended {
			sv.saver.mark(r)
			_ = r.save() // a failure is in State.SaveErr, and the saver tries again
		}
	}
}

// decide brings the race up to the present, and sets the timer for its next change.
func (rc *race) decide() (v verdict) {
	rc.mu.Lock()
	defer rc.mu.Unlock()
	now := time.Now()
	if rc.isWaitingLocked() {
		v.resumed = rc.awaitLocked(now)
	} else if rc.results[0] == RaceRunning {
		rc.expireLocked(now)
	}
	if rc.results[0] == RaceRunning {
		rc.results = resultsOf(rc.racers)
	}
	v.racers = rc.racers
	if rc.results[0] == RaceRunning {
		rc.timer.Reset(rc.nextExpiryLocked().Sub(now))
		v.ended = [2]bool{rc.racers[0].Out, rc.racers[1].Out}
		return v
	}
	rc.timer.Stop()
	if v.ended = [2]bool{true, true}; !rc.announced {
		v.results, rc.announced = rc.results, true
	}
	return v
}

// expireLocked puts out those whose time is up.
func (rc *race) expireLocked(now time.Time) {
	for side := range rc.racers {
		racer := &rc.racers[side]
		if !now.Before(rc.start.Add(rc.left)) || !racer.BackBy.IsZero() && !now.Before(racer.BackBy) {
			racer.Out, racer.BackBy = true, time.Time{}
		}
	}
}

func (rc *race) nextExpiryLocked() time.Time {
	next := cmp.Or(rc.waitUntil, rc.start.Add(rc.left))
	for _, racer := range rc.racers {
		if !racer.BackBy.IsZero() && racer.BackBy.Before(next) {
			next = racer.BackBy
		}
	}
	return next
}

func resultsOf(racers [2]Racer) (results [2]RaceResult) {
	for side, racer := range racers {
		if rival := racers[1-side]; racer.Arrived || rival.Out && racer.Deepest > rival.Deepest {
			results[side], results[1-side] = RaceWon, RaceLost
			return results
		}
	}
	if racers[0].Out && racers[1].Out {
		return bothSides(RaceDrawn)
	}
	return results
}
