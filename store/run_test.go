package store

import (
	"bytes"
	"fmt"
	"testing"
	"testing/synctest"
	"time"
)

func TestClaimResumesFromTheLatestSnapshot(t *testing.T) {
	s := newStore(t)
	ada := register(s, "Ada")
	claim := start(s, ada, SlotRanked)
	fails(t, errorOf(s.StartRun(RunInfo{Account: ada, Slot: SlotRanked}, Progress{}, nil)), ErrSlotTaken)

	last := Checkpoint{Claim: claim, Progress: Progress{Turn: 9}, Tail: []byte("c"), Replay: []byte("3")}
	equal(t, s.Checkpoint(
		Checkpoint{Claim: claim, Tail: []byte("a"), Replay: []byte("1")},
		Checkpoint{Claim: claim, Snapshot: []byte("later"), Tail: []byte("b"), Replay: []byte("2")},
		Checkpoint{Claim: Claim{Account: ada, Slot: SlotDaily}, Tail: []byte("x")},
		last,
	), []error{nil, nil, ErrStale, nil})
	equal(t, must(s.PeekRun(ada, SlotRanked)).Progress.Turn, 9)

	save := must(s.ClaimRun(ada, SlotRanked))
	equal(t, string(save.Snapshot)+"+"+string(save.Tail), "later+bc")
	fails(t, s.Checkpoint(Checkpoint{Claim: claim, Tail: []byte("old")})[0], ErrStale)
	fails(t, errorOf(s.FinishRun(Ending{Claim: claim})), ErrStale)

	ok(s.Checkpoint(Checkpoint{Claim: save.Claim, Replay: []byte("4")})[0])
	run := must(s.FinishRun(Ending{Claim: save.Claim, Replay: []byte("5"), Summary: []byte("morgue")}))
	equal(t, string(must(s.RunReplay(run.ID))), "12345")
	equal(t, string(must(s.RunSummary(run.ID))), "morgue")
	fails(t, errorOf(s.ClaimRun(ada, SlotRanked)), ErrNotFound)

	start(s, ada, SlotRanked) // the same slot and epoch as the first claim, but another run
	fails(t, s.Checkpoint(Checkpoint{Claim: claim})[0], ErrStale)
}

func TestFinishCountsOnce(t *testing.T) {
	s := newStore(t)
	ada := register(s, "Ada")
	must(s.AwardFeats(ada, "old"))
	ending := Ending{
		Claim:   start(s, ada, SlotRanked),
		Outcome: Outcome{Score: 900, Depth: 8, Turns: 70, Kills: 3, Won: true},
		Feats:   []string{"old", "crown"},
	}
	first := must(s.FinishRun(ending))
	equal(t, must(s.FinishRun(ending)), first)
	equal(t, first.Feats, []string{"crown"})
	finish(s, ada, SlotPractice, Outcome{Score: 9999, Won: true})

	equal(t, must(s.Account(ada)).Totals, Totals{Runs: 1, Wins: 1, Kills: 3, Turns: 70, Deepest: 8})
	equal(t, must(s.RecentRuns(Page{})), []Run{first})
	equal(t, must(s.RunsOf(ada, Page{Offset: 1, Limit: 5})), []Run{first})
	for _, board := range []Board{BoardRuns, BoardFastest, MonthBoard(first.Ended)} {
		equal(t, must(s.Standings(board, ada, Page{})).Own.Run, first)
	}
}

func TestOnlyPracticeHasABookmark(t *testing.T) {
	s := newStore(t)
	ada := register(s, "Ada")
	equal(t, s.SetBookmark(start(s, ada, SlotRanked), []byte("mark")) != nil, true)
	claim := start(s, ada, SlotPractice)
	ok(s.SetBookmark(claim, []byte("mark")))
	equal(t, string(must(s.Bookmark(claim.Run))), "mark")
	ok(s.DiscardRun(ada, SlotPractice))
	fails(t, errorOf(s.Bookmark(claim.Run)), ErrNotFound)
}

