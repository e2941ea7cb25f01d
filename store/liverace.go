package store

import "time"

// LiveRace joins two runs in SlotRace, so that their race can outlive the server.
// The transaction that ends the last of them, in whatever way, drops it.
type LiveRace struct {
	Runs     [2]RunID     `json:"runs"`
	Accounts [2]AccountID `json:"accounts"`
	State    []byte       `json:"state"` // opaque: what the runs themselves do not say
	Saved    time.Time    `json:"saved"` // filled in by the store
}

func (r *LiveRace) key() key { return keyOf(r.Runs[0]).number(uint64(r.Runs[1])) }

// KeepRaces stores a batch of races in one commit, each in place of what was
// kept for the same Runs. One whose runs have both ended is passed over.
func (s *Store) KeepRaces(batch ...LiveRace) error {
	return s.update(func(t *txn) error {
		for _, race := range batch {
			if race.Saved = now(); t.isRacing(race.key()) {
				t.save(bucketLiveRaces, race.key(), race)
			}
		}
		return nil
	})
}

// LiveRaces lists the races in which at least one run is under way, the oldest first.
func (s *Store) LiveRaces() ([]LiveRace, error) {
	return read(s, func(t *txn) ([]LiveRace, error) { return records[LiveRace](t, bucketLiveRaces, nil), nil })
}

func (t *txn) isRacing(race key) bool {
	return t.has(bucketSnapshots, keyOf(firstNumber(race))) || t.has(bucketSnapshots, keyOf(lastNumber(race)))
}

// raceOf returns the key of a run's race, or nil.
func (t *txn) raceOf(run RunID) key {
	for k := range t.scan(bucketLiveRaces, nil) {
		if RunID(firstNumber(k)) == run || RunID(lastNumber(k)) == run {
			return k
		}
	}
	return nil
}

func (t *txn) restateRace(run RunID, state []byte) {
	if race, ok := sound[LiveRace](t, bucketLiveRaces, t.raceOf(run)); ok {
		race.State, race.Saved = state, now()
		t.save(bucketLiveRaces, race.key(), race)
	}
}

// leaveRace drops the race of a run whose save has been erased, unless its rival plays on.
func (t *txn) leaveRace(run RunID) {
	if k := t.raceOf(run); k != nil && !t.isRacing(k) {
		t.delete(bucketLiveRaces, k)
	}
}
