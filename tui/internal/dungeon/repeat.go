package dungeon

import "time"

const (
	// Keyboards repeat a held key faster than this, and fingers tap slower.
	repeatGap = 110 * time.Millisecond
	// A pause this long is more than any keyboard waits before it repeats.
	releaseGap = 800 * time.Millisecond
)

// A repeatGuard stops a held key at danger. Terminals do not report releases,
// so a key counts as held when it follows itself faster than fingers tap.
type repeatGuard struct {
	key     string
	at      time.Time
	held    bool // the latest press was a repeat
	tapped  bool // or the same key again, at the pace of a finger
	alarmed bool
}

// admit reports whether a press should count.
func (g *repeatGuard) admit(key string, now time.Time) bool {
	gap := now.Sub(g.at)
	again := key == g.key && gap < releaseGap
	tapped := again && gap >= repeatGap
	if !again || tapped && g.tapped { // a held key pauses only once, before it repeats
		g.alarmed = false
	}
	g.key, g.at, g.held, g.tapped = key, now, again && !tapped, tapped
	return !g.alarmed || !g.held
}

// alarm drops the repeats of the latest key from now on.
func (g *repeatGuard) alarm() { g.alarmed = true }
