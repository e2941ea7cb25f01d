package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ashen-depths/ashen-ssh/keys"
)

// Repairs is what Repair did, in sentences for the operator.
type Repairs struct {
	Backup string   // the path of the database as it was
	Done   []string // empty if nothing was wrong
	Notes  []string // what was left as it is, and why
	Report Report   // of a check afterwards
}

// Repair mends the database of a data folder that no server has open, in one
// transaction and after backing it up. It sets aside records that are damaged
// and saves that fail the tests, brings back set-aside saves that pass them,
// and rebuilds the indexes. Damaged pages are beyond it.
func Repair(dir string, tests ...SaveTest) (repairs Repairs, err error) {
	path := filepath.Join(dir, databaseFile)
	if err := inspect(path, migrations, nil); errors.Is(err, ErrLocked) {
		return repairs, fmt.Errorf("the data folder %s is %w: stop the server, repair, and start it again", dir, err)
	} else if err != nil {
		return repairs, advise(path, err)
	}
	backup := freeBackupName(dir, "before-repair-"+string(DayOf(now())))
	write := func(w io.Writer) error { return WriteBackup(dir, w) }
	if _, err := backUpInto(context.Background(), dir, backup, write, migrations); err != nil {
		return repairs, fmt.Errorf("nothing was repaired, since the backup before it failed: %w", err)
	}
	repairs.Backup = filepath.Join(dir, backupFolder, backup)

	s, err := Open(dir, Options{})
	if err != nil {
		return repairs, err
	}
	r, err := commit(s, func(t *txn) (*repairer, error) {
		r := &repairer{txn: t, tests: tests}
		r.mendRecords()
		r.mendSaves()
		r.removeOrphans()
		r.rebuildIndexes()
		return r, nil
	})
	if err := errors.Join(err, s.Close()); err != nil {
		return repairs, err
	}
	repairs.Done, repairs.Notes = r.done, r.notes
	repairs.Report, err = Check(dir, tests...)
	return repairs, err
}

func freeBackupName(dir, stem string) string {
	for n := 1; ; n++ {
		if name := fmt.Sprintf("%s-%d.tar.gz", stem, n); !exists(filepath.Join(dir, backupFolder, name)) {
			return name
		}
	}
}

type repairer struct {
	*txn
	tests       []SaveTest
	done, notes []string
}

func (r *repairer) did(format string, args ...any) {
	r.done = append(r.done, fmt.Sprintf(format, args...))
}

// setAsideWhere sets aside the records of a bucket that are bad.
func (r *repairer) setAsideWhere(b bucket, why string, bad func(k key, value []byte) bool) {
	var found []key
	var named []string
	for k, value := range r.scan(b, nil) {
		if bad(k, value) {
			found, named = append(found, k), append(named, describeKey(b, k))
		}
	}
	for _, k := range found {
		r.setRecordAside(b, k)
	}
	const maxNamed = 10
	if len(named) > maxNamed {
		named = append(named[:maxNamed], fmt.Sprintf("and %d more", len(named)-maxNamed))
	}
	if len(found) > 0 {
		r.did("Set aside from %s, as %s: %s.", b, why, strings.Join(named, ", "))
	}
}

func (r *repairer) mendRecords() {
	for _, f := range formats {
		if f.bucket == bucketLive { // a save is set aside whole
			continue
		}
		damaged := map[AccountID][]byte{}
		r.setAsideWhere(f.bucket, "unreadable", func(k key, value []byte) bool {
			bad := f.check(k, value) != nil
			if bad && f.bucket == bucketAccounts && len(k) == numberSize {
				damaged[AccountID(lastNumber(k))] = value
			}
			return bad
		})
		for _, id := range slices.Sorted(maps.Keys(damaged)) {
			account := r.salvageAccount(id, damaged[id])
			r.saveAccount(account)
			r.did("Made account %d anew as %q, with %d of its keys. It keeps its runs and matches, but not its rating, feats, totals or settings.",
				id, account.Name, len(account.Keys))
		}
	}
}

