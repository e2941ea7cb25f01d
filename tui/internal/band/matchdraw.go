package band

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

func (m *matchScreen) Draw(c term.Canvas) {
	t, state := m.env.Theme, &m.state
	if m.showsClocks() {
		for side, contender := range state.Sides {
			if state.Phase == hub.Playing && side == state.Mover() {
				contender.TimeLeft -= time.Since(state.Asked)
			}
			m.scene.clocks[side] = clockText(contender.TimeLeft)
		}
	}
	field, below := m.scene.draw(c, t)
	switch _, backBy := m.absentee(); {
	case !backBy.IsZero():
		m.drawAbsence(field)
	case state.Phase == hub.Countdown:
		m.drawCountdown(field)
	case state.Phase == hub.GameOver:
		m.scene.drawOutcome(field, t, m.scene.gameResult(t, m.narrator())...)
	case state.Phase == hub.Finished:
		m.scene.drawOutcome(field, t, m.matchResult()...)
	case state.Phase == hub.Void:
		m.scene.drawOutcome(field, t, line{"The server has cut the match short, and it is void.", t.Bold(ui.Gold)})
	}
	m.drawFooter(below)
	if m.prompt == phrasePrompt {
		drawPhrases(field, t)
	}
}

func (m *matchScreen) narrator() narrator {
	return narrator{[2]string{m.state.Sides[0].Name, m.state.Sides[1].Name}, m.state.You}
}

func (m *matchScreen) drawCountdown(field term.Canvas) {
	t, state, s := m.env.Theme, &m.state, &m.scene
	for side, contender := range state.Sides {
		if side == state.You {
			contender.Name = "YOU"
		}
		s.drawTag(field, t, side, contender.Name)
	}
	seconds, home := secondsUntil(state.Until), s.head(s.hero).Point()
	if len(state.Game.Moves) > 0 {
		s.drawPlacard(field, t, home, line{fmt.Sprintf("Going on in %d", max(seconds, 1)), t.Bold(ui.Gold)})
		return
	}
	drawNumeral(field, t, seconds)
	lines := []line{{fmt.Sprintf("Game %d · %s", state.Number+1, state.Terms), t.Bold(ui.Gold)}}
	if m.playing() {
		steering := "Steer with the arrows, WASD or HJKL."
		if m.showsClocks() {
			steering = "Each arrow (or WASD, or HJKL) is one step."
		}
		lines = append(lines,
			line{steering, t.Style(ui.Bone)},
			line{"Loop out and back home to claim all that you enclose.", t.Style(ui.Ash)},
			line{"Cut their band to win. Keep off the walls and your own band.", t.Style(ui.Ash)})
	}
	s.drawPlacard(field, t, home, lines...)
}

func (m *matchScreen) drawAbsence(field term.Canvas) {
	t := m.env.Theme
	side, backBy := m.absentee()
	m.scene.drawPlacard(field, t, m.scene.head(m.scene.hero).Point(),
		line{m.state.Sides[side].Name + " has dropped", t.Bold(ui.Gold)},
		line{fmt.Sprintf("They have %d s to come back, or forfeit the match.", secondsUntil(backBy)), t.Style(ui.Bone)})
}

// gameResult says who won the scene's game, and why.
func (s *scene) gameResult(t ui.Theme, n narrator) []line {
	winner := s.game.Side(s.game.Result.Winner)
	return []line{{n.headline(winner, "game"), t.Bold(s.inkOf(winner))}, {n.reason(s.game), t.Style(ui.Bone)}}
}

// matchHeadline says who won the match and, if a series was played out, by what score.
func (s *scene) matchHeadline(t ui.Theme, n narrator, winner int, verdict hub.Verdict) line {
	headline := n.headline(winner, "match")
	if verdict == hub.PlayedOut && s.toWin > 1 {
		headline += ", " + score(s.wins, winner)
	}
	return line{"  " + headline + "  ", t.Inverse(s.inkOf(winner))}
}

