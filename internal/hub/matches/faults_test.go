package matches

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/store"
)

func TestAPanicVoidsOnlyItsOwnMatch(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		broken, _ := w.duel(ada, w.member("Bo"), DefaultTerms())
		sound, _ := w.duel(w.member("Cy"), w.member("Di"), DefaultTerms())
		w.reach(broken, Playing)
		broken.match.mu.Lock()
		broken.match.board = new(arena.Board)
		broken.match.mu.Unlock()
		hubtest.Pass(time.Second)
		if live := w.Count(); live != 1 || !strings.Contains(ada.Reason().String(), "bug. Your match is void") {
			t.Errorf("%d matches are live, and the player was told %q", live, ada.Reason())
		}
		if w.reach(sound, Finished).Record == nil {
			t.Error("the other match was not recorded")
		}
	})
}

// badDisk fails every write of a record until a time. If the failure is store.ErrUncertain, the write is there.
type badDisk struct {
	*store.Store
	failure error
	until   time.Time
}

func (d badDisk) RecordMatch(match store.Match, games [][]byte, rate store.RateFunc) (store.Match, error) {
	if time.Now().After(d.until) {
		return d.Store.RecordMatch(match, games, rate)
	}
	if errors.Is(d.failure, store.ErrUncertain) {
		hubtest.Must(d.Store.RecordMatch(match, games, rate))
	}
	return store.Match{}, d.failure
}

func TestAResultThatTheDiskRefusesIsRecordedLaterAndOnce(t *testing.T) {
	for _, failure := range []error{store.ErrFull, store.ErrUncertain} {
		for name, meanwhile := range map[string]func(*world) *world{"nothing": nil, "a restart": (*world).restart, "a crash": (*world).crash} {
			inWorld(t, Config{}, func(w *world) {
				w.recorder = badDisk{w.Store, failure, time.Now().Add(time.Minute)}
				ada, bob := w.member("Ada"), w.member("Bob")
				m, loser := w.duel(ada, bob, Terms{})
				loser.Resign()
				if hubtest.Pass(time.Second); m.State().Phase != Finished || m.State().Record != nil {
					t.Fatalf("it ended %+v", m.State())
				}
				if meanwhile != nil {
					w = meanwhile(w)
				}
				hubtest.Pass(time.Minute + longestRetry)
				record, games, err := ReadGames(w.Store, m.State().ID)
				if live, _ := w.stored(); err != nil || live != 0 || record.Reason != string(Resigned) || len(games) != 1 {
					t.Fatalf("%v, then %s: %d live, and %+v: %v", failure, name, live, record, err)
				}
				if rating := w.ratingOf("Ada"); rating.Matches != 1 || rating.Value <= 1500 {
					t.Errorf("%v, then %s: Ada is %+v", failure, name, rating)
				}
				if meanwhile == nil && (m.State().Record == nil || ada.Player().Account().Rating.IsZero()) {
					t.Errorf("%v: Ada is not shown the record", failure)
				}
			})
		}
	}
}

func TestDeletingAnAccountOrABotInMidMatchForfeitsItAtOnce(t *testing.T) {
	for _, test := range []struct{ winner, deleted string }{{"Ada", "Bob"}, {"Ada/bot", "Bob/bot"}, {"Ada/bot", "Bob"}} {
		inWorld(t, Config{}, func(w *world) {
			ada, bob := w.member("Ada"), w.member("Bob")
			if test.winner == "Ada" {
				w.duel(ada, bob, Terms{})
			} else {
				ada, bob = w.bot(ada, "bot"), w.bot(bob, "bot")
				w.Check(ada.Challenge("Bob/bot", Terms{}))
			}
			w.reach(ada.Duels().Match, Playing)
			w.Check(w.Store.DeleteAccount(hubtest.Must(w.Store.AccountByName(test.deleted)).ID))
			bob.Close()
			hubtest.Pass(time.Millisecond)
			if rating := w.ratingOf(test.winner); rating.Value <= 1500 {
				t.Errorf("with %s deleted, %s is %+v", test.deleted, test.winner, rating)
			}
		})
	}
}

// rationed is an account whose address has so many records left. Its test runs one thing at a time.
type rationed struct {
	hubtest.Client
	left *int
}

func (r rationed) SpendRecord() error {
	if *r.left == 0 {
		return errors.New("no more today")
	}
	*r.left--
	return nil
}

func TestEveryWayToAMatchCountsAsARecord(t *testing.T) {
	const share = 7
	seat := func(p *player, name string) *player { _, _ = p.SeatBot(name); return p }
	for name, way := range map[string]func(a, b *player){
		"a house bot":          func(a, _ *player) { _ = a.Challenge("rat", Terms{}) },
		"the queue":            func(a, b *player) { _, _ = a.Queue(), b.Queue() },
		"a rematch":            func(a, b *player) { _, _ = a.Challenge("Bob", Terms{}), b.Challenge("Ada", Terms{}) },
		"a challenge of a bot": func(a, b *player) { _ = a.Challenge(seat(b, "bot").Acting().Name(), Terms{}) },
		"the ladder":           func(a, b *player) { seat(a, "bot").JoinLadder(); seat(b, "bot").JoinLadder() },
		"the ladder, alone":    func(a, _ *player) { seat(a, "bot").JoinLadder() },
	} {
		inWorld(t, Config{}, func(w *world) {
			left, owners := share, [2]*player{w.member("Ada"), w.member("Bob")}
			for range 3 * share {
				var pair [2]*player
				for i, owner := range owners {
					c := w.Reconnect(owner.Conn)
					pair[i] = &player{c.Conn, w.Open(c.Conn, rationed{c, &left})}
				}
				way(pair[0], pair[1])
				hubtest.Pass(housePatience)
				if m := pair[0].Duels().Match; m != nil {
					m.Resign()
				}
				hubtest.Pass(time.Millisecond)
				pair[0].Close()
				pair[1].Close()
			}
			_, recorded := w.stored()
			bots := len(hubtest.Must(w.Store.Bots(owners[0].AccountID()))) + len(hubtest.Must(w.Store.Bots(owners[1].AccountID())))
			if recorded == 0 || recorded+bots > share {
				t.Errorf("by %s, %d records allowed %d matches and %d bots", name, share, recorded, bots)
			}
		})
	}
}
