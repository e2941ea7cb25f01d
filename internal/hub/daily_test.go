package hub

import (
	"errors"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/store"
)

func TestNothingShowsTheDailyBeforeItsTime(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, bo, guest := w.member("Ada"), w.member("Bo"), w.guest()
		run := must(ada.Begin(store.SlotDaily, game.Wanderer, 0))
		w.check(run.Apply(game.Abandon()))
		ending := run.State().Ending
		if err := errorOf(ada.Begin(store.SlotDaily, game.Wanderer, 0)); !errors.Is(err, store.ErrDailyTried) {
			t.Errorf("a second try gave %v", err)
		}
		if err := errorOf(guest.Begin(store.SlotDaily, game.Wanderer, 0)); !errors.Is(err, errDailyGuest) {
			t.Errorf("a guest's try gave %v", err)
		}
		if must(w.store.Run(ending.ID)).Seed == ending.Seed {
			t.Error("the public record holds the seed")
		}
		must(ada.Begin(store.SlotPractice, game.Wanderer, ending.Seed))

		expect := func(s *Session, want error, when string) {
			t.Helper()
			_, _, replayErr := s.Replay(ending.ID)
			for way, err := range map[string]error{
				"the morgue":            errorOf(s.FinishedRun(ending.ID)),
				"the replay":            replayErr,
				"watching its practice": errorOf(s.Watch("Ada")),
			} {
				if !errors.Is(err, want) {
					t.Errorf("%s, %s gave %v", when, way, err)
				}
			}
		}
		expect(guest, errDailySecret, "for a guest")
		expect(bo, errDailySecret, "before trying")
		if err := errorOf(bo.Begin(store.SlotPractice, game.Wanderer, ending.Seed)); !errors.Is(err, errDailySecret) {
			t.Errorf("practising on a leaked seed gave %v", err)
		}
		must(bo.Begin(store.SlotDaily, game.Wanderer, 0))
		expect(bo, errDailySecret, "in mid-try")
		w.pass(24 * time.Hour)
		expect(guest, nil, "the next day")
		expect(bo, errDailySecret, "in a try that outlasts its day")
		w.check(bo.Abandon(store.SlotDaily))
		expect(bo, nil, "after trying")
	})
}

func TestMidnightWakesTheLobbyToANewDungeon(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		w.pass(time.Hour)
		yesterday := w.Lobby().Today
		woken(ada)
		if w.pass(22 * time.Hour); woken(ada) {
			t.Error("an idle session was woken while nothing changed")
		}
		w.pass(time.Hour + time.Second)
		if today := w.Lobby().Today; !woken(ada) || today != yesterday.Add(1) || w.dailySeed(today) == w.dailySeed(yesterday) {
			t.Errorf("after midnight of %s the lobby says %s", yesterday, today)
		}
	})
}
