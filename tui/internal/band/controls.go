package band

import (
	"time"

	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

const (
	// replayTick is a turn of a replay at its usual speed.
	replayTick = time.Second / 8
	// seekTurns is the leap of PgUp and PgDn.
	seekTurns = 40
)

// replaySpeed is a frame's length and the turns in it. The higher speeds skip
// frames rather than send more.
type replaySpeed struct {
	label string
	frame time.Duration
	turns int
}

func (s replaySpeed) turnTime() time.Duration { return s.frame / time.Duration(s.turns) }

var replaySpeeds = []replaySpeed{
	{"×1/4", 4 * replayTick, 1}, {"×1/2", 2 * replayTick, 1}, {"×1", replayTick, 1},
	{"×2", replayTick / 2, 1}, {"×4", replayTick / 2, 2}, {"×8", replayTick / 2, 4},
}

const usualSpeed = 2

// A timeline is a match or a round, as a replay's keys move through it.
type timeline interface {
	step(turns int)
	seekTenths(tenths int) // of the present game
	rewind()
	atEnd() bool
}

// controls are the keys and the clock that every replay has.
type controls struct {
	speeds []replaySpeed
	speed  int // in speeds
	paused bool
	timer  int // counts timers, so that an outdated one does nothing
}

func newControls() controls { return controls{speeds: replaySpeeds, speed: usualSpeed} }

// control reports whether the key was one of its own.
func (c *controls) control(key string, t timeline) bool {
	switch key {
	case "space", "enter":
		if c.paused = !c.paused; t.atEnd() {
			c.paused = false
			t.rewind()
		}
	case "right", "l", ".":
		c.paused = true
		t.step(1)
	case "left", "h", ",":
		c.paused = true
		t.step(-1)
	case "up", "k", "+", "=":
		c.speed = min(c.speed+1, len(c.speeds)-1)
	case "down", "j", "-":
		c.speed = max(c.speed-1, 0)
	case "pgdown", "shift+right":
		t.step(seekTurns)
	case "pgup", "shift+left":
		t.step(-seekTurns)
	case "0", "1", "2", "3", "4", "5", "6", "7", "8", "9":
		t.seekTenths(int(key[0] - '0'))
	case "home":
		t.seekTenths(0)
	case "end":
		t.seekTenths(10)
	default:
		return false
	}
	return true
}

// after sets the timer for the next frame in place of any other, if the replay is running and in front.
func (c *controls) after(env *ui.Env, screen timeline, delay time.Duration, next func()) {
	c.timer++
	if c.paused || screen.atEnd() || env.Front() != screen {
		return
	}
	timer := c.timer
	env.After(delay, func() {
		if timer == c.timer && env.Front() == screen {
			next()
		}
	})
}
