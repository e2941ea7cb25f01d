package matches

import (
	"slices"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/feats"
	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
)

// duel starts a match, with a on side 0.
func (w *world) duel(a, b *player, terms Terms) (*Match, *Match) {
	w.T.Helper()
	w.Check(b.Accept(w.offer(a, b, terms)))
	return a.Duels().Match, b.Duels().Match
}

// reach lets time pass until a match is in a phase.
func (w *world) reach(m *Match, phase Phase) State {
	w.T.Helper()
	for deadline := time.Now().Add(time.Hour); m.State().Phase != phase; hubtest.Pass(25 * time.Millisecond) {
		if m.State().Over() || time.Now().After(deadline) {
			w.T.Fatalf("the match is in phase %d, and will not reach %d", m.State().Phase, phase)
		}
	}
	return m.State()
}

// movesOf returns a side's moves in the present game, as letters.
func movesOf(state State, side int) (letters string) {
	for i := state.Game.Player(side).Index(); i < len(state.Game.Moves); i += 2 {
		letters += state.Game.Moves[i].String()
	}
	return letters
}

func TestAMatchAlternatesIsRecordedAndRatesOnce(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		players := [2]*player{w.member("Ada"), w.member("Bob")}
		m, _ := w.duel(players[0], players[1], Terms{})
		first := m.State().Game.First

		// Left alone both drive north, so whoever moves first hits the wall first.
		end := w.reach(m, Finished)
		if end.Winner != 1-first || end.Verdict != PlayedOut || end.Sides[first].Wins != 1 || end.Sides[1-first].Wins != 2 {
			t.Fatalf("side %d moved first, and it ended %+v", first, end)
		}
		hubtest.Must(w.Store.Rename(players[0].AccountID(), "Adele"))
		record, games, err := ReadGames(w.Store, end.ID)
		w.Check(err)
		if TermsOf(record) != DefaultTerms() || len(games) != 3 {
			t.Fatalf("stored %d games on %+v", len(games), TermsOf(record))
		}
		for i, game := range games {
			if game.First != (first+i)%2 || game.Players[game.First] != "Adele" || !slices.Equal(game.Moves, end.Played[i].Moves) {
				t.Errorf("game %d is stored as %+v", i, game)
			}
		}
		winner, loser := players[end.Winner].Player().Account().Rating, players[1-end.Winner].Player().Account().Rating
		if winner.Matches != 1 || loser.Matches != 1 || int(winner.Value) != 1662 || int(loser.Value) != 1337 {
			t.Errorf("the ratings are %+v and %+v", winner, loser)
		}
		if all, late := w.Ticks(); all != 3*11 || late != 0 {
			t.Errorf("%d ticks, %d late", all, late)
		}
	})
}

func TestOnlyRatedMatchesBetweenMembersMoveRatings(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		casual, _ := w.duel(ada, w.member("Bob"), Terms{Casual: true})
		w.reach(casual, Finished)
		withGuest, _ := w.duel(ada, w.guest(), Terms{})
		w.reach(withGuest, Finished)
		w.Check(ada.Challenge("rat", Terms{}))
		w.reach(ada.Duels().Match, Finished)
		if account := ada.Player().Account(); !account.Rating.IsZero() || account.Totals.Matches.Played() != 3 {
			t.Errorf("Ada is %+v after %+v", account.Rating, account.Totals.Matches)
		}
	})
}

func TestQuickTurnsLandOnSuccessiveTicksAndReversingIsIgnored(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		m, _ := w.duel(w.member("Ada"), w.member("Bob"), Terms{})
		m.Steer(arena.West) // in the countdown, only the last key counts
		m.Steer(arena.North)
		w.reach(m, Playing)
		for _, key := range []arena.Direction{arena.South, arena.North, arena.East, arena.East, arena.West, arena.South} {
			m.Steer(key)
		}
		if facing := m.State().Facing; facing != arena.East {
			t.Errorf("facing %v before the tick", facing)
		}
		hubtest.Pass(3 * Normal.Tick())
		if own, other := movesOf(m.State(), 0), movesOf(m.State(), 1); own != "RRS" || other != "SSS" {
			t.Errorf("the moves are %s and %s", own, other)
		}
	})
}

func TestMatchesThatStartTogetherTickApart(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		var last *Match
		for range 25 {
			last, _ = w.duel(w.guest(), w.guest(), Terms{})
		}
		w.reach(last, Playing)
		hubtest.Pass(2 * Normal.Tick())
		for range 25 {
			before, _ := w.Ticks()
			hubtest.Pass(Normal.Tick() / 25)
			if after, _ := w.Ticks(); after-before > 2 {
				t.Fatalf("%d of 25 matches ticked within 5 ms", after-before)
			}
		}
	})
}

