package runs

import (
	"cmp"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub/background"
	"github.com/ashen-depths/ashen-ssh/internal/hub/daily"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/runkind"
	"github.com/ashen-depths/ashen-ssh/store"
)

// RestartsPerMinute bounds how often an account may start a run, or save or load
// a practice run. Each costs as much as hundreds of moves.
const RestartsPerMinute = 120

// ErrNoRun means that a slot is empty.
var ErrNoRun = i18n.Error("hub.run.none")

var (
	errUnreadableSave  = i18n.Error("hub.run.unreadable")
	errTooManyRestarts = i18n.Error("hub.limit.restarts")
	errDailyGuest      = i18n.Error("hub.daily.guest")
	errStillSaving     = i18n.Error("hub.run.still_saving")
)

// RandomSeed returns a seed that nobody can predict.
func RandomSeed() uint64 {
	var raw [8]byte
	rand.Read(raw[:])
	return binary.BigEndian.Uint64(raw[:])
}

// Begin starts a run in an empty slot, or returns store.ErrSlotTaken. It refuses,
// with the reason, whatever of the setup is not among the player's Choices.
func (s *Session) Begin(slot store.Slot, setup Setup) (*Run, error) {
	return s.begin(slot, setup, s.service.startRun)
}

// begin checks that the player may have a new run, and takes the one that start makes.
func (s *Session) begin(slot store.Slot, setup Setup, start func(store.RunInfo, game.Noun) (*run, error)) (*Run, error) {
	sv := s.service
	info, relic, err := s.plan(slot, setup)
	if err != nil {
		return nil, err
	}
	account, err := s.account.Keep()
	if err != nil {
		return nil, err
	}
	if !sv.restarts.Allow(account.ID) {
		return nil, errTooManyRestarts
	}
	if err := s.account.SpendRecord(); err != nil {
		return nil, err
	}
	info.Account, info.Ranked = account.ID, !account.Guest && runkind.Of(slot).Ranked

	defer sv.awaitOpening(account.ID)()
	r, err := start(info, relic)
	if err != nil {
		return nil, err
	}
	return s.take(r)
}

// plan settles all of a new run but whose it is, and the relic that it starts with.
func (s *Session) plan(slot store.Slot, setup Setup) (info store.RunInfo, relic game.Noun, err error) {
	kind, today := runkind.Of(slot), store.DayOf(time.Now())
	switch {
	case !kind.Solo():
		return info, "", i18n.Error("hub.race.by_challenge")
	case kind.OneTryADay && s.account.IsGuest():
		return info, "", errDailyGuest
	}
	choices, err := s.choicesOn(today, kind, setup.Edition)
	if err != nil {
		return info, "", err
	}
	if err := choices.Check(setup.Kit, setup.Heat); err != nil {
		return info, "", err
	}
	info = store.RunInfo{Slot: slot, Edition: int(choices.Edition), Kit: string(cmp.Or(setup.Kit, choices.Kits[0].Kit)), Heat: setup.Heat}
	switch kind.Seeding {
	case runkind.OfTheDay:
		info.Day, relic = today, choices.Relic.Noun
	case runkind.Chosen:
		// On a day's seed it is as secret as the daily itself.
		if info.Day, relic = daily.OpenDayOf(s.service.store, setup.Seed), setup.Relic; info.Day == "" {
			info.Seed = setup.Seed
		}
		err = daily.MayKnow(s.service.store, s.conn.AccountID(), info.Day)
	default:
		info.Seed = RandomSeed()
	}
	return info, relic, err
}

func (sv *Service) startRun(info store.RunInfo, relic game.Noun) (*run, error) {
	config := game.Config{
		Edition: game.Edition(info.Edition), Seed: daily.SeedOf(sv.store, info), Kit: game.Kit(info.Kit), Heat: info.Heat, Relic: relic,
	}
	if runkind.Of(info.Slot).Haunted && info.Ranked {
		config.Ghosts = sv.pickGhosts(config.Edition, info.Account)
	}
	return sv.startGame(info, game.New(config))
}

func (sv *Service) startGame(info store.RunInfo, g *game.Game) (*run, error) {
	snapshot, err := g.Save()
	if err != nil {
		return nil, err
	}
	view := g.View()
	info.Kit = string(view.Hero.Kit)
	save, err := sv.store.StartRun(info, progressOf(view), snapshot)
	if err != nil {
		return nil, err
	}
	return sv.newRun(save, g), nil
}

// take lists a run that was not in memory, and gives it to the session.
func (s *Session) take(r *run) (*Run, error) {
	sv := s.service
	sv.mu.Lock()
	defer sv.mu.Unlock()
	if s.isOver() {
		return nil, background.ErrShuttingDown
	}
	sv.live.Store(r.key(), r)
	return r.holdLocked(s), nil
}

// Resume takes up the run in a slot, from another session if need be.
func (s *Session) Resume(slot store.Slot) (*Run, error) {
	sv, key := s.service, runKey{s.conn.AccountID(), slot}
	defer sv.awaitOpening(key.account)()

	sv.mu.Lock()
	if s.isOver() { // claiming now could take the run from a session that lives on
		sv.mu.Unlock()
		return nil, background.ErrShuttingDown
	}
	r := sv.find(key)
	if r != nil && r.playable() {
		defer sv.mu.Unlock()
		return r.holdLocked(s), nil
	}
	sv.mu.Unlock()
	if r != nil {
		if err := r.save(); err != nil && !errors.Is(err, store.ErrStale) {
			return nil, errStillSaving
		}
	}
	if key.account == 0 || runkind.Of(slot).Raced { // every race that can go on is in memory
		return nil, ErrNoRun
	}
	r, err := sv.claim(key)
	if err != nil {
		return nil, err
	}
	sv.saver.mark(r)
	return s.take(r)
}

func (r *run) playable() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.game != nil && r.ending == nil && !r.isStaleLocked()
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
	id := s.conn.AccountID()
	if r, view := s.service.inMemory(runKey{id, slot}); r != nil {
		return Headline{progressOf(view), isRankedAt(time.Now(), r.info), r.info.Day}, true
	}
	live, err := s.service.store.PeekRun(id, slot)
	// A damaged save counts, so that Resume is tried and can explain.
	return Headline{live.Progress, isRankedAt(time.Now(), live.RunInfo), live.Day}, err == nil || errors.Is(err, store.ErrDamaged)
}

// Glance returns what the player would see of the run in a slot, without taking it up.
func (s *Session) Glance(slot store.Slot) (*game.View, error) {
	id := s.conn.AccountID()
	if r, view := s.service.inMemory(runKey{id, slot}); r != nil {
		return view, nil
	}
	g, err := s.service.readGame(id, slot)
	if err != nil {
		return nil, err
	}
	return g.View(), nil
}

// inMemory returns a run whose end is not yet on disk, and its view, or nil.
func (sv *Service) inMemory(key runKey) (*run, *game.View) {
	r := sv.find(key)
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

func progressOf(view *game.View) store.Progress {
	hero := &view.Hero
	return store.Progress{Depth: view.Depth, Level: hero.Level, HP: hero.HP, MaxHP: hero.MaxHP, Turn: view.Turn}
}
