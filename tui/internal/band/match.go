package band

import (
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

const phraseTime = 4 * time.Second

var steeringKeys = map[string]arena.Direction{
	"right": arena.East, "d": arena.East, "l": arena.East, "6": arena.East,
	"down": arena.South, "s": arena.South, "j": arena.South, "2": arena.South,
	"left": arena.West, "a": arena.West, "h": arena.West, "4": arena.West,
	"up": arena.North, "w": arena.North, "k": arena.North, "8": arena.North,
}

// phraseOf returns the index in presence.Phrases that a key chooses, if any.
func phraseOf(key string) (int, bool) {
	number, _ := strconv.Atoi(key)
	return number - 1, 1 <= number && number <= len(presence.Phrases)
}

// prompt is a question on the bottom wall. The game goes on behind it, and so does steering.
type prompt uint8

const (
	noPrompt prompt = iota
	resignPrompt
	phrasePrompt
)

// matchScreen is a live match, for a player or a watcher.
type matchScreen struct {
	env      *ui.Env
	match    *matches.Match
	state    matches.State
	duels    matches.Duels // read once the match is over, for a rematch
	view     boardView
	prompt   prompt
	code     guestCodeLabel
	alarm    alarm
	nextStep time.Time // of the led head
	ended    time.Time // when a watcher saw the match end
}

// newMatchScreen shows a match from the player's side or, to a watcher, from that of the one named.
func newMatchScreen(env *ui.Env, match *matches.Match, watched string) *matchScreen {
	m := &matchScreen{env: env, match: match, state: match.State(), code: newGuestCodeLabel(env)}
	m.view = boardView{toWin: m.state.Terms.Games/2 + 1, followed: max(m.state.You, 0)}
	for side, contender := range m.state.Sides {
		m.view.names[side] = contender.Name
		if side == m.state.You {
			m.view.names[side] = either(env.Width >= roomyPage, env.T("band.match.you", "Name", contender.Name), contender.Name)
		} else if strings.EqualFold(contender.Name, strings.TrimSpace(watched)) {
			m.view.followed = side
		}
	}
	return m
}

func (m *matchScreen) Update(msg tea.Msg) {
	switch msg := msg.(type) {
	case ui.Shown, ui.Changed:
		m.refresh()
	case ui.Key:
		m.press(msg.Folded())
	}
}

func (m *matchScreen) Leave() {
	if m.duels.Outgoing.ID != 0 {
		m.env.Session.Matches.Withdraw()
	}
	m.match.Leave()
}

func (m *matchScreen) playing() bool { return m.state.You != matches.NoSide }

func (m *matchScreen) opponent() matches.Contender { return m.state.Sides[1-m.state.You] }

func (m *matchScreen) refresh() {
	waited := m.state.Restarted
	m.state = m.match.State()
	state := &m.state
	if waited && !state.Restarted {
		m.prompt = noPrompt // the y that would have called the match off must not resign it
	}
	if state.Gone {
		m.env.Close(m)
		return
	}
	m.view.show(state.Number, state.Game, len(state.Game.Moves))
	m.view.reviewLoss(m.env)
	m.view.wins = [2]int{state.Sides[0].Wins, state.Sides[1].Wins}
	m.lead()
	if state.Over() && m.playing() {
		m.duels = m.env.Session.Matches.Duels()
		if m.prompt == resignPrompt {
			m.prompt = noPrompt
		}
	}
	m.keepTime()
	if state.Over() && !m.playing() {
		m.followOn()
	}
}

// followOn takes a watcher to the next match of the side that they follow, after a look at the result.
func (m *matchScreen) followOn() {
	if m.ended.IsZero() {
		m.ended = time.Now()
		m.env.After(replayRest, func() {
			if m.env.Top() == m {
				m.refresh()
			}
		})
	} else if time.Since(m.ended) >= replayRest {
		watchNext(m.env, m.state.Sides[m.view.followed].Name)
	}
}

// keepTime sets the alarm for whatever on the screen next changes by the clock alone.
func (m *matchScreen) keepTime() {
	state := &m.state
	deadline := state.Phrase.At.Add(phraseTime)
	switch _, backBy := m.absentee(); {
	case !backBy.IsZero():
		deadline = backBy
	case state.Phase == matches.Countdown:
		deadline = m.countdownEnds()
	case state.Phase == matches.Playing && m.showsClocks():
		deadline = state.ClockStarts().Add(state.Sides[state.Mover()].TimeLeft)
	}
	if time.Now().Before(deadline) {
		m.alarm.nextSecond(m.env, deadline, func() {
			if m.env.Top() == m {
				m.keepTime()
			}
		})
	}
}

func (m *matchScreen) showsClocks() bool { return m.state.Terms.Speed == matches.TurnByTurn }

// absentee returns the side that will forfeit first for being away, and when. The time is zero if none is.
func (m *matchScreen) absentee() (side int, backBy time.Time) {
	for i, contender := range m.state.Sides {
		if !contender.BackBy.IsZero() && (backBy.IsZero() || contender.BackBy.Before(backBy)) {
			side, backBy = i, contender.BackBy
		}
	}
	return side, backBy
}

// rematchOffer returns the opponent's challenge to another match like this one, if there is one.
func (m *matchScreen) rematchOffer() matches.ChallengeID {
	for _, c := range m.duels.Incoming {
		if c.From == m.opponent().Name && c.Terms == m.state.Terms {
			return c.ID
		}
	}
	return 0
}

func (m *matchScreen) press(key string) {
	asked := m.prompt
	m.prompt = noPrompt
	direction, steers := steeringKeys[key]
	phrase, isPhrase := phraseOf(key)
	live := m.playing() && !m.state.Over()
	switch {
	case asked == phrasePrompt && isPhrase:
		m.env.Report(m.match.Say(phrase))
	case asked == resignPrompt && key == "y":
		m.match.Resign()
	case steers && live:
		m.match.Steer(direction)
		m.refresh()
	case asked != noPrompt:
	case key == zoomKey:
		m.view.toggleZoom()
	case key == "t":
		m.prompt = phrasePrompt
	case live && (key == "q" || key == "esc"):
		m.prompt = resignPrompt
	case live:
	case key == "q" || key == "esc" || key == "enter":
		m.env.Close(m)
	case key == "r" && m.playing() && m.duels.Outgoing.ID == 0:
		m.env.Report(m.env.Session.Matches.Challenge(m.opponent().Name, m.state.Terms))
	case key == "v" && m.state.Record != nil:
		Replay(m.env, m.state.ID)
	case key == "tab" && !m.playing():
		m.view.followed = 1 - m.view.followed
	}
}
