package matches

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

// told reports whether a notice that holds text has been left for the session.
func told(s *player, text string) bool {
	return slices.ContainsFunc(s.TakeNotices(), func(notice i18n.Message) bool { return strings.Contains(notice.String(), text) })
}

func (w *world) offer(from, to *player, terms Terms) ChallengeID {
	w.T.Helper()
	w.Check(from.Challenge(to.Name(), terms))
	return from.Duels().Outgoing.ID
}

func TestAChallengeThatIsNotAcceptedEndsOnBothSides(t *testing.T) {
	for name, test := range map[string]struct {
		end    func(w *world, ada, bob *player, id ChallengeID)
		notice string
	}{
		"declined":        {func(_ *world, _, bob *player, id ChallengeID) { bob.Decline(id) }, "declined"},
		"withdrawn":       {func(_ *world, ada, _ *player, _ ChallengeID) { ada.Withdraw() }, ""},
		"expired":         {func(_ *world, _, _ *player, _ ChallengeID) { hubtest.Pass(challengeLifetime) }, "expired"},
		"challenger left": {func(_ *world, ada, _ *player, _ ChallengeID) { ada.Close() }, ""},
		"target left":     {func(_ *world, _, bob *player, _ ChallengeID) { bob.Close() }, "has left"},
		"blocked":         {func(w *world, _, bob *player, _ ChallengeID) { w.block(bob, "ada") }, "declined"},
		"target got busy": {func(w *world, _, bob *player, _ ChallengeID) { w.Check(bob.Challenge("rat", Terms{})) }, "someone else"},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, Config{}, func(w *world) {
				ada, bob := w.member("Ada"), w.member("Bob")
				hubtest.Pass(time.Second)
				hubtest.Woken(bob)
				id := w.offer(ada, bob, Terms{})
				if incoming := bob.Duels().Incoming; !hubtest.Woken(bob) || len(incoming) != 1 || incoming[0].From != "Ada" {
					w.T.Fatalf("Bob has %+v", incoming)
				}
				test.end(w, ada, bob, id)
				if ada.Duels().Outgoing.ID != 0 || len(bob.Duels().Incoming) != 0 {
					w.T.Error("the challenge is still open")
				}
				if test.notice != "" && !told(ada, test.notice) {
					w.T.Errorf("Ada was not told %q", test.notice)
				}
				if bob.Accept(id) == nil || ada.Duels().Match != nil {
					w.T.Error("it could still be accepted")
				}
			})
		})
	}
}

func TestChallengesThatAreRefusedAtOnce(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, shy, wary, busy := w.member("Ada"), w.member("Shy"), w.member("Wary"), w.member("Busy")
		w.Prefer(shy.AccountID(), func(p *store.Preferences) { p.RefuseChallenges = true })
		w.block(wary, "Ada")
		w.Check(busy.Challenge(" RAT ", Terms{}))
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
		w.block(wary)
		w.Check(ada.Challenge("Wary", Terms{}))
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
		w.command(w.Reconnect(bob.Conn)).Close() // a command is not a visit
		if !ada.Duels().Outgoing.Away {
			t.Fatalf("Ada has %+v", ada.Duels().Outgoing)
		}
		w.Check(w.again(bob).Challenge("Ada", Terms{Casual: true}))
		if match := ada.Duels().Match; match == nil || !match.State().Terms.Casual {
			t.Error("no casual match began")
		}
	})
}

func TestCrossedChallengesStartOneMatch(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, bob := w.member("Ada"), w.guest()
		var both sync.WaitGroup
		for _, pair := range [][2]*player{{ada, bob}, {bob, ada}} {
			both.Go(func() {
				if err := pair[0].Challenge(pair[1].Name(), Terms{}); err != nil {
					t.Error(err)
				}
			})
		}
		both.Wait()
		if w.Count() != 1 || ada.Duels().Match.State().ID != bob.Duels().Match.State().ID {
			t.Errorf("%d matches began", w.Count())
		}
	})
}

func TestTheQueuePairsThoseWhoHaveNotBlockedEachOther(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, bob, cleo, gone := w.member("Ada"), w.member("Bob"), w.member("Cleo"), w.member("Gone")
		w.block(ada, "Bob")
		w.Check(gone.Queue())
		gone.Close()
		for _, s := range []*player{ada, ada, bob, cleo} {
			w.Check(s.Queue())
		}
		if sides := cleo.Duels().Match.State().Sides; sides[0].Name != "Ada" || !bob.Duels().Queued || ada.Duels().Queued {
			t.Errorf("Cleo plays %s; Bob has %+v", sides[0].Name, bob.Duels())
		}
	})
}

func TestARaceThatCannotStartFreesBothSides(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, bob := w.member("Ada"), w.member("Bob")
		w.Check(bob.Accept(w.offer(ada, bob, Terms{RaceFloors: ShortRace})))
		hubtest.Pass(0)
		if why := "The race could not start: the dungeon is shut."; !told(ada, why) || !told(bob, why) {
			t.Error("they were not both told")
		}
		w.duel(ada, bob, Terms{})
	})
}

func TestTermsAreSummedUp(t *testing.T) {
	for want, terms := range map[string]Terms{
		"rated, best of 3":                                 {},
		"a race down 3 floors":                             {RaceFloors: ShortRace},
		"rated, best of 5, fast":                           {Games: 5, Speed: Fast},
		"casual, one game, turn by turn, 58x33, home rule": {Casual: true, Games: 1, Speed: TurnByTurn, Board: LargeBoard, HomeRule: true},
	} {
		if got := hubtest.Must(terms.complete()).String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
