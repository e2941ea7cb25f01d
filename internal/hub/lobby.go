package hub

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/ashen-depths/ashen-ssh/store"
)

const (
	lobbyDelay = 200 * time.Millisecond
	newsLength = 30
	// upsetMargin is how far the winner's rating must lie below the loser's.
	upsetMargin = 100
)

// Activity is what a player is doing. Scripts see these words.
type Activity string

// The activities.
const (
	Idle       Activity = "lobby"
	Descending Activity = "dungeon"
	Watching   Activity = "watching"
	Waiting    Activity = "waiting" // for an opponent
	Duelling   Activity = "match"
)

// Presence is a player in the lobby.
type Presence struct {
	Name     string
	Account  store.AccountID
	Guest    bool
	Bot      bool
	Rating   store.Rating
	Activity Activity

	Slot      store.Slot // while Descending
	Depth     int        // likewise
	With      string     // the opponent, or the one being watched
	Watchable bool
}

// News is a run or a match that ended lately.
type News struct {
	At    time.Time
	Run   *store.Run
	Match *store.Match
	Upset bool // the match went to a player rated well below the other
}

// Lobby is the front page. It is shared by everyone, and never changes.
type Lobby struct {
	Online []Presence // the deepest first, then by name
	News   []News     // the latest first
	Today  store.Day
	Leader store.Entry // of today's descent; its Rank is zero if nobody has finished
	Motd   string
}

// Lobby returns the front page as it was a moment ago. Sessions that are not
// playing or watching are woken when there is a new one, and so at midnight and
// when a board changes.
func (h *Hub) Lobby() *Lobby { return h.lobby.Load() }

// Who returns who is online at this moment, in the order of Lobby.Online.
func (h *Hub) Who() []Presence {
	online := h.presences()
	slices.SortFunc(online, func(a, b Presence) int {
		return cmp.Or(cmp.Compare(b.Depth, a.Depth), cmp.Compare(a.Name, b.Name))
	})
	return online
}

func (h *Hub) presences() []Presence {
	h.mu.Lock()
	defer h.mu.Unlock()
	online := make([]Presence, 0, h.visible)
	for _, p := range h.players {
		if p.shown > 0 {
			online = append(online, h.presenceLocked(p))
		}
	}
	return online
}

func (h *Hub) presenceLocked(p *player) Presence {
	account := &p.account
	presence := Presence{
		Name: account.Name, Account: account.ID, Guest: account.Guest, Bot: account.Bot,
		Rating: account.Rating, Activity: Idle,
	}
	if r := p.playingLocked(); r != nil {
		presence.Activity, presence.Slot, presence.Watchable = Descending, r.info.Slot, !account.Private
		presence.Depth = int(r.depth.Load())
	} else if i := slices.IndexFunc(p.sessions, func(s *Session) bool { return len(s.watches) > 0 }); i >= 0 {
		presence.Activity, presence.With = Watching, p.sessions[i].watches[0].name
	}
	h.describeDuelLocked(p, &presence)
	return presence
}

// publishLobby builds a new front page, and returns those who may be looking at it.
func (h *Hub) publishLobby() []*Session {
	lobby := &Lobby{Online: h.Who(), Today: store.DayOf(time.Now())}
	runs, runsErr := h.store.RecentRuns(store.Page{Limit: newsLength})
	matches, matchesErr := h.store.RecentMatches(store.Page{Limit: newsLength})
	daily, dailyErr := h.store.Standings(store.DailyBoard(lobby.Today), 0, store.Page{Limit: 1})
	motd, motdErr := h.store.Motd()
	if err := errors.Join(runsErr, matchesErr, dailyErr, motdErr); err != nil && !errors.Is(err, store.ErrClosed) {
		h.log.Error("reading the front page", "error", err)
	}
	lobby.News, lobby.Motd = newsOf(runs, matches), motd
	if len(daily.Entries) > 0 {
		lobby.Leader = daily.Entries[0]
	}
	h.lobby.Store(lobby)

	h.mu.Lock()
	defer h.mu.Unlock()
	var audience []*Session
	for _, p := range h.players {
		for _, s := range p.sessions {
			if s.shown && s.playingLocked() == nil && !h.inDuelLocked(s) {
				audience = append(audience, s)
			}
		}
	}
	return audience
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
