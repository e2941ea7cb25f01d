package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

const (
	dailyBackups = "daily-*.tar.gz"
	// lastCleanBackup is the latest daily backup to leave the rotation whole while the database was damaged.
	lastCleanBackup = "last-clean.tar.gz"
)

// backUpDaily makes today's backup if there is none, and returns how many it
// made. Older ones go only after the new one has been checked.
func (s *Store) backUpDaily(ctx context.Context, keep int, tests ...SaveTest) (int, error) {
	name := fmt.Sprintf("daily-%s.tar.gz", DayOf(now()))
	folder := filepath.Join(s.dir, backupFolder)
	if exists(filepath.Join(folder, name)) {
		return 0, nil
	}
	write := func(w io.Writer) error { return s.writeBackup(ctx, w) }
	report, err := backUpInto(ctx, s.dir, name, write, migrations, tests...)
	if err != nil {
		return 0, err
	}
	damaged := len(report.Problems) > 0
	if damaged {
		err = fmt.Errorf("%s has damaged records: run ashen-ssh check, and then ashen-ssh repair", name)
	}
	dailies, _ := fs.Glob(os.DirFS(folder), dailyBackups) // the pattern is valid
	for _, old := range dailies[:max(len(dailies)-keep, 0)] {
		err = errors.Join(err, retire(ctx, filepath.Join(folder, old), damaged, tests))
	}
	return 1, err
}

// retire takes a backup out of the rotation. While the database is damaged, one
// that is whole may be the last to hold what was lost, so it is kept.
func retire(ctx context.Context, path string, damaged bool, tests []SaveTest) error {
	if !damaged {
		return os.Remove(path)
	}
	report, err := checkBackup(ctx, path, migrations, tests...)
	if _, local := errors.AsType[*fs.PathError](err); local || ctx.Err() != nil {
		return err // which says nothing about the backup
	}
	if err == nil && len(report.Problems) == 0 {
		return os.Rename(path, filepath.Join(filepath.Dir(path), lastCleanBackup))
	}
	return os.Remove(path)
}

// backUpInto saves a backup among the data folder's own.
func backUpInto(ctx context.Context, dir, name string, write func(io.Writer) error, steps []migration, tests ...SaveTest) (Report, error) {
	folder := filepath.Join(dir, backupFolder)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return Report{}, err
	}
	return saveBackup(ctx, filepath.Join(folder, name), write, steps, tests...)
}
