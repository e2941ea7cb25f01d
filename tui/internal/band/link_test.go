package band

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/latency"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// joinFar is join at the end of a link. The terminal has no colours, so its own head has arrows of its own.
func (r *room) joinFar(name string, roundTrip time.Duration) *terminal {
	tm, ctx := r.join(name), r.t.Context()
	link := latency.NewGauge(ctx, func() error {
		select {
		case <-time.After(roundTrip):
		case <-ctx.Done():
		}
		return ctx.Err()
	})
	link.Sample()
	time.Sleep(2 * roundTrip)
	session := must(r.world.Hub.Connect(hub.Visitor{Key: tm.Session.Visitor().Key, Link: link}))
	r.t.Cleanup(session.Close)
	tm.Session.Close()
	session.Appear()
	tm.Env = ui.NewEnv(session, term.Profile{Depth: term.NoColor}, "")
	tm.notifier = NewNotifier(tm.Env)
	tm.Push(&tm.fight)
	return tm
}

func TestTheHeadIsDrawnAheadByTheRoundTripToTheMillisecond(t *testing.T) {
	const roundTrip, steps = 300 * time.Millisecond, 6
	inRoom(t, func(r *room) {
		ada := r.joinFar("Ada", roundTrip)
		Challenge(ada.Env, "rat")
		ada.sees("Game 1", "300 ms")
		match := ada.Session.Matches.Duels().Match
		r.pass(time.Until(match.State().Until) - roundTrip - 100*time.Millisecond)
		headRow := func() int {
			return slices.IndexFunc(strings.Split(ada.text(), "\n"), func(row string) bool { return strings.Contains(row, "▲▲") })
		}
		var drawn, played []time.Time
		for home := headRow(); len(played) < steps; r.pass(time.Millisecond) {
			if home-headRow() > len(drawn) {
				drawn = append(drawn, time.Now())
			}
			if state := match.State(); (len(state.Game.Moves)+1-state.Game.Player(state.You).Index())/2 > len(played) {
				played = append(played, time.Now())
			}
		}
		for i := range played {
			if off := played[i].Sub(drawn[i]) - roundTrip; off.Abs() > time.Millisecond {
				r.t.Errorf("step %d was drawn %v before it was played", i+1, roundTrip+off)
			}
		}
		if band := strings.Count(ada.text(), "██"); band != len(drawn)-2 { // the first step is at home, and the last is the head
			r.t.Errorf("after %d steps the band has %d cells:\n%s", len(drawn), band, ada.text())
		}
	})
}

func TestRoundTripsShowAndASlowLinkIsProposedASlowMatch(t *testing.T) {
	inRoom(t, func(r *room) {
		ada, bob := r.joinFar("Ada", 40*time.Millisecond), r.joinFar("Bob", 450*time.Millisecond)
		Lobby(ada.Env)
		ada.sees("450 ms", "40 ms")
		ada.press("end", "enter")
		ada.sees("‹ slow ›", "It suits a round trip of 450 ms")
		ada.press("right")
		ada.sees("‹ normal ›", "Too fast for a round trip of 450 ms")
		ada.press("left", "enter")
		bob.sees("best of 3, slow")
		bob.press("f2")
		bob.sees("Game 1", "450 ms", "40 ms")
	})
}

func TestTheClockOnShowLeavesOutNoMoreOfALinkThanTheMatchDoes(t *testing.T) {
	inRoom(t, func(r *room) {
		ada := r.joinFar("Ada", 3*time.Second)
		Challenge(ada.Env, "rat")
		match := ada.Session.Matches.Duels().Match
		r.pass(time.Until(match.State().Until) + time.Second)
		r.pass(time.Until(match.State().Asked) + 10*time.Second + 600*time.Millisecond)
		if !strings.Contains(ada.text(), "9:50") { // of ten minutes, with half a second free
			r.t.Errorf("the clocks are wrong in:\n%s", ada.text())
		}
	})
}

func TestASpeedProposedForOneLinkIsNotKeptForTheNext(t *testing.T) {
	inRoom(t, func(r *room) {
		ada := r.join("Ada")
		r.joinFar("Bob", 450*time.Millisecond)
		Lobby(ada.Env)
		ada.press("end", "enter")
		ada.sees("‹ slow ›")
		ada.press("enter", "home", "down", "enter")
		ada.sees("‹ normal ›")
	})
}
