package matches

import (
	"errors"
	"testing"
	"testing/synctest"

	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/store"
)

// world is paper band alone, on a fake clock.
type world struct {
	*hubtest.World
	*Service
}

// player is a connection and its paper band.
type player struct {
	*presence.Conn
	*Session
}

// noRaces stands in for the runs.
type noRaces struct{}

func (noRaces) StartRace([2]*presence.Conn, int) error { return errors.New("the dungeon is shut") }

func (noRaces) IsRacing(store.AccountID) bool { return false }

func inWorld(t *testing.T, config Config, test func(w *world)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(openWorld(t, t.TempDir(), config)) })
}

func openWorld(t *testing.T, dir string, config Config) *world {
	base := hubtest.Open(t, dir, store.Options{}, 0)
	config.Store, config.Tasks, config.Roster, config.Races = base.Store, base.Tasks, base.Roster, noRaces{}
	sv := hubtest.Must(New(config))
	base.Roster.AddVenues(sv)
	base.BeforeWait = sv.Close
	return &world{base, sv}
}

// restart stops in good order, and opens another world on the same data.
func (w *world) restart() *world {
	w.World.Close()
	return openWorld(w.T, w.Store.Dir(), Config{})
}

// command opens a session that does not appear.
func (w *world) command(c hubtest.Client) *player { return &player{c.Conn, w.Open(c.Conn, c)} }

func (w *world) enter(c hubtest.Client) *player {
	defer c.Appear()
	return w.command(c)
}

func (w *world) guest() *player { return w.enter(w.Guest()) }

func (w *world) member(name string) *player { return w.enter(w.Register(name)) }

// again opens another session of the same account.
func (w *world) again(p *player) *player { return w.enter(w.Reconnect(p.Conn)) }

// block has p block these players, and no others.
func (w *world) block(p *player, names ...string) {
	var blocked []store.AccountID
	for _, name := range names {
		blocked = append(blocked, hubtest.Must(w.Store.AccountByName(name)).ID)
	}
	w.Prefer(p.AccountID(), func(stored *store.Preferences) { stored.Blocked = blocked })
	w.RefuseBlocked(p.AccountID())
}
