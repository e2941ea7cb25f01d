package store

import (
	"archive/tar"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	bolt "go.etcd.io/bbolt"

	"github.com/ashen-depths/ashen-ssh/internal/atomicfile"
	"github.com/ashen-depths/ashen-ssh/keys"
)

// Restore makes dir hold what a backup holds. It checks the backup before it
// changes anything, and moves what it replaces to a new folder in dir, whose
// path it returns; the path is empty if there was nothing to replace.
func Restore(dir string, backup io.Reader) (report Report, replaced string, err error) {
	database := filepath.Join(dir, databaseFile)
	if err := inspect(database, migrations, nil); errors.Is(err, ErrLocked) {
		return report, "", advise(database, err)
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return report, "", err
	}
	scratch, err := os.MkdirTemp(dir, partialFiles)
	if err != nil {
		return report, "", err
	}
	defer os.RemoveAll(scratch)
	if report, err = unpack(context.Background(), backup, scratch, migrations); err != nil {
		return report, "", fmt.Errorf("%w; nothing was changed", err)
	}

	// Unwritten endings name runs of the database that is leaving, so they go with it.
	for _, name := range []string{keys.HostKeyFile, unwrittenFile, databaseFile} {
		fresh, current := filepath.Join(scratch, name), filepath.Join(dir, name)
		if name == keys.HostKeyFile && !exists(fresh) {
			continue
		}
		if exists(current) {
			if replaced == "" {
				if replaced, err = os.MkdirTemp(dir, "replaced-"+string(DayOf(now()))+"-"); err != nil {
					return report, "", err
				}
			}
			if err := os.Rename(current, filepath.Join(replaced, name)); err != nil {
				return report, replaced, err
			}
		}
		if err := os.Rename(fresh, current); err != nil && name != unwrittenFile {
			return report, replaced, err
		}
	}
	return report, replaced, nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// unpack extracts a backup into the empty folder dir, and checks it.
func unpack(ctx context.Context, backup io.Reader, dir string, steps []migration, tests ...SaveTest) (Report, error) {
	if err := extract(backup, dir); err != nil {
		if _, local := errors.AsType[*fs.PathError](err); local {
			return Report{}, err
		}
		return Report{}, fmt.Errorf("this is not a whole ashen-ssh backup: %w", err)
	}
	if !exists(filepath.Join(dir, databaseFile)) {
		return Report{}, fmt.Errorf("this is not an ashen-ssh backup: it has no %s", databaseFile)
	}
	if exists(filepath.Join(dir, keys.HostKeyFile)) {
		if _, err := keys.HostKey(dir); err != nil {
			return Report{}, fmt.Errorf("the host key in the backup is %w", ErrDamaged)
		}
	}
	report, err := checkCopy(ctx, filepath.Join(dir, databaseFile), steps, tests...)
	if err != nil {
		return report, fmt.Errorf("the database in the backup is unusable: %w", err)
	}
	return report, nil
}

// extract takes only the two files that a backup holds, so no name in the
// archive decides where anything goes.
func extract(backup io.Reader, dir string) error {
	zipped, err := gzip.NewReader(backup)
	if err != nil {
		return err
	}
	archive := tar.NewReader(zipped)
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			_, err = io.Copy(io.Discard, zipped) // gzip's checksum is at the very end
			return err
		} else if err != nil {
			return err
		}
		if name := filepath.Base(header.Name); name == databaseFile || name == keys.HostKeyFile {
			if err := atomicfile.Copy(filepath.Join(dir, name), archive); err != nil {
				return err
			}
		}
	}
}

// Compact rewrites the database of a data folder that no server has open,
// without its free pages. It returns the sizes before and after.
func Compact(dir string) (before, after int64, err error) {
	path := filepath.Join(dir, databaseFile)
	if err := inspect(path, migrations, nil); err != nil {
		return 0, 0, advise(path, err)
	}
	err = atomicfile.Write(path, func(file *os.File) (err error) {
		if before, after, err = compactInto(file.Name(), path); err != nil {
			return err
		}
		if err := file.Truncate(after); err != nil {
			return err
		}
		return inspect(file.Name(), migrations, nil)
	})
	return before, after, err
}

// compactInto returns the size of source, and how much of target is in use.
func compactInto(target, source string) (before, used int64, err error) {
	const transactionSize = 64 << 20
	from, err := openBolt(source, bolt.Options{ReadOnly: true})
	if err != nil {
		return 0, 0, advise(source, err)
	}
	defer from.Close()
	info, err := os.Stat(source)
	if err != nil {
		return 0, 0, err
	}
	to, err := openBolt(target, bolt.Options{NoSync: true})
	if err != nil {
		return 0, 0, err
	}
	err = errors.Join(bolt.Compact(to, from, transactionSize), to.View(func(tx *bolt.Tx) error {
		used = tx.Size()
		return nil
	}), to.Close())
	return info.Size(), used, err
}
