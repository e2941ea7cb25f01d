package community

import (
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/screentest"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// tour opens every page, full and empty, in a language and a size, and calls look at each.
func tour(t *testing.T, lang *i18n.Language, width, height int, look func(v *visitor, name string)) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t)
		ada, bob, cyd, guest := w.join("Ada"), w.join("Bartholomew_Long"), w.join("Cyd"), w.join("")
		visit := func(v *visitor, name string, open func(*ui.Env), keys ...string) {
			v.Lang = lang
			open(v.Env)
			v.Resize(width, height)
			look(v, name)
			for i, key := range keys {
				v.Press(key)
				look(v, fmt.Sprint(name, " ", i+1))
			}
			v.Quit()
		}
		allBoards, everyTab := func(env *ui.Env) { Boards(env, "") }, slices.Repeat([]string{"right"}, len(boardTabs)-1)
		profileOf := func(name string) func(*ui.Env) { return func(env *ui.Env) { Profile(env, name) } }
		visit(ada, "empty boards", allBoards, everyTab...)
		visit(ada, "empty profile", profileOf("Ada"), "right", "right")
		visit(ada, "empty daily", Daily)
		visit(ada, "empty watch", Watchlist)
		visit(guest, "guest daily", Daily)

		w.post(ada, today(), death(950))
		time.Sleep(24 * time.Hour)
		w.post(ada, today(), death(1200))
		w.post(bob, today(), death(12345))
		w.post(ada, "", store.Outcome{Score: 9000, Depth: game.MaxDepth, Turns: 4321, Won: true})
		w.post(bob, "", store.Outcome{Score: 40, Depth: 1, Turns: 50, Cause: "hunger"})
		for _, winner := range []*visitor{ada, ada, bob, ada} {
			w.duel(winner, map[*visitor]*visitor{ada: bob, bob: ada}[winner])
		}
		run := ada.giveUp(store.SlotPractice, 77)
		_, err := cyd.Session.Runs.Begin(store.SlotDaily, runs.Setup{})
		screentest.Check(t, err)
		time.Sleep(time.Second) // for the hub to publish its lobby
		visit(ada, "boards", allBoards, everyTab...)
		visit(guest, "guest boards", allBoards, "right", "right")
		visit(bob, "profile", profileOf("Ada"), "end", "right", "right", "right")
		visit(bob, "bot", profileOf("warden"))
		visit(ada, "daily", Daily, "s")
		visit(cyd, "daily under way", Daily)
		visit(ada, "watch", Watchlist, "tab")
		visit(ada, "morgue", func(env *ui.Env) { Morgue(env, run.String()) }, "pgdown", "end")
	})
}

func TestEveryWordComesFromTheCatalogue(t *testing.T) {
	tour(t, i18n.Pseudo(), 120, 36, func(v *visitor, _ string) {
		v.SeesTranslated("UTC", "Ada", "Bartholomew_Long", "Cyd", "guest", "rat moth hare ghoul spider wraith knight warden", "ssh example.org")
	})
}

func TestASmallWindowKeepsWhatMatters(t *testing.T) {
	wanted := map[string][]string{
		"empty boards": {"No name is on this board.", "goes here."},
		"empty daily":  {"Press Enter to", "descend.", "Today"},
		"boards":       {"9,000", "You are number 1"},
		"boards 2":     {"[] date"},
		"boards 3":     {"Wins in the fewest turns", "4,321"},
		"boards 4":     {"Bartholomew_Long", "1532?"},
		"profile":      {"9,000, rank 1", "you 1 won, 3 lost"},
		"profile 1":    {"1516 ┤"},
		"profile 3":    {"won  2-1", "Bartholomew_Long"},
		"profile 4":    {"Halfway Down", "Reach the fifth floor."},
		"daily":        {"rank 2, 1,200 points", "2 days"},
		"daily 1":      {"\nAshen Depths daily 2000-01-02"},
		"watch":        {"Cyd · in the daily, on floor 1"},
		"morgue":       {"Seed", "77"},
		"morgue 1":     {"..@.."},
	}
	tour(t, i18n.English, 40, 20, func(v *visitor, name string) {
		v.Fits()
		v.Sees(append(wanted[name], "esc back")...)
	})
}
