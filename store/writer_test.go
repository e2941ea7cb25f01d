package store

import (
	"errors"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestWritersShareCommitsAndFailAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const delay = 5 * time.Millisecond
		s := openStore(t, t.TempDir(), Options{SyncDelay: delay, NoSync: true})
		began := time.Now()
		ok(s.SetMotd("alone"))
		equal(t, time.Since(began), delay)

		refused := errors.New("refused")
		counter := key("counter")
		var writers sync.WaitGroup
		began = time.Now()
		for i := range 100 {
			writers.Go(func() {
				var want error
				if i%4 == 0 {
					want = refused
				}
				fails(t, s.update(func(t *txn) error {
					t.add(bucketMeta, counter, 1)
					if want != nil {
						t.delete(bucketMeta, metaMotd)
					}
					return want
				}), want)
			})
		}
		writers.Wait()
		equal(t, time.Since(began) <= 2*delay, true)
		equal(t, must(read(s, func(t *txn) (uint64, error) { return t.number(bucketMeta, counter), nil })), 75)
		equal(t, must(s.Motd()), "alone")
	})
}

func TestPanicFailsOnlyItsOwnWrite(t *testing.T) {
	s := newStore(t)
	set := func(text string) *write {
		return &write{op: func(t *txn) error {
			t.put(bucketMeta, metaMotd, append([]byte(text), t.get(bucketMeta, metaMotd)...))
			if text == "!" {
				panic("a bug")
			}
			return nil
		}}
	}
	group := []*write{set("a"), set("!"), set("b")}
	s.commitGroup(group)
	equal(t, []bool{group[0].err == nil, group[1].err == nil, group[2].err == nil}, []bool{true, false, true})
	equal(t, must(s.Motd()), "ba")
}

func TestFullDiskLosesNothingAndWritingResumes(t *testing.T) { synctest.Test(t, fillTheDisk) }

func fillTheDisk(t *testing.T) {
	s := openStore(t, t.TempDir(), Options{MaxSize: 1 << 20, NoSync: true})
	ada, hog := register(s, "Ada"), register(s, "Hog")
	claim := start(s, ada, SlotRanked)
	ok(s.Checkpoint(Checkpoint{Claim: start(s, hog, SlotRanked), Snapshot: make([]byte, 600_000)})[0])

	large := Checkpoint{Claim: claim, Progress: Progress{Turn: 5}, Tail: make([]byte, 500_000)}
	fails(t, s.Checkpoint(large)[0], ErrFull)
	equal(t, must(s.PeekRun(ada, SlotRanked)).Progress.Turn, 0)

	ok(s.SetMotd("This still fits."))
	fails(t, s.Health(), ErrFull)

	s.db.MaxSize, s.options.MaxSize = 0, 0 // the operator makes room
	time.Sleep(recoveryTime)
	fails(t, s.Health(), nil)
	fails(t, s.Checkpoint(large)[0], nil)
	equal(t, len(must(s.ClaimRun(ada, SlotRanked)).Tail), len(large.Tail))
}

func TestCloseDuringWritesKeepsWhatWasAcknowledged(t *testing.T) {
	s := newStore(t)
	acknowledged := make(chan string, 50)
	var writers sync.WaitGroup
	for i := range cap(acknowledged) {
		writers.Go(func() {
			name := fmt.Sprint("player", i)
			if _, err := s.Register(Registration{Name: name, Key: keyFor(name)}); err == nil {
				acknowledged <- name
			} else {
				fails(t, err, ErrClosed)
			}
		})
	}
	<-acknowledged
	ok(s.Close())
	writers.Wait()
	fails(t, s.Health(), ErrClosed)
	equal(t, must(Check(s.dir)).Accounts, 1+len(acknowledged))
}
