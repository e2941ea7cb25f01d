package store

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestBoardsHoldEachPlayersBest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStore(t)
		ada, bob, cy := register(s, "Ada"), register(s, "Bob"), register(s, "Cy")
		finish(s, ada, SlotRanked, Outcome{Score: 50, Turns: 900, Won: true})
		cheat := finish(s, ada, SlotRanked, Outcome{Score: 999, Turns: 1, Won: true})
		finish(s, bob, SlotRanked, Outcome{Score: 70, Turns: 800, Won: true})
		time.Sleep(32 * 24 * time.Hour)
		finish(s, cy, SlotRanked, Outcome{Score: 70, Turns: 800})
		finish(s, bob, SlotRanked, Outcome{Score: 0})
		equal(t, namesOn(s, BoardRuns), []string{"Ada", "Bob", "Cy"})
		equal(t, namesOn(s, MonthBoard(now())), []string{"Cy", "Bob"})
		equal(t, namesOn(s, BoardFastest), []string{"Ada", "Bob"})

		equal(t, must(s.Strike(cheat.ID)).Struck, true)
		must(s.Strike(cheat.ID))
		equal(t, namesOn(s, BoardFastest), []string{"Bob", "Ada"})
		equal(t, namesOn(s, MonthBoard(cheat.Ended)), []string{"Bob", "Ada"})
		page := must(s.Standings(BoardRuns, ada, Page{Offset: 1, Limit: 1}))
		equal(t, fmt.Sprint(page.Total, page.Entries[0].Rank, page.Entries[0].Name, page.Own.Rank, page.Own.Run.Score), "3 2Cy3 50")
	})
}

// TestRankingAgreesWithASortedList grows a ranking over many spans, then empties it, twice.
func TestRankingAgreesWithASortedList(t *testing.T) {
	s := newStore(t)
	random := rand.New(rand.NewPCG(1, 2))
	stride := 1
	if testing.Short() {
		stride = 17
	}
	var want []uint64
	for _, size := range []int{1500, 3000, 700, 20, 2000, 0} {
		ok(s.update(func(t *txn) error {
			for len(want) < size {
				want = append(want, random.Uint64())
				t.ranking("b").insert(keyOf(want[len(want)-1]), keyOf(want[len(want)-1]))
			}
			for len(want) > size {
				i := random.IntN(min(len(want), 900)) // mostly the leaders, so that whole spans empty
				t.ranking("b").remove(keyOf(want[i]))
				want = slices.Delete(want, i, i+1)
			}
			return nil
		}))
		slices.Sort(want)
		ok(s.view(func(tx *txn) error {
			ranking := tx.ranking("b")
			equal(t, ranking.size(), len(want))
			for i := 0; i < len(want); i += stride {
				order := want[i]
				rank, _ := ranking.rank(keyOf(order))
				equal(t, rank, i+1)
				for rank, value := range ranking.after(i) {
					equal(t, []uint64{uint64(rank), lastNumber(value)}, []uint64{uint64(i + 1), order})
					break
				}
			}
			for rank := range ranking.after(len(want)) {
				t.Errorf("rank %d is past the end", rank)
			}
			return nil
		}))
	}
}

func TestMatchMovesBothRatingsOnce(t *testing.T) {
	s := newStore(t)
	ada, bob := register(s, "Ada"), register(s, "Bob")
	first := beat(s, ada, bob)
	equal(t, must(s.RecordMatch(first, nil, winnerGains)), first)
	equal(t, namesOn(s, BoardArena), []string{"Ada", "Bob"})
	equal(t, must(s.MatchGames(first.ID)), [][]byte{[]byte("one"), []byte("two")})
	beat(s, bob, ada)
	last := beat(s, bob, ada)

	equal(t, namesOn(s, BoardArena), []string{"Bob", "Ada"})
	equal(t, []float64{last.Players[1].Before.Value, last.Players[1].After.Value}, []float64{1500, 1490})
	equal(t, must(s.Account(ada)).Rating.Matches, 3)
	equal(t, must(s.HeadToHead(ada, bob)), Tally{Wins: 1, Losses: 2})
	equal(t, must(s.Rivals(bob, 5)), []Rival{{ada, "Ada", Tally{Wins: 2, Losses: 1}}})
	equal(t, must(s.MatchesOf(ada, Page{Limit: 1})), []Match{last})
	graph := must(s.RatingHistory(ada, 2))
	equal(t, []float64{graph[0].Value, graph[1].Value}, []float64{1500, 1490})

	ok(s.Close())
	equal(t, openStore(t, s.dir, Options{}).NextMatchID(), last.ID+1)
}

func TestGuestsAndBotsInMatches(t *testing.T) {
	s := newStore(t)
	ada := register(s, "Ada")
	casual := must(s.RecordMatch(Match{Players: [2]MatchPlayer{{Account: ada}, {Name: "guest-00001"}}, Winner: Draw, Rated: true}, nil, winnerGains))
	equal(t, casual.Rated, false)
	equal(t, casual.Players[1].Name, "guest-00001")
	equal(t, namesOn(s, BoardArena), nil)

	rat := must(s.EnsureBot(0, "rat")).ID
	must(s.SeedRating(rat, Rating{Value: 1000, Deviation: 100}))
	beat(s, must(s.EnsureBot(ada, "spiral")).ID, rat)
	equal(t, must(s.SeedRating(rat, Rating{Value: 1000, Deviation: 100})).Rating.Value, 990)
	equal(t, namesOn(s, BoardBots), []string{"Ada/spiral", "rat"})
	equal(t, len(must(s.MatchesOf(ada, Page{}))), 2)
	equal(t, must(s.Account(ada)).Totals.Matches, Tally{Draws: 1})
}

// BenchmarkBoard reads a page of 20 and the viewer's rank. Every run is by a
// different player, which makes the board as long as it can be.
func BenchmarkBoard(b *testing.B) {
	for _, runs := range []int{10_000, 100_000} {
		s := newStore(b)
		fillBoard(s, runs)
		for name, offset := range map[string]int{"first": 0, "last": runs - 20} {
			b.Run(fmt.Sprintf("runs=%d/page=%s", runs, name), func(b *testing.B) {
				viewer := must(s.Standings(BoardRuns, 0, Page{Offset: offset, Limit: 1})).Entries[0].Account
				for b.Loop() {
					if must(s.Standings(BoardRuns, viewer, Page{Offset: offset, Limit: 20})).Own.Rank != offset+1 {
						b.Fatal("wrong rank")
					}
				}
			})
		}
		b.Run(fmt.Sprintf("runs=%d/history", runs), func(b *testing.B) {
			for b.Loop() {
				must(s.RecentRuns(Page{Limit: 20}))
			}
		})
	}
}

func fillBoard(s *Store, runs int) {
	const batch = 1000
	random := rand.New(rand.NewPCG(3, 4))
	for range runs / batch {
		ok(s.update(func(t *txn) error {
			for range batch {
				account := t.newAccount()
				ok(t.setName(&account, fmt.Sprint("player", account.ID)))
				t.saveAccount(account)
				run := Run{
					RunInfo: RunInfo{ID: RunID(account.ID), Account: account.ID, Slot: SlotRanked, Ranked: true},
					Outcome: Outcome{Score: random.IntN(5000), Turns: random.IntN(9000), Cause: "killed by a ghoul"},
					Ended:   now(),
				}
				t.save(bucketRuns, keyOf(run.ID), run)
				t.put(bucketRunHistory, run.historyKey(account.ID), nil)
				t.put(bucketRunHistory, run.historyKey(everyone), nil)
				t.post(run)
			}
			return nil
		}))
	}
}
