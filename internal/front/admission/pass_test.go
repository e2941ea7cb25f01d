package admission

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/front/metrics"
)

func TestAnIdlePlayerIsWarnedOnceForEachPauseAndThenPutOut(t *testing.T) {
	for _, c := range []struct {
		limit, quiet    time.Duration // the longest pause that brings no warning
		warning, reason string
	}{
		{time.Hour, 59 * time.Minute, "within 1 minute to", "idle for 60 minutes,"},
		{time.Minute, 30 * time.Second, "within 30 seconds to", "idle for 1 minute,"},
		{2 * time.Second, time.Second, "within 1 second to", "idle for 2 seconds,"},
	} {
		f := newFixture(t, Limits{Idle: c.limit})
		pass := f.enter(guest("192.0.2.1"))
		for _, step := range []struct {
			idle     time.Duration
			warnings int
		}{{c.quiet, 0}, {c.quiet + 1, 1}, {c.limit, 0}, {0, 0}, {c.limit, 1}} {
			pass.CheckIdle(step.idle)
			if got := fmt.Sprint(pass.Player.TakeNotices()); strings.Count(got, c.warning) != step.warnings {
				t.Errorf("idle for %v of %v: told %s", step.idle, c.limit, got)
			}
		}

		pass.CheckIdle(c.limit + 1)
		pass.CheckIdle(c.limit + 2)
		if reason, drops := fmt.Sprint(pass.Player.Reason()), f.value(f.metrics.Dropped[metrics.Idle]); !strings.Contains(reason, c.reason) || drops != 1 {
			t.Errorf("dropped %v times, with the reason %q", drops, reason)
		}
	}
}
