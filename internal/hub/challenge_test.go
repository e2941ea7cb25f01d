package hub

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/store"
)

// told reports whether a notice that holds text has been left for the session.
func told(s *Session, text string) bool {
	return slices.ContainsFunc(s.TakeNotices(), func(notice string) bool { return strings.Contains(notice, text) })
}

func (w *world) offer(from, to *Session, terms Terms) ChallengeID {
	w.t.Helper()
	w.check(from.Challenge(to.Name(), terms))
	return from.Duels().Outgoing.ID
}

func TestAChallengeThatIsNotAcceptedEndsOnBothSides(t *testing.T) {
	for name, test := range map[string]struct {
		end    func(w *world, ada, bob *Session, id ChallengeID)
		notice string
	}{
		"declined":        {func(_ *world, _, bob *Session, id ChallengeID) { bob.Decline(id) }, "declined"},
		"withdrawn":       {func(_ *world, ada, _ *Session, _ ChallengeID) { ada.Withdraw() }, ""},
		"expired":         {func(w *world, _, _ *Session, _ ChallengeID) { w.pass(challengeLifetime) }, "expired"},
		"challenger left": {func(_ *world, ada, _ *Session, _ ChallengeID) { ada.Close() }, ""},
		"target left":     {func(_ *world, _, bob *Session, _ ChallengeID) { bob.Close() }, "has left"},
		"blocked":         {func(w *world, _, bob *Session, _ ChallengeID) { w.check(bob.Block("ada", true)) }, "declined"},
		"target got busy": {func(w *world, _, bob *Session, _ ChallengeID) { w.check(bob.Challenge("rat", Terms{})) }, "someone else"},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, Config{}, func(w *world) {
				ada, bob := w.member("Ada"), w.member("Bob")
				w.pass(time.Second)
				woken(bob)
				id := w.offer(ada, bob, Terms{})
				if incoming := bob.Duels().Incoming; !woken(bob) || len(incoming) != 1 || incoming[0].From != "Ada" {
					w.t.Fatalf("Bob has %+v", incoming)
				}
				test.end(w, ada, bob, id)
				if ada.Duels().Outgoing.ID != 0 || len(bob.Duels().Incoming) != 0 {
					w.t.Error("the challenge is still open")
				}
				if test.notice != "" && !told(ada, test.notice) {
					w.t.Errorf("Ada was not told %q", test.notice)
				}
				if bob.Accept(id) == nil || ada.Duels().Match != nil {
					w.t.Error("it could still be accepted")
				}
			})
		})
	}
}

func TestChallengesThatAreRefusedAtOnce(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, shy, wary, busy := w.member("Ada"), w.member("Shy"), w.member("Wary"), w.member("Busy")
		w.check(shy.ChangePreferences(func(p *store.Preferences) { p.RefuseChallenges = true }))
		w.check(wary.Block("Ada", true))
		w.check(busy.Challenge(" RAT ", Terms{}))
		for _, test := range []struct {
			name  string
			terms Terms
			want  string
		}{
			{"ada", Terms{}, "yourself"},
			{"Nemo", Terms{}, "nobody here"},
			{"Shy", Terms{}, "not taking"},
			{"Wary", Terms{}, "not taking"},
			{"Busy", Terms{}, "in a match"},
			{"rat", Terms{RaceFloors: ShortRace}, "do not race"},
			{"rat", Terms{Speed: "warp"}, "speed"},
			{"rat", Terms{Games: 2}, "best of"},
		} {
			if err := ada.Challenge(test.name, test.terms); err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("challenging %s on %+v: %v, want %q", test.name, test.terms, err, test.want)
			}
		}
		if err := busy.Challenge("Ada", Terms{}); !errors.Is(err, errBusy) {
			t.Errorf("challenging from a match: %v", err)
		}
		w.check(wary.Block("Ada", false))
		w.check(ada.Challenge("Wary", Terms{}))
	})
}

func TestChallengesAreLimited(t *testing.T) {
	inWorld(t, Config{ChallengesPerMinute: 2}, func(w *world) {
		ada, bob := w.member("Ada"), w.member("Bob")
		w.offer(ada, bob, Terms{})
		w.offer(ada, bob, Terms{})
		if err := ada.Challenge("Bob", Terms{}); !errors.Is(err, errTooManyChallenges) {
			t.Errorf("the third: %v", err)
		}
		if err := ada.Queue(); !errors.Is(err, errTooManyChallenges) {
			t.Errorf("the queue: %v", err)
		}
		if incoming := bob.Duels().Incoming; len(incoming) != 1 {
			t.Errorf("Bob has %d challenges from Ada", len(incoming))
		}
	})
}

func TestAChallengeWaitsForSomeoneWhoIsOffline(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, bob := w.member("Ada"), w.member("Bob")
		bob.Close()
		w.offer(ada, bob, Terms{})
		must(w.Connect(bob.visitor)).Close() // a command is not a visit
		if !ada.Duels().Outgoing.Away {
			t.Fatalf("Ada has %+v", ada.Duels().Outgoing)
		}
		w.check(w.again(bob).Challenge("Ada", Terms{Casual: true}))
		if match := ada.Duels().Match; match == nil || !match.State().Terms.Casual {
			t.Error("no casual match began")
		}
	})
}

func TestCrossedChallengesStartOneMatch(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, bob := w.member("Ada"), w.guest()
		var both sync.WaitGroup
		for _, pair := range [][2]*Session{{ada, bob}, {bob, ada}} {
			both.Go(func() {
				if err := pair[0].Challenge(pair[1].Name(), Terms{}); err != nil {
					t.Error(err)
				}
			})
		}
		both.Wait()
		if w.Stats().Matches != 1 || ada.Duels().Match.State().ID != bob.Duels().Match.State().ID {
			t.Errorf("%d matches began", w.Stats().Matches)
		}
	})
}

func TestTheQueuePairsThoseWhoHaveNotBlockedEachOther(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, bob, cleo, gone := w.member("Ada"), w.member("Bob"), w.member("Cleo"), w.member("Gone")
		w.check(ada.Block("Bob", true))
		w.check(gone.Queue())
		gone.Close()
		for _, s := range []*Session{ada, ada, bob, cleo} {
			w.check(s.Queue())
		}
		if sides := cleo.Duels().Match.State().Sides; sides[0].Name != "Ada" || !bob.Duels().Queued || ada.Duels().Queued {
			t.Errorf("Cleo plays %s; Bob has %+v", sides[0].Name, bob.Duels())
		}
	})
}

func TestAChallengeCanBeARace(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, bob := w.member("Ada"), w.member("Bob")
		id := w.offer(ada, bob, Terms{RaceFloors: ShortRace})
		if err := bob.Challenge("Ada", Terms{}); err == nil {
			t.Error("a challenge to paper band crossed one to a race")
		}
		w.check(bob.Accept(id))
		for range 2 { // while it is being set up, and after
			if err := ada.Challenge("rat", Terms{}); !errors.Is(err, errBusy) {
				t.Errorf("challenging from a race: %v", err)
			}
			w.pass(time.Second)
		}
		if ada.RaceAwaits() == 0 || bob.RaceAwaits() == 0 || w.Stats().Matches != 0 {
			t.Error("no race began")
		}
	})
}
