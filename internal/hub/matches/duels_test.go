package matches

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/store"
)

// meddle does one thing at random, as a player might at any moment. Refusals are expected.
func meddle(s *player, rng *rand.Rand, names []string) {
	name, duels := names[rng.IntN(len(names))], s.Duels()
	switch choice := rng.IntN(12); {
	case choice < 3:
		_ = s.Challenge(name, Terms{Games: 1, Speed: []Speed{Fast, TurnByTurn}[rng.IntN(2)]})
	case choice == 3:
		_ = s.Queue()
	case choice == 4:
		s.Withdraw()
		s.Rejoin()
	case choice == 5:
		if m := s.WatchMatch(name); m != nil && m.Say(0) == nil {
			m.Leave()
		}
	case choice == 6 && len(duels.Incoming) > 0:
		s.Decline(duels.Incoming[0].ID)
	case len(duels.Incoming) > 0:
		_ = s.Accept(duels.Incoming[0].ID)
	case duels.Match == nil:
	case choice == 7:
		duels.Match.Resign()
	case choice == 8:
		duels.Match.Leave()
	default:
		duels.Match.Steer(arena.Direction(rng.IntN(4)))
	}
}

func TestAnyInterleavingLeavesNothingBehindAndCountsEachMatchOnce(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		names := []string{"rat"}
		var members []*player
		for i := range 6 {
			members = append(members, w.member(fmt.Sprintf("Player%c", 'A'+i)))
			names = append(names, members[i].Name())
		}
		robot := w.bot(members[0], "bot")
		go drive(robot, arena.Straight)
		robot.JoinLadder()
		names = append(names, "PlayerA/bot")

		var all sync.WaitGroup
		for i := range 2 * len(members) { // two terminals each, all acting at the same instants
			all.Go(func() {
				rng, s := rand.New(rand.NewPCG(7, uint64(i))), w.again(members[i/2])
				for range 200 {
					if meddle(s, rng, names); rng.IntN(40) == 0 {
						s.Close()
						s = w.again(s)
					}
					time.Sleep(500 * time.Millisecond)
				}
				s.Close()
			})
		}
		all.Wait()
		for _, s := range append(members, robot) {
			s.Close()
		}
		hubtest.Pass(matchGrace + time.Second)

		d := w.Service
		w.mu.Lock()
		left := len(d.challenges) + len(d.queue) + len(d.matches) + len(d.seats) + len(d.sessions) + len(d.bots) + len(d.ladder) + len(w.Roster.Players())
		w.mu.Unlock()
		if left != 0 {
			t.Errorf("%d things are left in the hub", left)
		}
		for _, name := range names[1 : len(names)-1] {
			account, rated := hubtest.Must(w.Store.AccountByName(name)), 0
			var lastEnd time.Time
			matches := hubtest.Must(w.Store.MatchesOf(account.ID, store.Page{Limit: 1000}))
			for i := len(matches) - 1; i >= 0; i-- {
				if m := matches[i]; m.Players[0].Account == account.ID || m.Players[1].Account == account.ID {
					if m.Started.Truncate(time.Second).Before(lastEnd.Truncate(time.Second)) {
						t.Errorf("%s was in %v and another match at once", name, m.ID)
					}
					if lastEnd = m.Ended; m.Rated {
						rated++
					}
				}
			}
			if rated == 0 || account.Rating.Matches != rated {
				t.Errorf("%s played %d rated matches, and was rated %d times", name, rated, account.Rating.Matches)
			}
		}
	})
}
