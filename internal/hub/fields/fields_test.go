package fields

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/arena/field"
	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/store"
)

// world is the fields alone, on a fake clock.
type world struct {
	*hubtest.World
	*Service
}

func inWorld(t *testing.T, test func(w *world)) {
	synctest.Test(t, func(t *testing.T) {
		base := hubtest.Open(t, t.TempDir(), store.Options{}, 0)
		w := &world{base, New(base.Store, base.Tasks, base.Roster)}
		base.Roster.AddVenues(w.Service)
		test(w)
	})
}

func (w *world) join(c hubtest.Client) *Handle {
	defer synctest.Wait()
	c.Appear()
	return hubtest.Must(w.Service.Open(c.Conn, c).Join())
}

func (w *world) open() int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return len(w.fields)
}

// circle has players drive small squares for so many ticks.
func circle(ticks int, players ...*Handle) {
	for range ticks {
		for _, h := range players {
			h.Steer(arena.Direction(h.State().Tick / 4 % 4))
		}
		hubtest.Pass(Tick)
	}
}

func census(h *Handle) (people, bots int) {
	state := h.State()
	for _, seat := range state.Standings() {
		if state.Seats[seat].House {
			bots++
		} else {
			people++
		}
	}
	return people, bots
}

func TestBotsGiveWayAFullFieldOpensAnotherAndAnEmptyOneCloses(t *testing.T) {
	inWorld(t, func(w *world) {
		var players []*Handle
		for n := 1; n <= field.Seats+1; n++ {
			players = append(players, w.join(w.Guest()))
			hubtest.Pass(Tick)
			if people, bots := census(players[0]); people != min(n, field.Seats) || bots != max(leastPlayers-n, 0) {
				t.Fatalf("with %d online the first field has %d people and %d bots", n, people, bots)
			}
		}
		if people, bots := census(players[field.Seats]); people != 1 || bots != 4 || w.open() != 2 {
			t.Errorf("the last has %d people and %d bots, in %d fields", people, bots, w.open())
		}
		for _, h := range players[1:] {
			h.session.conn.Close()
		}
		hubtest.Pass(Tick)
		if people, bots := census(players[0]); people != 1 || bots != 4 || w.open() != 1 {
			t.Errorf("after the rest dropped there are %d people and %d bots, in %d fields", people, bots, w.open())
		}
		players[0].Leave()
		if hubtest.Pass(Tick); w.open() != 0 || len(w.handles) != 0 {
			t.Error("an empty field stays open")
		}
	})
}

func TestAFallenPlayerReturnsAndAnIdleOneIsBenched(t *testing.T) {
	inWorld(t, func(w *world) {
		client := w.Register("Ada")
		ada, bo := w.join(client), w.join(w.Guest())
		me := func() field.Player { return ada.State().Board.Player(ada.State().You) }
		for me().Playing {
			circle(1, bo)
		}
		fell := time.Now()
		for !me().Playing || me().Rest > 0 {
			circle(1, bo)
		}
		if wait := time.Since(fell) + Tick; wait > 3*time.Second || w.Roster.PresenceOf(client.Player()).Activity != presence.InField {
			t.Errorf("the first step came after %v, or the lobby does not know of the field", wait)
		}
		circle(benchTicks, bo)
		if people, _ := census(bo); !ada.State().Benched || bo.State().Benched || people != 1 {
			t.Fatalf("%d people are playing, and Ada has %+v", people, ada.State())
		}
		back := hubtest.Must(ada.session.Join())
		if circle(1, bo); back.State().You == field.Nobody || back.field != bo.field || !ada.State().Gone {
			t.Error("she did not come back to the same field")
		}
		seat := back.State().You
		if again := w.join(w.Reconnect(client.Conn)); again.State().You != seat || !back.State().Gone {
			t.Error("her second terminal did not take over her seat")
		}
	})
}

func TestARoundIsRecordedAndReplaysAsItWasPlayed(t *testing.T) {
	inWorld(t, func(w *world) {
		ada, guest := w.join(w.Register("Ada")), w.join(w.Guest())
		circle(300, ada, guest)
		bo := w.join(w.Register("Bo"))
		circle(300, ada, guest, bo)
		middle := ada.State().Scene
		guest.Leave()
		circle(roundTicks-middle.Tick, ada, bo)
		end := ada.State()
		if end.Podium != 8*time.Second || end.Recorded == nil || !end.Recorded.Ranked {
			t.Fatalf("at the bell: %+v", end)
		}
		replay := hubtest.Must(ReadReplay(w.Store, end.Recorded.ID))
		for _, want := range []*Scene{end.Scene, middle} {
			if got := replay.At(want.Tick); !reflect.DeepEqual(got, want) {
				t.Errorf("tick %d is replayed differently", want.Tick)
			}
		}
		for _, h := range []*Handle{ada, bo} {
			own := hubtest.Must(w.Store.Standings(store.FieldBoard(time.Now()), h.person.ID(), store.Page{})).Own
			if want := end.Share(h.State().You); own.Round.Share != want {
				t.Errorf("the board has %+v for a share of %d", own.Round, want)
			}
		}
		t.Logf("the replay takes %d bytes", hubtest.Must(w.Store.Check()).ReplayBytes)

		late := w.join(w.Guest())
		hubtest.Pass(3 * time.Second)
		if state := late.State(); state.Podium != 0 || state.Tick <= restTicks || state.You == field.Nobody {
			t.Errorf("three seconds after coming to the podium: %+v", state)
		}
	})
}

