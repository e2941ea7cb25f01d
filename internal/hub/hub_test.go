package hub

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/accounts"
	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/store"
)

func TestAGuestComesBackByCodeAndKeepsAllWithAKey(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		first := w.guest()
		first.Account.ChangeSettings(func([]byte) []byte { return []byte("dark") })
		if first.Account.Identity().ID != 0 {
			t.Error("a guest who only looks was stored")
		}
		w.wait(hubtest.Must(first.Runs.Begin(store.SlotRanked, runs.Setup{})), 2)
		code := string(first.Account.Identity().GuestCode)
		w = w.restart()

		second := w.guest()
		hubtest.Must(second.Account.Redeem(" " + strings.ToLower(code) + "\r\n"))
		if state := hubtest.Must(second.Runs.Resume(store.SlotRanked)).State(); state.View.Turn != 2 || state.Ranked {
			t.Errorf("resumed at turn %d, ranked %v", state.View.Turn, state.Ranked)
		}

		keyed := w.connect(hubtest.NewKey())
		hubtest.Must(keyed.Account.Redeem(code))
		w.Check(keyed.Account.Register("Ada"))
		if turn := hubtest.Must(keyed.Runs.Glance(store.SlotRanked)).Turn; turn != 2 || string(keyed.Account.Settings()) != "dark" {
			t.Errorf("the account has turn %d and settings %q", turn, keyed.Account.Settings())
		}
		if !hubtest.HasEnded(second) || hubtest.ErrorOf(second.Account.NewLinkCode()) == nil || hubtest.ErrorOf(w.guest().Account.Redeem(code)) == nil {
			t.Error("the guest's code still opens the account")
		}
	})
}

func TestAnAddressHasADailyShareOfRecords(t *testing.T) {
	inWorld(t, Config{RecordsPerDay: 2}, func(w *world) {
		ada := w.member("Ada")
		hubtest.Must(ada.Runs.Begin(store.SlotRanked, runs.Setup{})).Leave()
		hubtest.Pass(time.Hour)
		for _, err := range []error{
			hubtest.ErrorOf(ada.Runs.Begin(store.SlotPractice, runs.Setup{Seed: 1})), ada.Matches.Challenge("rat", matches.DefaultTerms()), ada.Matches.Queue(),
			w.connect(hubtest.NewKey()).Account.Register("Bo"),
		} {
			if !errors.Is(err, accounts.ErrTooManyRecords) {
				t.Errorf("past the limit: %v", err)
			}
		}
		w.Check(hubtest.ErrorOf(ada.Runs.Resume(store.SlotRanked)))
		hubtest.Pass(12 * time.Hour)
		w.Check(ada.Matches.Queue())
	})
}

func TestEveryWayToAddARunSpendsTheAddressesShare(t *testing.T) {
	const share = 8
	giveUp := func(s *Session, slot store.Slot) error {
		if _, err := s.Runs.Begin(slot, runs.Setup{}); err != nil {
			return err
		}
		return s.Runs.Abandon(slot)
	}
	for name, add := range map[string]func(w *world, ada, bo *Session) error{
		"abandoning": func(_ *world, ada, _ *Session) error { return giveUp(ada, store.SlotRanked) },
		"practice":   func(w *world, ada, _ *Session) error { return giveUp(w.again(ada), store.SlotPractice) },
		"new guests": func(w *world, _, _ *Session) error { return giveUp(w.guest(), store.SlotRanked) },
		"races": func(_ *world, ada, bo *Session) error {
			if err := ada.Matches.Challenge(bo.Name(), matches.Terms{RaceFloors: matches.ShortRace}); err != nil {
				return err
			}
			defer hubtest.Pass(time.Hour) // neither turns up
			return bo.Matches.Accept(ada.Matches.Duels().Outgoing.ID)
		},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, Config{RecordsPerDay: share}, func(w *world) {
				ada, bo := w.member("Ada"), w.member("Bo")
				added, err := 0, error(nil)
				for ; err == nil && added <= 2*share; added++ {
					err = add(w, ada, bo)
				}
				if !errors.Is(err, accounts.ErrTooManyRecords) || added < 2 {
					w.t.Errorf("try %d gave %v", added, err)
				}
			})
		})
	}
}

