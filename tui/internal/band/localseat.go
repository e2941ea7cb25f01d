package band

import (
	"context"
	"errors"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/bots/contest"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// localSeat joins a contest's goroutine to the screen of the person who plays in
// it. The contest stands still until the screen asks for its next moment.
type localSeat struct {
	ended   <-chan struct{}
	moments chan contest.Moment // each with a board of its own
	answers chan answer
}

type answer struct {
	turn   arena.Turn
	resign bool
}

// SeatPerson gives a place in a contest of two, and its name, to the person at
// this terminal, and opens their screen. The caller then plays the contest, until
// ctx ends. The function returned reports whether they have seen its last game end.
func SeatPerson(ctx context.Context, env *ui.Env, c *contest.Contest, place int) (seenOut func() bool) {
	seat := localSeat{ended: ctx.Done(), moments: make(chan contest.Moment), answers: make(chan answer, 1)}
	c.Field[place] = contest.Steered(c.Field[place].Name, seat.steer)
	c.OnMoment, c.Notes = seat.tell, true
	m := newLocalMatch(env, seat, place, c.Games)
	m.view.names = [2]string{c.Field[0].Name, c.Field[1].Name}
	env.Push(m)
	return m.seenOut
}

func (s localSeat) tell(moment contest.Moment) {
	moment.View = moment.Clone().View
	select {
	case s.moments <- moment:
	case <-s.ended:
	}
}

func (s localSeat) steer(ctx context.Context, _ arena.Stat) (arena.Turn, error) {
	select {
	case a := <-s.answers:
		return a.turn, either(a.resign, errors.New(string(matches.Resigned)), nil)
	case <-ctx.Done():
		return arena.Straight, ctx.Err()
	}
}

// next has see called with the contest's next moment, on the screen's goroutine.
func (s localSeat) next(env *ui.Env, see func(contest.Moment)) {
	env.Await(func() ui.Due {
		select {
		case moment := <-s.moments:
			return func() { see(moment) }
		case <-s.ended:
			return func() {}
		}
	})
}
