package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path/filepath"
)

// maxProblems bounds a Report, since one fault can show in every record.
const maxProblems = 50

// Report is what a check found in a database whose pages are sound.
type Report struct {
	Version     int      `json:"version"`
	Accounts    int      `json:"accounts"` // people, guests and bots
	LiveRuns    int      `json:"live_runs"`
	Runs        int      `json:"runs"`
	Matches     int      `json:"matches"`
	Rounds      int      `json:"rounds"` // of the field
	ReplayBytes int64    `json:"replay_bytes"`
	SetAside    int      `json:"set_aside"`   // unreadable saves that are being kept
	BadRecords  int      `json:"bad_records"` // other records that Repair has set aside
	NewerSaves  int      `json:"newer_saves"` // live runs that take a newer release
	Problems    []string `json:"problems"`    // records that are damaged or disagree
}

// A SaveTest returns nil if the rules can resume a save. An error that wraps
// ErrNewer is not damage.
type SaveTest func(Save) error

// Test calls the function.
func (test SaveTest) Test(save Save) error { return test(save) }

// Check examines a copy of the database as it is now, while play goes on. Each
// save is put to the tests.
func (s *Store) Check(tests ...SaveTest) (report Report, err error) {
	err = s.withCopy(context.Background(), func(path string) (err error) {
		report, err = checkCopy(s.open, path, migrations, tests...)
		return err
	})
	return report, err
}

// Check examines the database of a data folder that no server has open, and
// changes nothing.
func Check(dir string, tests ...SaveTest) (Report, error) {
	path := filepath.Join(dir, databaseFile)
	report, err := checkFile(path, migrations, tests...)
	return report, advise(path, err)
}

func checkFile(path string, steps []migration, tests ...SaveTest) (report Report, err error) {
	err = inspect(path, steps, func(t *txn) error {
		report = t.check(tests)
		return nil
	})
	return report, err
}

func (t *txn) check(tests []SaveTest) Report {
	c := checker{txn: t, Report: Report{Version: t.version(), Problems: []string{}}}
	c.checkFormats()
	c.checkAccounts()
	c.checkSaves(tests)
	c.checkRuns()
	c.checkMatches()
	c.checkRounds()
	c.checkReplays()
	c.checkBoards()
	return c.Report
}

// checker holds each table against the indexes that lead to it.
type checker struct {
	*txn
	Report
}

func (c *checker) expect(ok bool, format string, args ...any) {
	if !ok && len(c.Problems) < maxProblems {
		c.Problems = append(c.Problems, fmt.Sprintf(format, args...))
	}
}

func (c *checker) checkFormats() {
	counts := map[bucket]int{}
	for _, f := range formats {
		for k, value := range c.scan(f.bucket, nil) {
			counts[f.bucket]++
			if err := f.check(k, value); err != nil {
				c.expect(false, "record %s in %s cannot be read: %v", describeKey(f.bucket, k), f.bucket, err)
			}
		}
	}
	c.Accounts, c.LiveRuns, c.SetAside = counts[bucketAccounts], counts[bucketLive], counts[bucketAside]
	c.Runs, c.Matches, c.BadRecords = counts[bucketRuns], counts[bucketMatches], len(c.keys(bucketBadRecords, nil))
	c.Rounds = counts[bucketRounds]
	for _, counter := range idCounters {
		c.expect(c.number(bucketMeta, counter.key) >= c.lastID(counter), "the counter %s is behind its records", counter.key)
	}
}

// checkIndex expects every entry of index to lead to a record in table.
func (c *checker) checkIndex(index, table bucket, target func(k key, value []byte) key) {
	for k, value := range c.scan(index, nil) {
		c.expect(c.has(table, target(k, value)), "entry %x in %s leads to nothing in %s", []byte(k), index, table)
	}
}

func byValue(_ key, value []byte) key { return value }

func byKeyEnd(k key, _ []byte) key { return keyOf(lastNumber(k)) }

func (c *checker) checkAccounts() {
	for _, a := range soundRecords[Account](c.txn, bucketAccounts, nil) {
		c.expect(c.holderOf(a.Name) == a.ID, "the name %q does not lead to its account", a.Name)
		c.expect(a.Guest == c.has(bucketGuests, keyOf(a.ID)), "the list of guests is wrong about %q", a.Name)
		for _, k := range a.Keys {
			c.expect(AccountID(c.number(bucketKeys, key(k.Key.Fingerprint()))) == a.ID, "a key of %q does not lead to it", a.Name)
		}
	}
	c.checkIndex(bucketNames, bucketAccounts, byValue)
	c.checkIndex(bucketKeys, bucketAccounts, byValue)
	c.checkIndex(bucketBots, bucketAccounts, byKeyEnd)
	c.checkIndex(bucketGuests, bucketAccounts, byKeyEnd)
	c.checkIndex(bucketRivals, bucketAccounts, byKeyEnd)
}

