package community

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// watchlist shows who is online above what has happened lately. The cursor is
// in one of the two lists at a time.
type watchlist struct {
	env          *ui.Env
	lobby        *hub.Lobby
	online, news ui.Cursor
	inNews       bool
}

// Watchlist opens the list of who is playing, and the news.
func Watchlist(env *ui.Env) {
	w := &watchlist{env: env, lobby: new(hub.Lobby)}
	env.Push(w)
	w.online.At = max(0, slices.IndexFunc(w.lobby.Online, func(p hub.Presence) bool { return p.Watchable }))
}

// read takes the newest lobby, keeping each cursor on the row that it was on.
func (w *watchlist) read() {
	old, lobby := w.lobby, w.env.Session.Hub().Lobby()
	follow(&w.online, old.Online, lobby.Online, func(a, b hub.Presence) bool { return a.Name == b.Name })
	if w.inNews {
		follow(&w.news, old.News, lobby.News, func(a, b hub.News) bool { return a.At.Equal(b.At) })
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

func (w *watchlist) Update(msg tea.Msg) {
	key, online, news := keyName(msg), w.lobby.Online, w.lobby.News
	switch {
	case isStale(msg):
		w.read()
	case isBack(key):
		w.env.Close(w)
	case key == "tab", key == "shift+tab", w.leavesList(key):
		w.inNews = !w.inNews && len(news) > 0
	case w.inNews:
		if !w.news.Move(msg, len(news)) {
			w.openNews(key, news[w.news.At])
		}
	case !w.online.Move(msg, len(online)) && len(online) > 0:
		w.openPlayer(key, online[w.online.At])
	}
}

// leavesList reports whether key steps from one list over into the other.
func (w *watchlist) leavesList(key string) bool {
	if w.inNews {
		return (key == "up" || key == "k") && w.news.At == 0
	}
	return (key == "down" || key == "j") && w.online.At >= len(w.lobby.Online)-1
}

func (w *watchlist) openPlayer(key string, player hub.Presence) {
	switch {
	case key == "w", key == "enter" && isPlaying(player):
		w.env.Open.Watch(player.Name)
	case key == "p", key == "enter":
		Profile(w.env, player.Name)
	case key == "c":
		w.env.Open.Challenge(player.Name)
	}
}

func isPlaying(player hub.Presence) bool {
	return player.Activity == hub.Descending || player.Activity == hub.Duelling
}

func (w *watchlist) openNews(key string, news hub.News) {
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

var (
	onlineColumns = []ui.Column{{Width: 22}, {Width: game.MaxDepth, Ink: ui.Ember}, {Ink: ui.Ash}}
	newsColumns   = []ui.Column{{Width: 6, Right: true, Ink: ui.Dim}, {}, {Width: 7, Right: true, Ink: ui.Gold}}
)

func (w *watchlist) Draw(c term.Canvas) {
	const minOnlineRows = 4
	t, lobby := w.env.Theme, w.lobby
	c = t.Page(c, "Watch", words.Number(len(lobby.Online))+" online", w.hints()...)
	width, height := c.Size()
	onlineCursor, newsCursor := &w.online, &w.news
	if w.inNews {
		onlineCursor = nil
	} else {
		newsCursor = nil
	}

	split := min(max(len(lobby.Online), minOnlineRows), height/2)
	rows := make([]ui.Row, len(lobby.Online))
	for i, player := range lobby.Online {
		rows[i] = w.playerRow(player)
	}
	t.Table(c.Sub(0, 0, width, split), onlineColumns, rows, onlineCursor)
	if len(rows) < split-1 && !slices.ContainsFunc(lobby.Online, isPlaying) {
		ui.Center(c, split-1, "Nobody is playing just now.", t.Style(ui.Dim))
	}

	drawHeading(t, c, split+1, "Lately", ui.Ember)
	ui.Right(c, split+1, " times in UTC", t.Style(ui.Dim))
	if len(lobby.News) == 0 {
		drawEmpty(t, below(c, split+2), "Nothing has happened yet.", "Deaths, wins and upsets are told here, each with its replay.")
		return
	}
	rows = make([]ui.Row, len(lobby.News))
	for i, news := range lobby.News {
		rows[i] = w.newsRow(news)
	}
	t.Table(below(c, split+2), newsColumns, rows, newsCursor)
}

func (w *watchlist) playerRow(player hub.Presence) ui.Row {
	row := ui.Row{Cells: []string{player.Name, "", player.Doing()}}
	if player.Activity == hub.Descending {
		depth := min(max(player.Depth, 1), game.MaxDepth)
		row.Cells[1] = strings.Repeat("■", depth) + strings.Repeat("·", game.MaxDepth-depth)
		if !player.Watchable {
			row.Cells[2] += " (private)"
		}
	}
	switch {
	case player.Name == w.env.Session.Name():
		row.Cells[0] += " (you)"
	case player.Bot:
		row.Cells[0] += " (bot)"
	}
	if !isPlaying(player) {
		row.Ink = ui.Dim
	}
	return row
}

func (w *watchlist) newsRow(news hub.News) ui.Row {
	when := news.At.UTC().Format("15:04")
	if store.DayOf(news.At) != w.lobby.Today {
		when = news.At.UTC().Format("2 Jan")
	}
	if run := news.Run; run != nil && run.Won {
		return ui.Row{Ink: ui.Gold, Cells: []string{when, "☼ " + run.Name + " " + endingOf(w.env, *run), words.Number(run.Score)}}
	} else if run != nil {
		return ui.Row{Cells: []string{when, fmt.Sprintf("† %s, %s on floor %d", run.Name, endingOf(w.env, *run), run.Depth), words.Number(run.Score)}}
	}
	side, verb, ink := max(news.Match.Winner, 0), "beat", ui.Ash
	switch {
	case news.Match.Winner == store.Draw:
		verb = "drew with"
	case news.Upset:
		verb, ink = "upset", ui.Frost
	}
	first, second := news.Match.Players[side], news.Match.Players[1-side]
	return ui.Row{Ink: ink, Cells: []string{
		when, fmt.Sprintf("■ %s %s %s at paper band", first.Name, verb, second.Name), scoreText(*news.Match, side),
	}}
}

func (w *watchlist) hints() []ui.KeyHint {
	profile := ui.Hint("p", "profile")
	if w.inNews {
		hints := []ui.KeyHint{ui.Hint("enter", "replay"), profile}
		if w.lobby.News[w.news.At].Run != nil {
			hints = append(hints, ui.Hint("m", "morgue"))
		}
		return append(hints, ui.Hint("tab", "players"), backHint)
	}
	hints := []ui.KeyHint{ui.Hint("enter", "profile")}
	if online := w.lobby.Online; len(online) > 0 && isPlaying(online[w.online.At]) {
		hints = []ui.KeyHint{ui.Hint("enter", "watch"), profile}
	}
	return append(hints, ui.Hint("c", "challenge"), ui.Hint("tab", "news"), backHint)
}
