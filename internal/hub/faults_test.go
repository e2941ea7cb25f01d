package hub

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/store"
)

// breakRules gives a run a game on which the rules panic.
func breakRules(held *Run) {
	held.run.mu.Lock()
	defer held.run.mu.Unlock()
	held.run.game = new(game.Game)
}

func TestAPanicInAMoveLeavesTheRunIntact(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		run := must(ada.Begin(store.SlotRanked, game.Wanderer, 0))
		w.wait(run, 3)
		breakRules(run)
		if w.attempt("testing", func() { _ = run.Apply(game.Wait()) }) == nil {
			t.Fatal("the broken rules did not panic")
		}
		ada.Close()
		if turn := must(w.again(ada).Resume(store.SlotRanked)).State().View.Turn; turn != 3 {
			t.Errorf("the run resumed at turn %d, want 3", turn)
		}
	})
}

func TestARaceEndsEvenIfItsRulesPanic(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, bo := w.race(3)
		breakRules(ada)
		breakRules(bo)
		_ = w.attempt("testing", func() { _ = bo.Apply(game.Wait()) })
		ada.Leave() // which has the saver take a snapshot
		bo.Leave()
		w.pass(raceGrace + time.Second)
		if ada.State().Ending == nil || bo.State().Ending == nil || w.Stats().Runs != 0 {
			t.Error("the runs did not both end")
		}
	})
}

func TestAPanicVoidsOnlyItsOwnMatch(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		broken, _ := w.duel(ada, w.member("Bo"), DefaultTerms())
		sound, _ := w.duel(w.member("Cy"), w.member("Di"), DefaultTerms())
		w.reach(broken, Playing)
		broken.match.mu.Lock()
		broken.match.board = new(arena.Board)
		broken.match.mu.Unlock()
		w.pass(time.Second)
		if live := w.Stats().Matches; live != 1 || !strings.Contains(ada.Reason(), "bug. Your match is void") {
			t.Errorf("%d matches are live, and the player was told %q", live, ada.Reason())
		}
		if w.reach(sound, Finished).Record == nil {
			t.Error("the other match was not recorded")
		}
	})
}

func TestDeletingAnAccountInMidRaceLeavesNothingBehind(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, bo := w.race(3)
		watch := must(w.guest().Watch("Ada"))
		w.check(w.again(ada.session).DeleteAccount())
		ada.session.Close()
		w.pass(raceGrace)
		reach(bo, 2)
		w.pass(time.Second)
		if result, runs := bo.State().Race.Result, w.Stats().Runs; result != RaceWon || runs != 0 || !watch.State().Gone {
			t.Errorf("the rival's result is %d, %d runs are in memory, or the watcher is still there", result, runs)
		}
	})
}

func TestAClosedSessionCannotSpoilAnotherOnesClaim(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		closed := w.member("Ada")
		run := must(w.again(closed).Begin(store.SlotRanked, game.Wanderer, 0))
		closed.Close()
		if errorOf(closed.Resume(store.SlotRanked)) == nil {
			t.Error("a closed session took the run")
		}
		w.wait(run, 1)
		w.check(run.Save())
	})
}

func TestARunWaitsOnceTooMuchIsUnsaved(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		run := must(w.member("Ada").Begin(store.SlotPractice, game.Wanderer, 1))
		run.run.saveErr, run.run.unsaved.replay = store.ErrFull, make([]byte, maxBacklog+1)
		if err := run.Apply(game.Wait()); !errors.Is(err, store.ErrFull) {
			t.Errorf("a move gave %v", err)
		}
		w.check(run.Save())
		w.wait(run, 1)
	})
}

func TestStartingSavingAndLoadingShareALimit(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		run := must(ada.Begin(store.SlotPractice, game.Wanderer, 1))
		for range RestartsPerMinute - 1 {
			if err := run.Load(); !errors.Is(err, errNoBookmark) {
				t.Fatal(err)
			}
		}
		for _, err := range []error{run.Save(), run.Load(), errorOf(w.again(ada).Begin(store.SlotRanked, game.Wanderer, 0))} {
			if !errors.Is(err, errTooManyRestarts) {
				t.Errorf("past the limit: %v", err)
			}
		}
		w.pass(time.Second)
		w.check(run.Save())
	})
}

func TestReplaysOpenInTurn(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		run := must(ada.Begin(store.SlotRanked, game.Wanderer, 0))
		w.check(run.Apply(game.Abandon()))
		open := func() error {
			_, _, err := ada.OpenReplay(run.State().ID)
			return err
		}
		w.check(errors.Join(open(), open()))
		w.replayTurn <- struct{}{}
		if err := open(); !errors.Is(err, errReplaysBusy) {
			t.Errorf("while another has the turn: %v", err)
		}
	})
}

func TestAShutdownIsNotShownAsATakeover(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		run := must(w.member("Ada").Begin(store.SlotRanked, game.Wanderer, 0))
		w.check(w.Shutdown())
		if err := run.Apply(game.Wait()); !errors.Is(err, ErrShuttingDown) || run.State().Gone {
			t.Errorf("a move gave %v, and Gone is %v", err, run.State().Gone)
		}
	})
}
