package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// loads is a SaveTest for rules that read any snapshot but these two.
func loads(save Save) error {
	switch string(save.Snapshot) {
	case "garbled":
		return ErrDamaged
	case "from the future":
		return ErrNewer
	}
	return nil
}

// populated returns a store with something in every bucket. Ada's records come first in each.
func populated(t *testing.T) (s *Store, ada, bob AccountID) {
	s = must(Open(t.TempDir(), Options{NoSync: true}))
	t.Cleanup(func() { ok(s.Close()) })
	ada, bob = register(s, "Ada"), register(s, "Bob")
	var racers LiveRace
	for side, id := range []AccountID{ada, bob} {
		must(s.FinishRun(Ending{Claim: start(s, id, SlotRanked), Outcome: Outcome{Score: 9 - side}, Summary: []byte("s"), Replay: []byte("r"), Ghost: []byte("g")}))
		finish(s, id, SlotRanked, Outcome{Score: 1})
		finish(s, id, SlotDaily, Outcome{Score: 3})
		practice := start(s, id, SlotPractice)
		ok(s.Checkpoint(Checkpoint{Claim: practice, Tail: []byte("t")})[0])
		ok(s.SetBookmark(practice, []byte("b")))
		start(s, id, SlotRanked)
		ok(s.SetAside(id, SlotRanked, "torn"))
		racers.Runs[side] = start(s, id, SlotRace).Run
		must(s.NewLinkCode(id, time.Hour))
		ok(s.Notify(id, "hello"))
		beat(s, must(s.EnsureBot(id, "spiral")).ID, must(s.EnsureBot(0, "rat")).ID)
		beat(s, id, ada+bob-id)
		must(s.RecordRound(Round{Ranked: true, Players: []RoundPlayer{{Account: id, Share: 100}}}, []byte("f")))
	}
	ok(s.KeepRaces(racers))
	ok(s.KeepMatches(LiveMatch{ID: s.NextMatchID()}))
	ok(s.AddBan(Ban{Account: ada}))
	ok(s.DeleteAccount(register(s, "Eve")))
	_, _, err := s.CreateGuest("")
	ok(err)
	return s, ada, bob
}

func overwrite(s *Store, b bucket, k key, value string) {
	ok(s.update(func(t *txn) error {
		t.put(b, k, []byte(value))
		return nil
	}))
}

// carryOn does all that reads many records, or that Bob needs, and panics at any failure.
func carryOn(t *testing.T, s *Store, ada, bob AccountID) {
	for _, board := range []Board{BoardRuns, BoardRuns.In(1), BoardArena, BoardBots, DailyBoard(DayOf(now())), FieldBoard(now())} {
		must(s.Standings(board, ada, Page{}))
	}
	equal(t, slices.Contains(namesOn(s, BoardRuns), "Bob"), true)
	equal(t, len(must(s.RecentRuns(Page{}))) >= 5 && len(must(s.RecentMatches(Page{}))) >= 3, true)
	for _, id := range []AccountID{ada, bob} {
		for run, err := range s.EachRunOf(id) {
			must(run, err)
		}
		for match, err := range s.EachMatchOf(id) {
			must(match, err)
		}
		for round, err := range s.EachRoundOf(id) {
			must(round, err)
		}
		ok(errors.Join(errorOf(s.RunsOf(id, Page{})), errorOf(s.MatchesOf(id, Page{})), errorOf(s.Dailies(id, Page{})),
			errorOf(s.RatingHistory(id, 0)), errorOf(s.Rivals(id, 0)), errorOf(s.HeadToHead(id, ada+bob-id)), errorOf(s.Bots(id)),
			errorOf(s.PickGraves(id, 2)), s.Notify(id, "again"), errorOf(s.TakeNotices(id))))
	}
	ok(errors.Join(errorOf(s.Bans()), errorOf(s.LiveMatches()), errorOf(s.LiveRaces()), errorOf(s.EnsureBot(0, "rat"))))
	must(s.FinishRun(Ending{Claim: start(s, bob, SlotRanked), Avenged: []Vengeance{{Grave: 1}}}))
	beat(s, bob, ada)
	ok(errors.Join(errorOf(s.sweep()), errorOf(s.trimReplays(60))))
}

