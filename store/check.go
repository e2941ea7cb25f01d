package store

import (
	"bytes"
	"encoding/json"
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
	ReplayBytes int64    `json:"replay_bytes"`
	SetAside    int      `json:"set_aside"` // unreadable saves that are being kept
	Problems    []string `json:"problems"`  // records that are damaged or disagree
}

// A SaveTest returns nil if the rules can resume a save.
type SaveTest func(Save) error

// Check examines a copy of the database as it is now, while play goes on. Each
// save is put to the tests.
func (s *Store) Check(tests ...SaveTest) (report Report, err error) {
	err = s.withCopy(func(path string) (err error) {
		report, err = checkFile(path, migrations, tests...)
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

func checkFile(path string, steps []migration, tests ...SaveTest) (Report, error) {
	c := checker{Report: Report{Problems: []string{}}}
	err := inspect(path, steps, func(t *txn) error {
		c.txn, c.Version = t, t.version()
		c.checkAccounts()
		c.checkRuns(tests)
		c.checkMatches()
		c.checkReplays()
		c.checkBoards()
		return nil
	})
	return c.Report, err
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

// checkEach visits every readable record in b, and returns how many there are in all.
func checkEach[T any](c *checker, b bucket, visit func(T)) (count int) {
	for k, data := range c.scan(b, nil) {
		count++
		var record T
		err := json.Unmarshal(data, &record)
		c.expect(err == nil, "record %x in %s cannot be read: %v", []byte(k), b, err)
		if err == nil && visit != nil {
			visit(record)
		}
	}
	return count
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
	c.Accounts = checkEach(c, bucketAccounts, func(a Account) {
		c.expect(c.holderOf(a.Name) == a.ID, "the name %q does not lead to its account", a.Name)
		c.expect(a.Guest == c.has(bucketGuests, keyOf(a.ID)), "the list of guests is wrong about %q", a.Name)
		for _, k := range a.Keys {
			c.expect(AccountID(c.number(bucketKeys, key(k.Key.Fingerprint()))) == a.ID, "a key of %q does not lead to it", a.Name)
		}
	})
	c.checkIndex(bucketNames, bucketAccounts, byValue)
	c.checkIndex(bucketKeys, bucketAccounts, byValue)
	c.checkIndex(bucketBots, bucketAccounts, byKeyEnd)
	c.checkIndex(bucketGuests, bucketAccounts, byKeyEnd)
	c.checkIndex(bucketRivals, bucketAccounts, byKeyEnd)
	checkEach[grant](c, bucketCodes, nil)
	checkEach[[]Notice](c, bucketInboxes, nil)
	checkEach[Ban](c, bucketBans, nil)
}

func (c *checker) checkRuns(tests []SaveTest) {
	c.LiveRuns = checkEach(c, bucketLive, func(live liveRecord) {
		id := keyOf(live.ID)
		c.expect(c.has(bucketAccounts, keyOf(live.Account)), "the save of %s has no account", live.ID)
		c.expect(!c.has(bucketRuns, id), "%s is both under way and finished", live.ID)
		c.expect(c.has(bucketSnapshots, id), "the save of %s has no snapshot", live.ID)
		c.expect(uint64(len(c.keys(bucketPieces, id))) == live.Pieces, "the save of %s has lost pieces", live.ID)
		err := c.attempt(func(t *txn) (err error) {
			live.Edition = editionOf(live.Edition)
			save := t.readSave(live)
			for _, test := range tests {
				err = errors.Join(err, test(save))
			}
			return err
		})
		c.expect(err == nil, "%s's save of %s cannot be resumed: %v", c.nameOf(live.Account), live.ID, err)
	})
	c.SetAside = checkEach[asideRecord](c, bucketAside, nil)
	c.Runs = checkEach(c, bucketRuns, func(run Run) {
		if c.has(bucketMeta, departedKey(run.Account)) {
			return
		}
		c.expect(c.has(bucketAccounts, keyOf(run.Account)), "%s has no account", run.ID)
		c.expect(c.has(bucketRunHistory, run.historyKey(run.Account)), "%s is missing from its player's history", run.ID)
		c.expect(!c.has(bucketSnapshots, keyOf(run.ID)), "%s is finished but still has a save", run.ID)
		_, err := decompress(c.get(bucketSummaries, keyOf(run.ID)))
		c.expect(err == nil, "the summary of %s: %v", run.ID, err)
		for board, order := range run.orders() {
			if c.Version < editionsVersion && board.isNarrowed() {
				continue
			}
			best := c.get(bucketPlaces, placeKey(run.Account, board))
			c.expect(best != nil && bytes.Compare(best, order) <= 0, "%s should be on the board %s", run.ID, board)
		}
	})
	c.checkIndex(bucketRunHistory, bucketRuns, byKeyEnd)
	c.checkIndex(bucketGraves, bucketRuns, byKeyEnd)
	checkEach[Grave](c, bucketGraves, nil)
}

func (c *checker) checkMatches() {
	c.Matches = checkEach(c, bucketMatches, func(m Match) {
		c.expect(c.has(bucketMatchHistory, m.historyKey(everyone)), "%s is missing from the history", m.ID)
	})
	c.checkIndex(bucketMatchHistory, bucketMatches, byKeyEnd)
	checkEach[Tally](c, bucketRivals, nil)
	checkEach[RatingPoint](c, bucketRatings, nil)
}

func (c *checker) checkReplays() {
	for name, packed := range c.scan(bucketReplays, nil) {
		c.ReplayBytes += int64(len(packed))
		_, err := decompress(packed)
		c.expect(err == nil, "the replay %q: %v", []byte(name), err)
	}
	counted := int64(c.number(bucketMeta, metaReplayBytes))
	c.expect(counted == c.ReplayBytes, "replays take %d bytes, but are counted as %d", c.ReplayBytes, counted)
	c.checkIndex(bucketReplayQueue, bucketReplays, func(k key, _ []byte) key { return replayEntry(k).name() })
}

func (c *checker) checkBoards() {
	sizes := map[Board]int{}
	for k, order := range c.scan(bucketPlaces, nil) {
		owner, board := k[:numberSize], Board(k[numberSize:])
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
