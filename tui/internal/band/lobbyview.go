package band

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// houseBlurbs describe the house bots, weakest first.
var houseBlurbs = []i18n.Key{
	"band.house.gentle", "band.house.flutters", "band.house.naps", "band.house.punishes",
	"band.house.waits", "band.house.hunts", "band.house.presses", "band.house.strongest",
}

// noteColumn says what an opponent is like, or is doing.
const noteColumn = 4

func (l *lobby) View() tea.View {
	env, s := l.env, l.env.Styles()
	width, height := env.Room()
	status, ink := l.status(width)
	footer := ui.Stack(s.Rule(width), ui.Indent(2, ui.Stack(s.Paragraph(ink, width-2, status), l.moreKeys(width-2))))
	height -= lipgloss.Height(footer)
	list := s.Table(width, height, ui.Table{Count: l.opponents.count(), Row: l.row, Cursor: &l.cursor, Columns: []ui.Column{
		{Title: env.T("band.lobby.opponent"), Width: 20},
		{Width: 7, Ink: ui.Dim},
		{Title: env.T("band.lobby.rating"), Width: 7, Right: true, Ink: ui.Gold},
		{Title: env.T("band.lobby.link"), Width: 7, Right: true, Ink: ui.Dim, Optional: width < roomyPage},
		noteColumn: {Ink: ui.Ash, Optional: width < roomyPage},
	}})
	if l.opponents.online() == 0 {
		if noted := ui.Stack(list, "", ui.Indent(2, s.Paragraph(ui.Dim, width-2, env.T("band.lobby.alone")))); lipgloss.Height(noted) <= height {
			list = noted
		}
	}
	action, _ := l.action()
	return env.Framed(ui.Frame{
		Title: env.T("band.lobby.title"), Aside: strings.TrimSuffix(l.me.Name+" · "+env.Rating(l.me.Rating)+" · "+roundTripText(env.Lang, l.roundTrip()), " · "),
		Hints: []ui.KeyHint{
			env.Hint("enter", action), env.Hint("c", "band.hint.by_name"), env.Hint("w", "band.hint.watch"), env.Hint("m", "band.hint.matches"),
			env.Hint("?", "band.hint.rules"), env.Hint("esc", either[i18n.Key](l.searching(), "band.hint.withdraw", "hint.back")),
		},
	}, ui.Stack(ui.Fit(width, height, list), footer))
}

// moreKeys lists the keys that the hints have no room for, on as many lines as they need.
func (l *lobby) moreKeys(width int) string {
	env, s, lines := l.env, l.env.Styles(), []string{""}
	hints := []hint{{lessonKey, env.T("band.hint.lesson")}, {"p", env.T("band.hint.profile")}, {"b", env.T("band.hint.block")}, {"r", env.T("band.hint.rankings")}}
	if width < roomyPage {
		hints = append(hints, hint{"m", env.T("band.hint.matches")}, hint{"?", env.T("band.hint.rules")})
	}
	for _, h := range hints {
		text := s.Text(ui.Ember, h.key) + " " + s.Text(ui.Dim, h.action)
		if lipgloss.Width(lines[len(lines)-1]+text) > width {
			lines = append(lines, "")
		}
		lines[len(lines)-1] += text + "  "
	}
	return ui.Stack(lines...)
}

func (l *lobby) row(i int) ui.Row {
	if i == 0 {
		return l.queueRow()
	}
	env, p := l.env, l.opponents.at(i)
	if i <= len(l.opponents.house) {
		return ui.Row{Cells: []string{p.Name, env.T("band.lobby.bot"), env.Rating(p.Rating), "", env.T(houseBlurbs[min(i, len(houseBlurbs))-1])}}
	}
	row := ui.Row{Cells: []string{p.Name, "", env.Rating(p.Rating), roundTripText(env.Lang, p.RoundTrip), env.Lang.Say(p.Doing())}}
	switch {
	case slices.Contains(l.me.Blocked, p.Account):
		row.Cells[1], row.Ink = env.T("band.lobby.blocked"), ui.Dim
	case p.Bot:
		row.Cells[1] = env.T("band.lobby.bot")
	case p.Guest:
		row.Cells[1] = env.T("band.lobby.guest")
	}
	return row
}

func (l *lobby) queueRow() ui.Row {
	state, ink := i18n.Key("band.queue.empty"), ui.Ink(0)
	if l.duels.Queued {
		state = "band.queue.joined"
	} else if l.opponents.someoneWaits {
		state, ink = "band.queue.ready", ui.Poison
	}
	return ui.Row{Ink: ink, Cells: []string{l.env.T("band.queue.name"), "", "", "", l.env.T(state)}}
}

func (l *lobby) status(width int) (string, ui.Ink) {
	switch env, sent := l.env, l.duels.Outgoing; {
	case sent.Away:
		return env.T("band.status.away", "Name", sent.To, "N", secondsUntil(sent.Expires)), ui.Gold
	case sent.ID != 0:
		return env.T("band.status.sent", "Name", sent.To, "N", secondsUntil(sent.Expires), "Terms", sent.Terms.Summary()), ui.Gold
	case l.duels.Queued:
		return env.T("band.status.queued"), ui.Gold
	case l.me.RefuseChallenges:
		return env.T("band.status.refusing"), ui.Ash
	case width < roomyPage: // the list has no room for it
		return l.row(l.cursor.At).Cells[noteColumn], ui.Ash
	}
	return l.env.T("band.status.idle"), ui.Ash
}
