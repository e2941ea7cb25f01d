package band

import (
	"cmp"
	"slices"
	"sync/atomic"

	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/hub/records"
)

// A roster is everyone online in the lobby's order. It never changes, and every session shares it.
type roster struct {
	source  *records.Lobby
	online  []presence.Presence
	waiting int // people who are looking for a match
}

var newestRoster atomic.Pointer[roster]

// rosterOf sorts a front page of the hub once, however many sessions ask.
func rosterOf(source *records.Lobby) *roster {
	if r := newestRoster.Load(); r != nil && r.source == source {
		return r
	}
	r := &roster{source: source, online: slices.Clone(source.Online)}
	slices.SortFunc(r.online, peopleFirst)
	for _, p := range r.online {
		if p.Activity == presence.Waiting && !p.Bot {
			r.waiting++
		}
	}
	newestRoster.Store(r)
	return r
}

func peopleFirst(a, b presence.Presence) int {
	if a.Bot != b.Bot {
		return either(a.Bot, 1, -1)
	}
	return cmp.Compare(a.Name, b.Name)
}

// opponents are the rows of one viewer's lobby: the queue, which has no name,
// then the house bots, then the roster without the viewer.
type opponents struct {
	house         []presence.Presence
	before, after []presence.Presence // the viewer
	someoneWaits  bool
}

func opponentsOf(viewer string, house []presence.Presence, r *roster) opponents {
	o := opponents{house: house, before: r.online, someoneWaits: r.waiting > 0}
	if at, listed := slices.BinarySearchFunc(r.online, presence.Presence{Name: viewer}, peopleFirst); listed {
		o.before, o.after = r.online[:at], r.online[at+1:]
		o.someoneWaits = r.waiting > either(r.online[at].Activity == presence.Waiting, 1, 0)
	}
	return o
}

// online counts the people and the connected bots.
func (o opponents) online() int { return len(o.before) + len(o.after) }

func (o opponents) count() int { return 1 + len(o.house) + o.online() }

// at returns whose row it is, or nobody.
func (o opponents) at(row int) presence.Presence {
	row--
	for _, part := range [...][]presence.Presence{o.house, o.before, o.after} {
		if 0 <= row && row < len(part) {
			return part[row]
		}
		row -= len(part)
	}
	return presence.Presence{}
}

// rowOf finds an opponent's row.
func (o opponents) rowOf(p presence.Presence) (row int, found bool) {
	if at := slices.IndexFunc(o.house, func(bot presence.Presence) bool { return bot.Name == p.Name }); at >= 0 {
		return 1 + at, true
	}
	before, isBefore := slices.BinarySearchFunc(o.before, p, peopleFirst)
	after, isAfter := slices.BinarySearchFunc(o.after, p, peopleFirst)
	return 1 + len(o.house) + before + after, isBefore || isAfter
}
