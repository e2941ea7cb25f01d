package store

import (
	"fmt"

	bolt "go.etcd.io/bbolt"
)

// A migration takes the database from one version to the next.
type migration func(*txn) error

// migrations[0] takes version 1 to version 2, and so on. Only ever append.
var migrations []migration

func latestVersion(steps []migration) int { return len(steps) + 1 }

// migrate backs an older database up, then brings it to the latest version in
// one transaction.
func (s *Store) migrate(steps []migration) error {
	from, err := read(s, func(t *txn) (int, error) { return t.version(), nil })
	if err != nil || from == latestVersion(steps) {
		return err
	}
	if _, err := s.backUpAs(fmt.Sprintf("before-format-%d.tar.gz", latestVersion(steps)), steps); err != nil {
		return fmt.Errorf("the database needs migrating, but the backup before it failed: %w", err)
	}
	return s.db.Update(func(tx *bolt.Tx) error {
		t := newTxn(tx)
		for version := from; version < latestVersion(steps); version++ {
			if err := t.attempt(steps[version-1]); err != nil {
				return fmt.Errorf("migrating to format %d failed, and the database is unchanged: %w", version+1, err)
			}
		}
		t.setVersion(latestVersion(steps))
		return t.err
	})
}
