package records

import (
	"errors"
	"slices"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/daily"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/store"
)

const (
	newsLength = 30
	// upsetMargin is how far the winner's rating must lie below the loser's.
	upsetMargin = 100
)

// News is a run or a match that ended lately.
type News struct {
	At    time.Time
	Run   *store.Run
	Match *store.Match
	Upset bool // the match went to a player rated well below the other
}

// Lobby is the front page. Its parts are shared between viewers, and must not be changed.
type Lobby struct {
	Online []presence.Presence // the deepest first, then by name
	News   []News              // the latest first
	Today  store.Day
	Leader store.Entry // of today's descent; its Rank is zero if nobody has finished
	Motd   string
}

// Lobby returns the front page as it was a moment ago. Sessions that are not
// playing or watching are woken when there is a new one, and so at midnight and
// when a board changes.
func (r *Reader) Lobby() *Lobby {
	lobby, v := *r.service.lobby.Load(), r.veil()
	lobby.Leader, lobby.News = v.entry(lobby.Leader), slices.Clone(lobby.News)
	for i, news := range lobby.News {
		if news.Run != nil {
			lobby.News[i].Run = new(v.run(*news.Run))
		}
	}
	return &lobby
}

// Who returns who is online at this moment, in the order of Lobby.Online.
func (r *Reader) Who() []presence.Presence { return r.service.roster.Who() }

// Motd returns the message of the day at this moment.
func (r *Reader) Motd() (string, error) { return r.store.Motd() }

// beginDays fixes each new day's descent at midnight, and has the lobby told.
func (sv *Service) beginDays() {
	const day = 24 * time.Hour
	for sv.tasks.Sleep(time.Until(time.Now().Truncate(day).Add(day))) {
		sv.beginToday()
		sv.roster.Changed()
	}
}

// beginToday only logs a failure, since the day's first try would begin it too.
func (sv *Service) beginToday() {
	if _, err := daily.Begin(sv.store, store.DayOf(time.Now())); err != nil {
		sv.tasks.Log.Error("beginning the day", "error", err)
	}
}

// Refresh builds a new front page.
func (sv *Service) Refresh() {
	lobby := &Lobby{Online: sv.roster.Who(), Today: store.DayOf(time.Now())}
	runs, runsErr := sv.store.RecentRuns(store.Page{Limit: newsLength})
	matches, matchesErr := sv.store.RecentMatches(store.Page{Limit: newsLength})
	today, dailyErr := sv.store.Standings(store.DailyBoard(lobby.Today), 0, store.Page{Limit: 1})
	motd, motdErr := sv.store.Motd()
	if err := errors.Join(runsErr, matchesErr, dailyErr, motdErr); err != nil && !errors.Is(err, store.ErrClosed) {
		sv.tasks.Log.Error("reading the front page", "error", err)
	}
	lobby.News, lobby.Motd = newsOf(runs, matches), motd
	if len(today.Entries) > 0 {
		lobby.Leader = today.Entries[0]
	}
	sv.lobby.Store(lobby)
}

func newsOf(runs []store.Run, matches []store.Match) []News {
	var news []News
	for i, run := range runs {
		if run.Won || run.Cause != "" { // giving up is not news
			news = append(news, News{At: run.Ended, Run: &runs[i]})
		}
	}
	for i, match := range matches {
		upset := isUpset(match)
		if upset || !match.Players[0].Bot || !match.Players[1].Bot { // a busy ladder would drown the rest
			news = append(news, News{At: match.Ended, Match: &matches[i], Upset: upset})
		}
	}
	slices.SortStableFunc(news, func(a, b News) int { return b.At.Compare(a.At) })
	return news[:min(len(news), newsLength)]
}

func isUpset(match store.Match) bool {
	if !match.Rated || match.Winner == store.Draw {
		return false
	}
	winner, loser := match.Players[match.Winner].Before, match.Players[1-match.Winner].Before
	return !winner.IsZero() && winner.Value+upsetMargin <= loser.Value
}
