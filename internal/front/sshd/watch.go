package sshd

import (
	"context"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/front/metrics"
)

// closeWait is how long a client has to acknowledge the end of a session.
const closeWait = 10 * time.Second

func over(age, limit time.Duration) bool { return limit > 0 && age > limit }

// watch enforces every time limit from one ticker, so that a quiet session has
// no timer of its own, and keepalives go out together.
func (s *Server) watch(ctx context.Context) {
	limits := s.config.Limits
	period := 5 * time.Second
	for _, limit := range []time.Duration{limits.Handshake, s.gate.Limits().Idle, limits.Keepalive, limits.Stall} {
		if limit > 0 {
			period = max(min(period, limit/4), 10*time.Millisecond)
		}
	}
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		now := time.Now()
		for key := range s.connections.Range {
			c := key.(*connection)
			if reason, drop := c.inspect(now, limits); drop {
				s.metrics.Dropped[reason].Inc()
				s.log.Info("connection dropped", "addr", c.addr, "reason", reason.String())
				c.Close()
			}
		}
	}
}

// inspect returns the reason to drop the connection, if there is one. It never
// waits on the client.
func (c *connection) inspect(now time.Time, limits Limits) (reason metrics.Drop, drop bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.sessions) == 0 {
		if over(now.Sub(c.emptySince), max(Linger, limits.Handshake)) {
			return metrics.Unused, true
		}
		return 0, false
	}
	for _, s := range c.sessions {
		switch {
		case over(s.writing.age(now), limits.Stall):
			return metrics.Stalled, true
		case over(s.opened.age(now), limits.Handshake), over(s.finished.age(now), closeWait):
			return metrics.Unused, true
		}
		if pass := s.showing.Load(); pass != nil {
			pass.CheckIdle(s.pressed.age(now))
		}
	}

	silence, sinceProbe := c.heard.age(now), now.Sub(c.probed)
	switch {
	case !over(min(silence, sinceProbe), limits.Keepalive):
	case over(silence, MissedKeepalives*limits.Keepalive):
		return metrics.Silent, true
	case sinceProbe < silence:
		c.probed = now
		c.link.Sample()
	case c.probing.CompareAndSwap(false, true):
		// The first of a silence only keeps proxies awake, and an answer would double its cost.
		c.probed = now
		go func() {
			defer c.probing.Store(false)
			_ = sendKeepalive(c.ssh, false) // a link that has failed stays silent
		}()
	}
	return 0, false
}
