package community

import (
	"fmt"
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/screentest"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// world adds ways to make history without playing it.
type world struct {
	*screentest.World
	t *testing.T
}

func newWorld(t *testing.T) *world { return &world{screentest.NewWorld(t), t} }

// visitor only notes the routes that it takes to other packages.
type visitor struct {
	*screentest.Visitor
	t         *testing.T
	id        store.AccountID
	practised runs.Setup
	opened    string // the latest route taken
}

// join registers a player, or admits a guest if name is empty.
func (w *world) join(name string) *visitor {
	v := &visitor{Visitor: w.Join(name), t: w.t}
	v.id = v.Session.Account.Identity().ID
	v.Open = ui.Routes{
		Daily:     func() { v.opened = "daily" },
		Practice:  func(like runs.Setup) { v.opened, v.practised = fmt.Sprint("practice ", like.Seed), like },
		Watch:     func(name string) { v.opened = "watch " + name },
		Replay:    func(id string) { v.opened = "replay " + id },
		Challenge: func(name string) { v.opened = "challenge " + name },
	}
	return v
}

// post stores a finished run without playing it: a daily descent if day is given.
func (w *world) post(player *visitor, day store.Day, outcome store.Outcome) store.Run {
	info := store.RunInfo{Account: player.id, Slot: store.SlotRanked, Edition: int(game.Newest), Kit: "lancer", Ranked: true, Day: day}
	if day != "" {
		info.Slot = store.SlotDaily
	}
	return w.finish(info, store.Ending{Outcome: outcome})
}

func (w *world) finish(info store.RunInfo, ending store.Ending) store.Run {
	save, err := w.Store.StartRun(info, store.Progress{}, []byte("{}"))
	screentest.Check(w.t, err)
	ending.Claim, ending.Summary = save.Claim, []byte("{}")
	run, err := w.Store.FinishRun(ending)
	screentest.Check(w.t, err)
	return run
}

// duel stores a rated match that moves each player's rating by 16.
func (w *world) duel(winner, loser *visitor) store.Match {
	match, err := w.Store.RecordMatch(
		store.Match{ID: w.Store.NextMatchID(), Rated: true, Reason: string(matches.PlayedOut), Players: [2]store.MatchPlayer{{Account: winner.id, Wins: 2}, {Account: loser.id, Wins: 1}}},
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
	screentest.Check(w.t, err)
	return match
}

// giveUp plays a run through the hub that ends at once.
func (v *visitor) giveUp(slot store.Slot, seed uint64) store.RunID {
	run, err := v.Session.Runs.Begin(slot, runs.Setup{Seed: seed})
	screentest.Check(v.t, err)
	defer run.Leave()
	screentest.Check(v.t, run.Apply(game.Abandon()))
	return run.State().ID
}

func (v *visitor) opens(key, route string) {
	v.t.Helper()
	if v.Press(key); v.opened != route {
		v.t.Fatalf("%s opened %q, want %q", key, v.opened, route)
	}
}
