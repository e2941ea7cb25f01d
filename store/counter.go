package store

// An idCounter gives out the ids that key the records of some buckets.
type idCounter struct {
	key     key // in bucketMeta
	buckets []bucket
}

var (
	accountCounter = idCounter{metaLastAccount, []bucket{bucketAccounts}}
	runCounter     = idCounter{metaLastRun, []bucket{bucketRuns, bucketSnapshots}}
	matchCounter   = idCounter{metaLastMatch, []bucket{bucketMatches, bucketLiveMatches}}
	roundCounter   = idCounter{metaLastRound, []bucket{bucketRounds}}
	idCounters     = []idCounter{accountCounter, runCounter, matchCounter, roundCounter}
)

// lastID returns the greatest id that a record has.
func (t *txn) lastID(c idCounter) (id uint64) {
	for _, name := range c.buckets {
		if b := t.bucket(name); b != nil {
			k, _ := b.Cursor().Last()
			id = max(id, lastNumber(k))
		}
	}
	return id
}

// givenOut returns the greatest id that has been used. It goes by the records
// too, so that a damaged counter cannot have one overwritten.
func (t *txn) givenOut(c idCounter) uint64 { return max(t.number(bucketMeta, c.key), t.lastID(c)) }

func (t *txn) nextID(c idCounter) uint64 {
	id := t.givenOut(c) + 1
	t.put(bucketMeta, c.key, keyOf(id))
	return id
}
