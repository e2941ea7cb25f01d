package band

import (
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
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

var replaySpeeds = [...]replaySpeed{
	{"1/4", 4 * replayTick, 1}, {"1/2", 2 * replayTick, 1}, {"1", replayTick, 1},
	{"2", replayTick / 2, 1}, {"4", replayTick / 2, 2}, {"8", replayTick / 2, 4},
}

const usualSpeed = 2

// recording is a finished match, wound to one position.
type recording struct {
	match store.Match
	games []hub.Game
	scene scene
}

// newRecording starts at the beginning, on the side of the viewer if they played.
func newRecording(match store.Match, games []hub.Game, viewer store.AccountID) *recording {
	r := &recording{match: match, games: games}
	r.scene = scene{toWin: hub.TermsOf(match).Games/2 + 1, names: [2]string{match.Players[0].Name, match.Players[1].Name}}
	if viewer != 0 && match.Players[1].Account == viewer {
		r.scene.hero = 1
	}
	r.seek(0, 0)
	return r
}

// seek goes to a turn of a game, or as near as there is one.
func (r *recording) seek(number, turn int) {
	number = max(0, min(number, len(r.games)-1))
	game := r.games[number]
	r.scene.show(number, game, max(0, min(2*turn, len(game.Moves))))
	if r.scene.wins = [2]int{}; r.atEndOfGame() {
		number++
	}
	for _, game := range r.games[:number] {
		if winner := game.Side(game.Result.Winner); winner != store.Draw {
			r.scene.wins[winner]++
		}
	}
}

func (r *recording) turn() int  { return (r.scene.board.MoveCount() + 1) / 2 }
func (r *recording) turns() int { return (len(r.scene.game.Moves) + 1) / 2 }

func (r *recording) atEndOfGame() bool { return r.turn() == r.turns() }
func (r *recording) atEnd() bool       { return r.atEndOfGame() && r.scene.number == len(r.games)-1 }

// step moves by some turns, crossing to the next or the last game from a game's very end or start.
func (r *recording) step(turns int) {
	switch number := r.scene.number; {
	case turns > 0 && r.atEndOfGame() && !r.atEnd():
		r.seek(number+1, 0)
	case turns < 0 && r.turn() == 0 && number > 0:
		r.seek(number-1, len(r.games[number-1].Moves))
	default:
		r.seek(number, r.turn()+turns)
	}
}

// draw draws the position, and returns what is below it.
func (r *recording) draw(c term.Canvas, t ui.Theme) footer {
	field, below := r.scene.draw(c, t)
	if !r.atEndOfGame() {
		return below
	}
	n := narrator{r.scene.names, hub.NoSide}
	lines := r.scene.gameResult(t, n)
	if winner := r.match.Winner; r.atEnd() {
		lines = append(lines, r.scene.matchHeadline(t, n, winner, hub.Verdict(r.match.Reason)))
	}
	r.scene.drawOutcome(field, t, lines...)
	return below
}

// replayScreen plays a recording.
type replayScreen struct {
	*recording
	env    *ui.Env
	speed  int // in replaySpeeds
	paused bool
	timer  int // counts timers, so that an outdated one does nothing
}

// Replay opens a finished match, or says why it cannot.
func Replay(env *ui.Env, id store.MatchID) {
	match, games, err := env.Session.Hub().MatchGames(id)
	if err != nil {
		env.Refuse(err)
		return
	}
	env.Push(&replayScreen{recording: newRecording(match, games, env.Session.Identity().ID), env: env, speed: usualSpeed})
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
	number := r.scene.number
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
		r.speed = min(r.speed+1, len(replaySpeeds)-1)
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
		r.seek((number+1)%len(r.games), 0)
	case "[", "p":
		r.seek(number-1, 0)
	case "tab":
		r.scene.hero = 1 - r.scene.hero
	case "esc", "q":
		r.env.Close(r)
	}
}

// schedule sets the timer for the next frame, if the replay is running and in front.
func (r *replayScreen) schedule() {
	r.timer++
	if r.paused || r.atEnd() || r.env.Top() != r {
		return
	}
	timer, speed := r.timer, replaySpeeds[r.speed]
	if r.atEndOfGame() {
		speed.frame = replayRest
	}
	r.env.After(speed.frame, func() {
		if timer == r.timer && r.env.Top() == r {
			r.step(speed.turns)
			r.schedule()
		}
	})
}

func (r *replayScreen) Draw(c term.Canvas) {
	t := r.env.Theme
	position := fmt.Sprintf("%d/%d", r.turn(), r.turns())
	drawFooter(r.draw(c, t), t, position,
		hint{"space", either(r.paused || r.atEnd(), "play ", "pause")}, hint{"←→", "step"}, hint{"↑↓", "×" + replaySpeeds[r.speed].label},
		hint{"0-9", "seek"}, hint{"[]", fmt.Sprintf("game %d/%d", r.scene.number+1, len(r.games))}, hint{"esc", "back"})
}
