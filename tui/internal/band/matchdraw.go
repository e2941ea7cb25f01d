package band

import (
	"strconv"
	"strings"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

func (m *matchScreen) Draw(c term.Canvas) {
	t, state := m.env.Theme, &m.state
	if m.showsClocks() {
		for side, contender := range state.Sides {
			if state.Phase == matches.Playing && side == state.Mover() {
				contender.TimeLeft -= max(time.Since(state.ClockStarts()), 0)
			}
			m.view.clocks[side] = clockText(contender.TimeLeft)
		}
	}
	m.view.links = either(m.env.Width >= roomyPage, m.roundTrips(), [2]string{})
	field, below := m.view.draw(c, t, m.env.Lang)
	switch _, backBy := m.absentee(); {
	case !backBy.IsZero() && state.Restarted:
		m.drawRestart(field)
	case !backBy.IsZero():
		m.drawAbsence(field)
	case m.countsDown():
		m.drawCountdown(field)
	case state.Phase == matches.GameOver:
		m.view.drawOutcome(field, t, m.view.gameResult(t, m.narrator())...)
	case state.Phase == matches.Finished:
		m.view.drawOutcome(field, t, m.matchResult()...)
	case state.Phase == matches.Void && state.Restarted:
		m.view.drawOutcome(field, t, line{m.env.T("band.match.called_off"), t.Bold(ui.Gold)}, line{m.env.T("band.match.called_off_text"), t.Style(ui.Bone)})
	case state.Phase == matches.Void:
		m.view.drawOutcome(field, t, line{m.env.T("band.match.void"), t.Bold(ui.Gold)})
	}
	m.drawFooter(below)
	if m.prompt == phrasePrompt {
		drawPhrases(m.env, field)
	}
}

func (m *matchScreen) narrator() narrator {
	return narrator{m.env.Lang, [2]string{m.state.Sides[0].Name, m.state.Sides[1].Name}, m.state.You}
}

func (m *matchScreen) drawCountdown(field term.Canvas) {
	env, t, state, v := m.env, m.env.Theme, &m.state, &m.view
	for side, contender := range state.Sides {
		if side == state.You {
			contender.Name = env.T("band.countdown.you")
		}
		v.drawTag(field, t, side, contender.Name)
	}
	seconds, home := secondsUntil(m.countdownEnds()), v.head(v.followed).Point()
	if len(state.Game.Moves) > 0 {
		v.drawMessage(field, t, home, line{env.T("band.countdown.resume", "N", max(seconds, 1)), t.Bold(ui.Gold)})
		return
	}
	drawNumeral(field, t, seconds)
	lines := []line{{env.T("band.countdown.game", "N", state.Number+1, "Terms", state.Terms.Summary()), t.Bold(ui.Gold)}}
	if m.playing() {
		steering := either[i18n.Key](m.showsClocks(), "band.countdown.step", "band.countdown.steer")
		lines = append(lines, line{env.T(steering), t.Style(ui.Bone)})
		if env.Width >= roomyPage { // wrapped, the advice would hide the heads
			lines = append(lines, line{env.T("band.countdown.claim"), t.Style(ui.Ash)}, line{env.T("band.countdown.win"), t.Style(ui.Ash)})
		}
		if code := env.Session.Account.Identity().GuestCode; code != "" {
			lines = append(lines, line{env.T("band.countdown.code", "Code", code), t.Style(ui.Gold)})
		}
	}
	v.drawMessage(field, t, home, lines...)
}

func (m *matchScreen) drawAbsence(field term.Canvas) {
	t := m.env.Theme
	side, backBy := m.absentee()
	m.view.drawMessage(field, t, m.view.head(m.view.followed).Point(),
		line{m.env.T("band.match.dropped", "Name", m.state.Sides[side].Name), t.Bold(ui.Gold)},
		line{m.env.T("band.match.dropped_text", "N", secondsUntil(backBy)), t.Style(ui.Bone)})
}

func (m *matchScreen) drawRestart(field term.Canvas) {
	env, t := m.env, m.env.Theme
	side, backBy := m.absentee()
	m.view.drawMessage(field, t, m.view.head(m.view.followed).Point(),
		line{env.T(either[i18n.Key](m.playing(), "band.match.restarted", "band.match.restarted_watched")), t.Bold(ui.Gold)},
		line{env.T("band.match.restarted_wait", "Name", m.state.Sides[side].Name, "Time", clockText(time.Until(backBy))), t.Style(ui.Bone)},
		line{env.T("band.match.restarted_void"), t.Style(ui.Ash)})
}

func (m *matchScreen) matchResult() []line {
	env, t, state, n := m.env, m.env.Theme, &m.state, m.narrator()
	lines := []line{
		m.view.matchHeadline(t, n, state.Winner, state.Verdict),
		{n.reason(state.Game), t.Style(ui.Bone)},
	}
	if state.Record == nil {
		lines = append(lines, line{env.T("band.after.unrecorded"), t.Style(ui.Gold)})
	} else if state.Record.Rated {
		var changes []string
		for _, side := range [2]int{m.view.followed, 1 - m.view.followed} {
			if change := m.env.RatingChange(state.Record.Players[side]); change != "" {
				changes = append(changes, n.about(side, "band.after.rating.", "Rating", change))
			}
		}
		lines = append(lines, line{strings.Join(changes, either(env.Width >= roomyPage, " · ", "\n")), t.Style(ui.Ash)})
	}
	switch {
	case !m.playing():
		lines = append(lines, line{env.T("band.after.next", "Name", state.Sides[m.view.followed].Name), t.Style(ui.Dim)})
	case m.rematchOffer() != 0:
		lines = append(lines, line{env.T("band.after.offered", "Name", m.opponent().Name), t.Bold(ui.Gold)})
	case m.duels.Outgoing.ID != 0:
		lines = append(lines, line{env.T("band.after.asked", "Name", m.duels.Outgoing.To), t.Style(ui.Gold)})
	default:
		lines = append(lines, line{env.T("band.after.rematch"), t.Style(ui.Gold)})
	}
	return lines
}

func (m *matchScreen) drawFooter(below footer) {
	env, t, state := m.env, m.env.Theme, &m.state
	if m.playing() && !state.Over() && m.prompt != resignPrompt {
		below = m.code.draw(below, t)
	}
	if state.Wanted && m.showsClocks() {
		below.call = env.T("band.match.your_move")
	}
	heard := time.Since(state.Phrase.At) < phraseTime
	aside, say, leave := either(heard, "", m.aside()), hint{"t", env.T("band.hint.say")}, env.T("band.hint.leave")
	switch {
	case state.Restarted && m.playing() && !state.Over():
		drawFooter(below, t, aside, say, hint{"q", env.T("band.hint.call_off")})
	case state.Phase == matches.Void:
		drawFooter(below, t, aside, say, hint{"enter", leave})
	case state.Over() && m.playing():
		drawFooter(below, t, aside, hint{"r", env.T("band.hint.rematch")}, hint{"v", env.T("band.hint.replay")}, say, hint{"enter", leave})
	case state.Over():
		drawFooter(below, t, aside, hint{"v", env.T("band.hint.replay")}, say, hint{"enter", leave})
	case m.playing():
		steer := either[i18n.Key](m.showsClocks(), "band.hint.step", "band.hint.steer")
		drawFooter(below, t, aside, hint{env.T("band.key.arrows"), env.T(steer)}, say, hint{"q", env.T("band.hint.resign")})
	default:
		drawFooter(below, t, aside, hint{"tab", env.T("band.hint.other_side")}, say, hint{"esc", leave})
	}
	if heard {
		ui.Right(below.wall, 0, " "+state.Phrase.From+": "+m.env.T(state.Phrase.Key)+" ", t.Inverse(ui.Gold))
	}
	if m.prompt == resignPrompt {
		question := env.T(either[i18n.Key](state.Restarted, "band.match.call_off", "band.match.resign"))
		if width, _ := below.wall.Size(); ui.Width(question) > width {
			question = env.T(either[i18n.Key](state.Restarted, "band.match.call_off_short", "band.match.resign_short"))
		}
		below.ask(t, question)
	}
}

// aside says how many are watching, and which game it is or, once recorded, which match.
func (m *matchScreen) aside() string {
	lang, state := m.env.Lang, &m.state
	aside := counted(lang, "band.match.game", state.Number+1)
	if state.Record != nil {
		aside = lang.T("band.match.id", "ID", state.ID.String())
	}
	if links := m.roundTrips(); m.env.Width < roomyPage && !state.Over() && links != [2]string{} { // the score has no room for them
		return strings.Trim(links[state.Game.First]+" · "+links[1-state.Game.First], " ·")
	}
	if state.Watchers > 0 {
		aside = counted(lang, "band.match.watchers", state.Watchers) + " · " + aside
	}
	return aside
}

// drawPhrases lists what can be said in the corner of the field.
func drawPhrases(env *ui.Env, field term.Canvas) {
	const numberWidth = 2
	t, width := env.Theme, 0
	var phrases [len(presence.Phrases)]string
	for i, phrase := range presence.Phrases {
		phrases[i] = env.T(phrase)
		width = max(width, ui.BoxFrame+numberWidth+ui.Width(phrases[i]))
	}
	_, height := field.Size()
	inside := t.Box(field.Sub(0, height-len(phrases)-2, width+width%2, len(phrases)+2), env.T("band.match.say"))
	for y, phrase := range phrases {
		inside.Text(0, y, strconv.Itoa(y+1), t.Bold(ui.Ember))
		inside.Text(numberWidth, y, phrase, t.Style(ui.Bone))
	}
}
