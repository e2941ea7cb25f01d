package background

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestWaitOutlastsEveryTaskAndThenNoneStarts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, finished := NewGroup(nil), false
		g.Go(func() { panic("a bug") })
		g.Go(func() {
			if g.Sleep(time.Hour) {
				t.Error("a sleep outlasted Stop")
			}
			g.Go(func() {
				time.Sleep(time.Minute)
				finished = true
			})
		})
		g.Stop()
		g.Wait()
		if !finished || g.Go(func() {}) {
			t.Error("a task's own task was not awaited, or one started afterwards")
		}
	})
}
