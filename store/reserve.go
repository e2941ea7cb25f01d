package store

import (
	"cmp"
	"crypto/rand"
	"io"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
)

const (
	reserveFile = "reserve"
	releaseStep = 128 << 10
)

// reserve is a file that holds room on the disk, and shrinks when a write that
// matters finds no other.
type reserve struct {
	dir   string
	mu    sync.Mutex
	short atomic.Int64 // of its full size, as of the latest refill or release
}

func sizeOf(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

func (r *reserve) path() string { return filepath.Join(r.dir, reserveFile) }

func (r *reserve) fullSize() int64 { return reserveFor(sizeOf(filepath.Join(r.dir, databaseFile))) }

// refill brings the file to its full size, and proves that spare more bytes would fit.
func (r *reserve) refill(spare int64) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	full := r.fullSize()
	// The bytes are random so that no file system can compress them away.
	err := extend(r.path(), max(full, sizeOf(r.path()))+spare, rand.Reader)
	return cmp.Or(err, r.shrinkTo(full))
}

// release gives the disk back some room, and reports whether a write of this priority could have any.
func (r *reserve) release(p priority) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	size, floor := sizeOf(r.path()), p.leaves(r.fullSize())
	return size > floor && r.shrinkTo(max(size-releaseStep, floor)) == nil
}

func (r *reserve) shrinkTo(size int64) (err error) {
	if sizeOf(r.path()) > size {
		err = os.Truncate(r.path(), size)
	}
	r.short.Store(max(r.fullSize()-sizeOf(r.path()), 0))
	return err
}

// extend appends to a file from filler until it has a size, and makes it if need be.
func extend(path string, size int64, filler io.Reader) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = io.CopyN(file, filler, max(size-sizeOf(path), 0))
	return cmp.Or(err, file.Close())
}
