package band

import (
	"fmt"
	"math"
	"time"

	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// alarm redraws a screen that shows the time, with at most one timer running.
type alarm struct{ at time.Time }

// nextSecond calls ring when the whole seconds left until deadline next change.
func (a *alarm) nextSecond(env *ui.Env, deadline time.Time, ring func()) {
	left := time.Until(deadline)
	if left <= 0 {
		return
	}
	delay := left%time.Second + time.Millisecond
	at := time.Now().Add(delay)
	if !a.at.IsZero() && a.at.Before(at.Add(50*time.Millisecond)) {
		return
	}
	a.at = at
	env.After(delay, func() {
		if a.at.Equal(at) {
			a.at = time.Time{}
			ring()
		}
	})
}

// secondsUntil rounds up, as a countdown does.
func secondsUntil(deadline time.Time) int {
	return max(0, int(math.Ceil(time.Until(deadline).Seconds())))
}

func clockText(left time.Duration) string {
	seconds := max(0, int(math.Ceil(left.Seconds())))
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
