package runs

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub/daily"
	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/store"
)

// giveUp plays a run that ends at once.
func (w *world) giveUp(p player, slot store.Slot, setup Setup) (first *game.View, ending *Ending) {
	run := hubtest.Must(p.Begin(slot, setup))
	defer run.Leave()
	first = run.State().View
	w.Check(run.Apply(game.Abandon()))
	return first, run.State().Ending
}

func TestBeginSaysWhyASetupIsNotOpen(t *testing.T) {
	inWorld(t, func(w *world) {
		ada := w.member("Ada")
		for _, test := range []struct {
			slot  store.Slot
			setup Setup
			want  string
		}{
			{store.SlotRanked, Setup{Edition: game.FirstEdition}, "only be played in practice"},
			{store.SlotPractice, Setup{Edition: 99}, "no edition 99"},
			{store.SlotRanked, Setup{Kit: game.Scribe}, "Scribe opens with the feat"},
			{store.SlotPractice, Setup{Edition: game.FirstEdition, Kit: game.Scribe}, "no such kit"},
			{store.SlotDaily, Setup{Kit: "jester"}, "today everyone descends as"},
			{store.SlotDaily, Setup{Heat: 1}, "no heats"},
			{store.SlotRanked, Setup{Heat: 1}, "opens with a win at heat 0"},
			{store.SlotPractice, Setup{Heat: -1}, "heat goes from 0"},
		} {
			if err := hubtest.ErrorOf(ada.Begin(test.slot, test.setup)); !strings.Contains(fmt.Sprint(err), test.want) {
				t.Errorf("%+v in the %s slot gave %v", test.setup, test.slot, err)
			}
		}
		hardest := Setup{Edition: game.Newest, Kit: game.Scribe, Heat: game.Newest.MaxHeat(), Seed: 7}
		if view, ending := w.giveUp(ada, store.SlotPractice, hardest); ending.Setup() != hardest || view.Heat != hardest.Heat {
			t.Errorf("practice was played at heat %d, and recorded as %+v", view.Heat, ending.Setup())
		}
	})
}

func TestWinsOpenHeatsAndFeatsOpenKits(t *testing.T) {
	inWorld(t, func(w *world) {
		ada := w.member("Ada")
		for heat := range 3 {
			if open := hubtest.Must(ada.Choices(store.SlotRanked, 0)).HeatOpen; open != heat {
				t.Fatalf("after %d wins heat %d is open", heat, open)
			}
			run := hubtest.Must(ada.Begin(store.SlotRanked, Setup{Heat: heat}))
			hubtest.Must(w.Store.FinishRun(store.Ending{Claim: run.run.claim, Outcome: store.Outcome{Won: true}}))
			w.Roster.Reload(ada.AccountID())
		}
		for _, kit := range hubtest.Must(ada.Choices(store.SlotRanked, 0)).Kits {
			if kit.Needs != nil {
				hubtest.Must(w.Store.AwardFeats(ada.AccountID(), kit.Needs.Key))
				w.Roster.Reload(ada.AccountID())
			}
			if view, _ := w.giveUp(ada, store.SlotRanked, Setup{Kit: kit.Kit}); view.Hero.Kit != kit.Kit || view.Edition != game.Newest {
				t.Errorf("the %s began as the %s, in edition %d", kit.Kit, view.Hero.Kit, view.Edition)
			}
		}
	})
}

func TestTheDailyFixesTheKitAndARelic(t *testing.T) {
	inWorld(t, func(w *world) {
		ada, bo := w.member("Ada"), w.member("Bo")
		told := hubtest.Must(bo.Choices(store.SlotDaily, 0))
		adas, ending := w.giveUp(ada, store.SlotDaily, Setup{})
		bos, _ := w.giveUp(bo, store.SlotDaily, Setup{Relic: "relic.of_my_own"})
		again, _ := w.giveUp(ada, store.SlotPractice, ending.Setup())
		for _, view := range []*game.View{adas, bos, again} {
			if hero := view.Hero; len(told.Kits) != 1 || hero.Kit != told.Kits[0].Kit || len(hero.Relics) != 1 || hero.Relics[0].Noun != told.Relic.Noun {
				t.Errorf("a %s with %v, on a day of %s", hero.Kit, hero.Relics, told.Relic.Noun)
			}
		}
		if len(ending.Relics) != 1 {
			t.Errorf("the record has the relics %v", ending.Relics)
		}
	})
}

func TestADayKeepsTheEditionThatItBeganIn(t *testing.T) {
	inWorld(t, func(w *world) {
		ada := w.member("Ada")
		hubtest.Must(w.Store.BeginDay(store.DayOf(time.Now()), int(game.FirstEdition)))
		if view, _ := w.giveUp(ada, store.SlotDaily, Setup{Kit: game.Lancer}); view.Edition != game.FirstEdition || view.Hero.Kit != game.Lancer {
			t.Errorf("after an upgrade, the day is a %s's in edition %d", view.Hero.Kit, view.Edition)
		}
		hubtest.Pass(24 * time.Hour)
		if view, _ := w.giveUp(ada, store.SlotDaily, Setup{}); view.Edition != game.Newest {
			t.Errorf("the next day is in edition %d", view.Edition)
		}
	})
}

func TestADailyCountsOnlyWhileItsDungeonIsASecret(t *testing.T) {
	inWorld(t, func(w *world) {
		day, stranger := store.DayOf(time.Now()), w.guest().AccountID()
		tries := []*Run{hubtest.Must(w.member("Ada").Begin(store.SlotDaily, Setup{})), hubtest.Must(w.member("Bo").Begin(store.SlotDaily, Setup{}))}
		for i, wait := range []time.Duration{24*time.Hour + daily.Grace - time.Second, time.Second} {
			hubtest.Pass(wait)
			secret, shown := daily.MayKnow(w.Store, stranger, day) != nil, tries[i].State().Ranked
			w.Check(tries[i].Apply(game.Abandon()))
			if ending := tries[i].State().Ending; secret != (i == 0) || shown != secret || ending.Ranked != secret || (ending.Best.Rank > 0) != secret {
				t.Errorf("try %d: secret %v, shown as ranked %v, recorded as ranked %v", i, secret, shown, ending.Ranked)
			}
		}
	})
}

func TestASetAsideDailyIsShownOnceItsDayHasClosed(t *testing.T) {
	inWorld(t, func(w *world) {
		ada := w.member("Ada")
		info := store.RunInfo{Account: ada.AccountID(), Slot: store.SlotDaily, Day: store.DayOf(time.Now())}
		hubtest.Must(w.Store.StartRun(info, store.Progress{}, []byte("{ash")))
		if err := hubtest.ErrorOf(ada.Resume(store.SlotDaily)); !errors.Is(err, errUnreadableSave) || w.MaySee(info.Account, info) == nil {
			t.Fatalf("resuming gave %v, or the day is shown while repair could bring the try back", err)
		}
		hubtest.Pass(24*time.Hour + daily.Grace)
		w.Check(w.MaySee(info.Account, info))
	})
}
