package store

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"syscall"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// recoveryTime is how long a failed commit counts against Health.
const recoveryTime = 5 * time.Second

var errBroken = i18n.Error("store.broken")

type failedCommit struct {
	err error
	at  time.Time
}

// disk holds the steps of writing that tests make fail.
type disk struct {
	commit func(*bolt.Tx) error
	sync   func(*os.File) error
}

var realDisk = disk{commit: (*bolt.Tx).Commit, sync: (*os.File).Sync}

// Health returns nil if the database can be read, no commit has failed in the
// last five seconds, every ending is written, and there is room beyond the
// reserve. After an earlier failure it tries a small commit.
func (s *Store) Health() error {
	failure := s.failure.Load()
	// On a full disk a small commit may well succeed, while saves keep failing.
	if failure != nil && time.Since(failure.at) < recoveryTime {
		return failure.err
	}
	if err := s.checkRoom(); err != nil {
		return err
	}
	if _, err := s.finishUnwritten(); err != nil || failure == nil {
		return err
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

// Broken returns a channel that is closed if the database is lost to this
// process, as when it cannot be mapped into memory after growing. Nothing that
// was written is harmed, but only a new Open can reach it.
func (s *Store) Broken() <-chan struct{} { return s.broken }

func (s *Store) noteFailure(err error) error {
	s.failure.Store(&failedCommit{err, time.Now()})
	return err
}

// afterFailure finds out what became of the transaction whose commit failed.
// bbolt's last step is to sync the page that points to the new data. If only
// that failed, the commit is visible all the same.
func (s *Store) afterFailure(id int, cause error) error {
	var visible bool
	err := s.db.View(func(tx *bolt.Tx) error {
		visible = tx.ID() >= id
		return nil
	})
	switch {
	case errors.Is(err, bolterrors.ErrInvalidMapping):
		defer close(s.broken) // only once, as no transaction can begin after this
		return s.noteFailure(fmt.Errorf("%w: %w", errBroken, cause))
	case visible:
		// bbolt's rollback has freed pages that earlier readers may still be in.
		s.reading.Lock()
		s.unconfirmed = true
		s.reading.Unlock()
		if s.confirm() == nil {
			return nil
		}
		return s.noteFailure(fmt.Errorf("%w: %w", ErrUncertain, cause))
	case isFull(cause):
		return s.noteFailure(ErrFull)
	default:
		return s.noteFailure(cause)
	}
}

// confirm makes a commit that is only visible durable too. Until it has, nothing
// else may be written. A failed sync leaves pages marked as clean, so the two
// that point to the data are written again first.
func (s *Store) confirm() error {
	if !s.unconfirmed {
		return nil
	}
	file, err := os.OpenFile(s.db.Path(), os.O_RDWR, 0)
	if err != nil {
		return s.noteFailure(err)
	}
	defer file.Close()
	pages := make([]byte, 2*s.pageSize)
	if _, err = file.ReadAt(pages, 0); err == nil {
		_, err = file.WriteAt(pages, 0)
	}
	if err = cmp.Or(err, s.disk.sync(file)); err != nil {
		return s.noteFailure(err)
	}
	s.unconfirmed = false
	return nil
}

// isFull goes by the text, since bbolt does not wrap a failure to grow its file.
func isFull(err error) bool {
	causes := []error{bolterrors.ErrMaxSizeReached, syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG}
	return err != nil && slices.ContainsFunc(causes, func(cause error) bool { return strings.HasSuffix(err.Error(), cause.Error()) })
}
