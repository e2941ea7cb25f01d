package runs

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
	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/store"
)

func TestMovesReachTheDiskWithinASecond(t *testing.T) {
	inWorld(t, func(w *world) {
		ada := w.member("Ada")
		run := hubtest.Must(ada.Begin(store.SlotRanked, Setup{}))
		w.wait(run, 3)
		hubtest.Pass(time.Second * 3 / 4)
		onDisk := hubtest.Must(w.readGame(ada.AccountID(), store.SlotRanked))
		if !bytes.Equal(hubtest.Must(onDisk.Save()), hubtest.Must(run.snapshot())) {
			t.Errorf("the disk is at turn %d, the game at %d", onDisk.View().Turn, run.State().View.Turn)
		}
	})
}

func TestALeftRunIsASnapshotAndLeavesMemory(t *testing.T) {
	inWorld(t, func(w *world) {
		ada := w.member("Ada")
		w.wait(hubtest.Must(ada.Begin(store.SlotRanked, Setup{})), 3)
		id := ada.AccountID()
		ada.Close()
		hubtest.Pass(time.Second)
		save := hubtest.Must(w.Store.ReadSave(id, store.SlotRanked))
		if len(save.Tail) > 0 || save.Progress.Turn != 3 {
			t.Errorf("saved at turn %d with the tail %q", save.Progress.Turn, save.Tail)
		}
		if w.Count() > 0 || len(w.sessions) > 0 || len(w.Roster.Players()) > 0 {
			t.Errorf("%d runs and %d sessions are still held", w.Count(), len(w.sessions))
		}
	})
}

func TestASecondLoginTakesTheRunOver(t *testing.T) {
	inWorld(t, func(w *world) {
		first := w.member("Ada")
		old := hubtest.Must(first.Begin(store.SlotRanked, Setup{}))
		w.wait(old, 2)
		hubtest.Woken(first)
		taken := hubtest.Must(w.again(first.Conn).Resume(store.SlotRanked))
		if !hubtest.Woken(first) || !old.State().Gone || !errors.Is(old.Apply(game.Wait()), ErrTakenOver) {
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
	inWorld(t, func(w *world) {
		ada := w.member("Ada")
		hubtest.Must(ada.Begin(store.SlotPractice, Setup{Seed: 1})).Leave()
		var played [4]int
		var logins sync.WaitGroup
		for i := range played {
			logins.Go(func() {
				for range 3 {
					s := w.again(ada.Conn)
					if hubtest.Must(s.Resume(store.SlotPractice)).Apply(game.Wait()) == nil {
						played[i]++
					}
					s.Close()
					time.Sleep(saveDelay)
				}
			})
		}
		logins.Wait()
		want := played[0] + played[1] + played[2] + played[3]
		if turn := hubtest.Must(w.restart().again(ada.Conn).Glance(store.SlotPractice)).Turn; turn != want {
			t.Errorf("%d moves were accepted, but the save is at turn %d", want, turn)
		}
	})
}

func TestTheEndIsOnDiskWhenApplyReturns(t *testing.T) {
	inWorld(t, func(w *world) {
		ada := w.member("Ada")
		w.wait(hubtest.Must(ada.Begin(store.SlotRanked, Setup{})), 2)
		w = w.restart()
		ada = w.again(ada.Conn)
		run := hubtest.Must(ada.Resume(store.SlotRanked))
		if run.State().Seed != 0 {
			t.Error("a ranked run shows its seed")
		}
		w.wait(run, 2)
		w.Check(run.Apply(game.Abandon()))

		ending := run.State().Ending
		if ending == nil || ending.Best.Rank != 1 || ending.Seed == 0 {
			t.Fatalf("the ending is %+v", ending)
		}
		if err := hubtest.ErrorOf(ada.Resume(store.SlotRanked)); !errors.Is(err, ErrNoRun) {
			t.Errorf("resuming a finished run: %v", err)
		}
		recording, err := w.Store.RunReplay(ending.ID)
		w.Check(err)
		if replay := hubtest.Must(replay.Open(recording)); replay.Len() < 6 {
			t.Errorf("the replay has %d frames, so it lost those from before the restart", replay.Len())
		}
	})
}

func TestOnlyPracticeRewinds(t *testing.T) {
	inWorld(t, func(w *world) {
		ada := w.member("Ada")
		for slot, wantTurn := range map[store.Slot]int{store.SlotRanked: 3, store.SlotDaily: 3, store.SlotPractice: 1} {
			run := hubtest.Must(ada.Begin(slot, Setup{Seed: 7}))
			w.wait(run, 1)
			w.Check(run.Save())
			w.wait(run, 2)
			err := run.Load()
			if turn := run.State().View.Turn; turn != wantTurn || (err == nil) != (slot == store.SlotPractice) {
				t.Errorf("loading in the %s slot gave turn %d and %v", slot, turn, err)
			}
		}
		if !json.Valid(hubtest.Must(ada.PracticeSave())) {
			t.Error("the practice save is not JSON")
		}
	})
}

func TestAnUnreadableSaveIsSetAside(t *testing.T) {
	inWorld(t, func(w *world) {
		ada := w.member("Ada")
		hubtest.Must(w.Store.StartRun(store.RunInfo{Account: ada.AccountID(), Slot: store.SlotRanked}, store.Progress{}, []byte("{ash")))
		if err := hubtest.ErrorOf(ada.Resume(store.SlotRanked)); !errors.Is(err, errUnreadableSave) {
			t.Fatalf("resuming gave %v", err)
		}
		w.Check(hubtest.ErrorOf(ada.Begin(store.SlotRanked, Setup{})))
	})
}

func TestAFullDiskIsToldAndWritingResumes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := openWorld(t, t.TempDir(), store.Options{MaxSize: 2 << 20})
		ada, filler := w.member("Ada"), w.member("Filler").AccountID()
		run := hubtest.Must(ada.Begin(store.SlotPractice, Setup{Seed: 1}))
		w.fill(filler)
		run.run.unsaved.replay = append(run.run.unsaved.replay, make([]byte, 100<<10)...) // more than any free pages hold
		w.wait(run, 2)
		hubtest.Pass(time.Second)
		if err := run.State().SaveErr; !errors.Is(err, store.ErrFull) || run.Save() == nil {
			t.Fatalf("on a full disk the run reports %v", err)
		}

		w.Check(w.Store.DiscardRun(filler, store.SlotRanked))
		hubtest.Pass(2 * time.Second)
		w.Check(run.State().SaveErr)
		if turn := hubtest.Must(w.readGame(ada.AccountID(), store.SlotPractice)).View().Turn; turn != 2 {
			t.Errorf("the disk is at turn %d, want 2", turn)
		}
	})
}

