package runs

import (
	"errors"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub/background"
	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/store"
)

// breakRules gives a run a game on which the rules panic.
func breakRules(held *Run) {
	held.run.mu.Lock()
	defer held.run.mu.Unlock()
	held.run.game = new(game.Game)
}

func TestAPanicInAMoveLeavesTheRunIntact(t *testing.T) {
	inWorld(t, func(w *world) {
		ada := w.member("Ada")
		run := hubtest.Must(ada.Begin(store.SlotRanked, Setup{}))
		w.wait(run, 3)
		breakRules(run)
		if w.Tasks.Attempt("testing", func() { _ = run.Apply(game.Wait()) }) == nil {
			t.Fatal("the broken rules did not panic")
		}
		ada.Close()
		if turn := hubtest.Must(w.again(ada.Conn).Resume(store.SlotRanked)).State().View.Turn; turn != 3 {
			t.Errorf("the run resumed at turn %d, want 3", turn)
		}
	})
}

func TestARaceEndsEvenIfItsRulesPanic(t *testing.T) {
	inWorld(t, func(w *world) {
		ada, bo := w.race(3)
		breakRules(ada)
		breakRules(bo)
		_ = w.Tasks.Attempt("testing", func() { _ = bo.Apply(game.Wait()) })
		ada.Leave() // which has the saver take a snapshot
		bo.Leave()
		hubtest.Pass(raceGrace + time.Second)
		if ada.State().Ending == nil || bo.State().Ending == nil || w.Count() != 0 {
			t.Error("the runs did not both end")
		}
	})
}

func TestDeletingAnAccountInMidRaceLeavesNothingBehind(t *testing.T) {
	inWorld(t, func(w *world) {
		ada, bo := w.race(3)
		watch := hubtest.Must(w.guest().Watch("Ada"))
		w.Check(w.Store.DeleteAccount(ada.run.info.Account))
		w.DismissWatchers(ada.run.info.Account)
		ada.session.conn.Close()
		hubtest.Pass(raceGrace)
		reach(bo, 2)
		hubtest.Pass(time.Second)
		if result, runs := bo.State().Race.Result, w.Count(); result != RaceWon || runs != 0 || !watch.State().Gone {
			t.Errorf("the rival's result is %d, %d runs are in memory, or the watcher is still there", result, runs)
		}
	})
}

func TestARunEndsThoughItsAccountCannotBeRead(t *testing.T) {
	inWorld(t, func(w *world) {
		ada := w.member("Ada")
		account := ada.Player().Account()
		hubtest.Must(ada.Begin(store.SlotRanked, Setup{}))
		w.World.Close()
		w.Check(hubtest.Damage(w.Store.Dir(), `"name":"Ada"`))
		w = w.restart()
		ada = w.enter(hubtest.Client{Conn: hubtest.Must(w.Roster.Connect(ada.Visitor(), account))})
		w.Check(ada.Abandon(store.SlotRanked))
		if _, saved := ada.Saved(store.SlotRanked); saved {
			t.Error("the run can still be resumed")
		}
	})
}

func TestAClosedSessionCannotSpoilAnotherOnesClaim(t *testing.T) {
	inWorld(t, func(w *world) {
		closed := w.member("Ada")
		run := hubtest.Must(w.again(closed.Conn).Begin(store.SlotRanked, Setup{}))
		closed.Close()
		if hubtest.ErrorOf(closed.Resume(store.SlotRanked)) == nil {
			t.Error("a closed session took the run")
		}
		w.wait(run, 1)
		w.Check(run.Save())
	})
}

func TestARunWaitsOnceTooMuchIsUnsaved(t *testing.T) {
	inWorld(t, func(w *world) {
		run := hubtest.Must(w.member("Ada").Begin(store.SlotPractice, Setup{Seed: 1}))
		run.run.saveErr, run.run.unsaved.replay = store.ErrFull, make([]byte, maxBacklog+1)
		if err := run.Apply(game.Wait()); !errors.Is(err, store.ErrFull) {
			t.Errorf("a move gave %v", err)
		}
		w.Check(run.Save())
		w.wait(run, 1)
	})
}

func TestStartingSavingAndLoadingShareALimit(t *testing.T) {
	inWorld(t, func(w *world) {
		ada := w.member("Ada")
		run := hubtest.Must(ada.Begin(store.SlotPractice, Setup{Seed: 1}))
		for range RestartsPerMinute - 1 {
			if err := run.Load(); !errors.Is(err, errNoBookmark) {
				t.Fatal(err)
			}
		}
		for _, err := range []error{run.Save(), run.Load(), hubtest.ErrorOf(w.again(ada.Conn).Begin(store.SlotRanked, Setup{}))} {
			if !errors.Is(err, errTooManyRestarts) {
				t.Errorf("past the limit: %v", err)
			}
		}
		hubtest.Pass(time.Second)
		w.Check(run.Save())
	})
}

func TestAShutdownIsNotShownAsATakeover(t *testing.T) {
	inWorld(t, func(w *world) {
		run := hubtest.Must(w.member("Ada").Begin(store.SlotRanked, Setup{}))
		w.Check(w.Stop())
		if err := run.Apply(game.Wait()); !errors.Is(err, background.ErrShuttingDown) || run.State().Gone {
			t.Errorf("a move gave %v, and Gone is %v", err, run.State().Gone)
		}
	})
}
