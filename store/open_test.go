package store

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// closedFolder returns a data folder with a few players in it, and its database.
func closedFolder(t *testing.T) (dir, database string) {
	s := must(Open(t.TempDir(), Options{NoSync: true}))
	for i := range 30 {
		finish(s, register(s, fmt.Sprint("player", i)), SlotRanked, Outcome{Score: i})
	}
	ok(s.Close())
	return s.dir, filepath.Join(s.dir, databaseFile)
}

// followedBy returns the migrations of some later release.
func followedBy(steps ...migration) []migration { return slices.Concat(migrations, steps) }

func TestOpenRefusesAndLeavesUntouched(t *testing.T) {
	dir, database := closedFolder(t)
	sound := must(os.ReadFile(database))
	ok(must(open(dir, Options{}, followedBy(func(*txn) error { return nil }))).Close())
	newer := must(os.ReadFile(database))
	metaPages := 2 * os.Getpagesize()

	for name, test := range map[string]struct {
		content []byte
		want    error
		advice  string
	}{
		"empty":        {nil, ErrDamaged, "restore"},
		"text":         {[]byte("not a database"), ErrDamaged, "restore"},
		"only headers": {sound[:metaPages], ErrDamaged, "truncated"},
		"half":         {sound[:len(sound)/2], ErrDamaged, "truncated"},
		"no headers":   {append(make([]byte, metaPages), sound[metaPages:]...), ErrDamaged, "restore"},
		"zeroed":       {append(sound[:metaPages:metaPages], make([]byte, len(sound)-metaPages)...), ErrDamaged, "restore"},
		"newer":        {newer, ErrNewer, "upgrade"},
	} {
		t.Run(name, func(t *testing.T) {
			ok(os.WriteFile(database, test.content, 0o600))
			for _, err := range []error{errorOf(Open(dir, Options{})), errorOf(Check(dir))} {
				if !errors.Is(err, test.want) || !strings.Contains(err.Error(), test.advice) {
					t.Errorf("got %v, want %v and %q", err, test.want, test.advice)
				}
			}
			equal(t, bytes.Equal(must(os.ReadFile(database)), test.content), true)
		})
	}
}

func TestRandomDamageIsReportedNotFatal(t *testing.T) {
	_, database := closedFolder(t)
	sound := must(os.ReadFile(database))
	random := rand.New(rand.NewPCG(5, 6))
	tries, noticed := 200, 0
	if testing.Short() {
		tries = 50
	}
	for range tries {
		damaged := bytes.Clone(sound)
		at := random.IntN(len(sound)/os.Getpagesize())*os.Getpagesize() + random.IntN(100)
		for i := range 1 + random.IntN(64) {
			damaged[at+i] = byte(random.Uint32())
		}
		dir := t.TempDir()
		ok(os.WriteFile(filepath.Join(dir, databaseFile), damaged, 0o600))
		if report, err := Check(dir); err != nil || len(report.Problems) > 0 {
			noticed++
		}
	}
	if noticed < tries/10 { // the rest fell on free pages
		t.Errorf("only %d were noticed", noticed)
	}
}

func TestOpenNamesALockedOrUnusableFolder(t *testing.T) {
	s := newStore(t)
	fails(t, errorOf(Open(s.dir, Options{})), ErrLocked)
	beneathAFile := filepath.Join(s.dir, databaseFile, "data")
	if err := errorOf(Open(beneathAFile, Options{})); err == nil || !strings.Contains(err.Error(), beneathAFile) {
		t.Errorf("got %v", err)
	}
}

func TestMigrationsRunInOrderAfterABackup(t *testing.T) {
	dir, _ := closedFolder(t)
	note := func(text string) migration {
		return func(t *txn) error {
			t.put(bucketMeta, metaMotd, []byte(string(t.get(bucketMeta, metaMotd))+text))
			return nil
		}
	}
	broken := errors.New("broken")
	var log strings.Builder
	options := Options{Log: slog.New(slog.NewTextHandler(&log, nil))}
	fails(t, errorOf(open(dir, options, followedBy(note("2"), func(*txn) error { return broken }))), broken)
	current := latestVersion(migrations)
	equal(t, must(Check(dir)).Version, current)

	for range 2 {
		s := must(open(dir, options, followedBy(note("2"), note("3"))))
		equal(t, must(s.Motd()), "23")
		ok(s.Close())
	}

	backup := filepath.Join(dir, backupFolder, fmt.Sprintf("before-format-%d.tar.gz", current+2))
	equal(t, strings.Count(log.String(), backup), 1)
	report, _, err := Restore(dir, bytes.NewReader(must(os.ReadFile(backup))))
	ok(err)
	equal(t, []int{report.Version, report.Runs}, []int{current, 30})
}
