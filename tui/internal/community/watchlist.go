package community

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/hub/records"

	tea "charm.land/bubbletea/v2"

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
	return player.Activity == presence.Descending || player.Activity == presence.Duelling || player.Activity == presence.InField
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
