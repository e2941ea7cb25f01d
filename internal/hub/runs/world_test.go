package runs

import (
	"testing"
	"testing/synctest"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/store"
)

// world is the runs alone, on a fake clock.
type world struct {
	*hubtest.World
	*Service
}

// player is a connection and its runs.
type player struct {
	*presence.Conn
	*Session
}

func inWorld(t *testing.T, test func(w *world)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(openWorld(t, t.TempDir(), store.Options{})) })
}

func openWorld(t *testing.T, dir string, options store.Options) *world {
	base := hubtest.Open(t, dir, options, 0)
	sv := New(base.Store, base.Tasks, base.Roster)
	base.Roster.AddVenues(sv)
	base.AfterWait = sv.Close
	return &world{base, sv}
}

// restart stops in good order, and opens another world on the same data.
func (w *world) restart() *world {
	w.World.Close()
	return openWorld(w.T, w.Store.Dir(), store.Options{})
}

func (w *world) enter(c hubtest.Client) player {
	defer c.Appear()
	return player{c.Conn, w.Open(c.Conn, c)}
}

func (w *world) guest() player { return w.enter(w.Guest()) }

func (w *world) member(name string) player { return w.enter(w.Register(name)) }

// again opens another session of the same account.
func (w *world) again(c *presence.Conn) player { return w.enter(w.Reconnect(c)) }

func (w *world) wait(run *Run, turns int) {
	w.T.Helper()
	for range turns {
		w.Check(run.Apply(game.Wait()))
	}
}

// fill uses up the database with an account's ranked run.
func (w *world) fill(filler store.AccountID) {
	ballast := hubtest.Must(w.Store.StartRun(store.RunInfo{Account: filler, Slot: store.SlotRanked}, store.Progress{}, []byte("{}")))
	for w.Store.Checkpoint(store.Checkpoint{Claim: ballast.Claim, Replay: make([]byte, 3000)})[0] == nil {
		hubtest.Pass(0)
	}
}
