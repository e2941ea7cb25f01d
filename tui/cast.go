package tui

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/band"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/mapview"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// How long a cast dwells on each kind of frame.
const (
	castStepTime  = 70 * time.Millisecond
	castFightTime = 300 * time.Millisecond
	castEndTime   = 4 * time.Second
)

// castTheme is the same for everyone, since a cast is watched elsewhere.
var castTheme = ui.Theme{Depth: term.Colors256}

// A clip is something to make a cast of.
type clip struct {
	title   string
	started time.Time
	canvas  term.Canvas
	// frames draws each frame on the canvas in turn, and yields how long it stays up.
	frames iter.Seq[time.Duration]
}

// WriteCast writes a finished run, match or round, with an id such as "r12", "m7"
// or "f3", as an asciinema v2 cast. It refuses a run that the session may not replay.
func WriteCast(w io.Writer, session *hub.Session, id string) error {
	f, err := clipOf(session, id)
	if err != nil {
		return err
	}
	return f.write(w)
}

func clipOf(session *hub.Session, id string) (clip, error) {
	if round, ok := store.ParseRoundID(id); ok {
		return roundClip(session, round)
	}
	switch run, match, err := store.ParseID(id); {
	case err != nil:
		return clip{}, err
	case run != 0:
		return runClip(session, run)
	default:
		return matchClip(session, match)
	}
}

func roundClip(session *hub.Session, id store.RoundID) (clip, error) {
	replay, err := session.Records.RoundReplay(id)
	if err != nil {
		return clip{}, err
	}
	canvas, title := term.NewCanvas(ui.MinWidth, ui.MinHeight), i18n.English.T("field.cast", "ID", id.String())
	return clip{title, replay.Round.Ended, canvas, band.RoundFrames(canvas, castTheme, i18n.English, replay)}, nil
}

func runClip(session *hub.Session, id store.RunID) (clip, error) {
	run, recording, err := session.Records.OpenReplay(id)
	if err != nil {
		return clip{}, err
	}
	last, canvas := recording.View(recording.Len()-1), term.NewCanvas(ui.MinWidth, ui.MinHeight)
	frames := func(yield func(time.Duration) bool) {
		projector := mapview.Projector{Theme: castTheme, Name: run.Name}
		for frame := range recording.Len() {
			view, dwell := recording.View(frame), castStepTime
			if len(view.Monsters) > 0 && len(view.Events) > 0 {
				dwell = castFightTime
			}
			if projector.Draw(canvas, view); !yield(dwell) {
				return
			}
		}
	}
	title := i18n.English.T("cast.run", "Name", run.Name, "Fate", words.Fate(last.Outcome, last.CauseNoun, last.Depth))
	return clip{title, run.Started, canvas, frames}, nil
}

func matchClip(session *hub.Session, id store.MatchID) (clip, error) {
	match, games, err := session.Records.MatchGames(id)
	if err != nil {
		return clip{}, err
	}
	canvas := term.NewCanvas(ui.MinWidth, ui.MinHeight)
	title := i18n.English.T("cast.match", "First", match.Players[0].Name, "Second", match.Players[1].Name)
	return clip{title, match.Started, canvas, band.Frames(canvas, castTheme, i18n.English, match, games)}, nil
}

func (f clip) write(w io.Writer) error {
	const hideCursor, restore = "\x1b[?25l", "\x1b[m\x1b[%d;1H\r\n\x1b[?25h"
	width, height := f.canvas.Size()
	out := bufio.NewWriter(w)
	lines := json.NewEncoder(out)
	err := lines.Encode(map[string]any{
		"version": 2, "width": width, "height": height, "timestamp": f.started.Unix(), "title": f.title,
		"env": map[string]string{"TERM": "xterm-256color"},
	})
	if err != nil {
		return err
	}

	var painter term.Painter
	var clock time.Duration
	emit := func(output []byte) error {
		return lines.Encode([]any{float64(clock.Milliseconds()) / 1000, "o", string(output)})
	}
	output := []byte(hideCursor)
	for dwell := range f.frames {
		if output = painter.Paint(output, f.canvas); len(output) > 0 {
			if err := emit(output); err != nil {
				return err
			}
		}
		output, clock = output[:0], clock+dwell
	}
	clock += castEndTime
	if err := emit(fmt.Appendf(nil, restore, height)); err != nil {
		return err
	}
	return out.Flush()
}
