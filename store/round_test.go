package store

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func TestRoundsAreRankedRepairedAndDeleted(t *testing.T) {
	dir := t.TempDir()
	s := must(Open(dir, Options{NoSync: true}))
	ada, bo := register(s, "Ada"), register(s, "Bo")
	guest, _, _ := s.CreateGuest("")
	record := func(ranked bool, adas, bos Share) Round {
		return must(s.RecordRound(Round{Ranked: ranked, Players: []RoundPlayer{
			{Account: ada, Name: "Ada", Share: adas}, {Account: bo, Share: bos},
			{Account: guest.ID, Guest: true, Share: 4000}, {Name: "rat", House: true, Share: 3000},
		}}, []byte("moves")))
	}
	first, second := record(true, 1200, 300), record(true, 500, 900)
	record(false, 2500, 0)
	expectBoard := func(when string, want ...RoundResult) {
		t.Helper()
		entries := must(s.Standings(FieldBoard(time.Now()), 0, Page{})).Entries
		if len(entries) != len(want) {
			t.Fatalf("%s the board is %+v", when, entries)
		}
		for i, entry := range entries {
			if entry.Round.ID != want[i].ID || entry.Round.Share != want[i].Share || entry.Name == "" || entry.Damaged {
				t.Errorf("%s rank %d is %+v", when, i+1, entry)
			}
		}
		if report := must(s.Check()); len(report.Problems) > 0 {
			t.Errorf("%s: %v", when, report.Problems)
		}
	}
	adas, bos := RoundResult{ID: first.ID, Share: 1200}, RoundResult{ID: second.ID, Share: 900}
	expectBoard("at first", adas, bos)

	_ = s.Close()
	if repairs := must(Repair(dir)); len(repairs.Done) > 0 || repairs.Report.Rounds != 3 {
		t.Errorf("repairing sound rounds gave %+v", repairs)
	}
	s = must(Open(dir, Options{NoSync: true}))
	_ = s.update(func(t *txn) error { t.put(bucketRounds, keyOf(first.ID), []byte("{")); return nil })
	if len(must(s.Check()).Problems) == 0 {
		t.Error("the damage was not found")
	}
	_ = s.Close()
	must(Repair(dir))
	s = must(Open(dir, Options{NoSync: true}))
	defer s.Close()
	expectBoard("after repair", bos, RoundResult{ID: second.ID, Share: 500})

	_ = s.DeleteAccount(ada)
	expectBoard("after a deletion", bos)
	if name := must(s.Round(second.ID)).Players[0].Name; name != DepartedName || string(must(s.RoundReplay(second.ID))) != "moves" {
		t.Errorf("the deleted player is %q, or the replay is lost", name)
	}
	if removed := must(s.trimReplays(must(s.Check()).ReplayBytes - 1)); removed != 1 || len(must(s.RoundReplay(second.ID))) == 0 {
		t.Errorf("the budget took %d replays, and not only the unranked", removed)
	}
	_ = errors.Join(s.DeleteAccount(bo), s.DeleteAccount(guest.ID))
	if report := must(s.Check()); report.Rounds != 0 || report.ReplayBytes != 0 || len(report.Problems) > 0 {
		t.Errorf("with everyone gone there is %+v", report)
	}
}

func TestEqualSharesOfOneRoundAreBothRanked(t *testing.T) {
	s := must(Open(t.TempDir(), Options{NoSync: true}))
	defer s.Close()
	ada, bo := register(s, "Ada"), register(s, "Bo")
	round := must(s.RecordRound(Round{Ranked: true, Players: []RoundPlayer{{Account: bo, Share: 86}, {Account: ada, Share: 86}}}, nil))
	board := FieldBoard(round.Ended)
	equal(t, namesOn(s, board), []string{"Ada", "Bo"})
	equal(t, must(s.Standings(board, bo, Page{})).Own.Round, RoundResult{round.ID, 86, round.Ended})
	equal(t, must(s.Check()).Problems, []string{})
}

func TestARoundWithNoAccountLastsAsLongAsAGuest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		s := must(Open(dir, Options{NoSync: true}))
		record := func(players ...RoundPlayer) RoundID {
			return must(s.RecordRound(Round{Players: append(players, RoundPlayer{Name: "guest-00001", Guest: true})}, []byte("moves"))).ID
		}
		old, adas := record(), record(RoundPlayer{Account: register(s, "Ada")})
		time.Sleep(guestLifetime - time.Hour)
		recent := record()
		ok(s.Close())
		equal(t, must(Repair(dir)).Done, nil)
		s = must(Open(dir, Options{NoSync: true}))
		defer s.Close()

		time.Sleep(2 * time.Hour)
		must(s.sweep())
		fails(t, errorOf(s.RoundReplay(old)), ErrNotFound)
		must(s.RoundReplay(adas))
		must(s.RoundReplay(recent))
		equal(t, must(s.Check()).Problems, []string{})
	})
}
