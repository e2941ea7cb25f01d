package store

import (
	"bytes"
	"iter"
	"time"
)

// Outcome is how a run ended.
type Outcome struct {
	Score int    `json:"score"`
	Depth int    `json:"depth"`
	Turns int    `json:"turns"`
	Level int    `json:"level"`
	Kills int    `json:"kills"`
	Cause string `json:"cause"` // in English
	Won   bool   `json:"won"`
	// CauseKey is Cause as a key, for logic and for other languages. Runs that
	// ended in the first release have none.
	CauseKey string `json:"cause_key,omitempty"`
}

// Run is the record of a finished run. It holds the seed, so whoever shows it
// must mind a daily descent that is still open.
type Run struct {
	RunInfo
	Outcome
	Ended   time.Time `json:"ended"`
	Relics  []string  `json:"relics,omitempty"`  // opaque keys
	Route   []string  `json:"route,omitempty"`   // likewise
	Feats   []string  `json:"feats,omitempty"`   // first earned in this run
	Struck  bool      `json:"struck,omitempty"`  // from the boards, by an admin
	Avenged bool      `json:"avenged,omitempty"` // its ghost has been laid to rest

	Name string `json:"name,omitempty"` // looked up when the record is read
}

func (r *Run) historyKey(holder AccountID) key {
	return keyOf(holder).time(r.Ended).number(uint64(r.ID))
}

// Run returns a finished run.
func (s *Store) Run(id RunID) (Run, error) {
	return read(s, func(t *txn) (Run, error) { return t.run(id) })
}

// RunSummary returns the Summary with which a run was finished.
func (s *Store) RunSummary(id RunID) ([]byte, error) {
	packed, err := read(s, func(t *txn) ([]byte, error) {
		if packed := t.get(bucketSummaries, keyOf(id)); packed != nil {
			return bytes.Clone(packed), nil
		}
		return nil, ErrNotFound
	})
	if err != nil {
		return nil, err
	}
	return decompress(packed)
}

// RunReplay returns a finished run's replay pieces, joined, if they are still kept.
func (s *Store) RunReplay(id RunID) ([]byte, error) {
	return s.replay(bucketRuns, keyOf(id), id.String())
}

// RunsOf lists an account's finished runs, the latest first.
func (s *Store) RunsOf(id AccountID, page Page) ([]Run, error) {
	if id == everyone {
		return nil, nil
	}
	return s.runHistory(id, page)
}

// EachRunOf yields all of an account's finished runs, the latest first, however many there are.
func (s *Store) EachRunOf(id AccountID) iter.Seq2[Run, error] {
	return eachNewest(s, bucketRunHistory, id, s.Run)
}

// RecentRuns lists everyone's finished runs except practice, the latest first.
func (s *Store) RecentRuns(page Page) ([]Run, error) { return s.runHistory(everyone, page) }

func (s *Store) runHistory(holder AccountID, page Page) ([]Run, error) {
	return historyPage(s, bucketRunHistory, bucketRuns, holder, page, (*txn).run)
}

func (t *txn) run(id RunID) (run Run, err error) {
	if !t.load(bucketRuns, keyOf(id), &run) {
		return run, ErrNotFound
	}
	run.Name, run.Edition = t.nameOf(run.Account), editionOf(run.Edition)
	return run, nil
}
