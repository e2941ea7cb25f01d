package records

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/replay"
	"github.com/ashen-depths/ashen-ssh/internal/hub/daily"
	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/store"
)

// dailyOnly stands in for the runs, with no race under way.
type dailyOnly struct{ *store.Store }

func (d dailyOnly) MaySee(viewer store.AccountID, info store.RunInfo) error {
	return daily.MayKnow(d, viewer, info.Day)
}

func (dailyOnly) IsRacedOn(uint64) bool { return false }

// world is the records alone, on a fake clock.
type world struct {
	*hubtest.World
	*Service
}

func inWorld(t *testing.T, test func(w *world)) {
	synctest.Test(t, func(t *testing.T) {
		base := hubtest.Open(t, t.TempDir(), store.Options{}, 0)
		sv := New(base.Store, base.Tasks, base.Roster, dailyOnly{base.Store})
		base.Roster.OnChange(sv.Refresh)
		test(&world{base, sv})
	})
}

func (w *world) finish(info store.RunInfo, ending store.Ending) store.Run {
	info.Edition = int(game.Newest)
	ending.Claim = hubtest.Must(w.Store.StartRun(info, store.Progress{}, nil)).Claim
	return hubtest.Must(w.Store.FinishRun(ending))
}

// readAll calls every method of a reader with the arguments of its types, and
// returns all that each gave as text. So a new method is tested without being listed.
func readAll(t *testing.T, reader *Reader, arguments ...any) map[string]string {
	byType := map[reflect.Type]reflect.Value{}
	for _, argument := range arguments {
		byType[reflect.TypeOf(argument)] = reflect.ValueOf(argument)
	}
	read := map[string]string{}
	for method, call := range reflect.ValueOf(reader).Methods() {
		var in []reflect.Value
		for wanted := range call.Type().Ins() {
			if !byType[wanted].IsValid() {
				t.Fatalf("%s needs a %v", method.Name, wanted)
			}
			in = append(in, byType[wanted])
		}
		results := call.Call(in)
		if results[0].Kind() == reflect.Func {
			for item := range results[0].Seq2() {
				results = append(results, item)
			}
			results = results[1:]
		}
		for _, result := range results {
			read[method.Name] += fmt.Sprintf("%s %s ", result.Interface(), hubtest.Must(json.Marshal(result.Interface())))
		}
	}
	return read
}

func TestNoReadSpoilsTheDaily(t *testing.T) {
	inWorld(t, func(w *world) {
		today := store.DayOf(time.Now())
		ada, trying := w.Register("Ada"), w.Register("Cy")
		info := store.RunInfo{Account: ada.AccountID(), Slot: store.SlotDaily, Edition: int(game.Newest), Day: today, Ranked: true}
		run := w.finish(info, store.Ending{
			Outcome: store.Outcome{Cause: "KILLER", CauseKey: "KILLER'S KEY"}, Relics: []string{"RELIC"}, Route: []string{"ROUTE"},
			Summary: []byte(`{"morgue": "MORGUE"}`), Replay: []byte("REPLAY"),
		})
		info.Account = trying.AccountID()
		hubtest.Must(w.Store.StartRun(info, store.Progress{}, nil))
		w.Refresh()

		secrets := []string{fmt.Sprint(daily.Seed(w.Store, today)), "KILLER", "KILLER'S KEY", "RELIC", "ROUTE", "MORGUE", "REPLAY"}
		expect := func(who string, viewer Viewer, allowed bool) {
			read := readAll(t, w.For(viewer), run.ID, run.Account, "Ada", today, store.DailyBoard(today), store.Page{}, store.MatchID(1), store.RoundID(1), 0)
			for _, secret := range secrets {
				var telling []string
				for method, text := range read {
					if strings.Contains(text, secret) {
						telling = append(telling, method)
					}
				}
				if (len(telling) > 0) != allowed {
					w.T.Errorf("%s is told %s by %v", who, secret, telling)
				}
			}
		}
		stranger := hubtest.Must(w.Roster.Connect(presence.Visitor{}, store.Account{}))
		expect("its player", ada, true)
		expect("a stranger", stranger, false)
		expect("someone who has not tried", w.Register("Bo"), false)
		expect("someone in mid-try", trying, false)
		hubtest.Pass(25*time.Hour + daily.Grace)
		expect("a stranger on the next day", stranger, true)
		expect("someone whose try outlasts its day", trying, false)
	})
}

func TestNoReadGivesAwayAnothersKeysOrPreferences(t *testing.T) {
	inWorld(t, func(w *world) {
		ada := w.Register("Ada")
		w.Prefer(ada.AccountID(), func(p *store.Preferences) { p.Blocked = []store.AccountID{987654} })
		for viewer, want := range map[Viewer]bool{ada: true, w.Register("Bo"): false} {
			read := readAll(w.T, w.For(viewer), store.RunID(1), ada.AccountID(), "Ada", store.Day(""), store.BoardRuns, store.Page{}, store.MatchID(1), store.RoundID(1), 0)
			all := fmt.Sprint(read)
			if strings.Contains(all, "987654") != want || strings.Contains(all, `"keys"`) != want {
				t.Errorf("account %d reads %s", viewer.AccountID(), all)
			}
		}
	})
}

func TestACauseFromTheFirstReleaseGetsItsKey(t *testing.T) {
	inWorld(t, func(w *world) {
		ada := w.Register("Ada")
		w.finish(store.RunInfo{Account: ada.AccountID(), Slot: store.SlotRanked}, store.Ending{Outcome: store.Outcome{Cause: "ghoul"}})
		if run := hubtest.Must(w.For(ada).RunsOf(ada.AccountID(), store.Page{}))[0]; run.CauseKey != "monster.ghoul" {
			t.Errorf("the key is %q", run.CauseKey)
		}
	})
}

func TestMidnightWakesTheLobbyToANewDungeon(t *testing.T) {
	inWorld(t, func(w *world) {
		ada := w.Register("Ada")
		ada.Appear()
		hubtest.Pass(time.Hour)
		yesterday := w.For(ada).Lobby().Today
		hubtest.Woken(ada)
		if hubtest.Pass(22 * time.Hour); hubtest.Woken(ada) {
			t.Error("an idle session was woken while nothing changed")
		}
		hubtest.Pass(time.Hour + time.Second)
		today := w.For(ada).Lobby().Today
		if !hubtest.Woken(ada) || today != yesterday.Add(1) || daily.Seed(w.Store, today) == daily.Seed(w.Store, yesterday) {
			t.Errorf("after midnight of %s the lobby says %s", yesterday, today)
		}
	})
}

func TestReplaysOpenInTurn(t *testing.T) {
	inWorld(t, func(w *world) {
		ada := w.Register("Ada")
		recording := new(replay.Recorder).Append(nil, game.New(game.Config{}).View())
		run := w.finish(store.RunInfo{Account: ada.AccountID(), Slot: store.SlotRanked}, store.Ending{Replay: recording})
		open := func() error {
			_, _, err := w.For(ada).OpenReplay(run.ID)
			return err
		}
		w.Check(errors.Join(open(), open()))
		w.replayTurn <- struct{}{}
		if err := open(); !errors.Is(err, errReplaysBusy) {
			t.Errorf("while another has the turn: %v", err)
		}
	})
}