func TestUnreadableSaveAffectsOnlyItsOwnerAndIsKept(t *testing.T) {
	s := newStore(t)
	ada, bob := register(s, "Ada"), register(s, "Bob")
	torn, sound := start(s, ada, SlotRanked), start(s, bob, SlotRanked)
	ok(s.update(func(t *txn) error {
		t.put(bucketLive, slotKey(ada, SlotRanked), []byte("{torn"))
		return nil
	}))
	outcomes := s.Checkpoint(Checkpoint{Claim: torn}, Checkpoint{Claim: sound})
	fails(t, outcomes[0], ErrDamaged)
	fails(t, outcomes[1], nil)
	fails(t, errorOf(s.ClaimRun(ada, SlotRanked)), ErrDamaged)
	equal(t, len(must(s.Check()).Problems), 1)

	ok(s.SetAside(ada, SlotRanked, "torn"))
	ok(s.SetAside(bob, SlotRanked, "unknown version"))
	start(s, ada, SlotRanked)
	kept := must(read(s, func(t *txn) ([]asideRecord, error) { return records[asideRecord](t, bucketAside, nil), nil }))
	equal(t, string(kept[0].Header)+" "+string(kept[1].Snapshot), "{torn start")
}

func TestDailyTriesAndStreaks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStore(t)
		ada, bob := register(s, "Ada"), register(s, "Bob")
		first := DayOf(now())
		claim := start(s, bob, SlotDaily)
		equal(t, must(s.DailyTry(bob, first)), Try{Run: claim.Run})
		ok(s.DiscardRun(bob, SlotDaily))
		fails(t, errorOf(s.StartRun(RunInfo{Account: bob, Slot: SlotDaily, Day: first}, Progress{}, nil)), ErrDailyTried)

		for _, gap := range []time.Duration{1, 1, 2, 1} {
			finish(s, ada, SlotDaily, Outcome{Score: 7})
			time.Sleep(gap * 24 * time.Hour)
		}
		streak := must(s.Account(ada)).Streak
		equal(t, streak, Streak{Days: 1, Longest: 3, Last: first.Add(4)})
		equal(t, []int{streak.Current(first.Add(5)), streak.Current(first.Add(6))}, []int{1, 0})
		equal(t, must(s.DailyTry(ada, first)).Finished, true)
		equal(t, namesOn(s, BoardRuns), nil)

		var days []Day
		for _, daily := range must(s.Dailies(ada, Page{Offset: 1})) {
			days = append(days, daily.Day)
			equal(t, daily.Own, daily.Leader)
		}
		equal(t, days, []Day{first.Add(2), first.Add(1), first})
	})
}

func TestGravesAreBoundedAndAvengedOnce(t *testing.T) {
	s := newStore(t)
	ada, bob := register(s, "Ada"), register(s, "Bob")
	for i := range maxGraves + 2 {
		must(s.FinishRun(Ending{Claim: start(s, ada, SlotRanked), Outcome: Outcome{Depth: 1 + i%2}, Ghost: []byte("ghost")}))
	}
	equal(t, must(read(s, func(t *txn) (int, error) { return len(t.keys(bucketGraves, nil)), nil })), maxGraves)
	equal(t, must(s.PickGraves(ada, 3)), nil)
	graves := must(s.PickGraves(bob, 3))
	equal(t, len(graves), 2)
	equal(t, graves[0].Name, "Ada")

	vengeance := Vengeance{Grave: graves[0].Run, Notice: "Bob avenged you"}
	must(s.FinishRun(Ending{Claim: start(s, bob, SlotRanked), Avenged: []Vengeance{vengeance}}))
	ok(s.Avenge(vengeance))
	notices := must(s.TakeNotices(ada))
	equal(t, len(notices), 1)
	equal(t, notices[0].Text, vengeance.Notice)
	equal(t, must(s.TakeNotices(ada)), nil)
}

