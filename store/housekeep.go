package store

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"time"
)

const (
	housekeepingInterval = 10 * time.Minute
	// partialFiles matches every scratch file and folder, atomicfile's among them.
	partialFiles = ".*.partial"
)

// Housekeeping says what Housekeep should do beyond keeping the reserve
// and expiring guests and codes.
type Housekeeping struct {
	// ReplayBudget is in bytes; zero keeps every replay. Close to Options.MaxSize
	// it is half of that at most.
	ReplayBudget int64
	KeepBackups  int // how many daily backups to keep in the data folder; zero makes none
	Log          *slog.Logger
	// Saves, if not nil, tests the saves in each daily backup. It is usually a SaveTest.
	Saves interface{ Test(Save) error }
}

// Housekeep does the chores now and then every ten minutes, until ctx ends,
// which cuts a backup short. A chore that fails is logged, and tried again the next time.
func (s *Store) Housekeep(ctx context.Context, h Housekeeping) {
	log := cmp.Or(h.Log, slog.New(slog.DiscardHandler))
	report := func(chore string, count int, err error) {
		switch {
		case errors.Is(err, ErrClosed), err != nil && ctx.Err() != nil:
		case err != nil:
			log.Error("housekeeping failed", "chore", chore, "error", err)
		case count > 0:
			log.Info("housekeeping", "chore", chore, "count", count)
		}
	}
	var tests []SaveTest
	if h.Saves != nil {
		tests = append(tests, h.Saves.Test)
	}
	ticker := time.NewTicker(housekeepingInterval)
	defer ticker.Stop()
	for {
		count, err := s.removeScratch()
		report("remove scratch files", count, err)
		report("keep room in reserve", 0, s.keepReserve())
		count, err = s.sweep()
		report("expire guests", count, err)
		if h.ReplayBudget > 0 {
			count, err = s.trimReplays(s.replayBudget(h.ReplayBudget))
			report("trim replays", count, err)
		}
		count, err = s.finishUnwritten()
		report("record endings", count, err)
		if h.KeepBackups > 0 {
			count, err = s.backUpDaily(ctx, h.KeepBackups, tests...)
			report("daily backup", count, err)
		}
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

// replayBudget makes replays give way before the database reaches its limit.
func (s *Store) replayBudget(asked int64) int64 {
	limit := int64(s.options.MaxSize)
	if near, _ := s.atLimit(limit / 10); near { // a failure to read shows in the trimming
		return min(asked, limit/2)
	}
	return asked
}

// removeScratch clears what a process left when it was killed during a backup.
func (s *Store) removeScratch() (removed int, err error) {
	for _, folder := range []string{s.dir, filepath.Join(s.dir, backupFolder)} {
		names, _ := fs.Glob(os.DirFS(folder), partialFiles) // the pattern is valid
		for _, name := range names {
			path := filepath.Join(folder, name)
			if info, statErr := os.Stat(path); statErr == nil && time.Since(info.ModTime()) > time.Hour {
				err = errors.Join(err, os.RemoveAll(path))
				removed++
			}
		}
	}
	return removed, err
}
