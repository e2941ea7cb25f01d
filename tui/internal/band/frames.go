package band

import (
	"iter"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// Frames draws a finished match on c with no session behind it, for casts and
// pictures. After each turn, from the start on, it yields how long that stays up.
func Frames(c term.Canvas, t ui.Theme, lang *i18n.Language, match store.Match, games []matches.Game) iter.Seq[time.Duration] {
	return func(yield func(time.Duration) bool) {
		r := newRecording(match, games, 0)
		for r.view.zoom = zoomLocked; ; r.step(1) {
			c.Fill(t.Blank())
			footer := r.draw(c, t, lang)
			drawFooter(footer, t, lang.T("band.replay.position", "Game", r.view.number+1, "Turn", r.turn()))
			dwell := replayTick
			if r.atEndOfGame() {
				dwell = replayRest
			}
			if !yield(dwell) || r.atEnd() {
				return
			}
		}
	}
}
