package latency

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// link is a client that answers after a delay.
type link struct{ delay, pings atomic.Int64 }

func onLink(t *testing.T, delay time.Duration, test func(*testing.T, *link, *Gauge)) {
	synctest.Test(t, func(t *testing.T) {
		l := new(link)
		l.delay.Store(int64(delay))
		test(t, l, NewGauge(t.Context(), func() error {
			l.pings.Add(1)
			time.Sleep(time.Duration(l.delay.Load()))
			return nil
		}))
		time.Sleep(time.Minute)
	})
}

func TestAGaugePingsOnlyWhenAsked(t *testing.T) {
	onLink(t, 80*time.Millisecond, func(t *testing.T, l *link, g *Gauge) {
		g.Sample()
		g.Sample()
		if g.AwaitFirst(); g.RoundTrip() != 80*time.Millisecond {
			t.Errorf("it reads %v", g.RoundTrip())
		}
		if time.Sleep(time.Hour); l.pings.Load() != 1 {
			t.Errorf("%d pings", l.pings.Load())
		}
		l.delay.Store(int64(200 * time.Millisecond))
		g.Sample()
		if time.Sleep(time.Second); g.RoundTrip() != 200*time.Millisecond {
			t.Errorf("an hour-old sample makes it %v", g.RoundTrip())
		}
		g.Track()
		if time.Sleep(time.Hour); l.pings.Load() < window || l.pings.Load() > 3*window {
			t.Errorf("tracking took %d pings", l.pings.Load())
		}
	})
}

func TestAGaugeIgnoresAStallAndFollowsAChange(t *testing.T) {
	onLink(t, 150*time.Millisecond, func(t *testing.T, l *link, g *Gauge) {
		for _, step := range []struct{ delay, lasting, want time.Duration }{
			{150 * time.Millisecond, 3 * time.Second, 150 * time.Millisecond},
			{2 * time.Second, 3 * time.Second, 150 * time.Millisecond},
			{40 * time.Millisecond, 9 * time.Second, 40 * time.Millisecond},
		} {
			l.delay.Store(int64(step.delay))
			g.Track()
			if time.Sleep(step.lasting); g.RoundTrip() != step.want {
				t.Errorf("after %v at %v it reads %v", step.lasting, step.delay, g.RoundTrip())
			}
		}
	})
}
