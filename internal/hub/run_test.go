package hub

import (
	"bytes"
	"encoding/json"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/replay"
	"github.com/ashen-depths/ashen-ssh/store"
)

func TestMovesReachTheDiskWithinASecond(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		run := must(ada.Begin(store.SlotRanked, game.Wanderer, 0))
		w.wait(run, 3)
		w.pass(time.Second * 3 / 4)
		onDisk := must(w.readGame(ada.Identity().ID, store.SlotRanked))
		if !bytes.Equal(must(onDisk.Save()), must(run.snapshot())) {
			t.Errorf("the disk is at turn %d, the game at %d", onDisk.View().Turn, run.State().View.Turn)
		}
	})
}

func TestALeftRunIsASnapshotAndLeavesMemory(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		w.wait(must(ada.Begin(store.SlotRanked, game.Wanderer, 0)), 3)
		id := ada.Identity().ID
		ada.Close()
		w.pass(time.Second)
		save := must(w.store.ReadSave(id, store.SlotRanked))
		if len(save.Tail) > 0 || save.Progress.Turn != 3 {
			t.Errorf("saved at turn %d with the tail %q", save.Progress.Turn, save.Tail)
		}
		if stats := w.Stats(); stats != (Stats{}) || len(w.players) > 0 || len(w.accounts) > 0 {
			t.Errorf("the hub still holds %+v", stats)
		}
	})
}

func TestASecondLoginTakesTheRunOver(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		first := w.member("Ada")
		old := must(first.Begin(store.SlotRanked, game.Wanderer, 0))
		w.wait(old, 2)
		woken(first)
		taken := must(w.again(first).Resume(store.SlotRanked))
		if !woken(first) || !old.State().Gone || !errors.Is(old.Apply(game.Wait()), ErrTakenOver) {
			t.Error("the first login was not told, or can still play")
		}
		first.Close()
		w.wait(taken, 1)
		if turn := taken.State().View.Turn; turn != 3 {
			t.Errorf("the run is at turn %d, want 3", turn)
		}
	})
}

func TestLoginsFightingOverARunLoseNoMove(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		must(ada.Begin(store.SlotPractice, game.Wanderer, 1)).Leave()
		var played [4]int
		var logins sync.WaitGroup
		for i := range played {
			logins.Go(func() {
				for range 3 {
					s := w.again(ada)
					if must(s.Resume(store.SlotPractice)).Apply(game.Wait()) == nil {
						played[i]++
					}
					s.Close()
					time.Sleep(saveDelay)
				}
			})
		}
		logins.Wait()
		want := played[0] + played[1] + played[2] + played[3]
		if turn := must(w.restart().again(ada).Glance(store.SlotPractice)).Turn; turn != want {
			t.Errorf("%d moves were accepted, but the save is at turn %d", want, turn)
		}
	})
}

func TestTheEndIsOnDiskWhenApplyReturns(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		w.wait(must(ada.Begin(store.SlotRanked, game.Wanderer, 0)), 2)
		w = w.restart()
		ada = w.again(ada)
		run := must(ada.Resume(store.SlotRanked))
		if run.State().Seed != 0 {
			t.Error("a ranked run shows its seed")
		}
		w.wait(run, 2)
		w.check(run.Apply(game.Abandon()))

		ending := run.State().Ending
		if ending == nil || ending.Best.Rank != 1 || ending.Seed == 0 {
			t.Fatalf("the ending is %+v", ending)
		}
		if err := errorOf(ada.Resume(store.SlotRanked)); !errors.Is(err, ErrNoRun) {
			t.Errorf("resuming a finished run: %v", err)
		}
		_, recording, err := ada.Replay(ending.ID)
		w.check(err)
		if replay := must(replay.Open(recording)); replay.Len() < 6 {
			t.Errorf("the replay has %d frames, so it lost those from before the restart", replay.Len())
		}
	})
}

func TestOnlyPracticeRewinds(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		for slot, wantTurn := range map[store.Slot]int{store.SlotRanked: 3, store.SlotDaily: 3, store.SlotPractice: 1} {
			run := must(ada.Begin(slot, game.Wanderer, 7))
			w.wait(run, 1)
			w.check(run.Save())
			w.wait(run, 2)
			err := run.Load()
			if turn := run.State().View.Turn; turn != wantTurn || (err == nil) != (slot == store.SlotPractice) {
				t.Errorf("loading in the %s slot gave turn %d and %v", slot, turn, err)
			}
		}
		if !json.Valid(must(ada.PracticeSave())) {
			t.Error("the practice save is not JSON")
		}
	})
}

