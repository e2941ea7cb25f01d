package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"time"
)

const (
	housekeepingInterval = 10 * time.Minute
	dailyBackups         = "daily-*.tar.gz"
	// partialFiles matches every scratch file and folder, atomicfile's among them.
	partialFiles = ".*.partial"
)

// Housekeeping says what Housekeep should do beyond expiring guests and codes.
type Housekeeping struct {
	ReplayBudget int64 // in bytes; zero keeps every replay
	KeepBackups  int   // how many daily backups to keep in the data folder; zero makes none
	Log          *slog.Logger
}

// Housekeep does the chores now and then every ten minutes, until ctx ends. A
// chore that fails is logged, and tried again the next time.
func (s *Store) Housekeep(ctx context.Context, h Housekeeping) {
	log := cmp.Or(h.Log, slog.New(slog.DiscardHandler))
	report := func(chore string, count int, err error) {
		switch {
		case errors.Is(err, ErrClosed):
		case err != nil:
			log.Error("housekeeping failed", "chore", chore, "error", err)
		case count > 0:
			log.Info("housekeeping", "chore", chore, "count", count)
		}
	}
	ticker := time.NewTicker(housekeepingInterval)
	defer ticker.Stop()
	for {
		count, err := s.removeScratch()
		report("remove scratch files", count, err)
		count, err = s.sweep()
		report("expire guests", count, err)
		if h.ReplayBudget > 0 {
			count, err = s.trimReplays(h.ReplayBudget)
			report("trim replays", count, err)
		}
		if h.KeepBackups > 0 {
			count, err = s.backUpDaily(h.KeepBackups)
			report("daily backup", count, err)
		}
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

// backUpDaily makes today's backup if there is none, and returns how many it
// made. Older ones go only after a new one has checked clean.
func (s *Store) backUpDaily(keep int) (int, error) {
	name := fmt.Sprintf("daily-%s.tar.gz", DayOf(now()))
	folder := filepath.Join(s.dir, backupFolder)
	if exists(filepath.Join(folder, name)) {
		return 0, nil
	}
	report, err := s.backUpAs(name, migrations)
	if err != nil {
		return 0, err
	}
	if len(report.Problems) > 0 {
		return 1, fmt.Errorf("%s has damaged records, so older backups are kept: run ashen-ssh check", name)
	}
	names, err := fs.Glob(os.DirFS(folder), dailyBackups)
	for _, old := range names[:max(len(names)-keep, 0)] {
		err = errors.Join(err, os.Remove(filepath.Join(folder, old)))
	}
	return 1, err
}

func (s *Store) backUpAs(name string, steps []migration) (Report, error) {
	folder := filepath.Join(s.dir, backupFolder)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return Report{}, err
	}
	return saveBackup(filepath.Join(folder, name), s.WriteBackup, steps)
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
