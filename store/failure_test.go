package store

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	bolt "go.etcd.io/bbolt"
)

// setDisk changes how a store writes, on the goroutine that does.
func setDisk(s *Store, d disk) {
	done := make(chan struct{})
	w := &write{done: done, op: func(*txn) error { s.disk = d; return nil }}
	s.writes <- w
	<-done
}

// failingSyncs returns a disk on which commits fail at their last step while failing is set.
func failingSyncs(failing *atomic.Bool) disk {
	fault := func(err error) error {
		if failing.Load() {
			return syscall.EIO
		}
		return err
	}
	return disk{
		commit: func(tx *bolt.Tx) error { return fault(tx.Commit()) },
		sync:   func(file *os.File) error { return fault(file.Sync()) },
	}
}

// refusing returns a disk that has no room for a commit while full says so.
func refusing(full func() bool) disk {
	return disk{sync: realDisk.sync, commit: func(tx *bolt.Tx) error {
		if full() {
			return errors.Join(tx.Rollback(), syscall.ENOSPC)
		}
		return tx.Commit()
	}}
}

func noise(n int) []byte {
	data := make([]byte, n)
	must(rand.NewChaCha8([32]byte{byte(n)}).Read(data))
	return data
}

func TestACommitWhoseLastSyncFailedIsConfirmed(t *testing.T) {
	s := newStore(t)
	setDisk(s, disk{sync: realDisk.sync, commit: func(tx *bolt.Tx) error { return errors.Join(tx.Commit(), syscall.EIO) }})
	fails(t, s.SetMotd("there"), nil)
	equal(t, must(s.Motd()), "there")
}

func TestAnUncertainWriteIsNeverAppliedTwice(t *testing.T) {
	s := newStore(t)
	ada, bob := register(s, "Ada"), register(s, "Bob")
	claim := start(s, ada, SlotRanked)
	var failing atomic.Bool
	setDisk(s, failingSyncs(&failing))
	moves := func(text string) error {
		return s.Checkpoint(Checkpoint{Claim: claim, Tail: []byte(text), Replay: []byte(text)})[0]
	}

	failing.Store(true)
	fails(t, moves("aa"), ErrUncertain)
	fails(t, moves("aab"), syscall.EIO)
	equal(t, s.Health() != nil, true)
	failing.Store(false)
	ok(moves("aabc"))
	ok(moves("aa"))
	equal(t, string(must(s.ReadSave(ada, SlotRanked)).Tail), "aabcaa")

	failing.Store(true)
	fails(t, moves("d"), ErrUncertain)
	failing.Store(false)
	ok(s.SetMotd("confirmed"))
	match := Match{ID: s.NextMatchID(), Players: [2]MatchPlayer{{Account: ada}, {Account: bob}}, Rated: true}
	for _, record := range []func() error{
		func() error { return errorOf(s.FinishRun(Ending{Claim: claim, Replay: []byte("de")})) },
		func() error { return errorOf(s.RecordMatch(match, nil, winnerGains)) },
	} {
		failing.Store(true)
		fails(t, record(), ErrUncertain)
		fails(t, record(), syscall.EIO) // it is there, but must not be called safe
		failing.Store(false)
		ok(record())
	}
	account := must(s.Account(ada))
	equal(t, fmt.Sprint(account.Totals.Runs, account.Rating.Value), "1 1510")
	equal(t, string(must(s.RunReplay(claim.Run))), "aabcaade")
}

func TestAnUncertainGroupIsNotRunAgain(t *testing.T) {
	s := newStore(t)
	var failing atomic.Bool
	setDisk(s, failingSyncs(&failing))
	count := func(t *txn) error { t.add(bucketMeta, key("counter"), 1); return nil }
	group := []*write{{op: count}, {op: count}}
	failing.Store(true)
	s.commitGroup(group)
	failing.Store(false)
	fails(t, group[0].err, ErrUncertain)
	fails(t, group[1].err, ErrUncertain)
	equal(t, must(read(s, func(t *txn) (uint64, error) { return t.number(bucketMeta, key("counter")), nil })), 2)
}

func TestAFailedRemapIsAnnounced(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it takes a flag that this system's mmap refuses")
	}
	s := newStore(t)
	claim := start(s, register(s, "Ada"), SlotRanked)
	s.db.MmapFlags = -1
	fails(t, s.Checkpoint(Checkpoint{Claim: claim, Snapshot: make([]byte, 1<<20)})[0], errBroken)
	<-s.Broken()
	fails(t, s.Health(), errBroken)
	fails(t, errorOf(s.Motd()), errBroken)
	equal(t, errorOf(s.FinishRun(Ending{Claim: claim, Outcome: Outcome{Score: 7}})) != nil, true)
	equal(t, must(afterACrash(t, s).Run(claim.Run)).Score, 7)
}

// fillUp adds to a run until the store is full.
func fillUp(s *Store, claim Claim) {
	for size := 32 << 10; size > 0; size /= 4 {
		for s.Checkpoint(Checkpoint{Claim: claim, Tail: make([]byte, size)})[0] == nil {
			continue
		}
	}
}

func TestEndingsFitInTheReserveAtTheLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const limit = 2 << 20
		s := openStore(t, t.TempDir(), Options{MaxSize: limit, NoSync: true})
		var claims []Claim
		for i := range 10 {
			claims = append(claims, start(s, register(s, fmt.Sprint("player", i)), SlotRanked))
		}
		hog := start(s, register(s, "Hog"), SlotRanked)
		ok(s.Health())
		fillUp(s, hog)
		time.Sleep(time.Hour)
		fails(t, s.Health(), ErrFull) // though no write has failed of late

		for _, claim := range claims {
			must(s.RunReplay(must(s.FinishRun(Ending{Claim: claim, Summary: noise(2000), Replay: noise(10_000)})).ID))
		}
		beat(s, claims[0].Account, claims[1].Account)
		equal(t, sizeOf(s.db.Path()) <= limit, true)

		ok(s.DiscardRun(hog.Account, SlotRanked))
		time.Sleep(recoveryTime)
		fails(t, s.Health(), nil)
	})
}

func TestAnEndingDoesWithoutAReplayThatCannotFit(t *testing.T) {
	s := openStore(t, t.TempDir(), Options{MaxSize: 1 << 20, NoSync: true})
	run := must(s.FinishRun(Ending{Claim: start(s, register(s, "Ada"), SlotRanked), Replay: noise(1 << 20)}))
	fails(t, errorOf(s.RunReplay(run.ID)), errNoReplay)
}

func TestReplaysAreTrimmedAtTheLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := must(Open(t.TempDir(), Options{NoSync: true}))
		ada := register(s, "Ada")
		for range 100 {
			must(s.FinishRun(Ending{Claim: start(s, ada, SlotRanked), Replay: noise(20_000)}))
		}
		ok(s.Close())
		_, size, err := Compact(s.dir) // which leaves not one page to spare
		ok(err)

		s = openStore(t, s.dir, Options{MaxSize: int(size), NoSync: true})
		fails(t, s.Health(), ErrFull)
		ctx, stop := context.WithTimeout(t.Context(), time.Minute)
		defer stop()
		s.Housekeep(ctx, Housekeeping{ReplayBudget: 1 << 30})
		fails(t, s.Health(), nil)
		finish(s, ada, SlotRanked, Outcome{})
		equal(t, must(s.Check()).ReplayBytes > size/3, true)
	})
}

func TestAFullDiskGivesItsReserveToEndingsAlone(t *testing.T) {
	s := newStore(t)
	ada, bob := register(s, "Ada"), register(s, "Bob")
	claim := start(s, ada, SlotRanked)
	ok(s.Health())
	left := func() int64 { return sizeOf(s.reserve.path()) }
	setDisk(s, refusing(func() bool { return left() > minReserve/4 }))

	fails(t, s.SetMotd("no room"), ErrFull)
	equal(t, left(), minReserve)
	fails(t, errorOf(s.RecordMatch(Match{Players: [2]MatchPlayer{{Account: ada}, {Account: bob}}}, nil, nil)), ErrFull)
	equal(t, left(), minReserve/2)
	must(s.FinishRun(Ending{Claim: claim}))
	equal(t, left(), minReserve/4)
	fails(t, s.Health(), ErrFull)
}

func TestAHeroWhoseEndingIsRefusedStaysDead(t *testing.T) {
	s := newStore(t)
	var claims []Claim
	for i := range 120 { // more than the file holds with their summaries
		claims = append(claims, start(s, register(s, fmt.Sprint("player", i)), SlotRanked))
	}
	ok(s.Health())
	var full atomic.Bool
	setDisk(s, refusing(full.Load))
	full.Store(true)
	for _, claim := range claims {
		fails(t, errorOf(s.FinishRun(Ending{Claim: claim, Outcome: Outcome{Score: 7}, Summary: noise(3000)})), ErrFull)
	}
	first := claims[0]
	fails(t, errorOf(s.PeekRun(first.Account, SlotRanked)), ErrNotFound)
	fails(t, errorOf(s.ClaimRun(first.Account, SlotRanked)), ErrFull)
	equal(t, sizeOf(s.unwritten.path), unwrittenSize)

	restarted := afterACrash(t, s)
	equal(t, must(restarted.Standings(BoardRuns, 0, Page{})).Total, len(claims))
	equal(t, must(restarted.RunSummary(first.Run)), noise(3000))
	equal(t, afterACrash(t, restarted).unwritten.used, 0)

	full.Store(false)
	fails(t, errorOf(s.ClaimRun(first.Account, SlotRanked)), ErrNotFound)
	equal(t, must(s.Run(first.Run)).Score, 7)
}

func TestARunThatHasEndedIsNotDiscardedBeforeItIsRecorded(t *testing.T) {
	s := newStore(t)
	claim := start(s, register(s, "Ada"), SlotRace)
	var full atomic.Bool
	setDisk(s, refusing(full.Load))
	full.Store(true)
	fails(t, errorOf(s.FinishRun(Ending{Claim: claim, Outcome: Outcome{Score: 7}})), ErrFull)
	full.Store(false)
	ok(s.DiscardRun(claim.Account, SlotRace))
	ok(errorOf(s.finishUnwritten()))
	equal(t, must(s.Run(claim.Run)).Score, 7)
}