func TestWatchersFollowUntilThePlayerSaysNo(t *testing.T) {
	inWorld(t, func(w *world) {
		ada, visitor := w.member("Ada"), w.guest()
		run := hubtest.Must(ada.Begin(store.SlotRanked, Setup{}))
		watch := hubtest.Must(visitor.Watch("ADA"))
		hubtest.Pass(time.Second)
		hubtest.Woken(visitor)
		w.wait(run, 2)
		hubtest.Pass(2 * watchDelay)
		if !hubtest.Woken(visitor) || watch.State().View.Turn != 2 || run.State().Watchers != 1 {
			t.Errorf("the watcher is at turn %d, among %d", watch.State().View.Turn, run.State().Watchers)
		}
		w.Check(watch.Say(1))
		if said := run.State().Phrase; said.Key != presence.Phrases[1] || watch.Say(1) == nil {
			t.Errorf("the player heard %+v, or the watcher can repeat it at once", said)
		}
		w.Prefer(ada.AccountID(), func(p *store.Preferences) { p.Private = true })
		w.DismissWatchers(ada.AccountID())
		if state := watch.State(); !state.Gone || state.View != nil || hubtest.ErrorOf(visitor.Watch("Ada")) == nil {
			t.Error("a private run can still be watched")
		}
	})
}

func TestGhostsHauntOnlyRankedRuns(t *testing.T) {
	inWorld(t, func(w *world) {
		fallen, seeker := w.member("Fallen"), w.member("Seeker")
		save := hubtest.Must(w.Store.StartRun(store.RunInfo{Account: fallen.AccountID(), Slot: store.SlotRanked, Ranked: true}, store.Progress{}, []byte("{}")))
		ghost := ghostOf(game.Summary{Ghost: &game.Ghost{Depth: 2, Level: 2, MaxHP: 30, Power: 5, Cause: "ghoul"}})
		hubtest.Must(w.Store.FinishRun(store.Ending{Claim: save.Claim, Outcome: store.Outcome{Depth: 2, Cause: "ghoul"}, Ghost: ghost}))
		fallen.Close()
		for slot, want := range map[store.Slot]bool{store.SlotRanked: true, store.SlotDaily: false, store.SlotPractice: false} {
			snapshot := hubtest.Must(hubtest.Must(seeker.Begin(slot, Setup{Seed: 1})).snapshot())
			if haunted := bytes.Contains(snapshot, []byte("Fallen")); haunted != want {
				t.Errorf("the %s run is haunted: %v", slot, haunted)
			}
		}
		w.avenge(save.ID.String(), "Seeker")
		notices := hubtest.Must(w.Store.TakeNotices(fallen.AccountID()))
		if len(notices) != 1 || notices[0].Key != "hub.notice.avenged" || notices[0].Text != "You are avenged: Seeker laid the ghost of your run r1 to rest." {
			t.Errorf("for their next login the avenged has %+v", notices)
		}
	})
}