// salvageAccount makes what it can of a damaged record, so that all that hangs
// on the account stays. It believes only a name or key that an index vouches for.
func (r *repairer) salvageAccount(id AccountID, data []byte) Account {
	account := Account{ID: id, Name: fmt.Sprint("lost-", id), Guest: r.has(bucketGuests, keyOf(id)), Created: now(), Seen: now()}
	for k := range r.scan(bucketBots, nil) {
		if AccountID(lastNumber(k)) == id {
			account.Bot, account.Owner = true, AccountID(firstNumber(k))
		}
	}
	for text := range strings.SplitSeq(string(data), `"`) {
		var k keys.Key
		if r.holderOf(text) == id {
			account.Name = text
		} else if k.UnmarshalText([]byte(text)) == nil && !k.IsZero() && AccountID(r.number(bucketKeys, key(k.Fingerprint()))) == id {
			account.Keys = append(account.Keys, AccountKey{k, now()})
		}
	}
	return account
}

func (r *repairer) mendSaves() {
	kept := r.keys(bucketAside, nil)
	for _, k := range r.keys(bucketLive, nil) {
		id, slot := AccountID(firstNumber(k)), Slot(k[min(len(k), numberSize):])
		switch err := r.testSave(id, slot, r.tests); {
		case errors.Is(err, ErrNewer):
			r.notes = append(r.notes, fmt.Sprintf("%s's %s save is from a newer release, and was left alone.", r.nameOf(id), slot))
		case err != nil:
			r.setAside(id, slot, err.Error())
			r.did("Set aside %s's %s save: %v.", r.nameOf(id), slot, err)
		}
	}
	for _, k := range slices.Backward(kept) { // a slot goes to its latest save
		id := AccountID(firstNumber(k))
		aside, ok := sound[asideRecord](r.txn, bucketAside, k)
		if !ok {
			continue
		}
		if err := r.attempt(func(t *txn) error { return t.bringBack(k, aside, r.tests) }); err != nil {
			r.notes = append(r.notes, fmt.Sprintf("%s's %s save of %s stays set aside: %v.", r.nameOf(id), aside.Slot, DayOf(aside.Time), err))
		} else {
			r.did("Brought back %s's %s save, which loads.", r.nameOf(id), aside.Slot)
		}
	}
}

// removeOrphans sets aside what belongs to a record that is gone.
func (r *repairer) removeOrphans() {
	const why = "belonging to nothing"
	lacks := func(table bucket, number func([]byte) uint64) func(key, []byte) bool {
		return func(k key, _ []byte) bool { return !r.has(table, keyOf(number(k))) }
	}
	r.setAsideWhere(bucketRuns, why, func(k key, _ []byte) bool {
		run, _ := sound[Run](r.txn, bucketRuns, k)
		return !r.isHolder(run.Account)
	})
	r.setAsideWhere(bucketSummaries, why, lacks(bucketRuns, lastNumber))
	r.setAsideWhere(bucketGraves, why, lacks(bucketRuns, lastNumber))
	r.setAsideWhere(bucketRivals, why, lacks(bucketAccounts, lastNumber))
	r.setAsideWhere(bucketReplays, why, func(name key, _ []byte) bool {
		run, match, _ := ParseID(string(name))
		round, _ := ParseRoundID(string(name))
		return !r.has(bucketRuns, keyOf(run)) && !r.has(bucketMatches, keyOf(match)) && !r.has(bucketRounds, keyOf(round))
	})
	underWay := map[RunID]bool{}
	for _, live := range soundRecords[liveRecord](r.txn, bucketLive, nil) {
		underWay[live.ID] = true
	}
	for _, b := range []bucket{bucketSnapshots, bucketPieces, bucketBookmarks} {
		r.setAsideWhere(b, why, func(k key, _ []byte) bool { return !underWay[RunID(firstNumber(k))] })
	}
	r.setAsideWhere(bucketLiveRaces, why, func(k key, _ []byte) bool { return !r.isRacing(k) })
}
