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
	Edition int       `json:"edition,omitempty"`
}

// Vengeance lays a grave's ghost to rest.
type Vengeance struct {
	Grave  RunID
	Notice string // for the one who was avenged, in English
	Key    string // the notice's Key
	By     string // the avenger, who is the notice's Name
}

func (r *Run) graveKey() key { return key(nil).time(r.Ended).number(uint64(r.ID)) }

// PickGraves is PickGravesIn for edition 1.
func (s *Store) PickGraves(seeker AccountID, n int) ([]Grave, error) {
	return s.PickGravesIn(1, seeker, n)
}

// PickGravesIn returns up to n graves of an edition at random, each on a
// different floor and none of them the seeker's own.
func (s *Store) PickGravesIn(edition int, seeker AccountID, n int) ([]Grave, error) {
	return read(s, func(t *txn) (picked []Grave, _ error) {
		pool := t.keys(bucketGraves, nil)
		for _, i := range rand.Perm(len(pool)) {
			if len(picked) >= n {
				break
			}
			grave, ok := sound[Grave](t, bucketGraves, pool[i])
			if !ok {
				continue
			}
			grave.Edition = editionOf(grave.Edition)
			sameFloor := func(other Grave) bool { return other.Depth == grave.Depth }
			if grave.Edition == editionOf(edition) && grave.Account != seeker && !slices.ContainsFunc(picked, sameFloor) {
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
	t.save(bucketGraves, run.graveKey(), Grave{Run: run.ID, Account: run.Account, Depth: run.Depth, Ghost: ghost, Edition: run.Edition})
	if pool := t.keys(bucketGraves, nil); len(pool) > maxGraves {
		t.delete(bucketGraves, pool[0])
	}
}

func (t *txn) avenge(v Vengeance) {
	run, ok := sound[Run](t, bucketRuns, keyOf(v.Grave))
	if !ok || run.Avenged {
		return
	}
	run.Avenged = true
	t.save(bucketRuns, keyOf(run.ID), run)
	t.delete(bucketGraves, run.graveKey())
	t.notify(run.Account, Notice{Text: v.Notice, Key: v.Key, Name: v.By, Run: run.ID})
}
