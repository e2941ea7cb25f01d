package community

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/screentest"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

func death(score int) store.Outcome {
	return store.Outcome{Score: score, Depth: 3, Turns: 900, Cause: "ghoul"}
}

func TestABoardPagesAndFindsYourRank(t *testing.T) {
	w := newWorld(t)
	for i := range 40 {
		w.post(w.join(fmt.Sprint("hero", i+2)), "", death(2000-i))
	}
	ada := w.join("Ada")
	own := w.post(ada, "", death(10))

	Boards(ada.Env, "")
	ada.Sees("hero2 ", "2,000", "a ghoul", "1-12 of 41", "You are number 41")
	ada.Press("pgdown", "pgdown")
	ada.Sees("12-23 of 41", "hero24")
	ada.Press("y")
	ada.Sees("♦ 41  Ada")
	ada.opens("enter", "replay "+own.ID.String())

	w.post(ada, "", death(5000))
	ada.Sees("You are number 1,")
	ada.Press("y", "p")
	ada.Sees("5,000, rank 1")
}

func TestEveryBoardSaysHowToGetOnIt(t *testing.T) {
	ada := newWorld(t).join("Ada")
	Boards(ada.Env, "RUNS")
	for _, tab := range boardTabs {
		if tab.name != "bots" { // the house bots stand there from the start
			ada.Sees(ada.T(tab.advice()))
		}
		ada.Press("right")
	}
	Boards(ada.Env, "richest")
	ada.Sees(`There is no board called "richest"`)
}

