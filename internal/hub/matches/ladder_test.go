package matches

import (
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/store"
)

func (w *world) bot(owner *player, name string) *player {
	s := w.command(w.Reconnect(owner.Conn))
	hubtest.Must(s.SeatBot(name))
	return s
}

// drive plays for a bot until its session ends, always with the same move.
// Circling outlasts going straight, and never leaves home.
func drive(s *player, turn arena.Turn) {
	for {
		if m := s.Duels().Match; m != nil {
			if state := m.State(); state.Over() {
				m.Leave()
			} else if state.Wanted {
				m.Answer(state.Number, len(state.Game.Moves), turn)
			}
		}
		select {
		case <-s.Wake():
		case <-s.Done():
			return
		}
	}
}

func (w *world) ratingOf(name string) store.Rating {
	return hubtest.Must(w.Store.AccountByName(name)).Rating
}

func TestTheLadderPairsBotsAndRatesThem(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		circler, rusher := w.bot(ada, "circler"), w.bot(w.member("Bob"), "rusher")
		go drive(circler, arena.Left)
		go drive(rusher, arena.Straight)
		circler.JoinLadder()
		rusher.JoinLadder()
		if !slices.ContainsFunc(w.Roster.Who(), func(p presence.Presence) bool { return p.Bot && p.Doing().String() == "playing Bob/rusher" }) {
			t.Errorf("the lobby has %+v", w.Roster.Who())
		}
		hubtest.Pass(time.Hour)
		strong, weak := w.ratingOf("Ada/circler"), w.ratingOf("Bob/rusher")
		if strong.Value < 1700 || weak.Value > 1300 || !ada.Player().Account().Rating.IsZero() {
			t.Errorf("the ratings are %+v and %+v", strong, weak)
		}
		if strong.Matches < 30 || strong.Matches > 100 {
			t.Errorf("%d matches in an hour: the rests should grow", strong.Matches)
		}
	})
}

func TestABotAloneMeetsAHouseBotWhoseRatingStays(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		rusher := w.bot(w.member("Ada"), "rusher")
		go drive(rusher, arena.Straight)
		rusher.JoinLadder()
		hubtest.Pass(housePatience + 5*time.Second)
		if rating := w.ratingOf("Ada/rusher"); rating.Matches != 1 || rating.Value >= 1500 {
			t.Errorf("the bot is %+v", rating)
		}
		for _, house := range rusher.HouseBots() {
			if stored := w.ratingOf(house.Name); stored.IsZero() || stored.Value != house.Rating.Value {
				t.Errorf("%s went from %v to %v", house.Name, house.Rating.Value, stored.Value)
			}
		}
	})
}

func TestBotsOfOneOwnerCannotFarm(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		farmer, crop := w.bot(ada, "farmer"), w.bot(ada, "crop")
		go drive(farmer, arena.Left)
		go drive(crop, arena.Straight)
		for range 3 * placementMatches {
			w.Check(farmer.Challenge("Ada/crop", Terms{}))
			hubtest.Pass(time.Minute)
		}
		if rating := w.ratingOf("Ada/farmer"); rating.Matches != placementMatches {
			t.Errorf("the farmer is %+v", rating)
		}
	})
}

func TestWatchedBotsSlowDown(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		one, two := w.bot(ada, "one"), w.bot(ada, "two")
		go drive(one, arena.Left)
		go drive(two, arena.Left)
		w.Check(one.Challenge("Ada/two", Terms{}))
		m := one.Duels().Match
		w.reach(m, Playing)
		turnsASecond := func() int {
			hubtest.Pass(watchedPace)
			before := len(m.State().Game.Moves)
			hubtest.Pass(time.Second)
			return (len(m.State().Game.Moves) - before) / 2
		}
		unwatched := turnsASecond()
		ada.WatchMatch("Ada/one")
		if watched := turnsASecond(); unwatched != 50 || watched != 10 {
			t.Errorf("%d turns a second, and %d when watched", unwatched, watched)
		}
	})
}

func TestABotHasAWholeTickAndGoesStraightWhenLate(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		slow := w.bot(w.member("Bob"), "slow")
		w.Check(ada.Challenge("bob/slow", Terms{Games: 5}))
		m, tick := slow.Duels().Match, Normal.Tick()
		for range 2 { // once moving first, and once second
			w.reach(m, Playing)
			hubtest.Pass(tick)
			missed := m.State()
			hubtest.Pass(tick)
			m.Answer(missed.Number, len(missed.Game.Moves), arena.Left)
			hubtest.Pass(tick)
			asked := m.State()
			hubtest.Pass(tick - 30*time.Millisecond)
			m.Answer(asked.Number, len(asked.Game.Moves), arena.Right)
			hubtest.Pass(30 * time.Millisecond)
			if moves := movesOf(m.State(), 1); !missed.Wanted || !asked.Wanted || moves != movesOf(missed, 1)+"SSR" {
				t.Errorf("the bot's moves are %s", moves)
			}
			if count := m.State().Sides[1].Missed - missed.Sides[1].Missed; count != 2 {
				t.Errorf("it missed %d ticks", count)
			}
			w.reach(m, GameOver)
		}
	})
}

func TestAReplacedBotsSessionDoesNotPlayAsItsOwner(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		bob := w.member("Bob")
		old := w.bot(bob, "bot")
		w.bot(bob, "bot")
		if err := old.Challenge("rat", Terms{}); err == nil || old.Duels().Match != nil {
			t.Errorf("its challenge gave %v", err)
		}
	})
}

func TestABotHasAPersonsGraceAndTakesChallengesInTurn(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, bob := w.member("Ada"), w.member("Bob")
		old := w.bot(bob, "bot")
		w.Check(ada.Challenge("Bob/bot", Terms{}))
		second := w.bot(bob, "bot")
		old.Close()
		if state := w.reach(second.Duels().Match, Playing); !hubtest.HasEnded(old) || state.You != 1 {
			t.Fatalf("the bot's new session has %+v", state)
		}
		second.Close()
		hubtest.Pass(matchGrace - time.Second) // moving to another session cost none of it
		if state := ada.Duels().Match.State(); state.Phase != Paused {
			t.Fatalf("while the bot is away: %+v", state)
		}
		if end := w.reach(ada.Duels().Match, Finished); end.Verdict != Disconnected {
			t.Fatalf("it ended %+v", end)
		}
		fresh := w.bot(bob, "bot")
		w.Check(ada.Challenge("Bob/bot", Terms{}))
		w.Check(bob.Challenge("Bob/bot", Terms{}))
		m := fresh.Duels().Match
		m.Fail()
		w.reach(m, Finished)
		if bob.Duels().Match != nil {
			t.Error("the bot was given a match before it had left the last")
		}
		if m.Leave(); bob.Duels().Match == nil {
			t.Error("the bot did not take the challenge that was waiting")
		}
	})
}

func TestHouseBotsKeepToTheirShareOfTheProcessor(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		const thinkers, thoughts, thought = 50, 40, 10 * time.Millisecond
		began := time.Now()
		var all sync.WaitGroup
		for range thinkers {
			all.Go(func() {
				for range thoughts {
					w.house.think(w.Tasks.Stopping(), func() { time.Sleep(thought) })
				}
			})
		}
		all.Wait()
		if share := (thinkers * thoughts * thought).Seconds() / time.Since(began).Seconds(); share < 0.48 || share > 0.52 {
			t.Errorf("they thought for %.2f of the time", share)
		}
	})
}
