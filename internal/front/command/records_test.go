package command

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/hub/daily"
	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/store"
)

func TestEmptyListsAreEmptyJSON(t *testing.T) {
	v := guest(t, newHub(t, hub.Config{}))
	for _, line := range []string{"top", "top month", "top daily", "top fastest", "top arena", "who", "runs", "matches"} {
		v.decodes(line+" --json", `[]`)
	}
	v.decodes("status --json", `{"active": false}`)
}

func TestLiveRunShowsButKeepsItsSeed(t *testing.T) {
	h := newHub(t, hub.Config{})
	ada := member(t, h, "Ada")
	session := ada.sit()
	must(session.Runs.Begin(store.SlotPractice, runs.Setup{Edition: game.FirstEdition, Kit: game.Lancer, Seed: 42})).Leave()
	if err := must(session.Runs.Begin(store.SlotRanked, runs.Setup{})).Apply(game.Wait()); err != nil {
		t.Fatal(err)
	}
	ada.decodes("status --json", `{"active": true, "ranked": true, "turn": 1, "depth": 1}`)
	ada.decodes("status practice --json", `{"active": true, "ranked": false, "kit": "lancer"}`)
	ada.decodes("who --json", `[{"name": "Ada", "activity": "dungeon", "slot": "ranked", "doing": "on floor 1", "depth": 1}]`)
	admin(t, h).decodes("admin who --json", `[{"activity": "dungeon", "doing": "on floor 1"}, {"activity": "command"}]`)
	must(game.Load([]byte(ada.prints("save"))))

	live := must(h.store.PeekRun(session.Account.Identity().ID, store.SlotRanked))
	for _, line := range []string{"status", "status --json", "export", "save", "who --json", "morgue " + live.ID.String()} {
		if got := ada.run(line); strings.Contains(got.stdout+got.stderr, fmt.Sprint(live.Seed)) {
			t.Errorf("%s gives the seed away", line)
		}
	}
}

func TestADamagedRunKeepsItsRowAndIsGivenNoFate(t *testing.T) {
	h := newHub(t, hub.Config{})
	member(t, h, "Ada").giveUp(store.SlotRanked)
	if err := errors.Join(h.Shutdown(), h.store.Close(), hubtest.Damage(h.store.Dir(), `"slot":"ranked"`)); err != nil {
		t.Fatal(err)
	}
	v := guest(t, openHub(t, h.store.Dir(), hub.Config{}))
	v.decodes("top --json", `[{"rank": 1, "name": "Ada", "id": "r1", "damaged": true}]`)
	v.prints("top", "Ada", "r1  record damaged\n")
}

func TestBoardPagesMarkYourOwnRank(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newHub(t, hub.Config{})
		var last visitor
		for _, name := range []string{"Ada", "Bob", "Cy"} {
			last = member(t, h, name)
			last.giveUp(store.SlotRanked)
		}
		last.decodes("top --limit 2 --page 2 --json", `[{"rank": 3, "name": "Cy", "you": true, "id": "r3", "depth": 1}]`)
		last.prints("top --limit 1", "Ada", "3*")
		last.prints("top --page 9", "ends at rank 3")
		last.prints("morgue", "Cy")
		last.prints("morgue r1", "Ada")
		last.prints("replay r1 --cast", "cast of r1")
		last.decodes("runs bob --json", `[{"id": "r2"}]`)

		time.Sleep(31 * 24 * time.Hour)
		last.decodes("top month --json", `[]`)
		last.decodes("top month --date 2000-01 --json", `[{}, {}, {}]`)
	})
}

func TestDailyStaysSecretUntilPlayedOrOver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newHub(t, hub.Config{})
		ada, bob, stranger := member(t, h, "Ada"), member(t, h, "Bob").withTerminal(), guest(t, h)
		id := ada.giveUp(store.SlotDaily)
		for _, line := range []string{"morgue " + id, "replay " + id, "replay --cast " + id} {
			bob.refused(line, "daily descent")
			stranger.refused(line, "daily descent")
		}
		if board := bob.prints("top daily --json", "Ada") + bob.prints("runs Ada --json"); strings.Contains(board, "seed") {
			t.Error(board)
		}
		bob.giveUp(store.SlotDaily)
		bob.prints("morgue "+id, "Ada")
		time.Sleep(24*time.Hour + daily.Grace)
		stranger.prints("morgue "+id, "Ada")
	})
}

