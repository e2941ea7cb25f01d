package matches

import (
	"bytes"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/store"
)

// crash opens another world on what the disk holds at this moment.
func (w *world) crash() *world {
	dir := w.T.TempDir()
	w.Check(os.CopyFS(dir, os.DirFS(w.Store.Dir())))
	w.World.Close()
	return openWorld(w.T, dir, Config{})
}

func (w *world) stored() (live, recorded int) {
	return len(hubtest.Must(w.Store.LiveMatches())), len(hubtest.Must(w.Store.RecentMatches(store.Page{})))
}

func TestAMatchGoesOnAfterARestartOrACrashAtAnyMoment(t *testing.T) {
	for name, stop := range map[string]func(*world) *world{"restart": (*world).restart, "crash": (*world).crash} {
		for after := 4 * time.Second; after < 20*time.Second; after += 1300 * time.Millisecond {
			inWorld(t, Config{}, func(w *world) {
				ada, bob := w.member("Ada"), w.member("Bob")
				m, _ := w.duel(ada, bob, Terms{Speed: Slow})
				hubtest.Pass(after - time.Second)
				least := m.State()
				hubtest.Pass(time.Second)
				if name == "restart" {
					least = m.State()
				}
				w = stop(w)
				if !strings.Contains(ada.Reason().String(), "Your match is saved") {
					t.Errorf("Ada was told %q", ada.Reason())
				}

				hubtest.Pass(restartGrace - time.Minute)
				m = w.again(ada).Duels().Match
				hubtest.Pass(time.Minute - time.Second)
				state := m.State()
				if state.ID != least.ID || !state.Restarted || state.Number < least.Number ||
					state.Number == least.Number && len(state.Game.Moves) < len(least.Game.Moves) {
					t.Fatalf("after a %s at %v, %+v\nhas become %+v", name, after, least, state)
				}
				w.again(bob)
				w.reach(m, Countdown)
				end := w.reach(m, Finished)
				hubtest.Pass(time.Second)
				if live, recorded := w.stored(); live != 0 || recorded != 1 || len(end.Played) != 3 || !end.Record.Rated || m.seat.grace != matchGrace {
					t.Errorf("after a %s at %v, %d live and %d recorded: %+v", name, after, live, recorded, end)
				}
			})
		}
	}
}

func TestARestartKeepsTheTermsTheMovesAndTheClocks(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		guest := w.guest()
		w.Check(guest.Challenge("rat", Terms{Speed: TurnByTurn, Board: TournamentBoard, HomeRule: true, Games: 5}))
		m := guest.Duels().Match
		w.reach(m, Playing)
		for range 3 {
			hubtest.Pass(time.Minute)
			m.Steer(m.State().Facing.Turned(arena.Left))
		}
		hubtest.Pass(time.Millisecond)
		before := m.State()
		w = w.restart()
		after := w.reach(w.again(guest).Duels().Match, Playing)
		if after.Terms != before.Terms || after.Sides != before.Sides || !reflect.DeepEqual(after.Game, before.Game) {
			t.Errorf("%+v\nhas become %+v", before, after)
		}
	})
}

func TestAMatchThatIsNotTakenUpIsVoid(t *testing.T) {
	for name, afterwards := range map[string]func(w *world, ada *player){
		"neither returns":       func(*world, *player) {},
		"one returns":           func(w *world, ada *player) { w.again(ada) },
		"one returns and drops": func(w *world, ada *player) { w.again(ada).Close() },
		"one calls it off":      func(w *world, ada *player) { w.again(ada).Duels().Match.Resign() },
	} {
		inWorld(t, Config{}, func(w *world) {
			ada, bob := w.member("Ada"), w.member("Bob")
			m, _ := w.duel(ada, bob, Terms{})
			w.reach(m, GameOver)
			w = w.crash()
			afterwards(w, ada)
			hubtest.Pass(restartGrace + time.Second)
			if live, recorded := w.stored(); live+recorded+w.Count() != 0 || !w.ratingOf("Ada").IsZero() || !w.ratingOf("Bob").IsZero() {
				t.Errorf("%s: %d live and %d recorded", name, live, recorded)
			}
			if notices := hubtest.Must(w.Store.TakeNotices(bob.AccountID())); len(notices) != 1 || notices[0].Name != "Ada" {
				t.Errorf("%s: Bob is left %+v", name, notices)
			}
			w = w.crash()
			if next, _ := w.duel(w.again(ada), w.again(bob), Terms{}); next.State().ID <= m.State().ID {
				t.Errorf("%s: %v follows %v", name, next.State().ID, m.State().ID)
			}
		})
	}
}

func TestConnectedBotsTakeUpTheirMatchAfterARestart(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		one, _ := w.bot(ada, "one"), w.bot(ada, "two")
		w.Check(one.Challenge("Ada/two", Terms{}))
		id := w.reach(one.Duels().Match, Playing).ID
		w = w.restart()
		go drive(w.bot(ada, "one"), arena.Left)
		go drive(w.bot(ada, "two"), arena.Straight)
		hubtest.Pass(time.Minute)
		if record := hubtest.Must(w.Store.Match(id)); record.Winner != 0 || record.Reason != string(PlayedOut) {
			t.Errorf("it ended %+v", record)
		}
	})
}

func TestAStoredMatchThatCannotBeReadCostsOnlyItself(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		w.duel(w.member("Ada"), w.member("Bob"), Terms{})
		w.Check(w.Stop())
		sound := hubtest.Must(w.Store.LiveMatches())[0].State
		for _, state := range [][]byte{
			nil, []byte("{}"), sound[:len(sound)/2], bytes.Replace(sound, []byte(`"first":`), []byte(`"first":7`), 1),
			bytes.Replace(sound, []byte(`{`), []byte(`{"verdict":"resigned","winner":7,`), 1),
			[]byte(`{"version": 2, "terms": "of another shape"}`),
		} {
			w.Check(w.Store.KeepMatches(store.LiveMatch{ID: w.Store.NextMatchID(), State: state}))
		}
		w = w.restart()
		if live, _ := w.stored(); live != 2 || w.Count() != 1 {
			t.Errorf("%d are stored and %d resumed, want the newer build's kept beside the sound one", live, w.Count())
		}
	})
}
