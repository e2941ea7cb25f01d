package presence

import (
	"cmp"
	"slices"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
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
	InField    Activity = "field"
)

// Presence is a player in the lobby.
type Presence struct {
	Name      string
	Account   store.AccountID
	Guest     bool
	Bot       bool
	Rating    store.Rating
	Activity  Activity
	RoundTrip time.Duration // zero if it is not known

	Slot      store.Slot // while Descending
	Depth     int        // likewise
	With      string     // the opponent, or the one being watched
	Watchable bool
}

// Doing says what the player is doing, in a few words that follow their name.
func (p Presence) Doing() i18n.Message {
	switch p.Activity {
	case Descending:
		return i18n.M("hub.doing.dungeon."+i18n.Key(p.Slot), "Depth", p.Depth)
	case Watching:
		return i18n.M("hub.doing.watching", "Name", p.With)
	case Waiting:
		return i18n.M("hub.doing.waiting")
	case Duelling:
		return i18n.M("hub.doing.match", "Name", p.With)
	case InField:
		return i18n.M("field.doing")
	default:
		return i18n.M("hub.doing.lobby")
	}
}

// A Venue is an owner of things to do. The roster holds no lock while it asks.
type Venue interface {
	// Describe fills in what the player is doing there, if anything.
	Describe(*Player, *Presence)
	// Occupies reports whether a connection is busy there, and has no use for the lobby's news.
	Occupies(*Conn) bool
}

// PresenceOf returns a player as the lobby shows them.
func (r *Roster) PresenceOf(p *Player) Presence {
	account := p.Account()
	presence := Presence{
		Name: account.Name, Account: account.ID, Guest: account.Guest, Bot: account.Bot,
		Rating: account.Rating, Activity: Idle,
	}
	for _, venue := range r.venues {
		venue.Describe(p, &presence)
	}
	return presence
}

// Who returns who is online at this moment: the deepest first, then by name.
func (r *Roster) Who() []Presence {
	players := r.Players()
	online := make([]Presence, 0, len(players))
	for _, p := range players {
		if p.Shown() {
			online = append(online, r.PresenceOf(p))
		}
	}
	slices.SortFunc(online, func(a, b Presence) int {
		return cmp.Or(cmp.Compare(b.Depth, a.Depth), cmp.Compare(a.Name, b.Name))
	})
	return online
}

// onlookers brings the front page up to date, and returns those who may be looking at it.
func (r *Roster) onlookers() (audience []*Conn) {
	_ = r.tasks.Attempt("building the front page", func() {
		r.refresh()
		audience = slices.DeleteFunc(r.Conns(), func(c *Conn) bool {
			return !c.Shown() || slices.ContainsFunc(r.venues, func(venue Venue) bool { return venue.Occupies(c) })
		})
	})
	return audience
}
