// Package runs owns every live run of the dungeon, and the races between them:
// who plays and watches each, and getting it to the disk.
package runs

import (
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/background"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/throttle"
	"github.com/ashen-depths/ashen-ssh/store"
)

// Roster is who is connected. Only Named and Reload take a lock.
type Roster interface {
	Player(store.AccountID) *presence.Player
	Named(name string) *presence.Player
	Reload(store.AccountID)
	Changed()
}

// Account is whose runs a session's are.
type Account interface {
	IsGuest() bool
	Keep() (store.Account, error)
	SpendRecord() error
}

// Service holds the runs that are in memory. It is safe for concurrent use.
type Service struct {
	store       *store.Store
	tasks       *background.Group
	roster      Roster
	restarts    *throttle.Limiter[store.AccountID]
	saver       saver
	savingRaces sync.Mutex // held to write races, so that a later state is never overwritten
	opening     sync.Map   // a channel for each account that is starting or loading a run

	// mu is taken to list, take up, watch or let go of a run, and never to play one.
	mu       sync.Mutex
	live     sync.Map // of *run by runKey; read without the lock
	sessions map[*presence.Conn]*Session
}

// New returns a service that holds only the races which the last server left.
func New(st *store.Store, tasks *background.Group, roster Roster) *Service {
	sv := &Service{
		store: st, tasks: tasks, roster: roster,
		restarts: throttle.PerMinute[store.AccountID](RestartsPerMinute),
		sessions: map[*presence.Conn]*Session{},
	}
	sv.saver.service = sv
	sv.resumeRaces()
	return sv
}

// Close takes every run from its player and saves it, and tells the racers how
// long their race will wait. Call it once the tasks have been stopped. Its error
// says how many runs could not be saved.
func (sv *Service) Close() error {
	races, racers := map[*race]bool{}, []*presence.Conn{}
	sv.mu.Lock()
	for c := range sv.sessions {
		if sv.IsRacing(c.AccountID()) {
			racers = append(racers, c)
		}
	}
	for r := range sv.all {
		if r.release(nil); r.race != nil {
			races[r.race] = true
		}
	}
	sv.mu.Unlock()
	if err := errors.Join(sv.saver.close(), sv.saveRaces(slices.Collect(maps.Keys(races))...)); err != nil {
		return err
	}
	for _, c := range racers {
		c.End(i18n.M("runs.race.shutdown", "N", int(raceWait/time.Minute)))
	}
	return nil
}

// Count returns how many runs are in memory.
func (sv *Service) Count() int { return len(slices.Collect(sv.all)) }

// all yields the runs in memory.
func (sv *Service) all(yield func(*run) bool) {
	sv.live.Range(func(_, r any) bool { return yield(r.(*run)) })
}

// find returns a run in memory, or nil.
func (sv *Service) find(key runKey) *run {
	found, _ := sv.live.Load(key)
	r, _ := found.(*run)
	return r
}

// awaitOpening returns when nobody else is starting or loading a run of the
// account. They wait in turn until done is called.
func (sv *Service) awaitOpening(id store.AccountID) (done func()) {
	for turn := make(chan struct{}); ; {
		other, taken := sv.opening.LoadOrStore(id, turn)
		if !taken {
			return func() {
				sv.opening.Delete(id)
				close(turn)
			}
		}
		<-other.(chan struct{})
	}
}

// Describe fills in what p is playing or watching.
func (sv *Service) Describe(p *presence.Player, shown *presence.Presence) {
	sv.mu.Lock()
	defer sv.mu.Unlock()
	if r := sv.playedByLocked(p); r != nil {
		shown.Activity, shown.Slot, shown.Watchable = presence.Descending, r.info.Slot, !p.Account().Private
		shown.Depth = int(r.depth.Load())
		return
	}
	for _, c := range p.Conns() {
		if s := sv.sessions[c]; s != nil && len(s.watches) > 0 {
			shown.Activity, shown.With = presence.Watching, s.watches[0].name
			return
		}
	}
}

// Occupies reports whether a connection is playing a run.
func (sv *Service) Occupies(c *presence.Conn) bool {
	sv.mu.Lock()
	defer sv.mu.Unlock()
	return sv.playedOnLocked(c) != nil
}

// playedOnLocked returns the unfinished run that a connection took up last, or nil.
func (sv *Service) playedOnLocked(c *presence.Conn) *run {
	if s := sv.sessions[c]; s != nil {
		for _, held := range slices.Backward(s.held) {
			if held.run.depth.Load() > 0 {
				return held.run
			}
		}
	}
	return nil
}

func (sv *Service) playedByLocked(p *presence.Player) *run {
	for _, c := range p.Conns() {
		if r := sv.playedOnLocked(c); r != nil {
			return r
		}
	}
	return nil
}

// Session is one connection's way to the dungeon. Its methods are safe for
// concurrent use, though some wait for the disk.
type Session struct {
	service *Service
	conn    *presence.Conn
	account Account

	// Guarded by the service's lock.
	held    []*Run
	watches []*Watch
}

// Open returns the session of a new connection, which ends when that closes.
func (sv *Service) Open(conn *presence.Conn, account Account) *Session {
	s := &Session{service: sv, conn: conn, account: account}
	conn.Follow(follower{s})
	sv.mu.Lock()
	defer sv.mu.Unlock()
	sv.sessions[conn] = s
	return s
}

// isOver reports whether the session may take up nothing more. Its answer holds
// while the service's lock is held.
func (s *Session) isOver() bool { return s.service.tasks.Stopped() || s.conn.Closed() }

// follower keeps a session in step with its connection.
type follower struct{ *Session }

func (follower) Appeared() {}

func (s follower) Left(*presence.Player) {
	s.service.mu.Lock()
	defer s.service.mu.Unlock()
	for _, held := range slices.Clone(s.held) {
		held.leaveLocked()
	}
	for _, watch := range slices.Clone(s.watches) {
		watch.leaveLocked()
	}
	if s.conn.Closed() {
		delete(s.service.sessions, s.conn)
	}
}
