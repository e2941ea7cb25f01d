// Package hub is where players meet: it knows who is online, owns every live
// run and match, and is the only writer to the store.
//
// The hub never waits on a client. When something changes it wakes the sessions
// concerned, and each reads the newest state when it is ready, so a slow client
// skips states and costs nothing. No I/O happens under the hub's lock, which is
// taken before any run's or race's.
package hub

import (
	"errors"
	"log/slog"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/throttle"
	"github.com/ashen-depths/ashen-ssh/store"
)

// ErrShuttingDown refuses whatever is asked after Shutdown.
var ErrShuttingDown = errors.New("the server is shutting down; try again in a moment")

// Config holds the operator's choices. A limit of zero is no limit.
type Config struct {
	Log        *slog.Logger // nil discards
	InviteOnly bool

	SessionsPerAccount     int
	RegistrationsPerMinute int // by address; a guest's first save counts as one
	CodeTriesPerMinute     int // by address
	ChallengesPerMinute    int // by player
	RecordsPerDay          int // new accounts, runs and challenges, by address
}

// Hub is safe for concurrent use.
type Hub struct {
	store  *store.Store
	config Config
	log    *slog.Logger

	registrations *throttle.Limiter[netip.Prefix]
	codeTries     *throttle.Limiter[netip.Prefix]
	newRecords    *throttle.Limiter[netip.Prefix]
	restarts      *throttle.Limiter[store.AccountID]
	replayTurn    chan struct{} // held while a replay is opened
	reloading     sync.Mutex    // taken before the hub's, so that an older account never replaces a newer

	saver     saver
	lobby     atomic.Pointer[Lobby]
	lobbyNews announcer
	midnight  *time.Timer
	closed    chan struct{}
	tasks     sync.WaitGroup

	mu       sync.Mutex
	closing  bool
	players  map[string]*player // everyone connected, by the skeleton of their name
	accounts map[store.AccountID]*player
	visible  int // players who show in the lobby
	runs     map[runKey]*run
	duels    duels
}

// New returns a hub over an open store, which must outlive it.
func New(records *store.Store, config Config) (*Hub, error) {
	h := &Hub{
		store:         records,
		config:        config,
		log:           config.Log,
		registrations: throttle.PerMinute[netip.Prefix](config.RegistrationsPerMinute),
		codeTries:     throttle.PerMinute[netip.Prefix](config.CodeTriesPerMinute),
		newRecords:    throttle.PerDay[netip.Prefix](config.RecordsPerDay),
		restarts:      throttle.PerMinute[store.AccountID](RestartsPerMinute),
		replayTurn:    make(chan struct{}, 1),
		closed:        make(chan struct{}),
		players:       map[string]*player{},
		accounts:      map[store.AccountID]*player{},
		runs:          map[runKey]*run{},
	}
	if h.log == nil {
		h.log = slog.New(slog.DiscardHandler)
	}
	h.saver = saver{hub: h, queued: map[*run]bool{}}
	h.lobbyNews = announcer{delay: lobbyDelay, closed: h.closed, audience: func() (audience []*Session) {
		_ = h.attempt("building the front page", func() { audience = h.publishLobby() })
		return audience
	}}
	if err := h.openDuels(); err != nil {
		return nil, err
	}
	h.publishLobby()
	h.mu.Lock()
	defer h.mu.Unlock()
	h.awaitMidnightLocked()
	return h, nil
}

// Store returns the store, for reading boards, histories and profiles. Saves,
// morgues and replays can give away a dungeon, so they are read through a Session.
func (h *Hub) Store() *store.Store { return h.store }

// Shutdown tells every session, voids the matches and saves every run. Its
// error says how many runs could not be saved.
func (h *Hub) Shutdown() error {
	h.mu.Lock()
	if h.closing {
		h.mu.Unlock()
		return nil
	}
	h.closing = true
	h.midnight.Stop()
	close(h.closed)
	for _, r := range h.runs {
		r.release(nil)
	}
	h.mu.Unlock()

	h.closeDuels()
	h.tasks.Wait()
	err := h.saver.close()

	reason := "The server is shutting down. Your run is saved: come back in a moment."
	if err != nil {
		reason = "The server is shutting down, and could not save the latest moves."
	}
	for _, s := range h.sessions() {
		s.End(reason)
	}
	return err
}

func (h *Hub) isClosed() bool {
	select {
	case <-h.closed:
		return true
	default:
		return false
	}
}

// goLocked runs a task that Shutdown waits for. Once it has begun, nothing more is started.
func (h *Hub) goLocked(task func()) {
	if !h.closing {
		h.tasks.Go(func() { _ = h.attempt("working in the background", task) })
	}
}

func (h *Hub) sessions() []*Session {
	h.mu.Lock()
	defer h.mu.Unlock()
	var all []*Session
	for _, p := range h.players {
		all = append(all, p.sessions...)
	}
	return all
}

// Stats are counts for an operator's graphs.
type Stats struct {
	Players int
	Runs    int // held in memory
	Matches int
}

// Stats returns the present counts.
func (h *Hub) Stats() Stats {
	h.mu.Lock()
	defer h.mu.Unlock()
	return Stats{Players: h.visible, Runs: len(h.runs), Matches: h.liveMatchesLocked()}
}
