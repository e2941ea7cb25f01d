package matches

import (
	"slices"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/latency"
)

const (
	// slowLink is the round trip past which a person is proposed the slow speed. Past latency.MaxLead it is turn by turn.
	slowLink = 400 * time.Millisecond
	// botThinking is how much of a tick a connected bot must have left after the round trip.
	botThinking = 40 * time.Millisecond
	// maxFreeLink is how much of a move's round trip a thinking clock leaves out.
	// It is also the most that a client could gain by answering pings late.
	maxFreeLink = 500 * time.Millisecond
)

// For returns the fastest speed, up to s, that a player's link can bear. A
// person's head is drawn ahead to make up for theirs. A bot has one tick to answer in.
func (s Speed) For(roundTrip time.Duration, bot bool) Speed {
	bears := func(tick time.Duration) bool {
		if bot {
			return roundTrip+botThinking <= tick
		}
		return roundTrip <= slowLink || roundTrip <= latency.MaxLead && tick >= Slow.Tick()
	}
	for _, speed := range []Speed{Fast, Normal, Slow} {
		if tick := speed.Tick(); s != TurnByTurn && tick >= s.Tick() && bears(tick) {
			return speed
		}
	}
	return TurnByTurn
}

// suited returns the terms at a speed that a player can meet. A speed that
// somebody chose is lowered only for a bot, which has no say.
func (t Terms) suited(p *presence.Player, roundTrip time.Duration, chosen bool) Terms {
	if bot := p.Account().Bot; bot || !chosen {
		t.Speed = t.Speed.For(roundTrip, bot)
	}
	return t
}

// suitedTo is suited for both sides of a match.
func (t Terms) suitedTo(pair [2]entrant, chosen bool) Terms {
	for _, e := range pair {
		t = t.suited(e.Player, e.session.link().RoundTrip(), chosen)
	}
	return t
}

// link returns nil for a house bot, which has no session, and in local play.
func (s *Session) link() *latency.Gauge {
	if s == nil {
		return nil
	}
	return s.conn.Visitor().Link
}

func (s *seat) link() *latency.Gauge {
	if s.holder == nil {
		return nil
	}
	return s.holder.session.link()
}

// freeTime is how long after a move is asked for the mover's clock starts.
func freeTime(roundTrip time.Duration) time.Duration { return min(roundTrip, maxFreeLink) }

// ClockStarts returns when the mover's thinking clock starts to run down.
func (s State) ClockStarts() time.Time { return s.Asked.Add(freeTime(s.Sides[s.Mover()].RoundTrip)) }

// roundTripOf returns that of a bot, or of a person's newest terminal.
func roundTripOf(p *presence.Player) time.Duration {
	for _, c := range slices.Backward(p.Conns()) {
		if c.Shown() || p.Account().Bot {
			return c.Visitor().Link.RoundTrip()
		}
	}
	return 0
}
