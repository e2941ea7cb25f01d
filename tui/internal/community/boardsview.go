package community

import (
	"strconv"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// wideTable is the width from which a list of runs also has their kits and dates.
const wideTable = 100

func (b *boards) View() tea.View {
	env, s, tab := b.env, b.env.Styles(), boardTabs[b.tab]
	width, height := env.Room()
	frame := ui.Frame{Title: env.T("community.board.title"), Aside: b.caption, Hints: b.hints()}
	labels := make([]string, len(boardTabs))
	for i, tab := range boardTabs {
		labels[i] = env.T(tab.label())
	}
	var periods, caption string
	if tab.dated {
		periods = s.Text(ui.Dim, env.T("community.board.periods"))
	}
	if width < sideBySide {
		frame.Aside, caption = "", s.Text(ui.Ash, b.caption)
	}
	top := ui.Stack(tabBar(s, width, labels, b.tab, periods), caption)
	if len(b.standings.Entries) == 0 {
		return env.Framed(frame, ui.Stack(top, s.Placeholder(width, height-tabRows-1, env.T("community.board.empty"), env.T(tab.advice()))))
	}
	height -= tabRows + b.footerRows()
	table := ui.Fit(width, height, s.Table(width, height, b.table(width)))
	detail := s.Rule(width)
	if entry, _ := b.chosen(); tab.measure.ranksRuns() {
		detail = buildView(env, width, entry.Run)
	}
	return env.Framed(frame, ui.Stack(top, table, detail, ui.Spread(width, b.ownPlace(width), s.Text(ui.Dim, b.span()))))
}

func (b *boards) table(width int) ui.Table {
	columns, cells := b.runColumns(width), b.runCells
	switch boardTabs[b.tab].measure {
	case byRating:
		columns, cells = b.ratingColumns(), b.ratingCells
	case byShare:
		columns, cells = b.shareColumns(width), b.shareCells
	}
	return ui.Table{Columns: columns, Count: b.standings.Total, Cursor: &b.cursor, Row: func(i int) (row ui.Row) {
		if i -= b.page.Offset; i < 0 || i >= len(b.standings.Entries) { // the window grew while another page was in front
			return ui.Row{Cells: make([]string, len(columns))}
		}
		entry := b.standings.Entries[i]
		rank := b.env.Lang.Number(entry.Rank)
		if entry.Run.Won {
			row.Ink = ui.Gold
		}
		if entry.Rank == b.standings.Own.Rank {
			rank, row.Ink = "♦ "+rank, ui.Ember
		}
		row.Cells = append([]string{rank, entry.Name}, cells(entry)...)
		return row
	}}
}

// span says which of the board's entries are in view.
func (b *boards) span() string {
	first, last := b.page.Offset+1, b.page.Offset+len(b.standings.Entries)
	span := b.env.T("community.board.span", "First", first, "Last", last, "Total", b.standings.Total)
	if width, _ := b.env.Room(); width >= sideBySide && boardTabs[b.tab].measure == byRating {
		return b.env.T("community.board.provisional") + " · " + span
	}
	return span
}

func (b *boards) ownPlace(width int) string {
	env, s, tab, own := b.env, b.env.Styles(), boardTabs[b.tab], b.standings.Own
	switch {
	case own.Rank > 0:
	case tab.ofBots:
		return ""
	case env.Session.Account.Identity().Guest:
		return s.Text(ui.Dim, env.T("community.own_place.guest"))
	default:
		return s.Text(ui.Dim, env.T("community.own_place.none"))
	}
	var place string
	switch tab.measure {
	case byScore:
		place = env.T("community.own_place.score", "Rank", own.Rank, "N", own.Run.Score)
	case byTurns:
		place = env.T("community.own_place.turns", "Rank", own.Rank, "N", own.Run.Turns)
	case byShare:
		place = env.T("field.board.own_place", "Rank", own.Rank, "Share", ui.ShareText(env.Lang, own.Round.Share))
	case byRating:
		place = env.T("community.own_place.rating", "Rank", own.Rank, "Rating", env.Rating(own.Rating))
	}
	if ui.Width("♦ "+place) > width {
		place = env.T("community.own_place.short", "Rank", own.Rank)
	}
	return s.Text(ui.Ember, "♦ "+place)
}

func (b *boards) hints() []ui.KeyHint {
	env := b.env
	hints := []ui.KeyHint{env.Hint("←→", "community.hint.board")}
	if width, _ := env.Room(); width < sideBySide && boardTabs[b.tab].dated {
		hints = append(hints, env.Hint("[]", "community.hint.period"))
	}
	switch {
	case len(b.standings.Entries) == 0:
	case boardTabs[b.tab].measure == byRating:
		hints = append(hints, env.Hint("enter", "community.hint.profile"), env.Hint("c", "community.hint.challenge"))
	case boardTabs[b.tab].measure == byShare:
		hints = append(hints, env.Hint("enter", "community.hint.replay"), env.Hint("p", "community.hint.profile"))
	default:
		hints = append(hints, env.Hint("enter", "community.hint.replay"), env.Hint("m", "community.hint.morgue"), env.Hint("p", "community.hint.profile"))
	}
	if boardTabs[b.tab].mixed {
		hints = append(hints, env.Hint("e", "community.hint.edition"))
	}
	if b.standings.Own.Rank > 0 {
		hints = append(hints, env.Hint("y", "community.hint.own_rank"))
	}
	return append(hints, backHint(env))
}

func (b *boards) runColumns(width int) []ui.Column {
	env, narrow, timed := b.env, width < sideBySide, boardTabs[b.tab].measure == byTurns
	columns := []ui.Column{
		{Title: "#", Width: 7, Right: true, Ink: ui.Dim},
		{Title: env.T("community.column.name"), Width: 16},
		{Title: env.T("community.column.score"), Width: 6, Right: true, Ink: ui.Gold, Optional: narrow && timed},
		{Width: 4, Ink: ui.Dim, Optional: narrow},
		{Title: env.T("community.column.floor"), Width: 5, Right: true, Optional: narrow},
		{Title: env.T("community.column.turns"), Width: 6, Right: true, Ink: ui.Ash, Optional: narrow && !timed},
		{Title: env.T("community.column.fate"), Ink: ui.Ash, Optional: narrow},
	}
	if width >= wideTable {
		columns = append(columns,
			ui.Column{Title: env.T("community.column.kit"), Width: 8, Ink: ui.Ash},
			ui.Column{Title: env.T("community.column.date"), Width: 11, Right: true, Ink: ui.Dim})
	}
	return columns
}

func (b *boards) runCells(entry store.Entry) []string {
	env, run := b.env, entry.Run
	if entry.Damaged {
		return []string{env.Lang.Number(run.Score), "", "", env.Lang.Number(run.Turns), env.T("community.board.damaged"), "", env.Date(run.Ended)}
	}
	return []string{
		env.Lang.Number(run.Score), runMark(env, run), strconv.Itoa(run.Depth), env.Lang.Number(run.Turns), shortEnding(env, run),
		env.Lang.Say(game.Kit(run.Kit).Noun().Name()), env.Date(run.Ended),
	}
}

func (b *boards) ratingColumns() []ui.Column {
	env := b.env
	return []ui.Column{
		{Title: "#", Width: 7, Right: true, Ink: ui.Dim},
		{Title: env.T("community.column.name")},
		{Width: 5, Ink: ui.Dim, Optional: true},
		{Title: env.T("community.column.rating"), Width: 6, Ink: ui.Gold},
		{Title: env.T("community.column.won"), Width: 6, Right: true, Optional: true},
		{Title: env.T("community.column.lost"), Width: 6, Right: true, Ink: ui.Ash, Optional: true},
		{Title: env.T("community.column.drawn"), Width: 6, Right: true, Ink: ui.Ash, Optional: true},
	}
}

func (b *boards) ratingCells(entry store.Entry) []string {
	house := ""
	if entry.House {
		house = b.env.T("community.board.house")
	}
	tally, number := entry.Matches, b.env.Lang.Number
	return []string{house, b.env.Rating(entry.Rating), number(tally.Wins), number(tally.Losses), number(tally.Draws)}
}
