package band

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

const (
	lessonKey = "t"
	// lessonHint stands among the hints that a player has seen, once the lesson has been offered.
	lessonHint = "band_lesson"
	// practisedMatches is how many matches make the offer needless.
	practisedMatches = 3

	lessonTick = time.Second / 4
	// lessonRest is the time to read what a finished exercise has shown, during which steering does nothing.
	lessonRest = 4500 * time.Millisecond
)

// lessonPhase is what a lesson is waiting for.
type lessonPhase uint8

const (
	awaitingKey lessonPhase = iota
	moving
	resting
	finished
)

// lessonScreen teaches by playing. Where a match would be lost, it stops and waits.
type lessonScreen struct {
	env      *ui.Env
	view     boardView
	board    *arena.Board
	scenes   int // counts those begun, as the view counts games
	exercise int
	phase    lessonPhase
	course   matches.Course
	warning  i18n.Key // why it has stopped, if not for a new exercise
	timer    int      // counts timers, so that an outdated one does nothing
}

// OfferLesson opens the lesson for a newcomer who has not been offered it before.
func OfferLesson(env *ui.Env) {
	practised := env.Session.Account.Identity().Totals.Matches.Played() >= practisedMatches
	if !practised && !slices.Contains(env.Settings.HintsSeen, lessonHint) && env.Session.Matches.Duels().Match == nil {
		openLesson(env)
	}
}

func openLesson(env *ui.Env) {
	if !slices.Contains(env.Settings.HintsSeen, lessonHint) {
		env.ChangeSettings(func(s *ui.Settings) { s.HintsSeen = append(s.HintsSeen, lessonHint) })
	}
	l := &lessonScreen{env: env, view: boardView{names: [2]string{env.T("band.lesson.you"), env.T("band.lesson.tutor")}}}
	l.begin(0)
	env.Push(l)
}

// begin sets up the scene of an exercise afresh.
func (l *lessonScreen) begin(exercise int) {
	l.exercise = exercise
	l.scenes++
	l.show(exercises[exercise].scene.begin())
	l.stop("")
}

func (l *lessonScreen) show(board *arena.Board) {
	l.board = board
	l.view.show(l.scenes, matches.Game{Record: arena.Record{Setup: lessonSetup, Moves: board.MovesSince(0)}}, board.MoveCount())
}

// stop waits for a key.
func (l *lessonScreen) stop(warning i18n.Key) {
	l.phase, l.warning, l.course = awaitingKey, warning, nil
	l.timer++
}

func (l *lessonScreen) after(delay time.Duration, do func()) {
	l.timer++
	timer := l.timer
	l.env.After(delay, func() {
		if timer == l.timer {
			do()
		}
	})
}

func (l *lessonScreen) Update(msg tea.Msg) {
	key := ui.Pressed(msg)
	switch way, steers := steeringKeys[key]; {
	case steers && l.phase <= moving:
		l.course.Steer(l.board.Head(learner).Direction, way, false)
		if l.phase == awaitingKey {
			l.phase, l.warning = moving, ""
			l.tick()
		}
	case key == zoomKey:
		l.view.toggleZoom()
	case key == "esc" || key == "q":
		l.env.Close(l)
	case key == "enter" && l.phase == finished:
		l.env.Close(l)
		l.env.Report(l.env.Session.Matches.Challenge(l.firstOpponent(), matches.Terms{Speed: matches.Slow}))
	}
}

func (l *lessonScreen) firstOpponent() string { return l.env.Session.Matches.HouseBots()[0].Name }

