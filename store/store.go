// Package store keeps a server's accounts, saves, boards and records in one
// bbolt file. It knows nothing of the games' rules: their data are opaque
// bytes beside a few indexed facts.
//
// Every method is a whole operation, safe for concurrent use. A write that
// returns nil is on disk, and one that returns an error changed nothing.
// Results never share memory with the database. Lookups of one thing return
// [ErrNotFound]; lists are simply empty.
//
// # Caveats
//
// Functions passed to a write run on the goroutine that commits for everyone.
// They must be quick, must not call the Store, and may run a second time after
// a failed commit.
package store

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// Errors that concern the store as a whole.
var (
	ErrNotFound = i18n.Error("store.not_found")
	ErrClosed   = i18n.Error("store.closed")
	ErrFull     = i18n.Error("store.full")
	ErrLocked   = errors.New("in use by another ashen-ssh")
	ErrDamaged  = errors.New("damaged")
	// ErrNewer is for a database or a save that is sound, but beyond this build.
	ErrNewer = errors.New("written by a newer ashen-ssh")
)

// Options tune a Store. The zero value suits a server.
type Options struct {
	// MaxSize is the most bytes that the file may grow to, beyond which writes
	// fail as on a full disk. Zero is no limit.
	MaxSize int
	// SyncDelay is added to every commit, to measure against a slower disk.
	SyncDelay time.Duration
	// NoSync gives up safety from power cuts for speed, in tests and tools.
	NoSync bool
}

// Store is an open data folder.
type Store struct {
	db      *bolt.DB
	dir     string
	options Options
	secret  []byte

	matchIDs matchIDs
	failure  atomic.Pointer[failedCommit] // the latest

	writes    chan *write
	closing   chan struct{}
	stopped   chan struct{}
	closeOnce sync.Once
}

// Dir returns the data folder.
func (s *Store) Dir() string { return s.dir }

// Close waits for the commit in hand and releases the folder. Later calls of
// any other method return ErrClosed.
func (s *Store) Close() error {
	s.closeOnce.Do(func() {
		s.returnMatchIDs()
		close(s.closing)
	})
	<-s.stopped
	return s.db.Close()
}

// Health returns nil if the database can be read, and no commit has failed in
// the last five seconds. After an earlier failure it tries a small one.
func (s *Store) Health() error {
	if failure := s.failure.Load(); failure != nil {
		// On a full disk a small commit may well succeed, while saves keep failing.
		if time.Since(failure.at) < recoveryTime {
			return failure.err
		}
		err := s.update(func(t *txn) error {
			t.setVersion(t.version())
			return nil
		})
		if err == nil {
			s.failure.CompareAndSwap(failure, nil)
		}
		return err
	}
	return s.view(func(*txn) error { return nil })
}

// Secret returns 32 random bytes made with the database, from which daily
// seeds are derived.
func (s *Store) Secret() []byte { return append([]byte(nil), s.secret...) }

// Motd returns the message of the day, which may be empty.
func (s *Store) Motd() (string, error) {
	return read(s, func(t *txn) (string, error) { return string(t.get(bucketMeta, metaMotd)), nil })
}

// SetMotd replaces the message of the day.
func (s *Store) SetMotd(text string) error {
	return s.update(func(t *txn) error {
		t.put(bucketMeta, metaMotd, []byte(text))
		return nil
	})
}

// now is the time as it reads back from a record, so that the two compare equal.
func now() time.Time { return time.Now().UTC() }
