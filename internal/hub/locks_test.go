package hub

import (
	"errors"
	"reflect"
	"runtime/debug"
	"sync"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/store"
)

// locksOf returns the mutexes that are part of a struct, exported or not.
func locksOf(v reflect.Value) (locks []*sync.Mutex) {
	if v.Type() == reflect.TypeFor[sync.Mutex]() {
		return []*sync.Mutex{(*sync.Mutex)(v.Addr().UnsafePointer())}
	}
	if v.Kind() == reflect.Struct {
		for _, field := range v.Fields() {
			locks = append(locks, locksOf(field)...)
		}
	}
	return locks
}

// sharedLocks returns every mutex of every owner.
func (h *Hub) sharedLocks() (locks []*sync.Mutex) {
	for _, owner := range reflect.ValueOf(h).Elem().Fields() {
		locks = append(locks, locksOf(reflect.Indirect(owner))...)
	}
	return locks
}

func TestNoKeyOrTickTakesALockThatTheServerShares(t *testing.T) {
	// A goroutine that waits for a mutex stops the fake clock, so this one is real.
	watchdog := time.AfterFunc(time.Minute, func() {
		debug.SetTraceback("all")
		panic("a key or a tick is waiting for a shared lock")
	})
	defer watchdog.Stop()

	inWorld(t, Config{}, func(w *world) {
		hero, onlooker, player := w.member("Ada"), w.guest(), w.member("Bo")
		run := hubtest.Must(hero.Runs.Begin(store.SlotPractice, runs.Setup{Seed: 1}))
		watch := hubtest.Must(onlooker.Runs.Watch("Ada"))
		racer, _ := w.race(w.member("Cy"), w.member("Di"))
		w.Check(player.Matches.Challenge("rat", matches.Terms{Speed: matches.Slow}))
		runner := hubtest.Must(w.member("Ed").Fields.Join())
		match := player.Matches.Duels().Match
		hubtest.Pass(time.Until(match.State().Until) + time.Second/2)
		ticks, _ := w.Ticks()
		hubtest.Woken(onlooker)

		locks := w.sharedLocks()
		if len(locks) < 5 {
			t.Fatalf("found only %d locks", len(locks))
		}
		for _, lock := range locks {
			lock.Lock()
			defer lock.Unlock()
		}
		w.wait(run, 2)
		w.wait(racer, 1)
		match.Steer(arena.West)
		runner.Steer(arena.West)
		stepped := runner.State().Tick
		w.Check(errors.Join(run.Say(0), watch.Say(0), match.Say(0), runner.Say(0)))
		onlooker.Account.ChangeSettings(func([]byte) []byte { return []byte("dark") })
		hubtest.Pass(matches.Slow.Tick())
		for _, s := range []*Session{hero, onlooker, player} { // what a terminal asks whenever it is woken
			s.TakeNotices()
			s.Account.Identity()
			s.Account.Settings()
			s.Matches.Duels()
			s.Runs.RaceAwaits()
		}
		hero.Account.ChangeSettings(func([]byte) []byte { return []byte("dark") })

		if after, _ := w.Ticks(); after != ticks+1 || match.State().Facing != arena.West {
			t.Errorf("%d ticks were played, and the head faces %v", after-ticks, match.State().Facing)
		}
		if runner.State().Tick == stepped {
			t.Error("the field stood still")
		}
		if run.State().View.Turn != 2 || watch.State().View.Turn != 2 || !hubtest.Woken(onlooker) {
			t.Error("the moves were not played, or the watcher was not told")
		}
	})
}
