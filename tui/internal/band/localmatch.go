package band

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/bots/contest"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

const (
	localCountdown = 3 // seconds
	// smallBoard is the height below which a game is played slowly, as the walls are near.
	smallBoard = 21
)

// localPhase is the stage that a local game is at.
type localPhase uint8

const (
	starting localPhase = iota // the bot is being loaded
	countingDown
	botsMove
	yourMove
	gameOver
)

// localMatch is a person's series against a bot on their own machine. Its sides are the places in the contest.
type localMatch struct {
	env   *ui.Env
	seat  localSeat
	view  boardView
	notes notesPanel
	you   int
	games int

	number    int
	game      matches.Game
	phase     localPhase
	countdown int
	facing    arena.Direction // after the last move given, which the board may not show yet
	course    matches.Course
	due       time.Time // of the person's next move, in real time
	stepwise  bool      // each key is a step
	asking    bool      // whether to resign
	resigned  bool
}

func newLocalMatch(env *ui.Env, seat localSeat, you, games int) *localMatch {
	m := &localMatch{env: env, seat: seat, you: you, games: games, view: boardView{followed: you}}
	m.notes = notesPanel{env: env, view: &m.view}
	seat.next(env, m.see)
	return m
}

func (m *localMatch) seenOut() bool { return m.phase == gameOver && m.number == m.games-1 }

func (m *localMatch) tick() time.Duration {
	return either(m.game.Setup.H < smallBoard, matches.Slow, matches.Normal).Tick()
}

// see shows a moment of the game, and sets off whatever follows it.
func (m *localMatch) see(moment contest.Moment) {
	if m.phase == starting {
		m.game = matches.Game{Record: arena.Record{Players: moment.Players, Setup: moment.Setup()}, First: moment.Sides[0]}
		m.facing, m.course, m.resigned = moment.Head(m.game.Player(m.you)).Direction, nil, false
	}
	game := &m.game
	if moves := moment.MovesSince(len(game.Moves)); len(moves) > 0 {
		game.Moves, game.Thinking = append(game.Moves, moves...), append(game.Thinking, moment.Thinking)
	}
	game.Notes = append(game.Notes, moment.Notes...)
	game.Result, _ = moment.Result()
	m.view.show(m.number, *game, len(game.Moves))
	switch {
	case moment.Over():
		m.phase, m.asking, m.course = gameOver, false, nil
		if winner := game.Side(game.Result.Winner); winner != store.Draw {
			m.view.wins[winner]++
		}
		m.notes.hidden = m.notes.hidden && !slices.ContainsFunc(moment.Notes, func(note arena.Note) bool { return len(note.Trace) > 0 })
		m.view.reviewLoss(m.env)
	case m.phase == starting:
		if m.number == 0 { // someone who is steering needs the board more than the list
			m.notes.hidden = 4*game.Setup.K+2+narrowestNotes > m.env.Width
		}
		m.phase = countingDown
		m.countDown(localCountdown)
	default:
		m.goOn()
	}
}

func (m *localMatch) countDown(seconds int) {
	if m.countdown = seconds; seconds == 0 {
		m.goOn()
		return
	}
	m.env.After(time.Second, func() { m.countDown(seconds - 1) })
}

// goOn waits for whoever is to move.
func (m *localMatch) goOn() {
	if m.view.board.Mover() != m.game.Player(m.you) {
		m.phase = botsMove
		m.seat.next(m.env, m.see)
		return
	}
	m.phase = yourMove
	m.env.After(time.Until(m.due), m.move)
}

// move gives the person's move, if it is wanted and its time has come.
func (m *localMatch) move() {
	ready := either(m.stepwise, len(m.course) > 0, !time.Now().Before(m.due))
	if m.phase != yourMove || m.env.Top() != m || !ready && !m.resigned {
		return
	}
	turn := m.course.Take(m.facing)
	m.facing = m.facing.Turned(turn)
	m.seat.answers <- answer{turn, m.resigned}
	m.phase, m.due = botsMove, time.Now().Add(either(m.stepwise, 0, m.tick()))
	m.seat.next(m.env, m.see)
}

func (m *localMatch) Update(msg tea.Msg) {
	if key, isKey := msg.(ui.Key); isKey {
		m.press(key.Folded())
	}
	m.move()
}

func (m *localMatch) press(key string) {
	asked, leaves := m.asking, key == "q" || key == "esc"
	m.asking = false
	switch way, steers := steeringKeys[key]; {
	case m.phase == starting:
		if leaves {
			m.env.Close(m)
		}
	case asked && key == "y":
		m.resigned = true
	case steers && m.phase != gameOver:
		if m.phase == countingDown {
			m.course = nil
		}
		m.course.Steer(m.facing, way, m.stepwise)
	case asked:
	case key == zoomKey:
		m.view.toggleZoom()
	case key == notesKey || key == outputKey:
		m.stepwise = m.stepwise || key == outputKey && m.phase != gameOver // so as not to come back to a running game
		m.notes.press(key)
	case m.phase != gameOver:
		m.asking, m.stepwise = leaves, m.stepwise != (key == "space")
	case key == "v":
		replay := loneRecording(m.game)
		replay.view.followed = m.you
		m.env.Push(newReplayScreen(m.env, replay))
	case key == "enter" && !m.seenOut():
		m.phase = starting
		m.number++
		m.seat.next(m.env, m.see)
	case key == "enter" || leaves:
		m.env.Close(m)
	}
}

func (m *localMatch) Draw(c term.Canvas) {
	env, t := m.env, m.env.Theme
	if m.phase == starting {
		_, height := c.Size()
		ui.Center(c, height/2, env.T("band.local.starting", "Name", m.view.names[1-m.you]), t.Style(ui.Ash))
		return
	}
	below := m.notes.drawBeside(c, m.drawBoard)
	if m.stepwise && m.phase == yourMove {
		below.call = env.T("band.match.your_move")
	}
	aside := env.T("band.hint.game", "Game", m.number+1, "Games", m.games)
	notes := hint{notesKey, env.T("band.hint.notes")}
	if m.phase != gameOver {
		steer := hint{env.T("band.key.arrows"), env.T(either[i18n.Key](m.stepwise, "band.hint.step", "band.hint.steer"))}
		pace := hint{"space", env.T(either[i18n.Key](m.stepwise, "band.local.real_time", "band.local.stepwise"))}
		drawFooter(below, t, aside, steer, pace, notes, hint{"q", env.T("band.hint.resign")})
	} else {
		onward := hint{"enter", env.T(either[i18n.Key](m.seenOut(), "band.hint.leave", "band.local.next"))}
		drawFooter(below, t, aside, hint{"v", env.T("band.hint.replay")}, notes, hint{outputKey, env.T("band.hint.output")}, onward)
	}
	if m.asking {
		below.ask(t, env.T("band.local.resign"))
	}
}

func (m *localMatch) drawBoard(c term.Canvas) footer {
	env, t, v := m.env, m.env.Theme, &m.view
	v.forecast = m.course.Forecast()
	field, below := v.draw(c, t, env.Lang)
	switch m.phase {
	case countingDown:
		drawNumeral(field, t, m.countdown)
		v.drawTag(field, t, 1-m.you, v.names[1-m.you])
		v.drawTag(field, t, m.you, env.T("band.countdown.you"))
	case gameOver:
		v.drawOutcome(field, t, v.gameResult(t, narrator{env.Lang, v.names, m.you})...)
	default:
	}
	return below
}
