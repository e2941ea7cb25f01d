package community

import (
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

func (d *daily) View() tea.View {
	env, s := d.env, d.env.Styles()
	width, height := env.Room()
	top := ui.Stack(d.boxes(width), ui.Indent(2, d.streakView(width-2)), "")
	return env.Framed(
		ui.Frame{Title: env.T("community.daily.title"), Aside: d.aside(width), Hints: d.hints()},
		ui.Stack(top, s.Table(width, height-lipgloss.Height(top), d.past.table(d.dayColumns(), d.dayRow))))
}

func (d *daily) aside(width int) string {
	if width < sideBySide {
		return ""
	}
	return d.env.T("community.daily.aside")
}

// boxes shows the viewer's try and, where there is room beside it, today's leaders.
func (d *daily) boxes(width int) string {
	const leadersWidth = 34
	s, date := d.env.Styles(), dayText(d.env, "community.daily.date", d.today)
	headline, detail := d.tryText()
	text := func(width int, gap string) string {
		width -= ui.BoxFrame
		return gap + s.Bold(ui.Gold, lipgloss.Wrap(headline, width, "")) + gap + "\n" + s.Paragraph(ui.Bone, width, detail)
	}
	if width < sideBySide {
		return s.Box(width, 0, date, text(width, ""))
	}
	width -= leadersWidth + 1
	try := text(width, "\n")
	height := max(leadersShown+2, lipgloss.Height(try))
	leaders := s.Box(leadersWidth, height+2, d.env.T("community.daily.leaders"), d.leadersView(leadersWidth-ui.BoxFrame, height))
	return lipgloss.JoinHorizontal(lipgloss.Top, s.Box(width, height+2, date, try), " ", leaders)
}

// tryText says how the viewer stands with today's descent.
func (d *daily) tryText() (headline, detail string) {
	switch env, saved := d.env, d.saved; {
	case d.isGuest():
		return env.T("community.daily.guest"), env.T("community.daily.guest_text")
	case d.playing:
		headline = env.T("community.daily.under_way")
		if saved.Day != d.today {
			headline = dayText(env, "community.daily.unfinished", saved.Day)
		}
		if !saved.Ranked {
			return headline, env.T("community.daily.late_text")
		}
		return headline, env.T("community.daily.under_way_text", "Floor", saved.Depth, "Level", saved.Level, "Health", saved.HP, "MaxHealth", saved.MaxHP)
	case d.board.Own.Rank > 0:
		result := d.result(store.Daily{Day: d.today, Players: d.board.Total, Own: d.board.Own})
		result.Command = ""
		_, belowTitle, _ := strings.Cut(result.Share(env.Lang), "\n")
		return env.T("community.daily.done"), belowTitle
	case d.try.Run != 0:
		return env.T("community.daily.done"), env.T("community.daily.done_text")
	case d.fixed.Relic.Noun != "":
		return env.T("community.daily.open"), env.T("community.daily.fixed_text", "Kit", d.fixed.Kits[0].Kit.Noun().Name(), "Relic", d.fixed.Relic.Noun.Name())
	default:
		return env.T("community.daily.open"), env.T("community.daily.open_text")
	}
}

func (d *daily) leadersView(width, height int) string {
	env, s := d.env, d.env.Styles()
	if d.board.Total == 0 {
		return s.Placeholder(width, height, env.T("community.daily.no_leader"), env.T("community.daily.no_leader_advice"))
	}
	lines := []string{""}
	for _, entry := range d.board.Entries {
		ink := ui.Bone
		if entry.Rank == d.board.Own.Rank {
			ink = ui.Ember
		}
		score := s.Text(ui.Gold, " "+env.Lang.Number(entry.Run.Score))
		lines = append(lines, ui.Fit(width-lipgloss.Width(score), 1, s.Text(ui.Dim, env.Lang.Number(entry.Rank))+"  "+s.Text(ink, entry.Name))+score)
	}
	return ui.Stack(lines...)
}

// streakView marks which of the last days, up to two weeks of them, the viewer played.
func (d *daily) streakView(width int) string {
	const mostDays = 14
	env, s, days := d.env, d.env.Styles(), d.streak.Current(d.today)
	line, length := s.Text(ui.Dim, env.T("community.streak.label")+"  "), env.T("community.streak.days", "N", days)
	if d.streak.Longest > days {
		length = env.T("community.streak.with_best", "N", days, "Best", d.streak.Longest)
	}
	var marks strings.Builder
	for ago := min(mostDays, (width-lipgloss.Width(line+length)-1)/2) - 1; ago >= 0; ago-- {
		if d.played(d.today.Add(-ago)) {
			marks.WriteString(s.Text(ui.Ember, "♦ "))
		} else {
			marks.WriteString(s.Text(ui.Line, "· "))
		}
	}
	return line + marks.String() + " " + s.Text(ui.Bone, length)
}

func (d *daily) played(day store.Day) bool {
	inStreak := day <= d.streak.Last && daysBetween(day, d.streak.Last) < d.streak.Days
	return inStreak || slices.ContainsFunc(d.past.items, func(past store.Daily) bool { return past.Day == day && past.Own.Rank > 0 })
}

func (d *daily) dayColumns() []ui.Column {
	env := d.env
	return []ui.Column{
		{Title: env.T("community.column.day"), Width: 10},
		{Title: env.T("community.column.players"), Width: 7, Right: true, Ink: ui.Ash, Optional: true},
		{Title: env.T("community.column.leader"), Width: 16, Optional: true},
		{Title: env.T("community.column.score"), Width: 6, Right: true, Ink: ui.Gold, Optional: true},
		{Title: env.T("community.column.you"), Ink: ui.Ember},
	}
}

func (d *daily) dayRow(day store.Daily) ui.Row {
	env := d.env
	date, best, own := env.T("community.daily.today"), "", ""
	if day.Day != d.today {
		weekday := "community.weekday." + i18n.Key(strconv.Itoa(int(midnightOf(day.Day).Weekday())))
		date = env.T("community.daily.row_day", "Weekday", weekday, "Date", dayText(env, "community.daily.row_date", day.Day))
	}
	if day.Players > 0 {
		best = env.Lang.Number(day.Leader.Run.Score)
	}
	if day.Own.Rank > 0 {
		own = env.T("community.daily.own", "Rank", day.Own.Rank, "N", day.Own.Run.Score)
	}
	return ui.Row{Cells: []string{date, env.Lang.Number(day.Players), day.Leader.Name, best, own}}
}

func (d *daily) hints() []ui.KeyHint {
	env := d.env
	hints := []ui.KeyHint{env.Hint("enter", "community.hint.board")}
	switch {
	case d.opensDescent() && d.playing:
		hints = []ui.KeyHint{env.Hint("enter", "community.hint.continue"), env.Hint("b", "community.hint.board")}
	case d.opensDescent():
		hints = []ui.KeyHint{env.Hint("enter", "community.hint.descend"), env.Hint("b", "community.hint.board")}
	}
	if day, _ := d.past.selected(); day.Own.Rank > 0 {
		hints = append(hints, env.Hint("s", "community.hint.share"), env.Hint("r", "community.hint.replay"), env.Hint("m", "community.hint.morgue"))
	}
	if len(d.past.items) > 1 {
		hints = append(hints, env.Hint("↑↓", "community.hint.day"))
	}
	return append(hints, backHint(env))
}
