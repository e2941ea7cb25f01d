package hub

import (
	"slices"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/feats"
	"github.com/ashen-depths/ashen-ssh/store"
)

// duel starts a match, with a on side 0.
func (w *world) duel(a, b *Session, terms Terms) (*Match, *Match) {
	w.t.Helper()
	w.check(b.Accept(w.offer(a, b, terms)))
	return a.Duels().Match, b.Duels().Match
}

// reach lets time pass until a match is in a phase.
func (w *world) reach(m *Match, phase Phase) MatchState {
	w.t.Helper()
	for deadline := time.Now().Add(time.Hour); m.State().Phase != phase; w.pass(25 * time.Millisecond) {
		if m.State().Over() || time.Now().After(deadline) {
			w.t.Fatalf("the match is in phase %d, and will not reach %d", m.State().Phase, phase)
		}
	}
	return m.State()
}

// movesOf returns a side's moves in the present game, as letters.
func movesOf(state MatchState, side int) (letters string) {
	for i := state.Game.Player(side).Index(); i < len(state.Game.Moves); i += 2 {
		letters += state.Game.Moves[i].String()
	}
	return letters
}

func TestAMatchAlternatesIsRecordedAndRatesOnce(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		players := [2]*Session{w.member("Ada"), w.member("Bob")}
		m, _ := w.duel(players[0], players[1], Terms{})
		first := m.State().Game.First

		// Left alone both drive north, so whoever moves first hits the wall first.
		end := w.reach(m, Finished)
		if end.Winner != 1-first || end.Verdict != PlayedOut || end.Sides[first].Wins != 1 || end.Sides[1-first].Wins != 2 {
			t.Fatalf("side %d moved first, and it ended %+v", first, end)
		}
		w.check(players[0].Rename("Adele"))
		record, games, err := w.MatchGames(end.ID)
		w.check(err)
		if TermsOf(record) != DefaultTerms() || len(games) != 3 {
			t.Fatalf("stored %d games on %+v", len(games), TermsOf(record))
		}
		for i, game := range games {
			if game.First != (first+i)%2 || game.Players[game.First] != "Adele" || !slices.Equal(game.Moves, end.Played[i].Moves) {
				t.Errorf("game %d is stored as %+v", i, game)
			}
		}
		winner, loser := players[end.Winner].Identity().Rating, players[1-end.Winner].Identity().Rating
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
		w.check(ada.Challenge("rat", Terms{}))
		w.reach(ada.Duels().Match, Finished)
		if account := ada.Identity(); !account.Rating.IsZero() || account.Totals.Matches.Played() != 3 {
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
		w.pass(3 * Normal.Tick())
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
		w.pass(2 * Normal.Tick())
		for range 25 {
			before, _ := w.Ticks()
			w.pass(Normal.Tick() / 25)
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
		w.pass(time.Minute)
		[]*Match{a, b}[first].Steer(arena.North)
		w.pass(time.Minute)
		state := a.State()
		if spent := start.Game.MaxTime - state.Sides[first].TimeLeft; len(state.Game.Moves) != 1 || spent.Round(time.Second) != time.Minute {
			t.Fatalf("%d moves, and %v spent", len(state.Game.Moves), spent)
		}
		w.pass(state.Sides[second].TimeLeft - time.Minute)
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
		w.pass(2 * Normal.Tick())
		bob.Close()
		w.pass(20 * time.Second)
		if state := m.State(); state.Phase != Paused || len(state.Game.Moves) != 4 || time.Until(state.Sides[1].BackBy) != 10*time.Second {
			t.Fatalf("while Bob is away: %+v", state)
		}
		bob = w.again(bob)
		w.reach(m, Countdown)
		if state := w.reach(bob.Duels().Match, Playing); state.You != 1 || len(state.Game.Moves) != 4 {
			t.Fatalf("Bob came back to %+v", state)
		}

		bob.Close() // the grace is for the whole match
		w.pass(10 * time.Second)
		if end := m.State(); end.Phase != Finished || end.Winner != 0 || end.Verdict != Disconnected || !end.Record.Rated {
			t.Errorf("it ended %+v", end)
		}
	})
}

func TestOfTwoWhoDropTheFirstForfeits(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, bob := w.member("Ada"), w.member("Bob")
		m, _ := w.duel(ada, bob, Terms{})
		w.reach(m, GameOver)
		bob.Close()
		w.pass(time.Second)
		ada.Close()
		w.pass(matchGrace)
		record, games, err := w.MatchGames(m.State().ID)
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
		w.pass(Normal.Tick())
		if state := m.State(); !old.State().Gone || state.Phase != Playing || movesOf(state, 1) != "L" {
			t.Errorf("the match is at %+v", state)
		}
	})
}

func TestAShutdownVoidsAMatch(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		m, _ := w.duel(ada, w.member("Bob"), Terms{})
		w.reach(m, GameOver)
		w = w.restart()
		if stored := must(w.store.RecentMatches(store.Page{})); m.State().Phase != Void || len(stored) != 0 || !hasEnded(ada) {
			t.Errorf("in phase %d, with %d stored", m.State().Phase, len(stored))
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
		w.check(seen.Say(0))
		w.reach(m, Playing)
		woken(cleo)
		w.pass(Normal.Tick())
		if state := seen.State(); !woken(cleo) || state.You != NoSide || len(state.Game.Moves) != 2 {
			t.Errorf("Cleo sees %+v", state)
		}
		w.check(ada.Block("Cleo", true))
		w.check(seen.Say(1))
		if state := m.State(); state.Watchers != 1 || state.Phrase.Text != Phrases[0] {
			t.Errorf("Ada sees %d watchers, and hears %q", state.Watchers, state.Phrase.Text)
		}
		var doing []string
		for _, p := range w.Who() {
			doing = append(doing, p.Doing())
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
			if len(ada.Identity().Feats) != 0 {
				t.Fatal("a lesser bot earned the feat")
			}
			w.check(ada.Challenge(name, Terms{}))
			m := ada.Duels().Match
			m.play(func(own *seat) { own.opponent().concede(Resigned) })
			w.reach(m, Finished)
		}
		if earned := ada.Identity().Feats; len(earned) != 1 || earned[0].Name != feats.WardenBeat {
			t.Errorf("Ada has %+v", earned)
		}
	})
}
