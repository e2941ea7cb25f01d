package store

import (
	"archive/tar"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/ashen-depths/ashen-ssh/internal/atomicfile"
	"github.com/ashen-depths/ashen-ssh/keys"
)

// backupFolder, in the data folder, holds the automatic backups.
const backupFolder = "backups"

// WriteBackup writes the database as it is now, and the host key, to w as a
// gzipped tar file. Play goes on meanwhile, however slow w is.
func (s *Store) WriteBackup(w io.Writer) error { return s.writeBackup(context.Background(), w) }

func (s *Store) writeBackup(ctx context.Context, w io.Writer) error {
	return s.withCopy(ctx, func(database string) error { return writeArchive(cancellableWriter{ctx, w}, database, s.dir) })
}

// WriteBackup is Store.WriteBackup for a data folder that no server has open.
func WriteBackup(dir string, w io.Writer) error {
	return whileLocked(dir, func(_ *txn, database string) error { return writeArchive(w, database, dir) })
}

// StreamBackup is WriteBackup for a stream that cannot be read back. It checks
// its one copy of the database first, and writes to what to returns for the Report.
func (s *Store) StreamBackup(ctx context.Context, to func(Report) io.Writer, tests ...SaveTest) error {
	return s.withCopy(ctx, func(database string) error {
		report, err := checkCopy(ctx, database, migrations, tests...)
		if err != nil {
			return err
		}
		return writeArchive(cancellableWriter{ctx, to(report)}, database, s.dir)
	})
}

// StreamBackup is Store.StreamBackup for a data folder that no server has open.
// It needs no room on the disk.
func StreamBackup(ctx context.Context, dir string, to func(Report) io.Writer, tests ...SaveTest) error {
	return whileLocked(dir, func(t *txn, database string) error {
		return writeArchive(cancellableWriter{ctx, to(t.check(tests))}, database, dir)
	})
}

// whileLocked lends use the database of a data folder, and keeps a server out meanwhile.
func whileLocked(dir string, use func(t *txn, database string) error) error {
	path := filepath.Join(dir, databaseFile)
	var useErr error
	err := inspect(path, migrations, func(t *txn) error {
		useErr = use(t, path)
		return nil
	})
	return errors.Join(advise(path, err), useErr)
}

// SaveBackup puts what write gives at path, but only after reading it back and
// checking it. A backup with damaged records is kept, and its Report lists them.
func SaveBackup(path string, write func(io.Writer) error) (Report, error) {
	return SaveTestedBackup(context.Background(), path, write)
}

// SaveTestedBackup is SaveBackup that also puts each save to the tests, and gives up when ctx ends.
func SaveTestedBackup(ctx context.Context, path string, write func(io.Writer) error, tests ...SaveTest) (Report, error) {
	return saveBackup(ctx, path, write, migrations, tests...)
}

func saveBackup(ctx context.Context, path string, write func(io.Writer) error, steps []migration, tests ...SaveTest) (report Report, err error) {
	if err := checkReplaceable(path); err != nil {
		return report, err
	}
	err = atomicfile.Write(path, func(file *os.File) error {
		if err := write(cancellableWriter{ctx, file}); err != nil {
			return err
		}
		report, err = checkBackup(ctx, file.Name(), steps, tests...)
		return err
	})
	return report, err
}

// checkBackup unpacks a backup beside itself, to check it.
func checkBackup(ctx context.Context, path string, steps []migration, tests ...SaveTest) (Report, error) {
	file, err := os.Open(path)
	if err != nil {
		return Report{}, err
	}
	defer file.Close()
	defer context.AfterFunc(ctx, func() { file.Close() })() // which ends the unpacking
	scratch, err := os.MkdirTemp(filepath.Dir(path), partialFiles)
	if err != nil {
		return Report{}, err
	}
	defer os.RemoveAll(scratch)
	report, err := unpack(ctx, file, scratch, steps, tests...)
	return report, cmp.Or(context.Cause(ctx), err)
}

// checkReplaceable keeps a slip of the hand from overwriting, say, the database.
func checkReplaceable(path string) error {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		if info.Size() == 0 {
			return nil
		}
		if zipped, err := gzip.NewReader(file); err == nil {
			if first, err := tar.NewReader(zipped).Next(); err == nil && first.Name == databaseFile {
				return nil
			}
		}
	}
	return fmt.Errorf("%s exists and is not a backup: name a new file", path)
}

// withCopy lends use a copy of the database. A long read of the database
// itself would hold up any commit that has to grow it.
func (s *Store) withCopy(ctx context.Context, use func(path string) error) error {
	file, err := os.CreateTemp(s.dir, partialFiles)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	err = s.view(func(t *txn) error {
		_, err := t.tx.WriteTo(cancellableWriter{ctx, cancellableWriter{s.open, file}})
		return err
	})
	if err := errors.Join(err, file.Close()); isFull(err) {
		return fmt.Errorf("%w, and a running server needs room for a copy of its database: make room, or stop it and try again", ErrFull)
	} else if err != nil {
		return cmp.Or(context.Cause(ctx), context.Cause(s.open), err) // bbolt does not wrap them
	}
	return use(file.Name())
}

func writeArchive(w io.Writer, database, dir string) error {
	zipped, _ := gzip.NewWriterLevel(w, gzip.BestSpeed) // the level is valid
	archive := tar.NewWriter(zipped)
	if err := archiveFile(archive, databaseFile, database); err != nil {
		return err
	}
	// A folder that has never served has no host key yet.
	err := archiveFile(archive, keys.HostKeyFile, filepath.Join(dir, keys.HostKeyFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return errors.Join(archive.Close(), zipped.Close())
}

func archiveFile(archive *tar.Writer, name, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	header := &tar.Header{Name: name, Mode: 0o600, Size: info.Size(), ModTime: info.ModTime()}
	if err := archive.WriteHeader(header); err != nil {
		return err
	}
	_, err = io.Copy(archive, file)
	return err
}
