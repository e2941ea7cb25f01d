package matches

import (
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/store"
)

func TestPlayersKeepNamesThatHouseBotsWant(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		before := hubtest.Open(t, t.TempDir(), store.Options{}, 0)
		holders := map[string]store.AccountID{}
		for _, name := range []string{"Moth", "kn1ght", "knight_bot"} {
			holders[name] = before.Register(name).AccountID()
		}
		holders["Moth/hare"] = hubtest.Must(before.Store.EnsureBot(holders["Moth"], "hare")).ID
		before.Close()

		w := openWorld(t, before.Store.Dir(), Config{})
		for name, id := range holders {
			if account := hubtest.Must(w.Store.AccountByName(name)); account.ID != id || account.Name != name {
				t.Errorf("%s leads to %+v", name, account)
			}
		}
		hubtest.Must(w.Store.Rename(holders["Moth"], "Ada"))
		w = w.restart()

		rusher := w.bot(w.member("Bob"), "rusher")
		var got []string
		for _, house := range rusher.HouseBots() {
			got = append(got, fmt.Sprint(house.Name, " ", house.Rating.Value))
		}
		want := []string{"rat 472", "moth-bot 607", "hare 949", "ghoul 1172", "spider 1441", "wraith 1737", "knight-bot2 1962", "warden 2218"}
		if !slices.Equal(got, want) {
			t.Errorf("the house bots are %q", got)
		}
		go drive(rusher, arena.Straight)
		w.Check(rusher.Challenge("moth-bot", Terms{}))
		hubtest.Pass(time.Minute)
		if wins := hubtest.Must(w.Store.AccountByName("moth-bot")).Totals.Matches.Wins; wins != 1 {
			t.Errorf("moth-bot has won %d matches", wins)
		}
	})
}
