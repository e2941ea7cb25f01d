package community

import (
	"slices"
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/hub/records"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

func (w *watchlist) View() tea.View {
	const minOnlineRows = 4
	env, s := w.env, w.env.Styles()
	width, height := env.Room()
	aside, footer := env.T("community.news.aside"), ""
	if width < sideBySide { // the rows are cut short, so the chosen one is also given whole
		aside, footer = "", ui.Stack(s.Rule(width), ui.Fit(width, 2, s.Paragraph(ui.Bone, width, w.chosenText())))
		height -= lipgloss.Height(footer)
	}
	split := min(max(len(w.lobby.Online), minOnlineRows), height/2)
	lists := ui.Stack(w.onlineView(width, split), "", heading(s, width, env.T("community.news.title"), aside), w.newsView(width, height-split-2))
	if footer != "" {
		lists = ui.Stack(ui.Fit(width, height, lists), footer)
	}
	return env.Framed(ui.Frame{Title: env.T("community.watch.title"), Aside: env.T("community.watch.online", "N", len(w.lobby.Online)), Hints: w.hints()}, lists)
}

// chosenText is the gist of the row under the cursor.
func (w *watchlist) chosenText() string {
	switch {
	case w.inNews:
		return w.newsRow(w.lobby.News[w.news.At]).Cells[1]
	case len(w.lobby.Online) > 0:
		cells := w.playerRow(w.lobby.Online[w.online.At]).Cells
		return cells[0] + " · " + cells[2]
	}
	return ""
}

func (w *watchlist) onlineView(width, height int) string {
	s, online := w.env.Styles(), w.lobby.Online
	table := ui.Table{
		Columns: []ui.Column{{Width: 22}, {Width: game.MaxDepth, Ink: ui.Ember, Optional: true}, {Ink: ui.Ash}},
		Count:   len(online), Row: func(i int) ui.Row { return w.playerRow(online[i]) },
	}
	if !w.inNews {
		table.Cursor = &w.online
	}
	list := s.Table(width, height, table)
	if len(online) < height-1 && !slices.ContainsFunc(online, isPlaying) {
		return ui.Stack(ui.Fit(width, height-1, list), ui.Centred(width, 1, s.Text(ui.Dim, w.env.T("community.watch.nobody"))))
	}
	return ui.Fit(width, height, list)
}

func (w *watchlist) newsView(width, height int) string {
	env, news, narrow := w.env, w.lobby.News, width < sideBySide
	if len(news) == 0 {
		return env.Styles().Placeholder(width, height, env.T("community.news.empty"), env.T("community.news.advice"))
	}
	table := ui.Table{
		Columns: []ui.Column{{Width: 6, Right: true, Ink: ui.Dim, Optional: narrow}, {}, {Width: 7, Right: true, Ink: ui.Gold, Optional: narrow}},
		Count:   len(news), Row: func(i int) ui.Row { return w.newsRow(news[i]) },
	}
	if w.inNews {
		table.Cursor = &w.news
	}
	return env.Styles().Table(width, height, table)
}

func (w *watchlist) playerRow(player presence.Presence) ui.Row {
	env := w.env
	name, gauge, doing := player.Name, "", env.Lang.Say(player.Doing())
	if player.Activity == presence.Descending {
		depth := min(max(player.Depth, 1), game.MaxDepth)
		gauge = strings.Repeat("■", depth) + strings.Repeat("·", game.MaxDepth-depth)
		if !player.Watchable {
			doing = env.T("community.watch.private", "Doing", doing)
		}
	}
	switch {
	case name == env.Session.Name():
		name = env.T("community.watch.you", "Name", name)
	case player.Bot:
		name = env.T("community.watch.bot", "Name", name)
	}
	row := ui.Row{Cells: []string{name, gauge, doing}}
	if !isPlaying(player) {
		row.Ink = ui.Dim
	}
	return row
}

func (w *watchlist) newsRow(news records.News) ui.Row {
	env, when := w.env, news.At.UTC().Format("15:04")
	if store.DayOf(news.At) != w.lobby.Today {
		when = env.Lang.Date("community.news.date", news.At)
	}
	if run := news.Run; run != nil && run.Won {
		return ui.Row{Ink: ui.Gold, Cells: []string{when, "☼ " + env.T("community.news.won", "Name", run.Name), env.Lang.Number(run.Score)}}
	} else if run != nil {
		story := env.T("community.news.died", "Name", run.Name, "Ending", endingOf(env, *run), "Floor", run.Depth)
		return ui.Row{Cells: []string{when, "† " + story, env.Lang.Number(run.Score)}}
	}
	side, story, ink := max(news.Match.Winner, 0), i18n.Key("community.news.beat"), ui.Ash
	switch {
	case news.Match.Winner == store.Draw:
		story = "community.news.drew"
	case news.Upset:
		story, ink = "community.news.upset", ui.Frost
	}
	first, second := news.Match.Players[side], news.Match.Players[1-side]
	return ui.Row{Ink: ink, Cells: []string{when, "■ " + env.T(story, "First", first.Name, "Second", second.Name), scoreText(env, *news.Match, side)}}
}

func (w *watchlist) hints() []ui.KeyHint {
	env := w.env
	profile := env.Hint("p", "community.hint.profile")
	if w.inNews {
		hints := []ui.KeyHint{env.Hint("enter", "community.hint.replay"), profile}
		if w.lobby.News[w.news.At].Run != nil {
			hints = append(hints, env.Hint("m", "community.hint.morgue"))
		}
		return append(hints, env.Hint("tab", "community.hint.players"), backHint(env))
	}
	hints := []ui.KeyHint{env.Hint("enter", "community.hint.profile")}
	if online := w.lobby.Online; len(online) > 0 && isPlaying(online[w.online.At]) {
		hints = []ui.KeyHint{env.Hint("enter", "community.hint.watch"), profile}
	}
	return append(hints, env.Hint("c", "community.hint.challenge"), env.Hint("tab", "community.hint.news"), backHint(env))
}
