package accounts

import (
	"net/netip"
	"testing"
	"testing/synctest"

	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
)

// world is the accounts alone, on a fake clock.
type world struct {
	*hubtest.World
	*Service
}

// visitor is a connection and its account.
type visitor struct {
	*presence.Conn
	*Session
}

// noGames stands in for the runs and the matches.
type noGames struct{}

func (noGames) DismissWatchers(store.AccountID) {}

func (noGames) RefuseBlocked(store.AccountID) {}

func inWorld(t *testing.T, config Config, test func(w *world)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(openWorld(t, store.Options{}, 0, config)) })
}

func openWorld(t *testing.T, options store.Options, connsPerAccount int, config Config) *world {
	base := hubtest.Open(t, t.TempDir(), options, connsPerAccount)
	config.Store, config.Tasks, config.Roster, config.Runs, config.Matches = base.Store, base.Tasks, base.Roster, noGames{}, noGames{}
	return &world{base, New(config)}
}

func (w *world) admit(v presence.Visitor) (visitor, error) {
	conn, session, err := w.Connect(v)
	return visitor{conn, session}, err
}

func (w *world) connect(key keys.Key) visitor {
	v := hubtest.Must(w.admit(presence.Visitor{Key: key, Addr: netip.MustParseAddr("192.0.2.1")}))
	v.Appear()
	return v
}

func (w *world) guest() visitor { return w.connect(keys.Key{}) }

func (w *world) member(name string) visitor {
	w.T.Helper()
	v := w.connect(hubtest.NewKey())
	w.Check(v.Register(name))
	return v
}

// again opens another session with the same key.
func (w *world) again(v visitor) visitor { return w.connect(v.visitor.Key) }
