package admission

import (
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"github.com/ashen-depths/ashen-ssh/internal/front/metrics"
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// A Pass is a session's place on the server.
type Pass struct {
	Player *hub.Session

	gate           *Gate
	network        netip.Prefix
	warned, putOut bool // for being idle; only CheckIdle uses these
}

// Close closes the player's session and frees its place. Call it once.
func (p *Pass) Close() {
	defer p.gate.open.giveBack(p.network, usage{sessions: 1})
	p.Player.Close()
}

// Input returns the limiter of keys that the screens of the player's address
// share, or nil for none. Call it before Close.
func (p *Pass) Input() *rate.Limiter { return p.gate.open.input(p.network) }

// CheckIdle is told, now and then and by one goroutine, how long ago the player
// pressed a key. It warns them, and later ends their session. It waits for
// neither the client nor the disk.
func (p *Pass) CheckIdle(idle time.Duration) {
	limit := p.gate.config.Limits.Idle
	notice := min(time.Minute, limit/2)
	switch {
	case limit <= 0 || p.putOut:
	case idle > limit:
		p.putOut = true
		p.gate.config.Metrics.Dropped[metrics.Idle].Inc()
		p.Player.End(spanMessage("front.idle.closed.", limit))
	case idle <= limit-notice:
		p.warned = false
	case !p.warned:
		p.warned = true
		p.Player.Notify(spanMessage("front.idle.warning.", notice))
	}
}

// spanMessage chooses between a sentence's entries for minutes and for seconds.
func spanMessage(sentence i18n.Key, span time.Duration) i18n.Message {
	if span >= time.Minute {
		return i18n.M(sentence+"minutes", "N", int(span.Round(time.Minute)/time.Minute))
	}
	return i18n.M(sentence+"seconds", "N", int(max(span.Round(time.Second)/time.Second, 1)))
}