// tick plays a turn, unless that would end the game in some way that the exercise does not ask for.
func (l *lessonScreen) tick() {
	if l.env.Top() != l {
		l.stop("")
		return
	}
	e := exercises[l.exercise]
	next := e.scene.after(l.board, l.course.Take(l.board.Head(learner).Direction))
	if e.allows(next) {
		l.show(next)
	}
	switch {
	case e.done(l.board.View):
		l.pass()
	case e.stuck(l.board):
		l.begin(slices.IndexFunc(exercises, func(first exercise) bool { return first.scene == e.scene }))
		l.warning = either[i18n.Key](e.scene.spent(next), "band.lesson.escaped", "band.lesson.stuck")
	case !e.allows(next):
		l.stop(warningOf(next))
	default:
		l.after(lessonTick, l.tick)
	}
}

// warningOf says what the learner was about to do.
func warningOf(ended *arena.Board) i18n.Key {
	switch result, _ := ended.Result(); {
	case result.Reason == arena.HitWall:
		return "band.lesson.wall"
	case result.Reason == arena.BandCut && result.Mover == learner && result.Winner == tutor:
		return "band.lesson.own_band"
	default:
		return "band.lesson.too_close"
	}
}

// pass goes on from an exercise that has been done.
func (l *lessonScreen) pass() {
	switch next := l.exercise + 1; {
	case next == len(exercises):
		l.phase, l.course = finished, nil
		l.view.reviewLoss(l.env)
	case exercises[next].scene == exercises[l.exercise].scene:
		l.exercise = next
		l.stop("")
	default:
		l.phase, l.course = resting, nil
		l.after(lessonTick, func() {
			l.view.captures[0].move -= flashMoves // no move will come to end the flash
			l.after(lessonRest-lessonTick, func() { l.begin(next) })
		})
	}
}

func (l *lessonScreen) Draw(c term.Canvas) {
	const textRows, widest = 5, 64
	env, t := l.env, l.env.Theme
	width, height := c.Size()
	stage := ui.Middle(c.Sub(0, 0, width, height-1), width, lessonSetup.H+3+textRows)
	_, rows := stage.Size()
	l.view.forecast = l.course.Forecast()
	field, _ := l.view.draw(stage.Sub(0, 0, width, rows-textRows), t, env.Lang)
	if l.phase == awaitingKey && l.board.MoveCount() == 2*len(exercises[l.exercise].scene.opening) {
		l.view.drawTag(field, t, 0, env.T("band.countdown.you"))
	}
	y := rows - textRows
	for _, text := range l.text() {
		for _, row := range ui.Wrap(text.text, min(width-2, widest)) {
			ui.Center(stage, y, row, text.style)
			y++
		}
	}
	if l.phase == finished {
		t.Hints(c, ui.Hint("enter", env.T("band.lesson.play", "Name", l.firstOpponent())), env.Hint("esc", "band.lesson.lobby"))
	} else {
		t.Hints(c, env.Hint(env.T("band.key.arrows"), "band.hint.steer"), env.Hint("esc", "band.lesson.skip"))
	}
}

// text says what to do, or what has been done.
func (l *lessonScreen) text() []line {
	env, t, words := l.env, l.env.Theme, exercises[l.exercise].words
	title := line{env.T(words+"title", "Number", l.exercise+1, "Count", len(exercises)), t.Bold(ui.Gold)}
	task := line{env.T(words + "task"), t.Style(ui.Bone)}
	switch {
	case l.phase == finished:
		return []line{title, {env.T(words + "done"), t.Style(ui.Bone)}, {env.T("band.lesson.ready", "Name", l.firstOpponent()), t.Bold(ui.Poison)}}
	case l.phase == resting:
		return []line{title, {env.T(words + "done"), t.Bold(ui.Poison)}}
	case l.warning != "" && env.Width < roomyPage:
		return []line{title, {env.T(l.warning), t.Bold(ui.Blood)}}
	case l.warning != "":
		return []line{title, task, {env.T(l.warning), t.Bold(ui.Blood)}}
	case l.phase == awaitingKey:
		return []line{title, task, {env.T("band.lesson.waiting"), t.Style(ui.Ember)}}
	default:
		return []line{title, task}
	}
}
