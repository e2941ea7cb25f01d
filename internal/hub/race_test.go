package hub

import (
	"errors"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/store"
)

func (w *world) race(floors int) (ada, bo *Run) {
	w.t.Helper()
	sessions := [2]*Session{w.member("Ada"), w.guest()}
	w.check(w.startRace(sessions, floors))
	if sessions[0].RaceAwaits() == 0 {
		w.t.Fatal("no race awaits")
	}
	ada, bo = must(sessions[0].Resume(store.SlotRace)), must(sessions[1].Resume(store.SlotRace))
	if err := ada.Apply(game.Wait()); !errors.Is(err, errRaceNotStarted) {
		w.t.Fatalf("a false start gave %v", err)
	}
	w.pass(raceCountdown)
	return ada, bo
}

// reach reports a racer as being on a floor.
func reach(held *Run, depth int) {
	view := *held.State().View
	view.Depth = depth
	held.run.race.report(held.run, &view)
}

func TestRaceResults(t *testing.T) {
	for name, test := range map[string]struct {
		play func(w *world, ada, bo *Run)
		want RaceResult // Ada's
	}{
		"first to the goal": {func(_ *world, ada, bo *Run) { reach(bo, 3); reach(ada, 4) }, RaceWon},
		"out, but deeper": {func(w *world, ada, bo *Run) {
			reach(ada, 2)
			w.check(ada.Apply(game.Abandon()))
			w.check(bo.Apply(game.Abandon()))
		}, RaceWon},
		"overtaken once out": {func(w *world, ada, bo *Run) { w.check(ada.Apply(game.Abandon())); reach(bo, 2) }, RaceLost},
		"away too long":      {func(w *world, ada, bo *Run) { reach(ada, 2); bo.Leave(); w.pass(raceGrace) }, RaceWon},
		"out of time":        {func(w *world, _, _ *Run) { w.pass(3 * raceTimePerFloor) }, RaceDrawn},
		"back in time": {func(w *world, ada, bo *Run) {
			reach(ada, 2)
			bo.Leave()
			w.pass(raceGrace - time.Second)
			back := must(bo.session.Resume(store.SlotRace))
			w.pass(raceGrace)
			reach(back, 4)
		}, RaceLost},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, Config{}, func(w *world) {
				ada, bo := w.race(3)
				test.play(w, ada, bo)
				w.pass(time.Second)
				if got := ada.State().Race.Result; got != test.want {
					w.t.Errorf("Ada's result is %d, want %d", got, test.want)
				}
				if ada.State().Ending == nil || bo.State().Ending == nil || w.Stats().Runs != 0 {
					w.t.Error("the runs did not both end")
				}
			})
		})
	}
}

func TestRacersShareADungeonThatNeitherCanScout(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, bo := w.race(8)
		if ada.run.info.Seed != bo.run.info.Seed {
			t.Error("the seeds differ")
		}
		if err := errorOf(w.again(ada.session).Watch(bo.session.Name())); !errors.Is(err, errRaceSecret) {
			t.Errorf("watching the rival gave %v", err)
		}
		if _, ranked := ada.session.Saved(store.SlotRanked); ranked {
			t.Error("the race is in the ranked slot")
		}
	})
}

func TestAFallenRacersSeedIsHiddenUntilTheRaceIsOver(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, bo := w.race(3)
		stranger := w.guest()
		watch := must(stranger.Watch("Ada"))
		w.check(ada.Apply(game.Abandon()))
		id := ada.State().ID
		if err := errorOf(stranger.FinishedRun(id)); !errors.Is(err, errRaceUnderWay) || watch.State().Ending != nil {
			t.Errorf("the morgue gave %v, or the watcher has the ending", err)
		}
		w.check(errorOf(ada.session.FinishedRun(id)))

		reach(bo, 2)
		w.pass(time.Second)
		if err := errorOf(stranger.FinishedRun(id)); err != nil || watch.State().Ending == nil {
			t.Errorf("afterwards the morgue gave %v, or the watcher has no ending", err)
		}
	})
}
