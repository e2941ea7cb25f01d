package dungeon

import (
	"errors"
	"hash/fnv"
	"strconv"
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/runkind"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/pages"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// Play resumes the run in a slot, or else offers the kits for a new one.
func Play(env *ui.Env, slot store.Slot) {
	switch {
	case resume(env, slot):
	case runkind.Of(slot).Raced:
		env.Refuse(i18n.Error("dungeon.race.gone"))
	default:
		offerKits(env, slot, runs.Setup{}, "", false)
	}
}

// PlayNow resumes the run in a slot, or else starts one with the default kit.
func PlayNow(env *ui.Env, slot store.Slot) {
	if !resume(env, slot) {
		begin(env, slot, runs.Setup{Seed: runs.RandomSeed()})
	}
}

// NewDescent offers the kits for a new run, first asking if that would abandon one.
func NewDescent(env *ui.Env, slot store.Slot) { replaceRun(env, slot, runs.Setup{}, "") }

// Practice offers the kits for a practice run, set up as another run was.
func Practice(env *ui.Env, like runs.Setup) {
	replaceRun(env, store.SlotPractice, like, strconv.FormatUint(like.Seed, 10))
}

// Race takes up the player's side of a race.
func Race(env *ui.Env) { Play(env, store.SlotRace) }

func replaceRun(env *ui.Env, slot store.Slot, setup runs.Setup, seed string) {
	saved, underWay := env.Session.Runs.Saved(slot)
	if !underWay {
		offerKits(env, slot, setup, seed, false)
		return
	}
	question := env.T("dungeon.replace.question", "Level", saved.Level, "Depth", saved.Depth)
	env.Confirm(env.T("dungeon.replace.title"), question, func() { offerKits(env, slot, setup, seed, true) })
}

// offerKits starts a run once its kit is chosen. Only then does it abandon the one that it replaces.
func offerKits(env *ui.Env, slot store.Slot, setup runs.Setup, seed string, replaces bool) {
	pages.Kits(env, slot, setup, seed, func(setup runs.Setup, seed string) error {
		if replaces {
			if err := env.Session.Runs.Abandon(slot); err != nil && !errors.Is(err, runs.ErrNoRun) {
				return err
			}
		}
		setup.Seed = seedOf(seed)
		begin(env, slot, setup)
		return nil
	})
}

// seedOf reads a seed as typed: a number is itself, nothing is any seed, and
// other words give the same one whatever their case and spacing.
func seedOf(typed string) uint64 {
	typed = strings.ToLower(strings.Join(strings.Fields(typed), " "))
	if typed == "" {
		return runs.RandomSeed()
	}
	if number, err := strconv.ParseUint(typed, 10, 64); err == nil {
		return number
	}
	hash := fnv.New64a()
	hash.Write([]byte(typed))
	return hash.Sum64()
}

// resume opens the run in a slot, or says why it cannot. It reports false if there is none.
func resume(env *ui.Env, slot store.Slot) bool {
	run, err := env.Session.Runs.Resume(slot)
	if errors.Is(err, runs.ErrNoRun) {
		return false
	}
	open(env, run, err)
	return true
}

func begin(env *ui.Env, slot store.Slot, setup runs.Setup) {
	run, err := env.Session.Runs.Begin(slot, setup)
	if errors.Is(err, store.ErrSlotTaken) { // another login was quicker
		run, err = env.Session.Runs.Resume(slot)
	}
	open(env, run, err)
}

func open(env *ui.Env, run *runs.Run, err error) {
	if err != nil {
		env.Refuse(err)
		return
	}
	env.Push(newPlayScreen(env, run))
}