func TestReplaysLeaveInTheDocumentedOrder(t *testing.T) {
	s := newStore(t)
	ada, bob := register(s, "Ada"), register(s, "Bob")
	best := finish(s, ada, SlotRanked, Outcome{Score: 9})
	lesser := finish(s, ada, SlotRanked, Outcome{Score: 1})
	people := beat(s, ada, bob)
	bots := beat(s, must(s.EnsureBot(0, "rat")).ID, must(s.EnsureBot(ada, "spiral")).ID)

	for _, load := range []func() error{
		func() error { return errorOf(s.MatchGames(bots.ID)) },
		func() error { return errorOf(s.RunReplay(lesser.ID)) },
		func() error { return errorOf(s.MatchGames(people.ID)) },
		func() error { return errorOf(s.RunReplay(best.ID)) },
	} {
		size := must(s.Check()).ReplayBytes
		equal(t, must(s.trimReplays(size)), 0)
		fails(t, load(), nil)
		equal(t, must(s.trimReplays(size-1)), 1)
		fails(t, load(), errNoReplay)
	}
	equal(t, must(s.Standings(BoardRuns, ada, Page{})).Own.Run.Score, 9)
	fails(t, errorOf(s.RunReplay(99)), ErrNotFound)
}

func TestParseID(t *testing.T) {
	for text, want := range map[string]string{
		"r12": "r12 m0 true", "M7\r\n": "r0 m7 true", "12": "r0 m0 false", "r": "r0 m0 false", "r-1": "r0 m0 false", "": "r0 m0 false",
	} {
		run, match, err := ParseID(text)
		equal(t, fmt.Sprint(run, match, err == nil), want)
	}
}

// BenchmarkCheckpoint flushes 1,000 runs, after few checkpoints and after many.
func BenchmarkCheckpoint(b *testing.B) {
	for _, earlier := range []int{10, 1000} {
		b.Run(fmt.Sprintf("earlier=%d", earlier), func(b *testing.B) {
			s := newStore(b)
			batch := make([]Checkpoint, 1000)
			for i := range batch {
				claim := start(s, register(s, fmt.Sprint("player", i)), SlotRanked)
				batch[i] = Checkpoint{Claim: claim, Snapshot: make([]byte, 20_000), Tail: []byte("move"), Replay: bytes.Repeat([]byte("r"), 60)}
			}
			for range earlier {
				ok(s.Checkpoint(batch...)[0])
				for i := range batch {
					batch[i].Snapshot = nil
				}
			}
			for b.Loop() {
				ok(s.Checkpoint(batch...)[0])
			}
		})
	}
}

func TestReplayStopsGrowingAtItsLimit(t *testing.T) {
	s := newStore(t)
	claim := start(s, register(s, "Ada"), SlotPractice)
	ok(s.update(func(t *txn) error {
		live := must(t.claimed(claim))
		live.Replay = maxReplay - 1
		t.saveLive(live)
		return nil
	}))
	s.Checkpoint(Checkpoint{Claim: claim, Replay: []byte("whole")}, Checkpoint{Claim: claim, Tail: []byte("move"), Replay: []byte("over")})
	equal(t, string(must(s.ReadSave(claim.Account, SlotPractice)).Tail), "move")
	equal(t, string(must(s.RunReplay(must(s.FinishRun(Ending{Claim: claim, Replay: []byte("over")})).ID))), "whole")
}

func TestASaveStopsGrowingOnceItsReplayIsFull(t *testing.T) {
	s := newStore(t)
	claim := start(s, register(s, "Ada"), SlotPractice)
	ok(s.Checkpoint(Checkpoint{Claim: claim, Tail: []byte("first"), Replay: make([]byte, maxReplay)})[0])
	for range 10 {
		move := Checkpoint{Claim: claim, Tail: []byte("move"), Replay: []byte("over")}
		equal(t, s.Checkpoint(move, Checkpoint{Claim: claim, Snapshot: []byte("later")}, move), make([]error, 3))
	}
	equal(t, must(read(s, func(t *txn) (int, error) { return len(t.keys(bucketPieces, nil)), nil })), 2)
	equal(t, string(must(s.ReadSave(claim.Account, SlotPractice)).Tail), "move")
	equal(t, len(must(s.RunReplay(must(s.FinishRun(Ending{Claim: claim})).ID))), maxReplay)
}
