package runs

import (
	"errors"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/store"
)

func (w *world) race(floors int) (ada, bo *Run) {
	w.T.Helper()
	sessions := [2]player{w.member("Ada"), w.guest()}
	w.Check(w.StartRace([2]*presence.Conn{sessions[0].Conn, sessions[1].Conn}, floors))
	if sessions[0].RaceAwaits() == 0 {
		w.T.Fatal("no race awaits")
	}
	ada, bo = hubtest.Must(sessions[0].Resume(store.SlotRace)), hubtest.Must(sessions[1].Resume(store.SlotRace))
	if err := ada.Apply(game.Wait()); !errors.Is(err, errRaceNotStarted) {
		w.T.Fatalf("a false start gave %v", err)
	}
	hubtest.Pass(raceCountdown)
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
			w.Check(ada.Apply(game.Abandon()))
			w.Check(bo.Apply(game.Abandon()))
		}, RaceWon},
		"overtaken once out": {func(w *world, ada, bo *Run) { w.Check(ada.Apply(game.Abandon())); reach(bo, 2) }, RaceLost},
		"away too long":      {func(_ *world, ada, bo *Run) { reach(ada, 2); bo.Leave(); hubtest.Pass(raceGrace) }, RaceWon},
		"out of time":        {func(_ *world, _, _ *Run) { hubtest.Pass(3 * raceTimePerFloor) }, RaceDrawn},
		"back in time": {func(_ *world, ada, bo *Run) {
			reach(ada, 2)
			bo.Leave()
			hubtest.Pass(raceGrace - time.Second)
			back := hubtest.Must(bo.session.Resume(store.SlotRace))
			hubtest.Pass(raceGrace)
			reach(back, 4)
		}, RaceLost},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(w *world) {
				ada, bo := w.race(3)
				test.play(w, ada, bo)
				hubtest.Pass(time.Second)
				if got := ada.State().Race.Result; got != test.want {
					w.T.Errorf("Ada's result is %d, want %d", got, test.want)
				}
				if ada.State().Ending == nil || bo.State().Ending == nil || w.Count() != 0 {
					w.T.Error("the runs did not both end")
				}
			})
		})
	}
}

func TestRacersShareADungeonThatNeitherCanScout(t *testing.T) {
	inWorld(t, func(w *world) {
		ada, bo := w.race(8)
		if ada.run.info.Seed != bo.run.info.Seed {
			t.Error("the seeds differ")
		}
		if err := hubtest.ErrorOf(w.again(ada.session.conn).Watch(bo.session.conn.Name())); !errors.Is(err, errRaceSecret) {
			t.Errorf("watching the rival gave %v", err)
		}
		if _, ranked := ada.session.Saved(store.SlotRanked); ranked {
			t.Error("the race is in the ranked slot")
		}
	})
}