func TestADamagedRunKeepsItsScoreAndIsGivenNoFate(t *testing.T) {
	b := &boards{env: newWorld(t).join("Ada").Env}
	cells := b.runCells(store.Entry{Damaged: true, Run: store.Run{Outcome: store.Outcome{Score: 1200, Turns: 900}}})
	if got, want := fmt.Sprintf("%q", cells[:6]), `["1,200" "" "" "900" "record damaged" ""]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheArenaMarksProvisionalRatings(t *testing.T) {
	w := newWorld(t)
	ada, bob, cyd := w.join("Ada"), w.join("Bob"), w.join("Cyd")
	for range 8 {
		w.duel(ada, bob)
	}
	w.duel(cyd, bob)
	Boards(cyd.Env, "arena")
	cyd.Sees("1628 ", "1516?")
	cyd.opens("c", "challenge Ada")
}

func TestAProfile(t *testing.T) {
	w := newWorld(t)
	ada, bob := w.join("Ada"), w.join("Bob")
	first := w.post(ada, "", death(1))
	for i := range 80 {
		w.post(ada, "", death(100+i))
	}
	w.duel(ada, bob)
	w.duel(ada, bob)
	latest := w.duel(bob, ada)
	_, err := w.Store.AwardFeats(ada.id, "avenger")
	screentest.Check(t, err)

	Profile(bob.Env, "ada")
	bob.Sees("179, rank 1", "81, 0 won", "you 1 won, 2 lost", "last 3 rated matches", "1516 ┤")
	bob.Press("right", "end", "end", "end")
	bob.opens("enter", "replay "+first.ID.String())
	bob.Press("right")
	bob.Sees("lost 1-2", "-16")
	bob.opens("enter", "replay "+latest.ID.String())
	bob.Press("right")
	bob.Sees("☼ Avenger", "· Halfway Down")
	bob.opens("c", "challenge Ada")

	Profile(bob.Env, "Nobody")
	bob.Sees(`no profile for "Nobody"`)
}

func TestAForfeitIsNotShownAsAScore(t *testing.T) {
	w := newWorld(t)
	ada, bob := w.join("Ada"), w.join("Bob")
	_, err := w.Store.RecordMatch(store.Match{
		ID: w.Store.NextMatchID(), Reason: "resigned", Players: [2]store.MatchPlayer{{Account: ada.id, Wins: 1}, {Account: bob.id, Wins: 2}},
	}, nil, nil)
	screentest.Check(t, err)
	Matches(ada.Env)
	ada.Sees("m1", "won  forfeit", "Bob")
}

func TestAMorgueFileLeadsToItsSeedAndReplay(t *testing.T) {
	ada := newWorld(t).join("Ada")
	id := ada.giveUp(store.SlotPractice, 77).String()
	Morgue(ada.Env, id)
	ada.Sees("Ada the Wanderer, gave up on floor 1.", "Seed 77")
	ada.Press("end")
	ada.Sees("Timeline")
	ada.opens("s", "practice 77")
	ada.opens("r", "replay "+id)
}

func TestTodaysKillersAreHiddenUntilYouHavePlayed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t)
		ada, bob := w.join("Ada"), w.join("Bob")
		w.post(ada, today(), death(500))
		Boards(bob.Env, "daily")
		bob.Sees("Ada", "† an unseen foe")
		bob.DoesNotSee("ghoul")
		bob.Press("m")
		bob.Sees("finish your own try first")
		bob.giveUp(store.SlotDaily, 0)
		bob.Sees("a ghoul")
	})
}

func TestTheDailyPageTurnsAtMidnight(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t)
		ada, guest := w.join("Ada"), w.join("")
		Daily(guest.Env)
		guest.Sees("The daily needs an account.")

		Daily(ada.Env)
		ada.Sees("Today's dungeon is waiting.", "Nobody has finished yet.", "Saturday 1 January")
		ada.opens("enter", "daily")
		w.post(ada, today(), death(950))
		ada.Sees("You have had your try.", "rank 1, 950 points", "1 day")
		ada.Press("s")
		ada.Sees("Ashen Depths daily 2000-01-01", "[##x.....]", "ssh example.org")
		ada.Press("esc")

		time.Sleep(24 * time.Hour)
		ada.Sees("Today's dungeon is waiting.", "Sunday 2 January", "Sat  1 Jan")
		ada.Press("down", "enter")
		ada.Sees("The descent of Saturday 1 January", "♦ 1  Ada")
	})
}

func TestTheWatchlistKeepsItsPlaceAsPlayersComeAndGo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t)
		ada, bob, zoe := w.join("Ada"), w.join("Bob"), w.join("Zoe")
		fallen := w.post(bob, "", death(300))
		descend := func(v *visitor) {
			_, err := v.Session.Runs.Begin(store.SlotRanked, runs.Setup{})
			screentest.Check(t, err)
			time.Sleep(time.Second) // for the hub to publish its lobby
		}
		descend(zoe)
		Watchlist(ada.Env)
		ada.Sees("Zoe", "floor 1", "Ada (you)", "Bob, killed by a ghoul on floor 3")
		descend(bob)
		ada.Sees()
		ada.opens("enter", "watch Zoe")
		ada.Press("tab")
		ada.opens("enter", "replay "+fallen.ID.String())
	})
}

func TestRandomKeysAndSizesNeverBreakAScreen(t *testing.T) {
	w := newWorld(t)
	ada, bob := w.join("Ada"), w.join("Bob")
	id := ada.giveUp(store.SlotRanked, 0)
	w.duel(ada, bob)
	w.duel(bob, ada)
	names := []string{"up", "down", "left", "right", "tab", "enter", "esc", "home", "end", "pgdown", "space", "[", "]", "y", "m", "p", "s", "b", "c", "w"}
	random, steps := rand.New(rand.NewPCG(1, 1)), 150
	if testing.Short() {
		steps = 30
	}
	for _, v := range []*visitor{ada, w.join("")} {
		for _, open := range []func(*ui.Env){
			Daily, Watchlist,
			func(env *ui.Env) { Boards(env, "") },
			func(env *ui.Env) { Profile(env, "Ada") },
			func(env *ui.Env) { Morgue(env, id.String()) },
		} {
			for step := range steps {
				if v.Top() == nil {
					open(v.Env)
				}
				if step%20 == 0 {
					v.Width, v.Height = 40+random.IntN(100), 20+random.IntN(34)
					v.Top().Update(tea.WindowSizeMsg{Width: v.Width, Height: v.Height})
					v.Sees()
				}
				if v.Press(names[random.IntN(len(names))]); v.Top() != nil {
					v.Sees("esc back")
				}
			}
			v.Quit()
		}
	}
}

func TestABoardShowsBuildsAndCanBeNarrowed(t *testing.T) {
	w := newWorld(t)
	ada, bob := w.join("Ada"), w.join("Bob")
	var relics, names []string
	for _, relic := range game.Newest.Perks(game.SortRelic)[:6] {
		relics, names = append(relics, string(relic.Noun)), append(names, relic.Noun.Name().String())
	}
	route := []string{"floor.burning_library", "floor.night_bazaar", "floor.causeways"}
	w.finish(store.RunInfo{Account: ada.id, Slot: store.SlotRanked, Ranked: true, Kit: "wanderer", Edition: int(game.Newest), Heat: 10},
		store.Ending{Outcome: death(9000), Relics: relics, Route: route})
	w.finish(store.RunInfo{Account: bob.id, Slot: store.SlotRanked, Ranked: true, Kit: "lancer"}, store.Ending{Outcome: death(700)})

	Boards(bob.Env, "runs")
	bob.Sees("Wanderer · heat 10", game.Noun(route[2]).Name().String(), names[0], names[5], "ed.1", "e edition", "y your rank")
	bob.Press("down")
	bob.Sees("Lancer · edition 1")
	bob.Press("e")
	bob.Sees("edition 2", "9,000", "You are not on this board.")
	bob.Press("e")
	bob.Sees("You are number 1, with 700 points.")
	bob.Press("e")
	bob.Sees("You are number 2")

	Profile(bob.Env, "Ada")
	bob.Press("right")
	bob.Sees("heat 10", names[5])
}

func TestAMorguesSeedOpensInItsOwnEdition(t *testing.T) {
	ada := newWorld(t).join("Ada")
	setup := runs.Setup{Edition: game.FirstEdition, Kit: game.Kindler, Seed: 77}
	run, err := ada.Session.Runs.Begin(store.SlotPractice, setup)
	screentest.Check(t, err)
	screentest.Check(t, run.Apply(game.Abandon()))
	Morgue(ada.Env, run.State().ID.String())
	if ada.Press("s"); ada.practised != setup {
		t.Errorf("practice opened as %+v", ada.practised)
	}
}
