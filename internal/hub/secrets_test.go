package hub

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub/daily"
	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/internal/hub/records"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/store"
)

func TestNothingShowsTheDailyBeforeItsTime(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, bo, guest := w.member("Ada"), w.member("Bo"), w.guest()
		run := hubtest.Must(ada.Runs.Begin(store.SlotDaily, runs.Setup{}))
		w.Check(run.Apply(game.Abandon()))
		ending := run.State().Ending
		if err := hubtest.ErrorOf(ada.Runs.Begin(store.SlotDaily, runs.Setup{})); !errors.Is(err, store.ErrDailyTried) {
			t.Errorf("a second try gave %v", err)
		}
		if err := hubtest.ErrorOf(guest.Runs.Begin(store.SlotDaily, runs.Setup{})); !strings.Contains(fmt.Sprint(err), "guests cannot enter") {
			t.Errorf("a guest's try gave %v", err)
		}
		if hubtest.Must(w.store.Run(ending.ID)).Seed == ending.Seed {
			t.Error("the public record holds the seed")
		}
		hubtest.Must(ada.Runs.Begin(store.SlotPractice, runs.Setup{Seed: ending.Seed}))

		expect := func(s *Session, want error, when string) {
			t.Helper()
			_, _, replayErr := s.Records.Replay(ending.ID)
			for way, err := range map[string]error{
				"the morgue":            hubtest.ErrorOf(s.Records.FinishedRun(ending.ID)),
				"the replay":            replayErr,
				"watching its practice": hubtest.ErrorOf(s.Runs.Watch("Ada")),
			} {
				if !errors.Is(err, want) {
					t.Errorf("%s, %s gave %v", when, way, err)
				}
			}
		}
		expect(guest, daily.ErrSecret, "for a guest")
		expect(bo, daily.ErrSecret, "before trying")
		if err := hubtest.ErrorOf(bo.Runs.Begin(store.SlotPractice, runs.Setup{Seed: ending.Seed})); !errors.Is(err, daily.ErrSecret) {
			t.Errorf("practising on a leaked seed gave %v", err)
		}
		hubtest.Must(bo.Runs.Begin(store.SlotDaily, runs.Setup{}))
		expect(bo, daily.ErrSecret, "in mid-try")
		hubtest.Pass(24 * time.Hour)
		expect(guest, daily.ErrSecret, "while last night's tries still count")
		if err := hubtest.ErrorOf(guest.Runs.Begin(store.SlotPractice, runs.Setup{Seed: ending.Seed})); !errors.Is(err, daily.ErrSecret) {
			t.Errorf("rehearsing after midnight gave %v", err)
		}
		hubtest.Pass(daily.Grace)
		expect(guest, nil, "the next day")
		expect(bo, daily.ErrSecret, "in a try that outlasts its day")
		w.Check(bo.Runs.Abandon(store.SlotDaily))
		expect(bo, nil, "after trying")
	})
}

func TestAFallenRacersSeedIsHiddenUntilTheRaceIsOver(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		fallen, stranger := w.member("Ada"), w.guest()
		ada, bo := w.race(fallen, w.guest())
		watch := hubtest.Must(stranger.Runs.Watch("Ada"))
		w.Check(ada.Apply(game.Abandon()))
		id := ada.State().ID
		if err := hubtest.ErrorOf(stranger.Records.FinishedRun(id)); !errors.Is(err, records.ErrRaceUnderWay) || watch.State().Ending != nil {
			t.Errorf("the morgue gave %v, or the watcher has the ending", err)
		}
		w.Check(hubtest.ErrorOf(fallen.Records.FinishedRun(id)))
		if listed := hubtest.Must(stranger.Records.RunsOf(fallen.AccountID(), store.Page{})); listed[0].Seed != 0 {
			t.Error("the list of runs holds the seed")
		}

		w.Check(bo.Apply(game.Abandon()))
		hubtest.Pass(time.Second)
		if err := hubtest.ErrorOf(stranger.Records.FinishedRun(id)); err != nil || watch.State().Ending == nil {
			t.Errorf("afterwards the morgue gave %v, or the watcher has no ending", err)
		}
	})
}
