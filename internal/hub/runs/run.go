package runs

import (
	"cmp"
	"encoding/json"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/replay"
	"github.com/ashen-depths/ashen-ssh/internal/hub/background"
	"github.com/ashen-depths/ashen-ssh/internal/hub/daily"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/runkind"
	"github.com/ashen-depths/ashen-ssh/store"
)

// watchDelay lets the player's own frame go out before any watcher's.
const watchDelay = 20 * time.Millisecond

// ErrTakenOver refuses a session whose run is now played elsewhere.
var ErrTakenOver = i18n.Error("hub.run.taken_over")

type runKey struct {
	account store.AccountID
	slot    store.Slot
}

// run is a live run in memory. It stays there while it is played or watched,
// and until all of it is saved. Its methods that end in Locked need its own
// lock, and those of its holder and its watchers need the service's.
type run struct {
	service  *Service
	info     store.RunInfo
	kind     runkind.Kind
	claim    store.Claim
	race     *race // nil unless the run is one side of a race
	audience *presence.Announcer
	depth    atomic.Int32 // for the lobby; zero once the run is over
	queued   atomic.Bool  // with the saver

	// writing is held across each write to the store,
	// so that pieces of the save arrive once and in order.
	writing sync.Mutex

	mu       sync.Mutex
	game     *game.Game // nil after a panic in the rules, which may have left it half changed
	view     *game.View
	digest   uint64 // of the game that gave the view
	holder   *Run
	watchers []*Watch
	phrase   presence.Phrase
	recorder replay.Recorder
	unsaved  journal
	saveErr  error
	over     bool
	ended    time.Time // when writing the end was first tried
	ending   *Ending   // set once the end is on disk
}

// Run is a session's hold on a live run.
type Run struct {
	session *Session
	run     *run
}

// State is all that there is to show of a live run, to its player or a watcher.
type State struct {
	View     *game.View
	Name     string
	ID       store.RunID
	Slot     store.Slot
	Ranked   bool      // false in a daily whose day has closed
	Day      store.Day // of a daily descent
	Seed     uint64    // of a practice run; the others' stay hidden until Ending
	Watchers int
	Phrase   presence.Phrase // the latest

	// Gone means, to a player, that the run was taken over, and to a watcher,
	// that the player has stopped being watched.
	Gone bool
	// Away means that nobody is at the keys.
	Away bool
	// SaveErr is why the latest moves are not on disk. The saver keeps trying.
	SaveErr error
	// Ending is set once the run is over and that is on disk. Until then no end screen may show.
	Ending *Ending
	Race   *RaceState
}

func (sv *Service) newRun(save store.Save, g *game.Game) *run {
	r := &run{service: sv, info: save.RunInfo, kind: runkind.Of(save.Slot), claim: save.Claim}
	r.audience = presence.NewAnnouncer(sv.tasks, watchDelay, r.watchingConns)
	r.showLocked(g)
	return r
}

func (r *run) key() runKey { return runKey{r.info.Account, r.info.Slot} }

// showLocked takes a game and its new view, and records that for the replay.
func (r *run) showLocked(g *game.Game) {
	view, digest := g.View(), g.Digest()
	r.unsaved.replay = r.recorder.Append(r.unsaved.replay, view)
	r.game, r.view, r.digest, r.over = g, view, digest, view.Outcome != game.Playing
	if depth := int32(r.view.Depth); r.depth.Swap(depth) != depth {
		r.service.roster.Changed()
	}
	if len(r.watchers) > 0 {
		r.audience.Announce()
	}
}

// tellLocked wakes the player and the watchers for a change that was not a move.
func (r *run) tellLocked() {
	if r.holder != nil {
		r.holder.session.conn.Nudge()
	}
	if len(r.watchers) > 0 {
		r.audience.Announce()
	}
}