func TestTurnByTurnWaitsOnTheMoversClock(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		a, b := w.duel(w.member("Ada"), w.member("Bob"), Terms{Speed: TurnByTurn})
		start := w.reach(a, Playing)
		first, second := start.Game.First, 1-start.Game.First
		hubtest.Pass(time.Minute)
		[]*Match{a, b}[first].Steer(arena.North)
		hubtest.Pass(time.Minute)
		state := a.State()
		if spent := start.Game.MaxTime - state.Sides[first].TimeLeft; len(state.Game.Moves) != 1 || spent.Round(time.Second) != time.Minute {
			t.Fatalf("%d moves, and %v spent", len(state.Game.Moves), spent)
		}
		hubtest.Pass(state.Sides[second].TimeLeft - time.Minute)
		if end := a.State(); end.Winner != first || end.Verdict != OutOfTime || end.Game.Result.Reason != arena.OutOfTime {
			t.Errorf("it ended %+v", end)
		}
	})
}

func TestADropPausesAndAReturnGoesOn(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		bob := w.member("Bob")
		m, _ := w.duel(w.member("Ada"), bob, Terms{})
		w.reach(m, Playing)
		hubtest.Pass(2 * Normal.Tick())
		bob.Close()
		hubtest.Pass(20 * time.Second)
		if state := m.State(); state.Phase != Paused || len(state.Game.Moves) != 4 || time.Until(state.Sides[1].BackBy) != 10*time.Second {
			t.Fatalf("while Bob is away: %+v", state)
		}
		bob = w.again(bob)
		w.reach(m, Countdown)
		if state := w.reach(bob.Duels().Match, Playing); state.You != 1 || len(state.Game.Moves) != 4 {
			t.Fatalf("Bob came back to %+v", state)
		}

		bob.Close() // the grace is for the whole match
		hubtest.Pass(10 * time.Second)
		if end := m.State(); end.Phase != Finished || end.Winner != 0 || end.Verdict != Disconnected || !end.Record.Rated {
			t.Errorf("it ended %+v", end)
		}
	})
}

func TestAGuestHasTimeToTypeTheirCode(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		guest := w.guest()
		m, _ := w.duel(w.member("Ada"), guest, Terms{})
		w.reach(m, GameOver)
		guest.Close()
		if hubtest.Pass(time.Minute); m.State().Over() {
			t.Errorf("after a minute it had ended: %+v", m.State())
		}
		if hubtest.Pass(guestGrace); m.State().Verdict != Disconnected {
			t.Errorf("the guest is still awaited: %+v", m.State())
		}
	})
}

func TestOfTwoWhoDropTheFirstForfeits(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, bob := w.member("Ada"), w.member("Bob")
		m, _ := w.duel(ada, bob, Terms{})
		w.reach(m, GameOver)
		bob.Close()
		hubtest.Pass(time.Second)
		ada.Close()
		hubtest.Pass(matchGrace)
		record, games, err := ReadGames(w.Store, m.State().ID)
		if err != nil || record.Winner != 0 || len(games) != 2 {
			t.Errorf("stored %+v with %d games: %v", record, len(games), err)
		}
	})
}

func TestClosingAReplacedSessionDisturbsNothing(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		dead := w.member("Bob")
		m, old := w.duel(w.member("Ada"), dead, Terms{})
		w.reach(m, Playing)
		fresh := w.again(dead).Duels().Match
		old.Resign()
		old.Leave()
		dead.Close()
		fresh.Steer(arena.West)
		hubtest.Pass(Normal.Tick())
		if state := m.State(); !old.State().Gone || state.Phase != Playing || movesOf(state, 1) != "L" {
			t.Errorf("the match is at %+v", state)
		}
	})
}

func TestAWatcherSeesAndSpeaksButDoesNotPlay(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, cleo := w.member("Ada"), w.member("Cleo")
		if cleo.WatchMatch("Ada") != nil {
			t.Fatal("there was a match to watch")
		}
		m, _ := w.duel(ada, w.member("Bob"), Terms{})
		seen := cleo.WatchMatch("bob")
		seen.Resign()
		w.Check(seen.Say(0))
		w.reach(m, Playing)
		hubtest.Woken(cleo)
		hubtest.Pass(Normal.Tick())
		if state := seen.State(); !hubtest.Woken(cleo) || state.You != NoSide || len(state.Game.Moves) != 2 {
			t.Errorf("Cleo sees %+v", state)
		}
		w.block(ada, "Cleo")
		w.Check(seen.Say(1))
		if state := m.State(); state.Watchers != 1 || state.Phrase.Key != presence.Phrases[0] {
			t.Errorf("Ada sees %d watchers, and hears %q", state.Watchers, state.Phrase.Key)
		}
		var doing []string
		for _, p := range w.Roster.Who() {
			doing = append(doing, p.Doing().String())
		}
		if want := []string{"playing Bob", "playing Ada", "watching Bob"}; !slices.Equal(doing, want) {
			t.Errorf("the lobby shows %q", doing)
		}
	})
}

func TestBeatingTheWardenIsAFeat(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		for _, name := range []string{"rat", "warden"} {
			if len(ada.Player().Account().Feats) != 0 {
				t.Fatal("a lesser bot earned the feat")
			}
			w.Check(ada.Challenge(name, Terms{}))
			m := ada.Duels().Match
			m.play(func(own *seat) { own.opponent().concede(Resigned) })
			w.reach(m, Finished)
		}
		if earned := ada.Player().Account().Feats; len(earned) != 1 || earned[0].Name != feats.WardenBeat {
			t.Errorf("Ada has %+v", earned)
		}
	})
}
