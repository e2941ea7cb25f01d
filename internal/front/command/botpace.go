package command

import (
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/bots/wire"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
)

// botPace follows how well a bot keeps up in a match.
type botPace struct {
	questions [64]question // the latest, by seq
	latency   time.Duration
	missed    int // of the match's missed ticks, those that the bot has been told of
}

type question struct {
	seq  int
	sent time.Time
}

func (p *botPace) asked(seq int) { p.questions[seq%len(p.questions)] = question{seq, time.Now()} }

// answered times an answer, even one that came too late to count.
func (p *botPace) answered(seq int) {
	if q := p.questions[seq%len(p.questions)]; q.seq == seq {
		p.latency = time.Since(q.sent)
	}
}

// report returns what the next message should say.
func (p *botPace) report(bot matches.Contender) wire.Pace {
	pace := wire.Pace{Missed: bot.Missed - p.missed, Latency: p.latency, RoundTrip: bot.RoundTrip}
	p.missed = bot.Missed
	return pace
}
