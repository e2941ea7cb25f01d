package runs

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/store"
)

func tailOf(actions ...game.Action) (tail []byte) {
	for _, action := range actions {
		tail = append(append(tail, hubtest.Must(json.Marshal(action))...), '\n')
	}
	return tail
}

func TestATailCountsOnlyIfItReachesItsDigest(t *testing.T) {
	inWorld(t, func(w *world) {
		ada := w.member("Ada")
		w.wait(hubtest.Must(ada.Begin(store.SlotPractice, Setup{Seed: 1})), 2)
		hubtest.Pass(time.Second)
		saved, wait := hubtest.Must(w.Store.ReadSave(ada.AccountID(), store.SlotPractice)), game.Wait()
		for name, test := range map[string]struct {
			tail, digest []byte
			turn         int
		}{
			"as saved":                 {saved.Tail, saved.Digest, 2},
			"leading elsewhere":        {tailOf(wait), saved.Digest, 0},
			"unreadable":               {[]byte("{ash\n"), saved.Digest, 0},
			"released":                 {tailOf(wait, wait, wait), nil, 3},
			"released, with a refusal": {tailOf(wait, game.Choose(0), wait), nil, 1},
			"released, and fatal":      {tailOf(wait, game.Abandon()), nil, 0},
		} {
			save := saved
			save.Tail, save.Digest = test.tail, test.digest
			if view := hubtest.Must(restore(save)).View(); view.Turn != test.turn || view.Outcome != game.Playing {
				t.Errorf("a tail %s gave turn %d and the outcome %q, want turn %d", name, view.Turn, view.Outcome, test.turn)
			}
		}
	})
}

func TestASaveFromANewerBuildIsLeftAlone(t *testing.T) {
	inWorld(t, func(w *world) {
		ada := w.member("Ada")
		for slot, edition := range map[store.Slot]int{store.SlotRanked: 1, store.SlotPractice: 99, store.SlotRace: 99} {
			id := ada.AccountID()
			hubtest.Must(w.Store.StartRun(store.RunInfo{Account: id, Slot: slot, Edition: edition}, store.Progress{}, []byte(`{"version":99}`)))
			before := hubtest.Must(w.Store.ReadSave(id, slot))
			refusals := []error{CheckSave(before), hubtest.ErrorOf(ada.Glance(slot))}
			if slot == store.SlotRace {
				refusals = append(refusals, w.StartRace([2]*presence.Conn{ada.Conn, w.guest().Conn}, 3))
			} else {
				refusals = append(refusals, hubtest.ErrorOf(ada.Resume(slot)), ada.Abandon(slot))
			}
			for i, err := range refusals {
				if !errors.Is(err, store.ErrNewer) || errors.Is(err, store.ErrDamaged) {
					t.Errorf("way %d into the %s slot gave %v", i, slot, err)
				}
			}
			if hubtest.ErrorOf(ada.Begin(slot, Setup{})) == nil || !reflect.DeepEqual(hubtest.Must(w.Store.ReadSave(id, slot)), before) {
				t.Errorf("the %s save was touched", slot)
			}
		}
	})
}

func TestABookmarkKeepsItsEdition(t *testing.T) {
	inWorld(t, func(w *world) {
		ada := w.member("Ada")
		run := hubtest.Must(ada.Begin(store.SlotPractice, Setup{Edition: game.FirstEdition, Seed: 1}))
		w.Check(run.Save())
		marked := hubtest.Must(run.snapshot())
		w.wait(run, 2)
		run = hubtest.Must(w.restart().again(ada.Conn).Resume(store.SlotPractice))
		w.Check(run.Load())
		if edition := run.State().View.Edition; edition != game.FirstEdition || !bytes.Equal(hubtest.Must(run.snapshot()), marked) {
			t.Errorf("the bookmark opened in edition %d, or changed", edition)
		}
	})
}

func TestARunThatEndsOnAFullDiskStaysOver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := openWorld(t, t.TempDir(), store.Options{MaxSize: 2 << 20})
		ada := w.member("Ada")
		run := hubtest.Must(ada.Begin(store.SlotRanked, Setup{}))
		w.fill(w.member("Filler").AccountID())
		w.wait(run, 2)
		w.Check(run.Apply(game.Abandon()))
		if state := run.State(); state.Ending == nil {
			t.Errorf("the end was not written: %v", state.SaveErr)
		}
		w = w.crash()
		if err := hubtest.ErrorOf(w.again(ada.Conn).Resume(store.SlotRanked)); !errors.Is(err, ErrNoRun) {
			t.Errorf("after a crash, resuming gave %v", err)
		}
	})
}
