package hub

import (
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
)

// world is a whole hub over a real store, on a fake clock.
type world struct {
	*Hub
	t      *testing.T
	store  *store.Store
	config Config
}

func inWorld(t *testing.T, config Config, test func(w *world)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(openWorld(t, t.TempDir(), config)) })
}

func openWorld(t *testing.T, dir string, config Config) *world {
	st := hubtest.Must(store.Open(dir, store.Options{NoSync: true}))
	w := &world{hubtest.Must(New(st, config)), t, st, config}
	t.Cleanup(w.stop)
	return w
}

func (w *world) stop() {
	_ = w.Shutdown()
	_ = w.store.Close()
}

// restart stops the hub in good order, and opens another on its data.
func (w *world) restart() *world {
	w.stop()
	return openWorld(w.t, w.store.Dir(), w.config)
}

func (w *world) connect(key keys.Key) *Session {
	s := hubtest.Must(w.Connect(Visitor{Key: key, Addr: netip.MustParseAddr("192.0.2.1")}))
	s.Appear()
	return s
}

func (w *world) guest() *Session { return w.connect(keys.Key{}) }

func (w *world) member(name string) *Session {
	w.t.Helper()
	s := w.connect(hubtest.NewKey())
	w.Check(s.Account.Register(name))
	return s
}

// again opens another session with the same key.
func (w *world) again(s *Session) *Session { return w.connect(s.Visitor().Key) }

func (w *world) Check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *world) wait(run *runs.Run, turns int) {
	w.t.Helper()
	for range turns {
		w.Check(run.Apply(game.Wait()))
	}
}

func (w *world) offer(from, to *Session, terms matches.Terms) matches.ChallengeID {
	w.t.Helper()
	w.Check(from.Matches.Challenge(to.Name(), terms))
	return from.Matches.Duels().Outgoing.ID
}

// race returns the runs of a race that has started.
func (w *world) race(a, b *Session) (*runs.Run, *runs.Run) {
	w.t.Helper()
	w.Check(b.Matches.Accept(w.offer(a, b, matches.Terms{RaceFloors: matches.ShortRace})))
	hubtest.Pass(0)
	first, second := hubtest.Must(a.Runs.Resume(store.SlotRace)), hubtest.Must(b.Runs.Resume(store.SlotRace))
	hubtest.Pass(time.Until(first.State().Race.Start))
	return first, second
}
