package hub

import (
	"bytes"
	"crypto/rand"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/store"
)

// RestartsPerMinute bounds how often an account may start a run, or save or load
// a practice run. Each costs as much as hundreds of moves.
const RestartsPerMinute = 120

// ErrNoRun means that a slot is empty.
var ErrNoRun = errors.New("there is no run under way")

var (
	errUnreadableSave  = errors.New("your save could not be read; it has been kept for the operator, and you can start a new run")
	errTooManyRestarts = errors.New("that is a lot of starting, saving and loading: wait a moment")
	errStillSaving     = errors.New("your last run is still being saved; try again in a moment")
)

// RandomSeed returns a seed that nobody can predict.
func RandomSeed() uint64 {
	var raw [8]byte
	rand.Read(raw[:])
	return binary.BigEndian.Uint64(raw[:])
}

// Begin starts a run in an empty slot, or returns store.ErrSlotTaken. The seed
// counts only in practice.
func (s *Session) Begin(slot store.Slot, kit game.Kit, seed uint64) (*Run, error) {
	h, today := s.hub, store.DayOf(time.Now())
	info := store.RunInfo{Slot: slot, Kit: string(kit)}
	switch {
	case slot == store.SlotRanked:
		info.Seed = RandomSeed()
	case slot == store.SlotDaily && s.Identity().Standing == Guest:
		return nil, errDailyGuest
	case slot == store.SlotDaily:
		info.Day = today
	case slot == store.SlotPractice && seed == h.dailySeed(today):
		if err := s.mayKnow(today); err != nil {
			return nil, err
		}
		info.Day = today // so that it is as secret as the daily itself
	case slot == store.SlotPractice:
		info.Seed = seed
	default:
		return nil, errors.New("a race begins with a challenge")
	}
	account, err := s.keep()
	if err != nil {
		return nil, err
	}
	if !h.restarts.Allow(account.ID) {
		return nil, errTooManyRestarts
	}
	if err := s.spendRecord(); err != nil {
		return nil, err
	}
	info.Account, info.Ranked = account.ID, !account.Guest && slot != store.SlotPractice

	p := s.currentPlayer()
	p.opening.Lock()
	defer p.opening.Unlock()
	r, err := h.startRun(info)
	if err != nil {
		return nil, err
	}
	return s.take(r)
}

func (h *Hub) startRun(info store.RunInfo) (*run, error) {
	config := game.Config{Seed: h.seedOf(info), Kit: game.Kit(info.Kit)}
	if info.Slot == store.SlotRanked && info.Ranked {
		config.Ghosts = h.pickGhosts(info.Account)
	}
	g := game.New(config)
	snapshot, err := g.Save()
	if err != nil {
		return nil, err
	}
	view := g.View()
	info.Kit = string(view.Hero.Kit)
	save, err := h.store.StartRun(info, progressOf(view), snapshot)
	if err != nil {
		return nil, err
	}
	return h.newRun(save, g), nil
}

// take lists a run that was not in memory, and gives it to the session.
func (s *Session) take(r *run) (*Run, error) {
	h := s.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closing || s.closed {
		return nil, ErrShuttingDown
	}
	h.runs[r.key()] = r
	return r.holdLocked(s), nil
}

// Resume takes up the run in a slot, from another session if need be.
func (s *Session) Resume(slot store.Slot) (*Run, error) {
	h, p := s.hub, s.currentPlayer()
	p.opening.Lock()
	defer p.opening.Unlock()
	key := runKey{s.Identity().ID, slot}

	h.mu.Lock()
	if h.closing || s.closed { // claiming now could take the run from a session that lives on
		h.mu.Unlock()
		return nil, ErrShuttingDown
	}
	r := h.runs[key]
	if r != nil && r.playable() {
		defer h.mu.Unlock()
		return r.holdLocked(s), nil
	}
	h.mu.Unlock()
	if r != nil {
		if err := r.save(); err != nil && !errors.Is(err, store.ErrStale) {
			return nil, errStillSaving
		}
	}
	if key.account == 0 || slot == store.SlotRace { // a race does not outlive the server
		return nil, ErrNoRun
	}

	save, err := h.store.ClaimRun(key.account, slot)
	var g *game.Game
	if err == nil {
		g, err = restore(save)
	}
	switch {
	case errors.Is(err, store.ErrNotFound):
		return nil, ErrNoRun
	case errors.Is(err, store.ErrDamaged):
		h.log.Error("setting aside an unreadable save", "account", key.account, "slot", slot, "error", err)
		if err := h.store.SetAside(key.account, slot, err.Error()); err != nil {
			return nil, err
		}
		return nil, errUnreadableSave
	case err != nil:
		return nil, err
	}
	r = h.newRun(save, g)
	r.unsaved.wantSnapshot = len(save.Tail) > 0
	h.saver.mark(r)
	return s.take(r)
}

