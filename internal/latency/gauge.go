// Package latency measures the round trip to a client.
package latency

import (
	"context"
	"slices"
	"sync/atomic"
	"time"
)

const (
	// An estimate is made of the latest samples, if they are recent.
	window    = 16
	sampleAge = time.Minute

	trackFor = 10 * time.Second

	// From the start of one ping to the next.
	eagerPace  = 100 * time.Millisecond // until there is a window of samples
	steadyPace = 500 * time.Millisecond
	nearPace   = 2 * time.Second // on a link shorter than near
	near       = 5 * time.Millisecond

	firstPatience = 100 * time.Millisecond
)

// A Gauge times one connection's pings, one at a time and only when asked, so an
// idle connection costs nothing. No method takes a lock. A nil Gauge reads zero.
type Gauge struct {
	ctx      context.Context
	ping     func() error
	made     time.Time
	measured chan struct{} // closed at the first sample

	estimate atomic.Int64 // a time.Duration
	until    atomic.Int64 // how long after made it stops tracking
	pinging  atomic.Bool
	samples  []sample // belong to whoever set pinging
}

type sample struct {
	at   time.Time
	took time.Duration
}

// NewGauge returns the gauge of a connection that ends with ctx. Ping returns
// when the client has answered, or with an error if it never will.
func NewGauge(ctx context.Context, ping func() error) *Gauge {
	return &Gauge{ctx: ctx, ping: ping, made: time.Now(), measured: make(chan struct{})}
}

// RoundTrip returns the present estimate, or zero if there is none yet.
func (g *Gauge) RoundTrip() time.Duration {
	if g == nil {
		return 0
	}
	return time.Duration(g.estimate.Load())
}

// Sample has a ping sent, unless the gauge is already at work.
func (g *Gauge) Sample() {
	if g != nil && !g.pinging.Swap(true) {
		go g.run()
	}
}

// Track keeps the estimate fresh for the next ten seconds.
func (g *Gauge) Track() {
	if g != nil {
		g.until.Store(int64(time.Since(g.made) + trackFor))
		g.Sample()
	}
}

// AwaitFirst gives the answer to the first ping a moment to arrive. A ping that was
// sent as the session opened is answered beside the session's first request.
func (g *Gauge) AwaitFirst() {
	if g != nil {
		select {
		case <-g.measured:
		case <-time.After(firstPatience):
		}
	}
}

func (g *Gauge) run() {
	defer g.pinging.Store(false)
	for count := 1; ; count++ {
		sent := time.Now()
		if g.ping() != nil {
			return
		}
		g.add(sample{sent, time.Since(sent)})
		if time.Since(g.made) >= time.Duration(g.until.Load()) {
			return
		}
		select {
		case <-time.After(time.Until(sent.Add(g.pace(count)))):
		case <-g.ctx.Done():
			return
		}
	}
}

func (g *Gauge) pace(count int) time.Duration {
	switch {
	case g.RoundTrip() < near:
		return nearPace
	case count < window:
		return eagerPace
	default:
		return steadyPace
	}
}

// add sets the estimate to the mean of the middle half of the samples, which
// averages jitter out and is not moved by a stall.
func (g *Gauge) add(newest sample) {
	g.samples = append(g.samples[max(0, len(g.samples)-window+1):], newest)
	g.samples = slices.DeleteFunc(g.samples, func(s sample) bool { return newest.at.Sub(s.at) > sampleAge })

	times := make([]time.Duration, len(g.samples))
	for i, s := range g.samples {
		times[i] = s.took
	}
	slices.Sort(times)
	outer := (len(times) + 1) / 4
	middle, sum := times[outer:len(times)-outer], time.Duration(0)
	for _, took := range middle {
		sum += took
	}
	if g.estimate.Swap(max(1, int64(sum)/int64(len(middle)))) == 0 {
		close(g.measured)
	}
}
