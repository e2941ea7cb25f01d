package runs

import (
	"errors"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/feats"
	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/store"
)

// crash opens another world on what has reached the disk.
func (w *world) crash() *world {
	w.Check(w.Store.Close())
	return w.restart()
}

// back returns a racer to the run that they had before a restart.
func (w *world) back(before *Run) *Run {
	defer hubtest.Pass(0)
	return hubtest.Must(w.enter(hubtest.Client{Conn: hubtest.Must(w.Roster.Connect(
		before.session.conn.Visitor(), hubtest.Must(w.Store.Account(before.run.info.Account))))}).Resume(store.SlotRace))
}

func afterEachStop(t *testing.T, test func(w *world, stop func(*world) *world)) {
	t.Helper()
	for name, stop := range map[string]func(*world) *world{"shutdown": (*world).restart, "crash": (*world).crash} {
		t.Run(name, func(t *testing.T) { inWorld(t, func(w *world) { test(w, stop) }) })
	}
}

func TestARaceWaitsForBothAndGoesOn(t *testing.T) {
	afterEachStop(t, func(w *world, stop func(*world) *world) {
		ada, bo := w.race(3)
		hubtest.Pass(7 * time.Minute)
		w.wait(ada, 2)
		hubtest.Pass(time.Second)
		left := time.Until(ada.State().Race.Deadline)

		for range 2 { // the second finds the race waiting
			w = stop(w)
			hubtest.Pass(raceWait / 2)
			ada = w.back(ada)
			if err := ada.Apply(game.Wait()); !errors.Is(err, errRaceWaiting) || !w.IsRacedOn(ada.run.info.Seed) {
				w.T.Fatalf("moving alone gave %v", err)
			}
			hubtest.Pass(2 * raceGrace)
		}
		bo = w.back(bo)
		race := ada.State().Race
		if lost := left - race.Deadline.Sub(race.Start); !race.WaitUntil.IsZero() || time.Until(race.Start) != raceCountdown || lost.Abs() > time.Second {
			w.T.Fatalf("with %v left, the race resumed as %+v", left, race)
		}
		hubtest.Pass(raceCountdown)
		if w.wait(ada, 1); ada.State().View.Turn != 3 {
			w.T.Errorf("Ada is at turn %d, want 3", ada.State().View.Turn)
		}
		if reach(bo, 4); ada.State().Race.Result != RaceLost || len(hubtest.Must(w.Store.LiveRaces())) > 0 {
			w.T.Errorf("the race ended as %+v, or is still stored", ada.State().Race)
		}
	})
}

func TestAFallenRacerIsNotWaitedFor(t *testing.T) {
	afterEachStop(t, func(w *world, stop func(*world) *world) {
		ada, bo := w.race(3)
		reach(ada, 2)
		w.Check(ada.Apply(game.Abandon()))
		w = stop(w)
		bo = w.back(bo)
		hubtest.Pass(raceCountdown)
		w.Check(bo.Say(0))
		w.Check(bo.Apply(game.Abandon()))
		winner := hubtest.Must(w.Store.Account(ada.run.info.Account))
		if race := bo.State().Race; race.Result != RaceLost || !hasFeat(winner, feats.ByKey(feats.RaceWon)) {
			w.T.Errorf("against one who fell deeper the race ended as %+v, and they have %v", race, winner.Feats)
		}
	})
}

func TestARaceThatIsNotRejoinedCostsNobody(t *testing.T) {
	for name, test := range map[string]struct {
		then   func(w *world, ada *Run)
		absent int
	}{
		"nobody returns": {func(*world, *Run) { hubtest.Pass(raceWait) }, 2},
		"one returns":    {func(w *world, ada *Run) { w.back(ada); hubtest.Pass(raceWait) }, 1},
		"one gives up":   {func(w *world, ada *Run) { w.Check(w.back(ada).Apply(game.Abandon())) }, 1},
	} {
		t.Run(name, func(t *testing.T) {
			afterEachStop(t, func(w *world, stop func(*world) *world) {
				ada, bo := w.race(3)
				w = stop(w)
				rc := w.raceOf(ada.run.info.Account).race
				test.then(w, ada)
				hubtest.Pass(time.Second)
				told := 0
				for _, before := range []*Run{ada, bo} {
					id := before.run.info.Account
					told += len(hubtest.Must(w.Store.TakeNotices(id)))
					if w.IsRacing(id) || len(hubtest.Must(w.Store.Account(id)).Feats) > 0 {
						w.T.Error("someone is still racing, or has won")
					}
				}
				if rc.results != bothSides(RaceCalledOff) || told != test.absent || w.Count()+len(hubtest.Must(w.Store.LiveRaces())) > 0 {
					w.T.Errorf("the results are %v, %d were left word, and %d runs are held", rc.results, told, w.Count())
				}
			})
		})
	}
}
