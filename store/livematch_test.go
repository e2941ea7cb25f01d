package store

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"
)

// afterACrash opens what a kill would leave of s now.
func afterACrash(t *testing.T, s *Store) *Store {
	dir := filepath.Join(t.TempDir(), "data")
	ok(os.CopyFS(dir, os.DirFS(s.dir)))
	return openStore(t, dir, Options{NoSync: true})
}

func TestALiveMatchIsKeptUntilItsResult(t *testing.T) {
	s := newStore(t)
	played, voided := s.NextMatchID(), s.NextMatchID()
	ok(s.KeepMatches(LiveMatch{ID: played, State: []byte("early")}, LiveMatch{ID: voided}))
	ok(s.KeepMatches(LiveMatch{ID: played, State: []byte("late")}))

	s = afterACrash(t, s)
	kept := must(s.LiveMatches())
	equal(t, fmt.Sprintf("%d %s %s", len(kept), kept[0].ID, kept[0].State), "2 m1 late")
	equal(t, now().Sub(kept[0].Saved) < time.Hour, true)

	must(s.RecordMatch(Match{ID: played}, nil, nil))
	ok(s.DropMatch(voided))
	ok(s.KeepMatches(kept[0])) // a write that was overtaken by the result
	equal(t, must(s.LiveMatches()), nil)
}

func TestAMatchIDIsNeverReused(t *testing.T) {
	for _, given := range []int{1, idsAhead, idsAhead + 1, 3 * idsAhead} {
		s := newStore(t)
		var last MatchID
		for range given {
			last = s.NextMatchID()
		}
		equal(t, afterACrash(t, s).NextMatchID() > last, true)
		ok(s.Close())
		reopened := must(Open(s.dir, Options{NoSync: true}))
		equal(t, reopened.NextMatchID(), last+1)
		ok(reopened.Close())
	}
}

func TestALiveRaceGoesWithItsLastRun(t *testing.T) {
	for name, end := range map[string]func(*Store, Claim) error{
		"finished":  func(s *Store, c Claim) error { return errorOf(s.FinishRun(Ending{Claim: c, Race: []byte("over")})) },
		"discarded": func(s *Store, c Claim) error { return s.DiscardRun(c.Account, c.Slot) },
		"set aside": func(s *Store, c Claim) error { return s.SetAside(c.Account, c.Slot, "torn") },
		"deleted":   func(s *Store, c Claim) error { return s.DeleteAccount(c.Account) },
	} {
		t.Run(name, func(t *testing.T) {
			s := newStore(t)
			ada, bob := start(s, register(s, "Ada"), SlotRace), start(s, register(s, "Bob"), SlotRace)
			race := LiveRace{Runs: [2]RunID{ada.Run, bob.Run}, State: []byte("running")}
			ok(s.KeepRaces(race))
			must(s.FinishRun(Ending{Claim: bob, Race: []byte("Bob is out")}))
			equal(t, string(must(s.LiveRaces())[0].State), "Bob is out")

			ok(end(s, ada))
			ok(s.KeepRaces(race))
			equal(t, must(s.LiveRaces()), nil)
		})
	}
}

func TestLeavingInMidMatchDeniesNobodyTheirRating(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStore(t)
		ada, bob := register(s, "Ada"), register(s, "Bob")
		adasBot, bobsBot := must(s.EnsureBot(ada, "spiral")).ID, must(s.EnsureBot(bob, "zigzag")).ID
		strong := Rating{Value: 1900, Deviation: 50}
		must(s.SeedRating(bob, strong))
		must(s.SeedRating(bobsBot, strong))
		ok(s.DeleteAccount(bob))

		for winner, loser := range map[AccountID]AccountID{ada: bob, adasBot: bobsBot} {
			match := beat(s, winner, loser)
			equal(t, match.Rated, true)
			equal(t, []float64{must(s.Account(winner)).Rating.Value, match.Players[1].Before.Value}, []float64{1510, 1900})
			equal(t, match.Players[1].Name, DepartedName)
			equal(t, must(s.Rivals(winner, 0)), nil)
		}
		equal(t, namesOn(s, BoardArena), []string{"Ada"})

		time.Sleep(leaverLifetime + time.Second)
		must(s.sweep())
		equal(t, beat(s, ada, bob).Rated, false)
	})
}

// BenchmarkKeepMatches writes 250 matches of 2 KiB, as a busy server does twice a second.
func BenchmarkKeepMatches(b *testing.B) {
	s := newStore(b)
	batch := make([]LiveMatch, 250)
	for i := range batch {
		batch[i] = LiveMatch{ID: s.NextMatchID(), State: make([]byte, 2<<10)}
	}
	for b.Loop() {
		ok(s.KeepMatches(batch...))
	}
}
