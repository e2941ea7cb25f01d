package community

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/hub/records"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// watchlist shows who is online above what has happened lately. The cursor is
// in one of the two lists at a time.
type watchlist struct {
	ui.Still
	env          *ui.Env
	lobby        *records.Lobby
	online, news ui.Cursor
	inNews       bool
}

// Watchlist opens the list of who is playing, and the news.
func Watchlist(env *ui.Env) {
	w := &watchlist{env: env, lobby: new(records.Lobby)}
	env.PushPage(w)
	w.online.At = max(0, slices.IndexFunc(w.lobby.Online, func(p presence.Presence) bool { return p.Watchable }))
}

// read takes the newest lobby, keeping each cursor on the row that it was on.
func (w *watchlist) read() {
	old, lobby := w.lobby, w.env.Session.Records.Lobby()
	follow(&w.online, old.Online, lobby.Online, func(a, b presence.Presence) bool { return a.Name == b.Name })
	if w.inNews {
		follow(&w.news, old.News, lobby.News, func(a, b records.News) bool { return a.At.Equal(b.At) })
	}
	w.lobby = lobby
	w.inNews = w.inNews && len(lobby.News) > 0
}

func follow[T any](cursor *ui.Cursor, old, now []T, same func(a, b T) bool) {
	if cursor.At < len(old) {
		if at := slices.IndexFunc(now, func(item T) bool { return same(item, old[cursor.At]) }); at >= 0 {
			cursor.At = at
		}
	}
	cursor.At = max(0, min(cursor.At, len(now)-1))
}

func (w *watchlist) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	key, online, news := ui.Pressed(msg), w.lobby.Online, w.lobby.News
	switch {
	case isStale(msg):
		w.read()
	case isBack(key):
		w.env.ClosePage(w)
	case key == "tab", key == "shift+tab", w.leavesList(key):
		w.inNews = !w.inNews && len(news) > 0
	case w.inNews:
		if !w.news.Move(msg, len(news)) {
			w.openNews(key, news[w.news.At])
		}
	case !w.online.Move(msg, len(online)) && len(online) > 0:
		w.openPlayer(key, online[w.online.At])
	}
	return w, nil
}

// leavesList reports whether key steps from one list over into the other.
func (w *watchlist) leavesList(key string) bool {
	if w.inNews {
		return (key == "up" || key == "k") && w.news.At == 0
	}
	return (key == "down" || key == "j") && w.online.At >= len(w.lobby.Online)-1
}

func (w *watchlist) openPlayer(key string, player presence.Presence) {
	switch {
	case key == "w", key == "enter" && isPlaying(player):
		w.env.Open.Watch(player.Name)
	case key == "p", key == "enter":
		Profile(w.env, player.Name)
	case key == "c":
		w.env.Open.Challenge(player.Name)
	}
}

func isPlaying(player presence.Presence) bool {
	return player.Activity == presence.Descending || player.Activity == presence.Duelling
}

func (w *watchlist) openNews(key string, news records.News) {
	switch {
	case news.Run != nil && key == "p":
		Profile(w.env, news.Run.Name)
	case news.Run != nil:
		openRun(w.env, key, *news.Run)
	case key == "p":
		Profile(w.env, news.Match.Players[max(news.Match.Winner, 0)].Name)
	case key == "enter", key == "r":
		w.env.Open.Replay(news.Match.ID.String())
	}
}

func (w *watchlist) View() tea.View {
	const minOnlineRows = 4
	env, s := w.env, w.env.Styles()
	width, height := env.Room()
	split := min(max(len(w.lobby.Online), minOnlineRows), height/2)
	return env.Framed(
		ui.Frame{Title: env.T("community.watch.title"), Aside: env.T("community.watch.online", "N", len(w.lobby.Online)), Hints: w.hints()},
		ui.Stack(
			w.onlineView(width, split), "",
			heading(s, width, env.T("community.news.title"), env.T("community.news.aside")),
			w.newsView(width, height-split-2)))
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