func TestABadRecordCostsOnlyItselfAndCanBeRepaired(t *testing.T) {
	damages := []string{"{torn", "{}", ""}
	for i, b := range allBuckets {
		if b == bucketMeta || b == bucketBadRecords {
			continue
		}
		for j, damage := range damages {
			if testing.Short() && j != i%len(damages) {
				continue
			}
			t.Run(fmt.Sprintf("%s=%s", b, damage), func(t *testing.T) {
				t.Parallel()
				s, ada, bob := populated(t)
				overwrite(s, b, must(read(s, func(t *txn) (key, error) { return bytes.Clone(t.keys(b, nil)[0]), nil })), damage)
				carryOn(t, s, ada, bob)
				ok(s.Close())

				equal(t, must(Repair(s.dir, loads)).Report.Problems, []string{})
				equal(t, must(Repair(s.dir, loads)).Done, nil)
			})
		}
	}
}

func TestADamagedRunKeepsItsRankAndLeavesPagesWhole(t *testing.T) {
	s, ada, _ := populated(t)
	best, all := must(s.Run(1)), must(s.RecentRuns(Page{}))
	damaged := all[1]
	overwrite(s, bucketRuns, keyOf(best.ID), "{torn")
	overwrite(s, bucketRuns, keyOf(damaged.ID), "null")

	own := must(s.Standings(BoardRuns, ada, Page{})).Own
	equal(t, fmt.Sprint(own.Damaged, own.Rank, own.Run.ID, own.Run.Score, own.Name, own.Run.Ended), fmt.Sprint(true, 1, best.ID, 9, "Ada", best.Ended))
	paged := append(must(s.RecentRuns(Page{Limit: 2})), must(s.RecentRuns(Page{Offset: 2}))...)
	equal(t, paged, slices.Concat(all[:1], all[2:len(all)-1]))
	fails(t, errorOf(s.Run(best.ID)), ErrDamaged)

	ok(s.DeleteAccount(ada))
	fails(t, errorOf(s.Run(best.ID)), ErrNotFound)
}

func TestDamagedCountersCostNoRecord(t *testing.T) {
	s, ada, _ := populated(t)
	for _, counter := range []key{metaLastAccount, metaLastRun} {
		overwrite(s, bucketMeta, counter, "")
	}
	overwrite(s, bucketMeta, metaReplayBytes, "enormous")
	finish(s, register(s, "Cy"), SlotRanked, Outcome{})
	equal(t, must(s.Account(ada)).Name+must(s.Run(1)).Name, "AdaAda")
	equal(t, must(s.trimReplays(1<<20)), 0)
	ok(s.Close())
	equal(t, must(Repair(s.dir)).Done, []string{"Counted the replays again."})
}

func TestRepairBacksUpFirstAndSaysWhatItDid(t *testing.T) {
	s, ada, bob := populated(t)
	account := must(read(s, func(t *txn) (string, error) { return string(t.get(bucketAccounts, keyOf(bob))), nil }))
	overwrite(s, bucketAccounts, keyOf(bob), account[:len(account)-9])
	overwrite(s, bucketRuns, keyOf(RunID(1)), "{torn")
	fails(t, errorOf(Repair(s.dir)), ErrLocked)
	ok(s.Close())

	repairs := must(Repair(s.dir))
	said := strings.Join(repairs.Done, "\n")
	for _, want := range []string{"Set aside from runs, as unreadable: r1.", `anew as "Bob", with 1 of its keys`, "Rebuilt the index ranks"} {
		if !strings.Contains(said, want) {
			t.Errorf("%q is not in:\n%s", want, said)
		}
	}
	before := must(checkBackup(t.Context(), repairs.Backup, migrations))
	equal(t, []int{before.Runs, repairs.Report.Runs, len(repairs.Report.Problems)}, []int{6, 5, 0})

	s = openStore(t, s.dir, Options{NoSync: true})
	equal(t, must(s.AccountByKey(keyFor("Bob"))).ID, bob)
	equal(t, namesOn(s, BoardRuns), []string{"Bob", "Ada"})
	equal(t, must(s.Standings(BoardRuns, ada, Page{})).Own.Run.Score, 1)
}

