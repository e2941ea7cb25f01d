package matches

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/dev/relay"
	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/internal/latency"
)

const ms = time.Millisecond

// trips returns a function that gives a link's round trips, one after another.
func trips(link relay.Link, seed uint64) func() time.Duration {
	random := rand.New(rand.NewPCG(seed, 0))
	return func() time.Duration { return link.Delay(random.Float64()) + link.Delay(random.Float64()) }
}

// distant connects a new member over a link, whose first ping has been answered.
func (w *world) distant(name string, link relay.Link) hubtest.Client {
	near, trip := w.Register(name), trips(link, 1)
	near.Close()
	visitor := near.Visitor()
	visitor.Link = latency.NewGauge(w.T.Context(), func() error {
		select {
		case <-time.After(trip()):
		case <-w.T.Context().Done():
		}
		return w.T.Context().Err()
	})
	visitor.Link.Sample()
	hubtest.Pass(2 * link.RoundTrip)
	return hubtest.Client{Conn: hubtest.Must(w.Roster.Connect(visitor, near.Player().Account()))}
}

func boardOf(game Game) arena.View {
	board := hubtest.Must(arena.NewBoard(game.Setup))
	for _, turn := range game.Moves {
		board.Move(turn)
	}
	return board.View
}

// sight returns the head that a player is being sent.
func sight(state State) arena.Head {
	board := boardOf(state.Game)
	if steps := state.Forecast(board, time.Now()).Steps; len(steps) > 0 {
		return steps[len(steps)-1]
	}
	return board.Head(state.Game.Player(state.You))
}

// turnOnSight answers the present picture with a key a round trip later, and reports
// whether the turn was made on the cell that it showed. It zigzags north and east.
func turnOnSight(m *Match, roundTrip time.Duration) (landed bool) {
	seen, want := sight(m.State()), arena.North
	if seen.Direction == want {
		want = arena.East
	}
	hubtest.Pass(roundTrip)
	m.Steer(want)
	hubtest.Pass(m.State().Terms.Speed.Tick())
	state := m.State()
	return boardOf(state.Game).Head(state.Game.Player(state.You)).Point() == seen.Point().Step(want)
}

func TestATurnLandsWhereThePlayerSawTheirHead(t *testing.T) {
	const turns = 400
	for _, test := range []struct {
		link    relay.Link
		speed   Speed
		percent int
	}{
		{relay.Link{RoundTrip: 20 * ms}, Normal, 100},
		{relay.Link{RoundTrip: 150 * ms}, Normal, 100},
		{relay.Link{RoundTrip: 250 * ms}, Normal, 100},
		{relay.Link{RoundTrip: 300 * ms}, Fast, 100},
		{relay.Link{RoundTrip: 550 * ms}, Slow, 100},
		{relay.Link{RoundTrip: 150 * ms, Jitter: 20 * ms}, Normal, 90},
		{relay.Link{RoundTrip: 300 * ms, Jitter: 20 * ms}, Normal, 90},
	} {
		inWorld(t, Config{}, func(w *world) {
			ada, bob := w.enter(w.distant("Ada", test.link)), w.member("Bob")
			random, trip, landed := rand.New(rand.NewPCG(2, 0)), trips(test.link, 3), 0
			for made := 0; made < turns; {
				m, other := w.duel(ada, bob, Terms{Speed: test.speed, Board: TournamentBoard, Games: 1})
				// From the last moments of the countdown, when the led head is already moving.
				hubtest.Pass(time.Until(m.State().Until) - test.link.RoundTrip + 40*ms)
				for ; made < turns && len(m.State().Game.Moves) < 70; made++ {
					hubtest.Pass(time.Duration(random.Int64N(int64(test.speed.Tick()))))
					if turnOnSight(m, trip()) {
						landed++
					}
				}
				if state := other.State(); state.Lead() != 0 || strings.Trim(movesOf(state, 1), "S") != "" {
					t.Fatalf("the opponent has %+v", state)
				}
				m.Resign()
				w.reach(m, Finished)
			}
			t.Logf("%+v: %d of %d", test.link, landed, turns)
			if _, late := w.Ticks(); 100*landed < test.percent*turns || late > 0 {
				t.Errorf("on %+v, %d of %d turns landed, and %d ticks were late", test.link, landed, turns, late)
			}
		})
	}
}

