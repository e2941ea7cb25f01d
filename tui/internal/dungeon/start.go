package dungeon

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// Play resumes the run in a slot, or else offers the kits for a new one.
func Play(env *ui.Env, slot store.Slot) {
	switch {
	case resume(env, slot):
	case slot == store.SlotRace:
		env.Refuse(errors.New("the race is over"))
	default:
		env.Push(newKitScreen(env, slot, ""))
	}
}

// PlayNow resumes the run in a slot, or else starts one with the default kit.
func PlayNow(env *ui.Env, slot store.Slot) {
	if !resume(env, slot) {
		begin(env, slot, game.Wanderer, runs.RandomSeed())
	}
}

// NewDescent offers the kits for a new run, first asking if that would abandon one.
func NewDescent(env *ui.Env, slot store.Slot) { offerKits(env, slot, "") }

// Practice offers the kits for a practice run on a seed.
func Practice(env *ui.Env, seed uint64) {
	offerKits(env, store.SlotPractice, strconv.FormatUint(seed, 10))
}

// Race takes up the player's side of a race.
func Race(env *ui.Env) { Play(env, store.SlotRace) }

func offerKits(env *ui.Env, slot store.Slot, seed string) {
	kits := newKitScreen(env, slot, seed)
	saved, underWay := env.Session.Runs.Saved(slot)
	if !underWay {
		env.Push(kits)
		return
	}
	kits.replaces = true
	question := fmt.Sprintf("Your level %d hero is alive on floor %d. Starting again ends that run for good. Abandon it?", saved.Level, saved.Depth)
	env.Confirm("Abandon your run", question, func() { env.Push(kits) })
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

func begin(env *ui.Env, slot store.Slot, kit game.Kit, seed uint64) {
	run, err := env.Session.Runs.Begin(slot, kit, seed)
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