func TestRepairRebuildsLostIndexes(t *testing.T) {
	s, ada, _ := populated(t)
	ok(s.update(func(t *txn) error {
		for i := range uint64(2 * maxSpan) { // enough for a board of several spans
			bot := t.newAccount()
			bot.Name, bot.Bot, bot.Rating = fmt.Sprint("Ada/", i), true, Rating{Value: float64(i), Deviation: 1}
			ok(t.setName(&bot, bot.Name))
			t.saveAccount(bot)
			t.postRating(bot)
			t.put(bucketBots, keyOf(bot.Owner).number(uint64(bot.ID)), nil)
		}
		return nil
	}))
	observe := func(s *Store) []any {
		return []any{
			must(s.Standings(BoardBots, ada, Page{Offset: maxSpan + 9, Limit: 3})), must(s.Standings(BoardRuns.In(1), ada, Page{})),
			must(s.RecentRuns(Page{})), must(s.MatchesOf(ada, Page{})), must(s.AccountByKey(keyFor("Ada"))), must(s.Bots(ada)),
		}
	}
	want := observe(s)
	ok(s.Close())
	equal(t, must(Repair(s.dir)).Done, nil)

	s = must(Open(s.dir, Options{NoSync: true}))
	ok(s.update(func(t *txn) error {
		for _, b := range append(indexBuckets, bucketSpans) {
			t.deleteAll(b, nil)
		}
		return nil
	}))
	ok(s.Close())
	must(Repair(s.dir))
	equal(t, observe(openStore(t, s.dir, Options{NoSync: true})), want)
}

func TestRepairSortsOutSaves(t *testing.T) {
	s := newStore(t)
	saved := func(name, snapshot string, aside bool) AccountID {
		id := register(s, name)
		claim := start(s, id, SlotRanked)
		ok(s.Checkpoint(Checkpoint{Claim: claim, Snapshot: []byte(snapshot), Tail: []byte("move")})[0])
		if aside {
			ok(s.SetAside(id, SlotRanked, "a bug"))
		}
		return id
	}
	mended, movedOn := saved("Mended", "whole", true), saved("MovedOn", "whole", true)
	hopeless, broken, ahead := saved("Hopeless", "garbled", true), saved("Broken", "garbled", false), saved("Ahead", "from the future", false)
	start(s, movedOn, SlotRanked)
	report := must(s.Check(loads))
	equal(t, []int{len(report.Problems), report.NewerSaves}, []int{1, 1})
	ok(s.Close())

	repairs := must(Repair(s.dir, loads))
	equal(t, []int{len(repairs.Done), len(repairs.Notes), repairs.Report.SetAside}, []int{2, 3, 3})
	s = must(Open(s.dir, Options{NoSync: true}))
	defer s.Close()
	for id, want := range map[AccountID]string{mended: "wholemove", movedOn: "start", hopeless: "", broken: "", ahead: "from the futuremove"} {
		save, _ := s.ClaimRun(id, SlotRanked)
		equal(t, string(save.Snapshot)+string(save.Tail), want)
	}
}

func TestADailyThatWasSetAsideIsRevealedWhenItsDayIsOver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStore(t)
		ada, day := register(s, "Ada"), DayOf(now())
		reveals := func() []bool {
			try := must(s.DailyTry(ada, day))
			return []bool{try.Reveals(day, day), try.Reveals(day, day.Add(1))}
		}
		equal(t, reveals(), []bool{false, true})
		start(s, ada, SlotDaily)
		equal(t, reveals(), []bool{false, false})
		ok(s.SetAside(ada, SlotDaily, "a bug"))
		equal(t, reveals(), []bool{false, true})
		ok(s.Close())

		time.Sleep(24 * time.Hour)
		must(Repair(s.dir, loads))
		reopened := must(Open(s.dir, Options{}))
		defer reopened.Close()
		equal(t, must(reopened.PeekRun(ada, SlotDaily)).Ranked, false)
	})
}

func TestSetAsideSavesAreBounded(t *testing.T) {
	s := newStore(t)
	ada := register(s, "Ada")
	for _, slot := range append([]Slot{SlotRanked}, slices.Repeat([]Slot{SlotPractice}, maxAside+3)...) {
		start(s, ada, slot)
		ok(s.SetAside(ada, slot, "a bug"))
	}
	equal(t, must(s.Check()).SetAside, 1+maxAside)
}

func TestBackupsRotatePastDamageAndKeepTheLastCleanOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _, _ := populated(t)
		for day := range 6 {
			if day == 2 {
				overwrite(s, bucketRuns, keyOf(RunID(1)), "{torn")
			}
			made, err := s.backUpDaily(t.Context(), 2)
			equal(t, fmt.Sprint(made, err != nil), fmt.Sprint(1, day >= 2))
			time.Sleep(24 * time.Hour)
		}
		folder := filepath.Join(s.dir, backupFolder)
		equal(t, must(fs.Glob(os.DirFS(folder), "*")), []string{"daily-2000-01-05.tar.gz", "daily-2000-01-06.tar.gz", lastCleanBackup})
		equal(t, must(checkBackup(t.Context(), filepath.Join(folder, lastCleanBackup), migrations)).Problems, []string{})
	})
}
