package band

import (
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

const (
	// replayTick is a turn of a replay at its usual speed.
	replayTick = time.Second / 8
	// replayRest is the look at a game's end before the next begins.
	replayRest = 3 * time.Second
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

// replayScreen plays a recording.
type replayScreen struct {
	*recording
	env    *ui.Env
	notes  *notesPanel // nil unless the game is annotated
	speeds []replaySpeed
	speed  int // in speeds
	paused bool
	timer  int // counts timers, so that an outdated one does nothing
}

func newReplayScreen(env *ui.Env, recording *recording) *replayScreen {
	r := &replayScreen{recording: recording, env: env, speeds: replaySpeeds, speed: usualSpeed}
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
	number := r.view.number
	switch key {
	case "space", "enter":
		if r.paused = !r.paused; r.atEnd() {
			r.paused = false
			r.seek(0, 0)
		}
	case "right", "l", ".":
		r.paused = true
		r.step(1)
	case "left", "h", ",":
		r.paused = true
		r.step(-1)
	case "up", "k", "+", "=":
		r.speed = min(r.speed+1, len(r.speeds)-1)
	case "down", "j", "-":
		r.speed = max(r.speed-1, 0)
	case "pgdown", "shift+right":
		r.step(seekTurns)
	case "pgup", "shift+left":
		r.step(-seekTurns)
	case "0", "1", "2", "3", "4", "5", "6", "7", "8", "9":
		r.seek(number, r.turns()*int(key[0]-'0')/10)
	case "home":
		r.seek(number, 0)
	case "end":
		r.seek(number, r.turns())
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

// schedule sets the timer for the next frame, if the replay is running and in front.
func (r *replayScreen) schedule() {
	r.timer++
	if r.paused || r.atEnd() || r.env.Top() != r {
		return
	}
	timer, speed := r.timer, r.speeds[r.speed]
	if r.atEndOfGame() {
		speed.frame = replayRest
	}
	r.env.After(speed.frame, func() {
		if timer == r.timer && r.env.Top() == r {
			r.step(speed.turns * 2 / r.stride)
			r.schedule()
		}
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
