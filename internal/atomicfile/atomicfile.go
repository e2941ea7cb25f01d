// Package atomicfile writes files that appear whole or not at all.
package atomicfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write gives fill a temporary file beside path, readable by its owner alone,
// and moves it to path once fill has succeeded and the file is on disk.
func Write(path string, fill func(*os.File) error) error {
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*.partial")
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return &fs.PathError{Op: "write", Path: path, Err: pathErr.Err}
	} else if err != nil {
		return err
	}
	defer os.Remove(file.Name())

	if err := errors.Join(fill(file), file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), path); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync() // not every system can sync a folder
		folder.Close()
	}
	return nil
}

// Copy writes all of source to path, as Write does.
func Copy(path string, source io.Reader) error {
	return Write(path, func(file *os.File) error {
		_, err := io.Copy(file, source)
		return err
	})
}
