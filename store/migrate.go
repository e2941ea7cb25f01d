package store

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"

	bolt "go.etcd.io/bbolt"
)

// A migration takes the database from one version to the next.
type migration func(*txn) error

// migrations[0] takes version 1 to version 2, and so on. Only ever append.
var migrations = []migration{addEditions, rescaleBotRatings}

func latestVersion(steps []migration) int { return len(steps) + 1 }

// migrate backs an older database up, then brings it to the latest version in
// one transaction.
func (s *Store) migrate(steps []migration) error {
	from, err := read(s, func(t *txn) (int, error) { return t.version(), nil })
	if err != nil || from == latestVersion(steps) {
		return err
	}
	name := fmt.Sprintf("before-format-%d.tar.gz", latestVersion(steps))
	if _, err := backUpInto(context.Background(), s.dir, name, s.WriteBackup, steps); err != nil {
		return fmt.Errorf("the database needs migrating, but the backup before it failed: %w", err)
	}
	err = s.db.Update(func(tx *bolt.Tx) error {
		t := newTxn(tx)
		for version := from; version < latestVersion(steps); version++ {
			if err := t.attempt(steps[version-1]); err != nil {
				return fmt.Errorf("migrating to format %d failed, and the database is unchanged: %w", version+1, err)
			}
		}
		t.setVersion(latestVersion(steps))
		return t.err
	})
	if log := s.options.Log; err == nil && log != nil {
		log.Info("migrated the database", "from", from, "to", latestVersion(steps), "backup", filepath.Join(s.dir, backupFolder, name))
	}
	return err
}

// editionsVersion is the first format that knows editions.
const editionsVersion = 2

// addEditions puts every day that was played, and every score, in edition 1.
// Records stay as they are, since one that names no edition is in the first.
func addEditions(t *txn) error {
	for _, name := range []bucket{bucketDays, bucketLiveMatches, bucketLiveRaces, bucketLeavers, bucketBadRecords, bucketRounds, bucketRoundHistory} {
		created, err := t.tx.CreateBucket([]byte(name))
		if err != nil {
			return err
		}
		t.buckets[name] = created
	}
	for k := range t.scan(bucketTries, nil) {
		if len(k) > numberSize {
			t.beginDay(Day(k[numberSize:]), 1)
		}
	}
	for _, k := range t.keys(bucketRanks, nil) {
		name, order, _ := bytes.Cut(k, []byte{0})
		if board, value := Board(name), t.get(bucketRanks, k); board.In(1) != board {
			t.place(board.In(1), AccountID(firstNumber(value)), order, RunID(lastNumber(value)))
		}
	}
	return nil
}
