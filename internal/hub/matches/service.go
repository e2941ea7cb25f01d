// Package matches owns challenges, the queue, the bots' ladder and every live
// match of paper band.
package matches

import (
	"cmp"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/background"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/throttle"
	"github.com/ashen-depths/ashen-ssh/store"
)

// Roster is who is connected. Player and Changed take no lock, and PresenceOf
// calls back into the service.
type Roster interface {
	Player(store.AccountID) *presence.Player
	Named(name string) *presence.Player
	PresenceOf(*presence.Player) presence.Presence
	AddBot(*presence.Conn, store.Account) *presence.Player
	DropBot(*presence.Conn)
	Reload(store.AccountID)
	Changed()
}

// Races runs the challenges that are races.
type Races interface {
	StartRace(conns [2]*presence.Conn, floors int) error
	IsRacing(store.AccountID) bool // is called under the service's lock
}

// Config is what a Service works with.
type Config struct {
	Store  *store.Store
	Tasks  *background.Group
	Roster Roster
	Races  Races

	ChallengesPerMinute int // by player; zero is no limit
}

// Service is safe for concurrent use.
type Service struct {
	store        *store.Store
	recorder     recorder
	tasks        *background.Group
	roster       Roster
	races        Races
	house        house
	saver        *saver
	challengeCap *throttle.Limiter[store.AccountID]
	epoch        time.Time // from which the beats of all matches are counted
	ticks, late  atomic.Uint64

	// mu is taken to arrange, join or leave a match, and never to play one. Release it with unlock.
	mu            sync.Mutex
	sessions      map[*presence.Conn]*Session
	touched       []*Session   // whose Duels are out of date
	challenges    []*challenge // the oldest first
	lastChallenge ChallengeID
	queue         []entrant                // people waiting for anyone
	toRace        map[store.AccountID]bool // agreed on a race that is being set up
	matches       map[store.MatchID]*match
	seats         map[store.AccountID]*seat // in live matches, but for the house's
	bots          map[store.AccountID]*connectedBot
	ladder        []*connectedBot // rested and waiting, the longest first
}

// New returns a service with the house bots seated, and the stored matches waiting for their players.
func New(config Config) (*Service, error) {
	sv := &Service{
		store: config.Store, recorder: config.Store, tasks: config.Tasks, roster: config.Roster, races: config.Races,
		challengeCap: throttle.PerMinute[store.AccountID](config.ChallengesPerMinute),
		epoch:        time.Now(),
		sessions:     map[*presence.Conn]*Session{},
		toRace:       map[store.AccountID]bool{},
		matches:      map[store.MatchID]*match{},
		seats:        map[store.AccountID]*seat{},
		bots:         map[store.AccountID]*connectedBot{},
	}
	if err := sv.house.open(sv.store); err != nil {
		return nil, fmt.Errorf("seating the house bots: %w", err)
	}
	sv.saver = startSaver(sv.store, sv.tasks)
	if err := sv.resume(); err != nil {
		return nil, fmt.Errorf("reading the live matches: %w", err)
	}
	return sv, nil
}

// Close drops every offer, stores the matches and tells their players. Call it
// after the tasks are stopped, at which each match stands still, and before waiting for them.
func (sv *Service) Close() {
	sv.dropOffers()
	err := sv.saver.close()
	if err != nil {
		sv.tasks.Log.Error("saving the live matches", "error", err)
	}
	sv.mu.Lock()
	defer sv.unlock()
	for _, m := range sv.matches {
		m.suspendLocked(err == nil)
	}
}

func (sv *Service) dropOffers() {
	sv.mu.Lock()
	defer sv.unlock()
	for _, c := range slices.Clone(sv.challenges) {
		sv.dropChallengeLocked(c)
	}
	for _, bot := range sv.bots {
		sv.leaveLadderLocked(bot)
	}
	for _, e := range sv.queue {
		sv.touchLocked(e.session)
	}
	sv.queue = nil
}

// Count returns how many matches are live.
func (sv *Service) Count() int {
	sv.mu.Lock()
	defer sv.unlock()
	return len(sv.matches)
}

// Ticks returns how many turns have been played in real time, and how many of
// them came more than 10 ms late.
func (sv *Service) Ticks() (all, late uint64) { return sv.ticks.Load(), sv.late.Load() }

// Describe fills in p's round trip, and what they are doing in paper band, if anything.
func (sv *Service) Describe(p *presence.Player, shown *presence.Presence) {
	shown.RoundTrip = roundTripOf(p)
	sv.mu.Lock()
	defer sv.unlock()
	if seat := sv.seats[p.ID()]; seat != nil {
		shown.Activity, shown.With = presence.Duelling, seat.opponent().account.Name
		shown.Slot, shown.Depth, shown.Watchable = "", 0, true
		return
	}
	if shown.Activity != presence.Idle {
		return
	}
	if shown.Bot || slices.ContainsFunc(sv.queue, func(e entrant) bool { return e.Is(p) }) {
		shown.Activity = presence.Waiting
		return
	}
	for _, s := range sv.sessionsOfLocked(p) {
		for _, handle := range s.handles {
			if handle.seat == nil {
				shown.Activity, shown.With = presence.Watching, handle.watched
			}
		}
	}
}

// Occupies reports whether a connection is playing or watching a live match.
func (sv *Service) Occupies(c *presence.Conn) bool {
	sv.mu.Lock()
	defer sv.unlock()
	s := sv.sessions[c]
	return s != nil && slices.ContainsFunc(s.handles, func(handle *Match) bool { return sv.matches[handle.match.id] != nil })
}

// latest returns p as they are connected now, if they are.
func (sv *Service) latest(p *presence.Player) *presence.Player {
	return cmp.Or(sv.roster.Player(p.ID()), p)
}

func (sv *Service) sessionsOfLocked(p *presence.Player) (sessions []*Session) {
	for _, c := range sv.latest(p).Conns() {
		if s := sv.sessions[c]; s != nil {
			sessions = append(sessions, s)
		}
	}
	return sessions
}

// without returns list less every occurrence of item, reusing its memory.
func without[T comparable](list []T, item T) []T {
	return slices.DeleteFunc(list, func(other T) bool { return other == item })
}