func (r *run) playable() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.game != nil && r.ending == nil && !r.isStaleLocked()
}

// restore loads a snapshot and plays its tail. A tail outlives the server only
// after a crash; should the rules have changed since, it is played as far as they allow.
// A save that makes the rules panic is damaged, or its owner could never start again.
func restore(save store.Save) (g *game.Game, err error) {
	defer func() {
		if value := recover(); value != nil {
			g, err = nil, fmt.Errorf("%w: the rules panicked: %v", store.ErrDamaged, value)
		}
	}()
	if g, err = game.Load(save.Snapshot); err != nil {
		return nil, fmt.Errorf("%w: %w", store.ErrDamaged, err)
	}
	for line := range bytes.Lines(save.Tail) {
		var action game.Action
		if err := json.Unmarshal(line, &action); err != nil {
			return nil, fmt.Errorf("%w: %w", store.ErrDamaged, err)
		}
		if _, err := g.Apply(action); err != nil {
			break
		}
	}
	return g, nil
}

// CheckSave returns nil if the rules can resume a save.
func CheckSave(save store.Save) error {
	_, err := restore(save)
	return err
}

// Abandon ends the run in a slot as it stands, and posts its score.
func (s *Session) Abandon(slot store.Slot) error {
	held, err := s.Resume(slot)
	if err != nil {
		return err
	}
	defer held.Leave()
	if err := held.Apply(game.Abandon()); err != nil {
		return err
	}
	return held.State().SaveErr
}

// Headline is enough of a live run for a menu.
type Headline struct {
	store.Progress
	Ranked bool
	Day    store.Day
}

// Saved describes the run in a slot, if there is one. It is cheap.
func (s *Session) Saved(slot store.Slot) (Headline, bool) {
	id := s.Identity().ID
	if r, view := s.hub.inMemory(runKey{id, slot}); r != nil {
		return Headline{progressOf(view), r.info.Ranked, r.info.Day}, true
	}
	live, err := s.hub.store.PeekRun(id, slot)
	// A damaged save counts, so that Resume is tried and can explain.
	return Headline{live.Progress, live.Ranked, live.Day}, err == nil || errors.Is(err, store.ErrDamaged)
}

// Glance returns what the player would see of the run in a slot, without taking it up.
func (s *Session) Glance(slot store.Slot) (*game.View, error) {
	id := s.Identity().ID
	if r, view := s.hub.inMemory(runKey{id, slot}); r != nil {
		return view, nil
	}
	g, err := s.hub.readGame(id, slot)
	if err != nil {
		return nil, err
	}
	return g.View(), nil
}

// inMemory returns a run whose end is not yet on disk, and its view, or nil.
func (h *Hub) inMemory(key runKey) (*run, *game.View) {
	h.mu.Lock()
	r := h.runs[key]
	h.mu.Unlock()
	if r == nil {
		return nil, nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.ending != nil {
		return nil, nil
	}
	return r, r.view
}

func (h *Hub) readGame(id store.AccountID, slot store.Slot) (*game.Game, error) {
	save, err := h.store.ReadSave(id, slot)
	if errors.Is(err, store.ErrNotFound) {
		return nil, ErrNoRun
	} else if err != nil {
		return nil, err
	}
	return restore(save)
}

func progressOf(view *game.View) store.Progress {
	hero := &view.Hero
	return store.Progress{Depth: view.Depth, Level: hero.Level, HP: hero.HP, MaxHP: hero.MaxHP, Turn: view.Turn}
}
