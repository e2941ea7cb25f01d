package band

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/store"
)

func TestAChallengeTakesNoKeyFromAFightAndReturnsToIt(t *testing.T) {
	inRoom(t, func(r *room) {
		ada, bob := r.join("Ada"), r.join("Bob")
		Challenge(ada.Env, "bob")
		bob.sees("Ada challenges you to paper band: rated, best of 3")
		typed := []string{"y", "n", "enter", "esc", "space", "up"}
		if bob.press(typed...); !slices.Equal(bob.fight.keys, typed) {
			r.t.Fatalf("the fight got %q", bob.fight.keys)
		}
		bob.press("f2")
		bob.sees("YOU", "Steer with", "599 turns left")
		bob.press("esc", "esc", "q", "left", "y") // none of this resigns
		bob.sees("597 turns left")
		bob.press("q", "y")
		ada.sees("You win the match", "Bob resigned.", "Your rating 1662? (+162)")
		bob.press("up", "d", "enter")
		if bob.sees("A fight"); len(bob.fight.keys) != len(typed) {
			r.t.Errorf("the fight got %q", bob.fight.keys)
		}
	})
}

func TestAProposalCanBecomeARace(t *testing.T) {
	inRoom(t, func(r *room) {
		ada, bob := r.join("Ada"), r.join("Bob")
		Propose(ada.Env, "ada")
		ada.sees("A fight", "That is you")
		Propose(ada.Env, "bob")
		ada.press("end", "right", "enter")
		bob.sees("Ada challenges you to a race down 3 floors")
	})
}

func TestOneKeyEachMakesARematch(t *testing.T) {
	inRoom(t, func(r *room) {
		ada, bob := r.join("Ada"), r.join("Bob")
		Lobby(ada.Env)
		ada.press("c", "b", "o", "b", "enter", "right", "down", "down", "left", "enter")
		Lobby(bob.Env)
		bob.sees("rated, one game, fast")
		bob.press("y")
		ada.sees("hit the wall.", "Press r for a rematch")
		ada.press("r")
		bob.sees("Ada wants a rematch")
		bob.press("r")
		ada.sees("Game 1 · rated, one game, fast", "the match")
		ada.sees("match m2")
	})
}

func TestTheLobbyShowsAMatchToWatchAndADropInIt(t *testing.T) {
	inRoom(t, func(r *room) {
		ada, bob, cleo := r.join("Ada"), r.join("Bob"), r.join("Cleo")
		Lobby(cleo.Env)
		for _, tm := range []*terminal{ada, bob} {
			Lobby(tm.Env)
			tm.press("home", "enter")
		}
		cleo.sees("playing Ada")
		cleo.press("end", "w", "t", "1")
		ada.sees("Cleo: Good luck!", "1 watching")
		bob.Quit()
		bob.Session.Close()
		r.terminals = []*terminal{ada, cleo}
		cleo.sees("Bob has dropped", "29 s", "Ada wins the match", "Bob left, and did not come back.")
	})
}

func TestAWatcherWaitsForABotAndFollowsOnToItsNextMatch(t *testing.T) {
	inRoom(t, func(r *room) {
		ada, cleo := r.join("Ada"), r.join("Cleo")
		if Watch(cleo.Env, "nobody") || !Watch(cleo.Env, "Warden") {
			r.t.Fatal("only someone who exists is waited for")
		}
		cleo.sees("warden is between matches")
		Challenge(ada.Env, "warden")
		cleo.sees("Game 1", "match m1", "The next match of warden")
		ada.press("r")
		cleo.sees("match m1", "Game 1", "match m2")
		cleo.press("esc")
		cleo.sees("A fight")
	})
}

func TestAWatcherWaitsForAPersonsMatchOrRun(t *testing.T) {
	inRoom(t, func(r *room) {
		ada, bob, cleo := r.join("Ada"), r.join("Bob"), r.join("Cleo")
		Watch(cleo.Env, "ada")
		cleo.sees("Ada is not playing just now.")
		Challenge(ada.Env, "rat")
		cleo.sees("Game 1")

		var opened []string
		cleo.Open.Watch = func(name string) { opened = append(opened, name) }
		Watch(cleo.Env, "bob")
		must(bob.Session.Runs.Begin(store.SlotRanked, runs.Setup{}))
		if r.pass(time.Second); !slices.Equal(opened, []string{"Bob"}) || Watch(cleo.Env, "bob") {
			r.t.Errorf("the dungeon's screen was opened for %q", opened)
		}
		cleo.DoesNotSee("Bob is not playing")
	})
}

func TestAReplayPausesStepsAndSeeks(t *testing.T) {
	inRoom(t, func(r *room) {
		ada := r.join("Ada")
		Challenge(ada.Env, "warden")
		ada.sees("warden wins the match, 2-0")
		ada.press("v")
		ada.sees(" 3/11")
		for _, step := range []struct{ key, want string }{
			{"home", " 0/11"}, {"right", " 1/11"}, {"5", " 5/11"}, {"left", " 4/11"},
			{"end", "Ada hit the wall."}, {"right", "game 2/2"}, {"left", "game 1/2"}, {"]", " 0/11"},
		} {
			if ada.press(step.key); !strings.Contains(ada.text(), step.want) {
				r.t.Fatalf("after %s, no %q:\n%s", step.key, step.want, ada.text())
			}
		}
		r.pass(time.Second)
		ada.sees(" 0/11")
		ada.press("up", "up", "space")
		ada.sees("×4", "warden wins the match, 2-0")
	})
}