func TestPeopleWhoTakeTurnsAreNoCompany(t *testing.T) {
	inWorld(t, func(w *world) {
		guest := w.join(w.Guest())
		circle(2*companyTicks, guest)
		ada := w.join(w.Register("Ada"))
		circle(companyTicks-1, ada, guest)
		guest.Leave()
		circle(roundTicks-ada.State().Tick, ada)
		if round := ada.State().Recorded; round == nil || round.Ranked {
			t.Errorf("the record is %+v", round)
		}
	})
}

type overLimit struct{ hubtest.Client }

func (overLimit) SpendRecord() error { return errors.New("too many records") }

func TestALoneRoundIsUnrankedAndOnePastTheLimitIsNotKept(t *testing.T) {
	inWorld(t, func(w *world) {
		ada := w.join(w.Register("Ada"))
		circle(roundTicks-1, ada)
		if round := ada.State().Recorded; round == nil || round.Ranked {
			t.Errorf("alone, the record is %+v", round)
		}
		ada.Leave()
		hubtest.Pass(Tick)
		client := w.Register("Bo")
		bo := hubtest.Must(w.Service.Open(client.Conn, overLimit{client}).Join())
		circle(roundTicks, bo)
		if told := fmt.Sprint(client.TakeNotices()); hubtest.Must(w.Store.Check()).Rounds != 1 || !strings.Contains(told, "too many records") {
			t.Errorf("past the limit the round was kept, or Bo was told only %s", told)
		}
	})
}

func TestAPhraseReachesAllButThoseWhoBlockedTheSpeaker(t *testing.T) {
	inWorld(t, func(w *world) {
		ada, bo, client := w.join(w.Register("Ada")), w.join(w.Register("Bo")), w.Guest()
		watcher := w.Service.Open(client.Conn, client).Watch(" ada ")
		w.Prefer(bo.person.ID(), func(p *store.Preferences) { p.Blocked = []store.AccountID{ada.person.ID()} })
		w.Check(ada.Say(0))
		if watcher.State().Phrase.From != "Ada" || bo.State().Phrase.From != "" {
			t.Errorf("the watcher heard %+v, and Bo %+v", watcher.State().Phrase, bo.State().Phrase)
		}
	})
}

func TestADamagedOrNewerReplayIsRefused(t *testing.T) {
	inWorld(t, func(w *world) {
		for data, want := range map[string]string{
			`{`: "damaged", `{"version":2}`: "newer", `{"version":1,"width":9,"height":9,"ways":["E"]}`: "damaged",
			`{"version":1,"width":9,"height":9,"events":[{"seat":13}]}`: "damaged",
		} {
			round := hubtest.Must(w.Store.RecordRound(store.Round{Players: []store.RoundPlayer{{Name: "rat"}}}, []byte(data)))
			if _, err := ReadReplay(w.Store, round.ID); !strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("%s gave %v", data, err)
			}
		}
	})
}

func TestTheLeadFollowsTheCourseAndStopsShortOfTheWall(t *testing.T) {
	now, board := time.Now(), field.NewBoard(9, 9)
	board.Enter(1, arena.Head{X: 6, Y: 4}, 0)
	state := State{Scene: &Scene{Board: board, Ticks: roundTicks}, You: 1, RoundTrip: 3*Tick + Tick/2, nextTick: now.Add(Tick)}
	if steps := state.Forecast(now).Steps; len(steps) != 2 || steps[1].X != 8 {
		t.Errorf("towards the wall the lead is %v", steps)
	}
	state.course = []arena.Direction{arena.South, arena.West}
	forecast := state.Forecast(now)
	want := []arena.Head{{X: 6, Y: 5, Direction: arena.South}, {X: 5, Y: 5, Direction: arena.West}, {X: 4, Y: 5, Direction: arena.West}}
	if !slices.Equal(forecast.Steps, want) || forecast.Until.Sub(now) != Tick/2 {
		t.Errorf("round a corner the lead is %+v", forecast)
	}
}
