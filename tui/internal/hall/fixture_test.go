package hall

import (
	"crypto/ed25519"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// world is a hub and its store, with no server in front.
type world struct {
	t     *testing.T
	store *store.Store
	hub   *hub.Hub
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newWorld(t *testing.T) *world {
	st, err := store.Open(t.TempDir(), store.Options{NoSync: true})
	check(t, err)
	h, err := hub.New(st, hub.Config{})
	check(t, err)
	t.Cleanup(func() {
		check(t, h.Shutdown())
		check(t, st.Close())
	})
	return &world{t, st, h}
}

// visitor is someone at a terminal. Routes to other packages are only noted.
type visitor struct {
	*ui.Env
	t      *testing.T
	id     store.AccountID
	opened string // the latest route taken
}

// join registers a player, or admits a guest if name is empty.
func (w *world) join(name string) *visitor {
	var key keys.Key
	if name != "" {
		public, _, err := ed25519.GenerateKey(nil)
		check(w.t, err)
		sshKey, err := ssh.NewPublicKey(public)
		check(w.t, err)
		key = keys.From(sshKey)
	}
	session, err := w.hub.Connect(hub.Visitor{Key: key})
	check(w.t, err)
	w.t.Cleanup(session.Close)
	if name != "" {
		check(w.t, session.Register(name))
	}
	session.Appear()
	v := &visitor{Env: ui.NewEnv(session, term.Profile{Depth: term.Colors256}, "example.org"), t: w.t, id: session.Identity().ID}
	v.Open = ui.Routes{
		Daily:     func() { v.opened = "daily" },
		Practice:  func(seed uint64) { v.opened = fmt.Sprint("practice ", seed) },
		Watch:     func(name string) { v.opened = "watch " + name },
		Replay:    func(id string) { v.opened = "replay " + id },
		Challenge: func(name string) { v.opened = "challenge " + name },
	}
	return v
}

// post stores a finished run without playing it: a daily descent if day is given.
func (w *world) post(player *visitor, day store.Day, outcome store.Outcome) store.Run {
	info := store.RunInfo{Account: player.id, Slot: store.SlotRanked, Kit: "lancer", Ranked: true, Day: day}
	if day != "" {
		info.Slot = store.SlotDaily
	}
	save, err := w.store.StartRun(info, store.Progress{}, []byte("{}"))
	check(w.t, err)
	run, err := w.store.FinishRun(store.Ending{Claim: save.Claim, Outcome: outcome, Summary: []byte("{}")})
	check(w.t, err)
	return run
}

// duel stores a rated match that moves each player's rating by 16.
func (w *world) duel(winner, loser *visitor) store.Match {
	match, err := w.store.RecordMatch(
		store.Match{ID: w.store.NextMatchID(), Rated: true, Players: [2]store.MatchPlayer{{Account: winner.id, Wins: 2}, {Account: loser.id, Wins: 1}}},
		nil,
		func(ratings [2]store.Rating) [2]store.Rating {
			for side, gain := range []float64{16, -16} {
				if ratings[side].IsZero() {
					ratings[side] = store.Rating{Value: 1500, Deviation: 350, Volatility: 0.06}
				}
				ratings[side].Value += gain
				ratings[side].Deviation *= 0.8
			}
			return ratings
		})
	check(w.t, err)
	return match
}

// giveUp plays a run through the hub that ends at once.
func (v *visitor) giveUp(slot store.Slot, seed uint64) store.RunID {
	run, err := v.Session.Begin(slot, game.Wanderer, seed)
	check(v.t, err)
	defer run.Leave()
	check(v.t, run.Apply(game.Abandon()))
	return run.State().ID
}

func (v *visitor) canvas() term.Canvas {
	c := term.NewCanvas(v.Width, v.Height)
	c.Fill(v.Theme.Blank())
	v.DrawScreens(c)
	v.DrawNotice(c)
	return c
}

// press sends keys by name, drawing after each as the program does.
func (v *visitor) press(names ...string) {
	for _, name := range names {
		v.Top().Update(ui.Key{Name: name})
		v.canvas()
	}
}

// sees checks the screen, once it has been told of any changes.
func (v *visitor) sees(texts ...string) string {
	v.t.Helper()
	if v.Top() != nil {
		v.Top().Update(ui.Changed{})
	}
	screen := v.canvas().String()
	for _, text := range texts {
		if !strings.Contains(screen, text) {
			v.t.Fatalf("no %q on the screen:\n%s", text, screen)
		}
	}
	return screen
}

func (v *visitor) doesNotSee(text string) {
	v.t.Helper()
	if screen := v.sees(); strings.Contains(screen, text) {
		v.t.Fatalf("%q is on the screen:\n%s", text, screen)
	}
}

func (v *visitor) opens(key, route string) {
	v.t.Helper()
	if v.press(key); v.opened != route {
		v.t.Fatalf("%s opened %q, want %q", key, v.opened, route)
	}
}