func TestTheLobbyFollowsPlayersAndRenames(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, bo := w.member("Ada"), w.member("Bo")
		hubtest.Must(bo.Runs.Begin(store.SlotRanked, runs.Setup{}))
		w.Check(ada.Account.Rename("Ash"))
		hubtest.Pass(time.Second)
		var lines []string
		for _, p := range ada.Records.Lobby().Online {
			lines = append(lines, p.Name+" "+p.Doing().String())
		}
		if got, want := strings.Join(lines, "; "), "Bo on floor 1; Ash in the lobby"; got != want {
			t.Errorf("the lobby says %q, want %q", got, want)
		}
	})
}

func TestChallengesAndBotsFollowARename(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, bo := w.member("Ada"), w.member("Bo")
		hubtest.Must(w.again(ada).Matches.SeatBot("spark"))
		w.Check(bo.Matches.Challenge("Ada", matches.DefaultTerms()))
		w.Check(ada.Account.Rename("Eve"))
		if incoming := w.member("Ada").Matches.Duels().Incoming; len(incoming) > 0 {
			t.Errorf("the name's new holder was given %+v", incoming)
		}
		w.Check(hubtest.ErrorOf(bo.Matches.Opponent("Eve/spark")))
		w.Check(ada.Matches.Accept(bo.Matches.Duels().Outgoing.ID))
	})
}

func TestAChallengeCanBeARace(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, bob := w.member("Ada"), w.member("Bob")
		id := w.offer(ada, bob, matches.Terms{RaceFloors: matches.ShortRace})
		if err := bob.Matches.Challenge("Ada", matches.Terms{}); err == nil {
			t.Error("a challenge to paper band crossed one to a race")
		}
		w.Check(bob.Matches.Accept(id))
		for range 2 { // while it is being set up, and after
			if err := ada.Matches.Challenge("rat", matches.Terms{}); !strings.Contains(fmt.Sprint(err), "already in a match or a race") {
				t.Errorf("challenging from a race: %v", err)
			}
			hubtest.Pass(time.Second)
		}
		if ada.Runs.RaceAwaits() == 0 || bob.Runs.RaceAwaits() == 0 || w.Stats().Matches != 0 {
			t.Error("no race began")
		}
	})
}

func TestTheRunOfADeletedAccountIsDropped(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		run := hubtest.Must(ada.Runs.Begin(store.SlotRanked, runs.Setup{}))
		w.wait(run, 1)
		w.Check(w.again(ada).Account.DeleteAccount())
		if !hubtest.HasEnded(ada) {
			t.Error("the playing session was not ended")
		}
		ada.Close()
		hubtest.Pass(time.Second)
		if runs := w.Stats().Runs; runs != 0 {
			t.Errorf("%d runs are still in memory", runs)
		}
	})
}

func TestPreferencesReachTheRunsAndTheMatches(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, bo := w.member("Ada"), w.member("Bo")
		hubtest.Must(ada.Runs.Begin(store.SlotRanked, runs.Setup{}))
		watch := hubtest.Must(bo.Runs.Watch("Ada"))
		w.offer(bo, ada, matches.Terms{})
		w.Check(ada.Account.Block("bo", true))
		if told := fmt.Sprint(bo.TakeNotices()); told != "[Ada declined your challenge.]" || bo.Matches.Challenge("Ada", matches.Terms{}) == nil {
			t.Errorf("once blocked, Bo was told %s, or can challenge again", told)
		}
		w.Check(ada.Account.Block("Bo", false))
		w.offer(bo, ada, matches.Terms{})
		w.Check(ada.Account.ChangePreferences(func(p *store.Preferences) { p.Private = true }))
		if !watch.State().Gone {
			t.Error("a private run is still watched")
		}
		w.Check(ada.Account.ChangePreferences(func(p *store.Preferences) { p.Private = false }))
		watch = hubtest.Must(bo.Runs.Watch("Ada"))
		w.Check(ada.Account.DeleteAccount())
		if !watch.State().Gone {
			t.Error("a deleted account is still watched")
		}
	})
}

func TestAStrangerKeepsTheirChallengeOnGettingAnAccount(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, stranger := w.member("Ada"), w.guest()
		w.Check(stranger.Matches.Accept(w.offer(ada, stranger, matches.Terms{})))
		if match := stranger.Matches.Duels().Match; match == nil || match.State().Sides[1].Name != stranger.Name() {
			t.Error("no match began")
		}
	})
}
