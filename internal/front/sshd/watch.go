package sshd

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"
)

// closeWait is how long a client has to acknowledge the end of a session.
const closeWait = 10 * time.Second

// processStart lets a moment hold a monotonic time in one word.
var processStart = time.Now()

// moment is a time that is set on a hot path and read by the watch. The zero
// moment is unset.
type moment struct{ sinceStart atomic.Int64 }

func (m *moment) set() time.Time {
	elapsed := time.Since(processStart)
	m.sinceStart.Store(int64(elapsed) | 1)
	return processStart.Add(elapsed)
}

func (m *moment) unset() { m.sinceStart.Store(0) }

// age returns how long before now the moment was, or zero if it is unset.
func (m *moment) age(now time.Time) time.Duration {
	at := m.sinceStart.Load()
	if at == 0 {
		return 0
	}
	return now.Sub(processStart) - time.Duration(at)
}

func over(age, limit time.Duration) bool { return limit > 0 && age > limit }

// watch enforces every time limit from one ticker, so that a quiet session has
// no timer of its own, and keepalives go out together.
func (s *Server) watch(ctx context.Context) {
	limits := s.config.Limits
	period := 5 * time.Second
	for _, limit := range []time.Duration{limits.Handshake, limits.Idle, limits.Keepalive, limits.Stall} {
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
			if reason := c.inspect(now, limits); reason != "" {
				s.metrics.drops.WithLabelValues(reason).Inc()
				s.log.Info("connection dropped", "addr", c.addr, "reason", reason)
				c.Close()
			}
		}
	}
}

// inspect returns the reason to drop the connection, if there is one. It never
// waits on the client.
func (c *connection) inspect(now time.Time, limits Limits) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.sessions) == 0 {
		if over(now.Sub(c.emptySince), max(Linger, limits.Handshake)) {
			return "unused"
		}
		return ""
	}
	for _, s := range c.sessions {
		switch {
		case over(s.writing.age(now), limits.Stall):
			return "stalled"
		case over(s.opened.age(now), limits.Handshake), over(s.finished.age(now), closeWait):
			return "unused"
		}
		s.checkIdle(now, limits.Idle)
	}

	silence, sinceProbe := c.heard.age(now), now.Sub(c.probed)
	switch {
	case !over(min(silence, sinceProbe), limits.Keepalive):
	case over(silence, MissedKeepalives*limits.Keepalive):
		return "silent"
	case c.probing.CompareAndSwap(false, true):
		// The first of a silence only keeps proxies awake, and an answer would double its cost.
		conn, wantAnswer := c.ssh, sinceProbe < silence
		c.probed = now
		go func() {
			defer c.probing.Store(false)
			_, _, _ = conn.SendRequest("keepalive@openssh.com", wantAnswer, nil) // any answer is a sign of life
		}()
	}
	return ""
}

// checkIdle warns a player who presses no keys, and later ends the session.
func (s *session) checkIdle(now time.Time, limit time.Duration) {
	player := s.player.Load()
	if player == nil {
		return
	}
	notice := min(time.Minute, limit/2)
	switch idle := s.pressed.age(now); {
	case over(idle, limit):
		s.pressed.unset()
		s.conn.server.metrics.drops.WithLabelValues("idle").Inc()
		player.End(fmt.Sprintf("You were idle for %s, so the session was closed.\nA run in progress is saved.", spell(limit)))
	case !over(idle, limit-notice):
		s.warned = false
	case !s.warned:
		s.warned = true
		player.Notify(fmt.Sprintf("Still there? Press a key within %s to stay connected.", spell(notice)))
	}
}

// spell writes a duration for players.
func spell(d time.Duration) string {
	count, unit := int(max(d.Round(time.Second)/time.Second, 1)), "second"
	if d >= time.Minute {
		count, unit = int(d.Round(time.Minute)/time.Minute), "minute"
	}
	if count != 1 {
		unit += "s"
	}
	return fmt.Sprint(count, " ", unit)
}
