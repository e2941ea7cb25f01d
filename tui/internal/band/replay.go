package band

import (
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// replayRest is the look at a game's end before the next begins.
const replayRest = 3 * time.Second

// replayScreen plays a recording.
type replayScreen struct {
	*recording
	controls
	env   *ui.Env
	notes *notesPanel // nil unless the game is annotated
}

func newReplayScreen(env *ui.Env, recording *recording) *replayScreen {
	r := &replayScreen{recording: recording, env: env, controls: newControls()}
	if recording.stride == 1 {
		r.notes = &notesPanel{env: env, view: &recording.view}
	}
	return r
}

// Replay opens a finished match, or says why it cannot.
func Replay(env *ui.Env, id store.MatchID) {
	match, games, err := env.Session.Records.MatchGames(id)
	if err != nil {
		env.Refuse(err)
		return
	}
	env.Push(newReplayScreen(env, newRecording(match, games, env.Session.Account.Identity().ID)))
}

func (r *replayScreen) Update(msg tea.Msg) {
	switch msg := msg.(type) {
	case ui.Shown:
		r.schedule()
	case ui.Key:
		r.press(msg.Folded())
		r.schedule()
	}
}

func (r *replayScreen) press(key string) {
	if r.control(key, r) {
		return
	}
	switch key {
	case "]", "n":
		r.leap(1)
	case "[", "p":
		r.leap(-1)
	case zoomKey:
		r.view.toggleZoom()
	case "tab":
		r.view.followed = 1 - r.view.followed
	case "esc", "q":
		r.env.Close(r)
	default:
		if r.notes != nil {
			r.notes.press(key)
		}
	}
}

// leap goes to the next game or the one before or, in an annotated game, note.
func (r *replayScreen) leap(way int) {
	if r.notes != nil {
		r.seekNote(way)
	} else {
		r.seek(max(r.view.number+way, 0)%len(r.games), 0)
	}
}

func (r *replayScreen) schedule() {
	speed := r.speeds[r.speed]
	r.after(r.env, r, either(r.atEndOfGame(), replayRest, speed.frame), func() {
		r.step(speed.turns * 2 / r.stride)
		r.schedule()
	})
}

func (r *replayScreen) Draw(c term.Canvas) {
	env := r.env
	position := fmt.Sprintf("%d/%d", r.turn(), r.turns())
	// The two are equally wide, so that the hints after them stand still.
	play, pause := env.T("band.hint.play"), env.T("band.hint.pause")
	toggle := ui.Fit(max(ui.Width(play), ui.Width(pause)), 1, either(r.paused || r.atEnd(), play, pause))
	hints := []hint{{"space", toggle}, {"←→", env.T("band.hint.step")}, {"↑↓", r.speeds[r.speed].label}}
	drawBoard := func(c term.Canvas) footer { return r.draw(c, env.Theme, env.Lang) }
	var below footer
	if r.notes != nil {
		below = r.notes.drawBeside(c, drawBoard)
		hints = append(hints, hint{"[]", env.T("band.hint.next_note")}, hint{notesKey, env.T("band.hint.notes")}, hint{outputKey, env.T("band.hint.output")})
	} else {
		below = drawBoard(c)
	}
	hints = append(hints, hint{"0-9", env.T("band.hint.seek")})
	if r.view.toWin > 0 {
		hints = append(hints, hint{"[]", env.T("band.hint.game", "Game", r.view.number+1, "Games", len(r.games))})
	}
	drawFooter(below, env.Theme, position, append(hints, hint{"esc", env.T("hint.back")})...)
}
