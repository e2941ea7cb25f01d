package store

import (
	"archive/tar"
	"compress/gzip"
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
func (s *Store) WriteBackup(w io.Writer) error {
	return s.withCopy(func(database string) error { return writeArchive(w, database, s.dir) })
}

// WriteBackup is Store.WriteBackup for a data folder that no server has open.
func WriteBackup(dir string, w io.Writer) error {
	path := filepath.Join(dir, databaseFile)
	var writeErr error
	err := inspect(path, migrations, func(*txn) error {
		writeErr = writeArchive(w, path, dir) // while inspect's lock keeps a server out
		return nil
	})
	return errors.Join(advise(path, err), writeErr)
}

// SaveBackup puts what write gives at path, but only after reading it back and
// checking it. A backup with damaged records is kept, and its Report lists them.
func SaveBackup(path string, write func(io.Writer) error) (Report, error) {
	return saveBackup(path, write, migrations)
}

func saveBackup(path string, write func(io.Writer) error, steps []migration) (report Report, err error) {
	if err := checkReplaceable(path); err != nil {
		return report, err
	}
	err = atomicfile.Write(path, func(file *os.File) error {
		if err := write(file); err != nil {
			return err
		}
		if _, err := file.Seek(0, io.SeekStart); err != nil {
			return err
		}
		scratch, err := os.MkdirTemp(filepath.Dir(path), partialFiles)
		if err != nil {
			return err
		}
		defer os.RemoveAll(scratch)
		report, err = unpack(file, scratch, steps)
		return err
	})
	return report, err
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
func (s *Store) withCopy(use func(path string) error) error {
	file, err := os.CreateTemp(s.dir, partialFiles)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	err = s.view(func(t *txn) error {
		_, err := t.tx.WriteTo(file)
		return err
	})
	if err := errors.Join(err, file.Close()); isFull(err) {
		return fmt.Errorf("%w, and a running server needs room for a copy of its database: make room, or stop it and try again", ErrFull)
	} else if err != nil {
		return err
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
