package store

import (
	"math/rand/v2"
	"slices"
)

// maxGraves bounds the pool: a new grave pushes out the oldest.
const maxGraves = 200

// Grave is where a hero fell.
type Grave struct {
	Run     RunID     `json:"run"`
	Account AccountID `json:"account"`
	Name    string    `json:"-"` // the account's present name
	Depth   int       `json:"depth"`
	Ghost   []byte    `json:"ghost"` // opaque
}

// Vengeance lays a grave's ghost to rest.
type Vengeance struct {
	Grave  RunID
	Notice string // for the one who was avenged
}

func (r *Run) graveKey() key { return key(nil).time(r.Ended).number(uint64(r.ID)) }

// PickGraves returns up to n graves at random, each on a different floor and
// none of them the seeker's own.
func (s *Store) PickGraves(seeker AccountID, n int) ([]Grave, error) {
	return read(s, func(t *txn) (picked []Grave, _ error) {
		pool := t.keys(bucketGraves, nil)
		for _, i := range rand.Perm(len(pool)) {
			var grave Grave
			if len(picked) >= n || !t.load(bucketGraves, pool[i], &grave) {
				break
			}
			sameFloor := func(other Grave) bool { return other.Depth == grave.Depth }
			if grave.Account != seeker && !slices.ContainsFunc(picked, sameFloor) {
				grave.Name = t.nameOf(grave.Account)
				picked = append(picked, grave)
			}
		}
		return picked, nil
	})
}

// Avenge removes a grave and tells its hero, without waiting for the avenger's
// run to end. A grave is avenged only once.
func (s *Store) Avenge(v Vengeance) error {
	return s.update(func(t *txn) error {
		t.avenge(v)
		return nil
	})
}

func (t *txn) bury(run Run, ghost []byte) {
	t.save(bucketGraves, run.graveKey(), Grave{Run: run.ID, Account: run.Account, Depth: run.Depth, Ghost: ghost})
	if pool := t.keys(bucketGraves, nil); len(pool) > maxGraves {
		t.delete(bucketGraves, pool[0])
	}
}

func (t *txn) avenge(v Vengeance) {
	var run Run
	if !t.load(bucketRuns, keyOf(v.Grave), &run) || run.Avenged {
		return
	}
	run.Avenged = true
	t.save(bucketRuns, keyOf(run.ID), run)
	t.delete(bucketGraves, run.graveKey())
	t.notify(run.Account, v.Notice)
}
