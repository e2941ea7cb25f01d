// Package store keeps a server's accounts, saves, boards and records in one
// bbolt file. It knows nothing of the games' rules: their data are opaque
// bytes beside a few indexed facts.
//
// Every method is a whole operation, safe for concurrent use. A write that
// returns nil is on disk, and one that returns an error other than
// [ErrUncertain] changed nothing. Results never share memory with the database.
// Lookups of one thing return [ErrNotFound] or [ErrDamaged]; lists are simply
// empty, and pass over a damaged record.
//
// # Caveats
//
// Functions passed to a write run on the goroutine that commits for everyone.
// They must be quick, must not call the Store, and may run a second time after
// a failed commit.
package store

import (
	"context"
	"errors"
	"log/slog"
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
	// ErrUncertain means that a write took effect, but that a power cut before the
	// next successful one could undo it. Checkpoint, FinishRun, RecordMatch,
	// KeepMatches and KeepRaces can be tried again as after any other error.
	ErrUncertain = i18n.Error("store.uncertain")
	// ErrNewer is for a database or a save that is sound, but beyond this build.
	ErrNewer = errors.New("written by a newer ashen-ssh")
)

// Options tune a Store. The zero value suits a server.
type Options struct {
	// MaxSize is the most bytes that the file may grow to, as if the disk ended
	// there. Its last part is kept for endings. Zero is no limit.
	MaxSize int
	// SyncDelay is added to every commit, to measure against a slower disk.
	SyncDelay time.Duration
	// NoSync gives up safety from power cuts for speed, in tests and tools.
	NoSync bool
	// Log, if set, is told of a migration, and where its backup is.
	Log *slog.Logger
}

// Store is an open data folder.
type Store struct {
	db       *bolt.DB
	dir      string
	options  Options
	secret   []byte
	pageSize int64

	matchIDs  matchIDs
	reserve   reserve
	unwritten unwritten
	doubts    doubts

	disk        disk
	failure     atomic.Pointer[failedCommit] // the latest
	unconfirmed bool                         // the latest commit may not be durable; the writer's own
	reading     sync.RWMutex                 // shared by reads, and taken whole only after a failed sync
	broken      chan struct{}

	writes    chan *write
	open      context.Context // ends with ErrClosed when the store begins to close
	stop      context.CancelCauseFunc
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
		s.stop(ErrClosed)
	})
	<-s.stopped
	return s.db.Close()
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