func TestAnUnreadableSaveIsSetAside(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		must(w.store.StartRun(store.RunInfo{Account: ada.Identity().ID, Slot: store.SlotRanked}, store.Progress{}, []byte("{ash")))
		if err := errorOf(ada.Resume(store.SlotRanked)); !errors.Is(err, errUnreadableSave) {
			t.Fatalf("resuming gave %v", err)
		}
		w.check(errorOf(ada.Begin(store.SlotRanked, game.Wanderer, 0)))
	})
}

func TestAFullDiskIsToldAndWritingResumes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := openWorld(t, t.TempDir(), store.Options{MaxSize: 2 << 20}, Config{})
		ada, filler := w.member("Ada"), w.member("Filler").Identity().ID
		run := must(ada.Begin(store.SlotPractice, game.Wanderer, 1))
		ballast := must(w.store.StartRun(store.RunInfo{Account: filler, Slot: store.SlotRanked}, store.Progress{}, []byte("{}")))
		for w.store.Checkpoint(store.Checkpoint{Claim: ballast.Claim, Replay: make([]byte, 3000)})[0] == nil {
			w.pass(0)
		}
		run.run.unsaved.replay = append(run.run.unsaved.replay, make([]byte, 100<<10)...) // more than any free pages hold
		w.wait(run, 2)
		w.pass(time.Second)
		if err := run.State().SaveErr; !errors.Is(err, store.ErrFull) || run.Save() == nil {
			t.Fatalf("on a full disk the run reports %v", err)
		}

		w.check(w.store.DiscardRun(filler, store.SlotRanked))
		w.pass(2 * time.Second)
		w.check(run.State().SaveErr)
		if turn := must(w.readGame(ada.Identity().ID, store.SlotPractice)).View().Turn; turn != 2 {
			t.Errorf("the disk is at turn %d, want 2", turn)
		}
	})
}

func TestTheRunOfADeletedAccountIsDropped(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		run := must(ada.Begin(store.SlotRanked, game.Wanderer, 0))
		w.wait(run, 1)
		w.check(w.again(ada).DeleteAccount())
		if !hasEnded(ada) {
			t.Error("the playing session was not ended")
		}
		ada.Close()
		w.pass(time.Second)
		if runs := w.Stats().Runs; runs != 0 {
			t.Errorf("%d runs are still in memory", runs)
		}
	})
}

func TestWatchersFollowUntilThePlayerSaysNo(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, visitor := w.member("Ada"), w.guest()
		run := must(ada.Begin(store.SlotRanked, game.Wanderer, 0))
		watch := must(visitor.Watch("ADA"))
		w.pass(time.Second)
		woken(visitor)
		w.wait(run, 2)
		w.pass(2 * watchDelay)
		if !woken(visitor) || watch.State().View.Turn != 2 || run.State().Watchers != 1 {
			t.Errorf("the watcher is at turn %d, among %d", watch.State().View.Turn, run.State().Watchers)
		}
		w.check(watch.Say(1))
		if said := run.State().Phrase; said.Text != Phrases[1] || watch.Say(1) == nil {
			t.Errorf("the player heard %+v, or the watcher can repeat it at once", said)
		}
		w.check(ada.ChangePreferences(func(p *store.Preferences) { p.Private = true }))
		if state := watch.State(); !state.Gone || state.View != nil || errorOf(visitor.Watch("Ada")) == nil {
			t.Error("a private run can still be watched")
		}
	})
}

func TestGhostsHauntOnlyRankedRuns(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		fallen, seeker := w.member("Fallen"), w.member("Seeker")
		save := must(w.store.StartRun(store.RunInfo{Account: fallen.Identity().ID, Slot: store.SlotRanked, Ranked: true}, store.Progress{}, []byte("{}")))
		ghost := ghostOf(game.Summary{Ghost: &game.Ghost{Depth: 2, Level: 2, MaxHP: 30, Power: 5, Cause: "ghoul"}})
		must(w.store.FinishRun(store.Ending{Claim: save.Claim, Outcome: store.Outcome{Depth: 2, Cause: "ghoul"}, Ghost: ghost}))
		fallen.Close()
		for slot, want := range map[store.Slot]bool{store.SlotRanked: true, store.SlotDaily: false, store.SlotPractice: false} {
			snapshot := must(must(seeker.Begin(slot, game.Wanderer, 1)).snapshot())
			if haunted := bytes.Contains(snapshot, []byte("Fallen")); haunted != want {
				t.Errorf("the %s run is haunted: %v", slot, haunted)
			}
		}
		w.avenge(save.ID.String(), "Seeker")
		fallen = w.again(fallen)
		w.pass(0)
		if notices := fallen.TakeNotices(); len(notices) != 1 {
			t.Errorf("at their next login the avenged heard %q", notices)
		}
	})
}