func (c *checker) checkSaves(tests []SaveTest) {
	for _, live := range soundRecords[liveRecord](c.txn, bucketLive, nil) {
		if err := c.testSave(live.Account, live.Slot, tests); errors.Is(err, ErrNewer) {
			c.NewerSaves++
		} else {
			c.expect(err == nil, "%s's save of %s cannot be resumed: %v", c.nameOf(live.Account), live.ID, err)
		}
	}
}

// testSave returns nil if the save in a slot is whole, and passes the tests.
func (t *txn) testSave(id AccountID, slot Slot, tests []SaveTest) error {
	return t.attempt(func(t *txn) error {
		live, err := t.live(id, slot)
		switch run := keyOf(live.ID); {
		case err != nil:
			return err
		case !t.has(bucketAccounts, keyOf(id)):
			return errors.New("it has no account")
		case t.has(bucketRuns, run):
			return errors.New("its run is finished")
		case !t.has(bucketSnapshots, run):
			return errors.New("it has no snapshot")
		case uint64(len(t.keys(bucketPieces, run))) != live.Pieces:
			return errors.New("it has lost pieces")
		}
		save := t.readSave(live)
		for _, test := range tests {
			err = errors.Join(err, test(save))
		}
		return err
	})
}

func (c *checker) checkRuns() {
	for _, run := range soundRecords[Run](c.txn, bucketRuns, nil) {
		if c.has(bucketMeta, departedKey(run.Account)) {
			continue
		}
		c.expect(c.has(bucketAccounts, keyOf(run.Account)), "%s has no account", run.ID)
		c.expect(c.has(bucketRunHistory, run.historyKey(run.Account)), "%s is missing from its player's history", run.ID)
		c.expect(!c.has(bucketSnapshots, keyOf(run.ID)), "%s is finished but still has a save", run.ID)
		for board, order := range run.orders() {
			if c.Version < editionsVersion && board.isNarrowed() {
				continue
			}
			best := c.get(bucketPlaces, placeKey(run.Account, board))
			c.expect(best != nil && bytes.Compare(best, order) <= 0, "%s should be on the board %s", run.ID, board)
		}
	}
	c.checkIndex(bucketRunHistory, bucketRuns, byKeyEnd)
	c.checkIndex(bucketGraves, bucketRuns, byKeyEnd)
}

func (c *checker) checkMatches() {
	for _, m := range soundRecords[Match](c.txn, bucketMatches, nil) {
		c.expect(c.has(bucketMatchHistory, m.historyKey(everyone)), "%s is missing from the history", m.ID)
	}
	c.checkIndex(bucketMatchHistory, bucketMatches, byKeyEnd)
}

func (c *checker) checkRounds() {
	for _, round := range soundRecords[Round](c.txn, bucketRounds, nil) {
		for _, player := range round.Players {
			if !c.has(bucketAccounts, keyOf(player.Account)) {
				continue
			}
			c.expect(c.has(bucketRoundHistory, round.historyKey(player.Account)), "%s is missing from a player's history", round.ID)
			board, order := FieldBoard(round.Ended), round.order(player)
			best := c.get(bucketPlaces, placeKey(player.Account, board))
			c.expect(order == nil || best != nil && bytes.Compare(best, order) <= 0, "%s should be on the board %s", round.ID, board)
		}
	}
	c.checkIndex(bucketRoundHistory, bucketRounds, byKeyEnd)
}

func (c *checker) checkReplays() {
	c.ReplayBytes = c.replayBytes()
	counted := int64(c.number(bucketMeta, metaReplayBytes))
	c.expect(counted == c.ReplayBytes, "replays take %d bytes, but are counted as %d", c.ReplayBytes, counted)
	c.checkIndex(bucketReplayQueue, bucketReplays, func(k key, _ []byte) key { return replayEntry(k).name() })
}

func (c *checker) checkBoards() {
	sizes := map[Board]int{}
	for k, order := range c.scan(bucketPlaces, nil) {
		owner, board := keyOf(firstNumber(k)), Board(k[min(len(k), numberSize):])
		sizes[board]++
		value := c.get(bucketRanks, c.ranking(board).prefix.text(string(order)))
		c.expect(bytes.HasPrefix(value, owner) && c.has(bucketAccounts, owner), "a place on the board %q leads nowhere", board)
		run := RunID(lastNumber(value))
		c.expect(run == 0 || c.has(bucketRuns, keyOf(run)), "%s is on the board %q but has no record", run, board)
	}
	for board, size := range sizes {
		ranking := c.ranking(board)
		c.expect(ranking.size() == size && len(c.keys(bucketRanks, ranking.prefix)) == size, "the board %q is miscounted", board)
	}
}
