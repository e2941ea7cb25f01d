package store

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

// BenchmarkDiskUse reports how much a record adds to the database, among 50
// players. Its opaque parts have the packed sizes of those of scripted players:
// a summary of 3 to 6 KB, a replay of 10 to 26 KB for an early death, and
// 300 bytes for a match's games.
func BenchmarkDiskUse(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	between := func(least, most int) []byte { return noise(least + random.IntN(most-least)) }
	underWay := map[AccountID]Claim{} // so that runs end in another order than they began
	run := func(s *Store, id AccountID, replay []byte) {
		outcome := Outcome{Score: random.IntN(9000), Depth: 3, Turns: 1500, Level: 4, Kills: 30, Cause: "cave rat", CauseKey: "rat"}
		must(s.FinishRun(Ending{Claim: underWay[id], Outcome: outcome, Summary: between(3000, 6000), Replay: replay}))
		underWay[id] = start(s, id, SlotRanked)
	}
	for name, add := range map[string]func(s *Store, one, other AccountID){
		"run":           func(s *Store, id, _ AccountID) { run(s, id, between(10_000, 26_000)) },
		"run-no-replay": func(s *Store, id, _ AccountID) { run(s, id, nil) },
		"match": func(s *Store, one, other AccountID) {
			match := Match{Players: [2]MatchPlayer{{Account: one, Wins: 2}, {Account: other}}, Rated: true, Terms: make([]byte, 70), Started: now()}
			must(s.RecordMatch(match, [][]byte{between(250, 350)}, func(before [2]Rating) [2]Rating {
				for side := range before {
					before[side] = Rating{Value: 1500 + random.Float64(), Deviation: 50 + random.Float64(), Volatility: random.Float64()}
				}
				return before
			}))
		},
	} {
		b.Run(name, func(b *testing.B) {
			s := newStore(b)
			players := make([]AccountID, 50)
			for i := range players {
				players[i] = register(s, fmt.Sprint("player", i))
				underWay[players[i]] = start(s, players[i], SlotRanked)
			}
			size := func() int64 { return must(read(s, func(t *txn) (int64, error) { return t.tx.Size(), nil })) }
			before := size()
			for b.Loop() {
				pair := random.Perm(len(players))
				add(s, players[pair[0]], players[pair[1]])
			}
			b.ReportMetric(float64(size()-before)/float64(b.N), "disk-B/op")
		})
	}
}

func TestMatchesFillTheirPages(t *testing.T) {
	s := newStore(t)
	ada, bob := register(s, "Ada"), register(s, "Bob")
	for range 200 {
		beat(s, ada, bob)
	}
	ok(s.view(func(tx *txn) error {
		for _, b := range []bucket{bucketMatches, bucketMatchHistory, bucketRatings} {
			if stats := tx.bucket(b).Stats(); stats.LeafInuse*100 < stats.LeafAlloc*55 {
				t.Errorf("%s uses %d bytes of %d", b, stats.LeafInuse, stats.LeafAlloc)
			}
		}
		return nil
	}))
}