func TestAForecastFollowsTheCourseAndStopsShortOfWhatIsNotYetKnown(t *testing.T) {
	const n, e, s, w = arena.North, arena.East, arena.South, arena.West
	for name, test := range map[string]struct {
		rivalX int
		moves  string // Player1's and Player2's in turn
		course []arena.Direction
		want   arena.Point
		steps  int
	}{
		"open ground":    {20, "", nil, arena.Point{X: 5, Y: 2}, 3},
		"two quick keys": {20, "", []arena.Direction{e, s}, arena.Point{X: 6, Y: 7}, 3},
		"a wall":         {20, "SSSSSSSS", nil, arena.Point{X: 5, Y: 0}, 1},
		"its own band":   {20, "SSSSSSRS", []arena.Direction{s, w}, arena.Point{X: 6, Y: 3}, 1},
		"the other head": {8, "", []arena.Direction{e}, arena.Point{X: 7, Y: 5}, 2},
		"the other band": {8, "SSSSRS", nil, arena.Point{X: 7, Y: 3}, 1},
	} {
		setup := hubtest.Must(arena.NewSetup(arena.Classic, 19, 21, 600, 0))
		setup.Starts = [2]arena.Head{{X: 5, Y: 5, Direction: n}, {X: test.rivalX, Y: 5, Direction: n}}
		now := time.Now()
		state := State{Terms: DefaultTerms(), NextTick: now.Add(ms), course: test.course}
		state.Game.Setup, state.Sides[0].RoundTrip = setup, 300*ms
		for _, letter := range test.moves {
			state.Game.Moves = append(state.Game.Moves, arena.Turn(strings.IndexRune("SLR", letter)))
		}
		board := boardOf(state.Game)
		state.Facing = append(test.course, board.Head(arena.Player1).Direction)[0]
		if steps := state.Forecast(board, now).Steps; len(steps) != test.steps || steps[len(steps)-1].Point() != test.want {
			t.Errorf("with %s ahead, the head goes %v", name, steps)
		}
	}
}

func TestAChallengeProposesASpeedThatTheLinksCanBear(t *testing.T) {
	for roundTrip, want := range map[time.Duration]Speed{400 * ms: Normal, 410 * ms: Slow, 700 * ms: TurnByTurn} {
		inWorld(t, Config{}, func(w *world) {
			ada, bob := w.enter(w.distant("Ada", relay.Link{RoundTrip: roundTrip})), w.member("Bob")
			w.offer(bob, ada, Terms{Speed: Fast})
			if chosen := bob.Duels().Outgoing.Terms.Speed; chosen != Fast {
				t.Errorf("at %v a choice of fast became %s", roundTrip, chosen)
			}
			w.offer(bob, ada, Terms{})
			got := []Speed{bob.Duels().Outgoing.Terms.Speed}
			for _, start := range []func(){
				func() { w.Check(ada.Challenge("rat", Terms{})) },
				func() { w.Check(ada.Queue()); w.Check(bob.Queue()) },
			} {
				start()
				ada.Duels().Match.Resign()
				got = append(got, w.reach(ada.Duels().Match, Finished).Terms.Speed)
			}
			if got[0] != want || got[1] != want || got[2] != want || hubtest.Must(bob.Opponent("Ada")).RoundTrip != roundTrip {
				t.Errorf("at %v the speeds are %v", roundTrip, got)
			}
		})
	}
}

// distantBot circles, and takes a while over each move besides its round trip.
func (w *world) distantBot(owner string, roundTrip, thinking time.Duration) *player {
	bot := w.command(w.distant(owner, relay.Link{RoundTrip: roundTrip}))
	hubtest.Must(bot.SeatBot("bot"))
	go func() {
		for wait := (<-chan time.Time)(nil); ; {
			select {
			case <-bot.Wake():
				if m := bot.Duels().Match; wait == nil && m != nil && m.State().Wanted {
					wait = time.After(roundTrip + thinking)
				}
			case <-wait:
				m := bot.Duels().Match
				state := m.State()
				m.Answer(state.Number, len(state.Game.Moves), arena.Left)
				wait = nil
			case <-bot.Done():
				return
			}
		}
	}()
	return bot
}

func TestABotsClockLeavesOutItsLinkUpToACap(t *testing.T) {
	for roundTrip, want := range map[time.Duration]time.Duration{150 * ms: 100 * ms, maxFreeLink + 50*ms: 150 * ms} {
		inWorld(t, Config{}, func(w *world) {
			far := w.distantBot("Ada", roundTrip, 100*ms)
			w.Check(far.Challenge(w.distantBot("Bob", 10*ms, 0).Acting().Name(), Terms{Games: 1}))
			end := w.reach(far.Duels().Match, Finished)
			perMove := (end.Game.MaxTime - end.Sides[0].TimeLeft) / time.Duration(end.Game.Setup.MaxTurn)
			if end.Verdict != PlayedOut || perMove != want {
				t.Errorf("at %v it ended by %q, charged %v a move", roundTrip, end.Verdict, perMove)
			}
		})
	}
}

func TestABotIsGivenASpeedThatItCanMeet(t *testing.T) {
	for roundTrip, want := range map[time.Duration]Speed{20 * ms: Fast, 80 * ms: Normal, 150 * ms: Slow, 300 * ms: TurnByTurn} {
		inWorld(t, Config{}, func(w *world) {
			w.distantBot("Bob", roundTrip, 30*ms)
			ada := w.member("Ada")
			w.Check(ada.Challenge("Bob/bot", Terms{Speed: Fast, Games: 1}))
			if end := w.reach(ada.Duels().Match, Finished); end.Terms.Speed != want || end.Sides[1].Missed != 0 {
				t.Errorf("at %v the speed is %s, and it missed %d ticks", roundTrip, end.Terms.Speed, end.Sides[1].Missed)
			}
		})
	}
}