func TestMatchesNameAForfeit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada := member(t, newHub(t, hub.Config{}), "Ada")
		session := ada.sit()
		if err := session.Matches.Challenge("rat", matches.Terms{}); err != nil {
			t.Fatal(err)
		}
		session.Matches.Duels().Match.Resign()
		synctest.Wait()
		ada.prints("matches", "rat, by forfeit (resigned)")
	})
}

func TestMatchesAndExportFollowARename(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newHub(t, hub.Config{})
		ada := member(t, h, "Ada")
		ada.decodes("export", `{"version": 1, "name": "Ada", "keys": [{}], "runs": [], "matches": []}`)
		ada.giveUp(store.SlotRanked)
		ada.giveUp(store.SlotPractice)
		if err := ada.sit().Matches.Challenge("warden", matches.Terms{Games: 1}); err != nil {
			t.Fatal(err)
		}
		time.Sleep(5 * time.Minute) // with nobody steering, Ada loses
		ada.prints("rename Countess")

		ada.decodes("matches --json", `[{"id": "m1", "players": ["Countess", "warden"], "result": [1, "played"], "wins": [0, 1]}]`)
		ada.prints("matches", "Countess v warden", "0-1")
		ada.prints("top bots", "warden")
		var games []json.RawMessage
		if err := json.Unmarshal([]byte(ada.prints("replay m1 --json", "Countess", "warden")), &games); err != nil {
			t.Fatal(err)
		}
		must(arena.ParseRecord(games[0]))
		ada.decodes("export", `{
			"runs": [{"slot": "practice", "summary": {"seed": "7"}}, {"slot": "ranked"}],
			"matches": [{"winner": "warden", "games": [{"rules": "classic"}]}],
			"rivals": [{"name": "warden", "losses": 1}]}`)
	})
}

func TestListsDoNotNameADailysKiller(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newHub(t, hub.Config{})
		ada, bob := member(t, h, "Ada"), member(t, h, "Bob")
		info := store.RunInfo{Account: ada.sit().Account.Identity().ID, Slot: store.SlotDaily, Day: store.DayOf(time.Now()), Ranked: true, Edition: 2}
		save := must(h.store.StartRun(info, store.Progress{}, nil))
		must(h.store.FinishRun(store.Ending{Claim: save.Claim, Outcome: store.Outcome{Cause: "ghoul"}}))
		for _, line := range []string{"top daily --json", "runs Ada --json"} {
			ada.decodes(line, `[{"cause": "ghoul", "cause_key": "monster.ghoul", "edition": 2}]`)
			bob.decodes(line, `[{"cause": "unseen foe", "cause_key": "monster.unseen_foe"}]`)
		}
	})
}

func TestABoardMarksOldRunsAndCanBeNarrowed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newHub(t, hub.Config{})
		ada := member(t, h, "Ada")
		info := store.RunInfo{Account: ada.sit().Account.Identity().ID, Slot: store.SlotRanked, Ranked: true}
		must(h.store.FinishRun(store.Ending{Claim: must(h.store.StartRun(info, store.Progress{}, nil)).Claim, Outcome: store.Outcome{Score: 900}}))
		info.Edition, info.Heat = 2, 3
		must(h.store.FinishRun(store.Ending{
			Claim: must(h.store.StartRun(info, store.Progress{}, nil)).Claim, Outcome: store.Outcome{Score: 500},
			Relics: []string{"relic.ember_heart"}, Route: []string{"floor.cistern"},
		}))
		ada.decodes("top --json", `[{"score": 900, "edition": 1, "heat": 0, "relics": []}]`)
		ada.decodes("top month --edition 2 --json", `[{"score": 500, "edition": 2, "heat": 3, "relics": ["relic.ember_heart"], "route": ["floor.cistern"]}]`)
		for line, want := range map[string]string{
			"top": "(edition 1)", "top --edition 0": "no edition 0", "top --edition 99": "no edition 99", "top arena --edition 1": "--edition goes with",
		} {
			if got := ada.run(line); !strings.Contains(got.stdout+got.stderr, want) {
				t.Errorf("%s gave %+v", line, got)
			}
		}
	})
}