func (s *scene) inkOf(winner int) ui.Ink {
	if winner == store.Draw {
		return ui.Gold
	}
	return s.livery(winner).ink
}

func (m *matchScreen) matchResult() []line {
	t, state, n := m.env.Theme, &m.state, m.narrator()
	lines := []line{
		m.scene.matchHeadline(t, n, state.Winner, state.Verdict),
		{n.reason(state.Game), t.Style(ui.Bone)},
	}
	if state.Record == nil {
		lines = append(lines, line{"The server could not record this match.", t.Style(ui.Blood)})
	} else if state.Record.Rated {
		var changes []string
		for _, side := range [2]int{m.scene.hero, 1 - m.scene.hero} {
			if change := m.env.RatingChange(state.Record.Players[side]); change != "" {
				changes = append(changes, n.choose(side, "Your rating", "%s")+" "+change)
			}
		}
		lines = append(lines, line{strings.Join(changes, " · "), t.Style(ui.Ash)})
	}
	switch {
	case !m.playing():
		lines = append(lines, line{"The next match of " + m.state.Sides[m.scene.hero].Name + " will open here", t.Style(ui.Dim)})
	case m.rematchOffer() != 0:
		lines = append(lines, line{m.opponent().Name + " wants a rematch: press r", t.Bold(ui.Gold)})
	case m.duels.Outgoing.ID != 0:
		lines = append(lines, line{"Waiting for " + m.duels.Outgoing.To + " to answer", t.Style(ui.Gold)})
	default:
		lines = append(lines, line{"Press r for a rematch", t.Style(ui.Gold)})
	}
	return lines
}

func (m *matchScreen) drawFooter(below footer) {
	t, state := m.env.Theme, &m.state
	aside := "game " + strconv.Itoa(state.Number+1)
	if state.Record != nil {
		aside = "match " + state.ID.String()
	}
	if state.Watchers > 0 {
		aside = strconv.Itoa(state.Watchers) + " watching · " + aside
	}
	heard := time.Since(state.Phrase.At) < phraseTime
	if heard {
		aside = ""
	}
	switch {
	case state.Over() && m.playing():
		drawFooter(below, t, aside, hint{"r", "rematch"}, hint{"v", "replay"}, hint{"t", "say"}, hint{"enter", "leave"})
	case state.Over():
		drawFooter(below, t, aside, hint{"v", "replay"}, hint{"t", "say"}, hint{"enter", "leave"})
	case m.playing():
		drawFooter(below, t, aside, hint{"arrows", either(m.showsClocks(), "step", "steer")}, hint{"t", "say"}, hint{"q", "resign"})
	default:
		drawFooter(below, t, aside, hint{"tab", "other side"}, hint{"t", "say"}, hint{"esc", "leave"})
	}
	if state.Wanted && m.showsClocks() {
		ui.Center(below.wall, 0, " Your move ", t.Inverse(ui.Ember))
	}
	if heard {
		ui.Right(below.wall, 0, " "+state.Phrase.From+": "+state.Phrase.Text+" ", t.Inverse(ui.Gold))
	}
	if m.prompt == resignPrompt {
		style := t.Inverse(ui.Blood)
		ui.Band(below.wall, 0, style)
		ui.Center(below.wall, 0, "Resign the match? y resigns, any other key plays on", style)
	}
}

// drawPhrases lists what can be said in the corner of the field.
func drawPhrases(field term.Canvas, t ui.Theme) {
	_, height := field.Size()
	inside := t.Box(field.Sub(0, height-len(hub.Phrases)-2, 20, len(hub.Phrases)+2), "Say")
	for y, phrase := range hub.Phrases {
		inside.Text(inside.Text(0, y, strconv.Itoa(y+1)+" ", t.Bold(ui.Ember)), y, phrase, t.Style(ui.Bone))
	}
}
