package hub

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/replay"
	"github.com/ashen-depths/ashen-ssh/store"
)

// watchDelay lets the player's own frame go out before any watcher's.
const watchDelay = 20 * time.Millisecond

// ErrTakenOver refuses a session whose run is now played elsewhere.
var ErrTakenOver = errors.New("this run has been taken over by another login")

type runKey struct {
	account store.AccountID
	slot    store.Slot
}

// run is a live run in memory. It stays there while it is played or watched,
// and until all of it is saved.
type run struct {
	hub      *Hub
	info     store.RunInfo
	claim    store.Claim
	race     *race // nil unless the run is one side of a race
	audience announcer
	depth    atomic.Int32 // for the lobby; zero once the run is over

	// writing is held, before any other lock, across each write to the store,
	// so that pieces of the save arrive once and in order.
	writing sync.Mutex

	mu       sync.Mutex
	game     *game.Game // nil after a panic in the rules, which may have left it half changed
	view     *game.View
	holder   *Run
	watchers []*Watch
	phrase   Phrase
	recorder replay.Recorder
	unsaved  journal
	saveErr  error
	over     bool
	ending   *Ending // set once the end is on disk
}

// Run is a session's hold on a live run.
type Run struct {
	session *Session
	run     *run
}

// RunState is all that there is to show of a live run, to its player or a watcher.
type RunState struct {
	View     *game.View
	Name     string
	ID       store.RunID
	Slot     store.Slot
	Ranked   bool
	Day      store.Day // of a daily descent
	Seed     uint64    // of a practice run; the others' stay hidden until Ending
	Watchers int
	Phrase   Phrase // the latest

	// Gone means, to a player, that the run was taken over, and to a watcher,
	// that the player has stopped being watched.
	Gone bool
	// Away means that nobody is at the keys.
	Away bool
	// SaveErr is why the latest moves are not on disk. The hub keeps trying.
	SaveErr error
	// Ending is set once the run is over and that is on disk. Until then no end screen may show.
	Ending *Ending
	Race   *RaceState
}

func (h *Hub) newRun(save store.Save, g *game.Game) *run {
	r := &run{hub: h, info: save.RunInfo, claim: save.Claim}
	r.audience = announcer{delay: watchDelay, closed: h.closed, audience: r.watchingSessions}
	r.showLocked(g)
	return r
}

func (r *run) key() runKey { return runKey{r.info.Account, r.info.Slot} }

// showLocked takes a game and its new view, and records that for the replay.
func (r *run) showLocked(g *game.Game) {
	view := g.View()
	r.unsaved.replay = r.recorder.Append(r.unsaved.replay, view)
	r.game, r.view, r.over = g, view, view.Outcome != game.Playing
	if depth := int32(r.view.Depth); r.depth.Swap(depth) != depth {
		r.hub.lobbyNews.announce()
	}
	if len(r.watchers) > 0 {
		r.audience.announce()
	}
}

// tellLocked wakes the player and the watchers for a change that was not a move.
func (r *run) tellLocked() {
	if r.holder != nil {
		r.holder.session.wake()
	}
	if len(r.watchers) > 0 {
		r.audience.announce()
	}
}

func (r *run) stateLocked(name string) RunState {
	state := RunState{
		View: r.view, Name: name, ID: r.info.ID, Slot: r.info.Slot, Ranked: r.info.Ranked,
		Watchers: len(r.watchers), Phrase: r.phrase, Away: r.holder == nil,
		SaveErr: r.saveErr, Ending: r.ending,
	}
	switch r.info.Slot {
	case store.SlotDaily:
		state.Day = r.info.Day
	case store.SlotPractice:
		state.Seed = r.hub.seedOf(r.info)
	case store.SlotRace:
		state.Race = r.race.stateFor(r)
	}
	return state
}

// State returns the run as it is now.
func (held *Run) State() RunState {
	name, r := held.session.Name(), held.run
	r.mu.Lock()
	defer r.mu.Unlock()
	state := r.stateLocked(name)
	state.Gone = r.holder != held && !r.hub.isClosed() // a shutdown has its own words
	return state
}

// Apply plays an action. Its error is a game.Refusal, or another reason worded
// for the player. An action that ends the run returns once that is on disk, or
// has failed to be.
func (held *Run) Apply(action game.Action) error {
	r := held.run
	view, err := r.play(held, action)
	if err != nil {
		return err
	}
	r.hub.saver.mark(r)
	for _, event := range view.Events {
		if event.Kind == game.EventAvenged {
			r.hub.avenge(event.What, held.session.Name())
		}
	}
	if view.Outcome != game.Playing {
		_ = r.save() // a failure is in RunState.SaveErr, and the saver tries again
	}
	if r.race != nil {
		r.race.report(r, view)
	}
	return nil
}

func (r *run) play(held *Run, action game.Action) (*game.View, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.checkHeldLocked(held); err != nil {
		return nil, err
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
	case r.hub.isClosed():
		return ErrShuttingDown
	case r.holder != held:
		return ErrTakenOver
	case r.over || r.game == nil || r.isStaleLocked():
		return game.ErrOver
	case r.saveErr != nil && r.unsaved.size() > maxBacklog:
		return fmt.Errorf("the run must wait until it can be saved: %w", r.saveErr)
	case r.race != nil && time.Now().Before(r.race.start):
		return errRaceNotStarted
	}
	return nil
}

// Leave lets go of the run, which is saved in the background.
func (held *Run) Leave() {
	held.run.hub.mu.Lock()
	defer held.run.hub.mu.Unlock()
	held.leaveLocked()
}

func (held *Run) leaveLocked() {
	s := held.session
	s.runs = slices.DeleteFunc(s.runs, func(other *Run) bool { return other == held })
	held.run.release(held)
	s.hub.lobbyNews.announce()
}

// release takes the run from held, or from whoever has it if that is nil.
func (r *run) release(held *Run) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.holder == nil || held != nil && r.holder != held {
		return
	}
	r.holder = nil
	// A save at rest has no tail, so it does not depend on the rules staying as they are.
	r.unsaved.wantSnapshot = true
	r.hub.saver.mark(r)
	r.tellLocked()
	if r.race != nil {
		r.race.setPresent(r, false)
	}
}

// holdLocked gives the run to a session, and tells whoever had it.
func (r *run) holdLocked(s *Session) *Run {
	r.mu.Lock()
	defer r.mu.Unlock()
	if previous := r.holder; previous != nil {
		other := previous.session
		other.runs = slices.DeleteFunc(other.runs, func(held *Run) bool { return held == previous })
	}
	r.tellLocked()
	r.holder = &Run{session: s, run: r}
	s.runs = append(s.runs, r.holder)
	if r.race != nil {
		r.race.setPresent(r, true)
	}
	r.hub.lobbyNews.announce()
	return r.holder
}

// playingLocked returns the unfinished run that the session took up last, or nil.
func (s *Session) playingLocked() *run {
	for _, held := range slices.Backward(s.runs) {
		if held.run.depth.Load() > 0 {
			return held.run
		}
	}
	return nil
}

func (p *player) playingLocked() *run {
	for _, s := range p.sessions {
		if r := s.playingLocked(); r != nil {
			return r
		}
	}
	return nil
}