func (r *run) stateLocked(name string) State {
	state := State{
		View: r.view, Name: name, ID: r.info.ID, Slot: r.info.Slot, Ranked: isRankedAt(cmp.Or(r.ended, time.Now()), r.info),
		Watchers: len(r.watchers), Phrase: r.phrase, Away: r.holder == nil,
		SaveErr: r.saveErr, Ending: r.ending,
	}
	switch r.kind.Seeding {
	case runkind.OfTheDay:
		state.Day = r.info.Day
	case runkind.Chosen:
		state.Seed = daily.SeedOf(r.service.store, r.info)
	case runkind.OfRace:
		state.Race = r.race.stateFor(r)
	}
	return state
}

// State returns the run as it is now.
func (held *Run) State() State {
	name, r := held.session.conn.Name(), held.run
	r.mu.Lock()
	defer r.mu.Unlock()
	state := r.stateLocked(name)
	state.Gone = r.holder != held && !r.service.tasks.Stopped() // a shutdown has its own words
	return state
}

// Apply plays an action. Its error is a game.Refusal, or another reason worded
// for the player. An action that ends the run returns once that is on disk, or
// has failed to be, and so does one that lays a ghost to rest. No other takes a
// lock that the server shares.
func (held *Run) Apply(action game.Action) error {
	r := held.run
	view, err := r.play(held, action)
	if err != nil {
		return err
	}
	r.service.saver.mark(r)
	for _, event := range view.Events {
		if event.Kind == game.EventAvenged {
			r.service.avenge(event.What, held.session.conn.Name())
		}
	}
	if r.race != nil {
		r.race.report(r, view)
	}
	if view.Outcome != game.Playing {
		_ = r.save() // a failure is in State.SaveErr, and the saver tries again
	}
	return nil
}

func (r *run) play(held *Run, action game.Action) (*game.View, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.checkHeldLocked(held); err != nil {
		return nil, err
	}
	if r.race != nil {
		if err := r.race.allow(action); err != nil {
			return nil, err
		}
	}
	g := r.game
	r.game = nil // until the action has been played and shown without a panic
	if _, err := g.Apply(action); err != nil {
		r.game = g
		return nil, err
	}
	r.showLocked(g)
	line, _ := json.Marshal(action) // an action always encodes
	r.unsaved.addAction(line)
	return r.view, nil
}

// checkHeldLocked returns nil if held may change the game now.
func (r *run) checkHeldLocked(held *Run) error {
	switch {
	case r.service.tasks.Stopped():
		return background.ErrShuttingDown
	case r.holder != held:
		return ErrTakenOver
	case r.over || r.game == nil || r.isStaleLocked():
		return game.ErrOver
	case r.saveErr != nil && r.unsaved.size() > maxBacklog:
		return i18n.Error("hub.run.must_wait", "Error", r.saveErr)
	}
	return nil
}

// Leave lets go of the run, which is saved in the background.
func (held *Run) Leave() {
	held.run.service.mu.Lock()
	defer held.run.service.mu.Unlock()
	held.leaveLocked()
}

func (held *Run) leaveLocked() {
	s := held.session
	s.held = slices.DeleteFunc(s.held, func(other *Run) bool { return other == held })
	held.run.release(held)
	s.service.roster.Changed()
}

// release takes the run from held, or from whoever has it if that is nil.
func (r *run) release(held *Run) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.holder == nil || held != nil && r.holder != held {
		return
	}
	r.holder = nil
	r.unsaved.wantSnapshot = true // a save at rest has no tail
	r.service.saver.mark(r)
	r.tellLocked()
	if r.race != nil {
		r.race.setPresent(r, false)
	}
}

// holdLocked gives the run to a session, and tells whoever had it. The caller holds the service's lock.
func (r *run) holdLocked(s *Session) *Run {
	r.mu.Lock()
	defer r.mu.Unlock()
	if previous := r.holder; previous != nil {
		other := previous.session
		other.held = slices.DeleteFunc(other.held, func(held *Run) bool { return held == previous })
	}
	r.tellLocked()
	r.holder = &Run{session: s, run: r}
	s.held = append(s.held, r.holder)
	if r.race != nil {
		r.race.setPresent(r, true)
	}
	r.service.roster.Changed()
	return r.holder
}
