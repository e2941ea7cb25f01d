package store

import (
	"archive/tar"
	"compress/gzip"
	"errors"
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

// withCopy lends use a copy of the database. A long read of the database
// itself would hold up any commit that has to grow it.
func (s *Store) withCopy(use func(path string) error) error {
	file, err := os.CreateTemp(s.dir, ".copy.*.partial")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	err = s.view(func(t *txn) error {
		_, err := t.tx.WriteTo(file)
		return err
	})
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return use(file.Name())
}

func (s *Store) backupToFile(path string) error {
	return atomicfile.Write(path, func(file *os.File) error { return s.WriteBackup(file) })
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
	if err := archive.WriteHeader(&tar.Header{Name: name, Mode: 0o600, Size: info.Size(), ModTime: info.ModTime()}); err != nil {
		return err
	}
	_, err = io.Copy(archive, file)
	return err
}
