package store

import (
	"bytes"
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ashen-depths/ashen-ssh/keys"
)

func TestBackupDuringPlayMovesToANewMachine(t *testing.T) {
	s := newStore(t)
	hostKey := must(keys.HostKey(s.dir))
	ada := register(s, "Ada")
	finish(s, ada, SlotRanked, Outcome{Score: 1})
	var playing sync.WaitGroup
	playing.Go(func() {
		for range 50 {
			finish(s, ada, SlotRanked, Outcome{Score: 2})
		}
	})
	path := filepath.Join(t.TempDir(), "backup.tar.gz")
	must(SaveBackup(path, s.WriteBackup))
	saved := must(SaveBackup(path, s.WriteBackup))
	playing.Wait()

	dir := filepath.Join(t.TempDir(), "new")
	restored, replaced, err := Restore(dir, bytes.NewReader(must(os.ReadFile(path))))
	ok(err)
	equal(t, restored, saved)
	equal(t, replaced, "")
	equal(t, must(keys.HostKey(dir)).PublicKey(), hostKey.PublicKey())
	moved := openStore(t, dir, Options{})
	equal(t, moved.Secret(), s.Secret())
	equal(t, namesOn(moved, BoardRuns), []string{"Ada"})
}

func TestBadBackupIsNeitherSavedNorRestored(t *testing.T) {
	dir, database := closedFolder(t)
	before := must(os.ReadFile(database))
	var whole bytes.Buffer
	ok(WriteBackup(dir, &whole))
	flipped := bytes.Clone(whole.Bytes())
	for i := range 16 { // a single bit can be one that makes no difference to what is unpacked
		flipped[len(flipped)/2+i] ^= 0xff
	}

	for _, bad := range [][]byte{nil, []byte("text"), compress([]byte("no tar")), whole.Bytes()[:whole.Len()-4], flipped} {
		_, saveErr := SaveBackup(filepath.Join(dir, "backup"), func(w io.Writer) error { return errorOf(w.Write(bad)) })
		_, _, restoreErr := Restore(dir, bytes.NewReader(bad))
		equal(t, []bool{saveErr != nil, restoreErr != nil}, []bool{true, true})
	}
	_, err := SaveBackup(database, func(w io.Writer) error { return WriteBackup(dir, w) })
	equal(t, err != nil, true)
	equal(t, len(must(os.ReadDir(dir))), 1)
	equal(t, bytes.Equal(must(os.ReadFile(database)), before), true)
}

func TestRestoreKeepsWhatItReplaces(t *testing.T) {
	s := newStore(t)
	var backup bytes.Buffer
	ok(s.WriteBackup(&backup))
	register(s, "Ada")
	_, _, err := Restore(s.dir, &backup)
	fails(t, err, ErrLocked)

	ok(s.Close())
	report, replaced, err := Restore(s.dir, &backup)
	ok(err)
	equal(t, []int{report.Accounts, must(Check(replaced)).Accounts}, []int{0, 1})
}

func TestCompactShrinksAndKeepsEverything(t *testing.T) {
	s := newStore(t)
	ada := register(s, "Ada")
	ok(s.Checkpoint(Checkpoint{Claim: start(s, ada, SlotPractice), Snapshot: make([]byte, 2<<20)})[0])
	ok(s.DiscardRun(ada, SlotPractice))
	finish(s, ada, SlotRanked, Outcome{Score: 1})
	want := must(s.Check())
	ok(s.Close())

	before, after, err := Compact(s.dir)
	ok(err)
	equal(t, after < before/10, true)
	equal(t, must(Check(s.dir)), want)
	finish(openStore(t, s.dir, Options{}), ada, SlotRanked, Outcome{Score: 2})
}

func TestHousekeepingRotatesDailyBackups(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStore(t)
		run := finish(s, register(s, "Ada"), SlotRanked, Outcome{})
		ctx, stop := context.WithTimeout(t.Context(), 80*time.Hour)
		defer stop()
		s.Housekeep(ctx, Housekeeping{ReplayBudget: 1, KeepBackups: 2})

		var kept []string
		for _, entry := range must(os.ReadDir(filepath.Join(s.dir, backupFolder))) {
			kept = append(kept, entry.Name())
		}
		equal(t, kept, []string{"daily-2000-01-03.tar.gz", "daily-2000-01-04.tar.gz"})
		fails(t, errorOf(s.RunReplay(run.ID)), errNoReplay)
	})
}

func TestEveryKindOfBackupTestsTheSaves(t *testing.T) {
	s := newStore(t)
	ok(s.Checkpoint(Checkpoint{Claim: start(s, register(s, "Ada"), SlotRanked), Snapshot: []byte("garbled")})[0])
	reports := []Report{must(SaveTestedBackup(t.Context(), filepath.Join(t.TempDir(), "backup"), s.WriteBackup, loads))}
	equal(t, errorOf(s.backUpDaily(t.Context(), 1, loads)) != nil, true)

	var stream bytes.Buffer
	var copies []int
	to := func(report Report) io.Writer {
		reports, copies = append(reports, report), append(copies, len(must(fs.Glob(os.DirFS(s.dir), partialFiles))))
		stream.Reset()
		return &stream
	}
	ok(s.StreamBackup(t.Context(), to, loads))
	ok(s.Close())
	ok(StreamBackup(t.Context(), s.dir, to, loads))
	equal(t, copies, []int{1, 0})
	for _, report := range reports {
		equal(t, len(report.Problems), 1)
	}
	restored, _, err := Restore(t.TempDir(), &stream)
	ok(err)
	equal(t, restored.LiveRuns, 1)
}

func TestStoppingCutsADailyBackupShort(t *testing.T) {
	s := newStore(t)
	start(s, register(s, "Ada"), SlotRanked)
	ctx, stop := context.WithCancel(t.Context())
	stuck := make(chan struct{})
	defer close(stuck)
	s.Housekeep(ctx, Housekeeping{KeepBackups: 1, Saves: SaveTest(func(Save) error {
		stop()
		<-stuck
		return nil
	})})
	fails(t, errorOf(s.backUpDaily(ctx, 1)), context.Canceled) // this one before it has copied anything
	equal(t, len(must(os.ReadDir(filepath.Join(s.dir, backupFolder)))), 0)
}
