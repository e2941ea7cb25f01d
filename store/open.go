package store

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/ashen-depths/ashen-ssh/internal/atomicfile"
)

const (
	databaseFile = "ashen.db"
	// lockTimeout outlasts a killed server's hold on the file, yet fails a second server at once.
	lockTimeout = 250 * time.Millisecond
)

// Open opens the data folder dir, and makes it if it is new. A database that
// is locked, damaged or from a newer release is left untouched, and the error
// says what to do. An older one is backed up, then migrated.
func Open(dir string, options Options) (*Store, error) { return open(dir, options, migrations) }

func open(dir string, options Options, steps []migration) (*Store, error) {
	path := filepath.Join(dir, databaseFile)
	if err := createIfAbsent(path, steps); err != nil {
		return nil, fmt.Errorf("cannot use the data folder %s: %w; choose a writable one with --data", dir, err)
	}
	if err := inspect(path, steps, nil); err != nil {
		return nil, advise(path, err)
	}
	db, err := openBolt(path, bolt.Options{NoSync: options.NoSync})
	if err != nil {
		return nil, advise(path, err)
	}
	s := &Store{
		db: db, dir: dir, options: options, pageSize: int64(db.Info().PageSize), disk: realDisk,
		reserve: reserve{dir: dir}, unwritten: unwritten{path: filepath.Join(dir, unwrittenFile)},
		doubts: doubts{sent: map[Claim]Checkpoint{}},
		writes: make(chan *write), stopped: make(chan struct{}), broken: make(chan struct{}),
	}
	s.open, s.stop = context.WithCancelCause(context.Background())
	if err := s.start(steps); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return s, nil
}

func (s *Store) start(steps []migration) error {
	if s.options.MaxSize > 0 {
		s.db.AllocSize = 0 // growing in large steps would stop short of the limit
	}
	if err := s.migrate(steps); err != nil {
		return err
	}
	s.db.MaxSize = s.options.MaxSize // only now, or a database at its limit could not be migrated
	err := s.view(func(t *txn) error {
		s.secret = bytes.Clone(t.get(bucketMeta, metaSecret))
		s.matchIDs.last.Store(t.givenOut(matchCounter))
		return s.unwritten.load()
	})
	if err != nil {
		return err
	}
	go s.runWriter()
	// A full disk must not stop the start, and both of these are tried again.
	_, _ = s.finishUnwritten()
	_ = s.raiseMatchCeiling()
	return nil
}

func openBolt(path string, options bolt.Options) (*bolt.DB, error) {
	options.Timeout = lockTimeout
	options.FreelistType = bolt.FreelistMapType
	db, err := bolt.Open(path, 0o600, &options)
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, ErrLocked
	}
	return db, err
}

// createIfAbsent makes a database appear whole, so that an empty or partial
// file can only mean damage.
func createIfAbsent(path string, steps []migration) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomicfile.Write(path, func(file *os.File) error {
		db, err := openBolt(file.Name(), bolt.Options{NoSync: true})
		if err != nil {
			return err
		}
		return errors.Join(db.Update(func(tx *bolt.Tx) error { return initialize(tx, latestVersion(steps)) }), db.Close())
	})
}

func initialize(tx *bolt.Tx, version int) error {
	for _, name := range allBuckets {
		if _, err := tx.CreateBucket([]byte(name)); err != nil {
			return err
		}
	}
	secret := make([]byte, 32)
	rand.Read(secret)
	t := newTxn(tx)
	t.put(bucketMeta, metaSecret, secret)
	t.setVersion(version)
	return t.err
}

// inspect opens a database without writing to it, and makes sure that its
// pages are sound and its version known. Then it runs more, if given.
func inspect(path string, steps []migration, more func(*txn) error) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if info.Size() == 0 {
		return fmt.Errorf("%w: the file is empty", ErrDamaged)
	}
	err = guarded(func() error {
		db, err := openBolt(path, bolt.Options{ReadOnly: true})
		if err != nil {
			return err
		}
		defer db.Close()
		return db.View(func(tx *bolt.Tx) error {
			if info.Size() < tx.Size() {
				return fmt.Errorf("the file is truncated to %d of %d bytes", info.Size(), tx.Size())
			}
			if err := checkPages(tx); err != nil {
				return err
			}
			t := newTxn(tx)
			if err := t.checkVersion(steps); err != nil || more == nil {
				return err
			}
			return t.attempt(more)
		})
	})
	_, inaccessible := errors.AsType[*fs.PathError](err)
	if err == nil || inaccessible || errors.Is(err, ErrLocked) || errors.Is(err, ErrNewer) || errors.Is(err, ErrDamaged) {
		return err
	}
	return fmt.Errorf("%w: %w", ErrDamaged, err)
}

func (t *txn) version() int {
	if t.bucket(bucketMeta) == nil {
		return 0
	}
	version, _ := strconv.Atoi(string(t.get(bucketMeta, metaVersion)))
	return version
}

func (t *txn) setVersion(version int) { t.put(bucketMeta, metaVersion, []byte(strconv.Itoa(version))) }

func (t *txn) checkVersion(steps []migration) error {
	switch version, latest := t.version(), latestVersion(steps); {
	case version < 1:
		return errors.New("it is not an ashen-ssh database")
	case version > latest:
		return fmt.Errorf("%w (format %d; this release reads up to %d)", ErrNewer, version, latest)
	case version == latest:
		for _, name := range allBuckets {
			if t.bucket(name) == nil {
				return fmt.Errorf("its table %q is missing", name)
			}
		}
	}
	return nil
}

// advise adds to a failure to open the database what the operator can do about it.
func advise(path string, err error) error {
	dir := filepath.Dir(path)
	switch {
	case err == nil:
		return nil
	case errors.Is(err, ErrLocked):
		return fmt.Errorf("the data folder %s is locked, %w: stop that one, or choose another folder with --data", dir, err)
	case errors.Is(err, ErrNewer):
		return fmt.Errorf("%s was %w. It is untouched: upgrade ashen-ssh, or restore a backup from before the upgrade", path, err)
	case errors.Is(err, ErrDamaged):
		return fmt.Errorf("%s is %w. It is untouched: run `ashen-ssh restore BACKUP --data %s`, or move it away to start afresh", path, err, dir)
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("there is no database in %s: name the data folder with --data", dir)
	default:
		return fmt.Errorf("cannot use the data folder %s: %w; make it writable for this user, or choose another with --data", dir, err)
	}
}
