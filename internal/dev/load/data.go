package main

import (
	"crypto/ed25519"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"

	"golang.org/x/crypto/ssh"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
)

// writers is how many writes are offered to the store at once, to share commits.
const writers = 200

type account struct {
	name string
	key  ssh.Signer
	id   store.AccountID
}

// newAccount names the nth account with letters that have no look-alikes.
func newAccount(n int) account {
	const letters = "abdefhkp"
	name := []byte(fmt.Sprintf("Load%06o", n))
	for i := len("Load"); i < len(name); i++ {
		name[i] = letters[name[i]-'0']
	}
	seed := sha256.Sum256(name)
	key, _ := ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed[:])) // fails only for unknown kinds of key
	return account{name: string(name), key: key}
}

// folder is a data folder being filled, before its server starts.
type folder struct {
	*store.Store
	accounts int
}

// prepare returns a new data folder, once fill has filled it.
func (b *bench) prepare(fill func(*folder) error) (string, error) {
	dir, err := os.MkdirTemp(b.dir, "data")
	if err != nil {
		return "", err
	}
	records, err := store.Open(dir, store.Options{NoSync: true})
	if err != nil {
		return "", err
	}
	if err := errors.Join(fill(&folder{Store: records}), records.Close()); err != nil {
		return "", err
	}
	return dir, nil
}

func (f *folder) register(count int) ([]account, error) {
	users, first := make([]account, count), f.accounts
	f.accounts += count
	return users, inParallel(count, writers, func(i int) error {
		users[i] = newAccount(first + i)
		stored, err := f.Register(store.Registration{Name: users[i].name, Key: keys.From(users[i].key.PublicKey())})
		users[i].id = stored.ID
		return err
	})
}

func (f *folder) startRun(user account, seed uint64, from entry) (store.Save, error) {
	info := store.RunInfo{Account: user.id, Slot: store.SlotRanked, Seed: seed, Kit: string(game.Wanderer), Ranked: true}
	return f.StartRun(info, store.Progress{Turn: from.turn}, from.snapshot)
}

// storeRuns adds finished runs, ten to an account, each with a summary and a
// short replay that nothing will read.
func (f *folder) storeRuns(count int) error {
	const each = 10
	users, err := f.register(max(1, count/each))
	if err != nil {
		return err
	}
	return inParallel(len(users), writers, func(i int) error {
		random := rand.New(rand.NewPCG(uint64(i), 0))
		for range each {
			save, err := f.startRun(users[i], random.Uint64(), entry{snapshot: []byte("{}")})
			if err != nil {
				return err
			}
			outcome := store.Outcome{Score: random.IntN(9000), Depth: 1 + random.IntN(8), Turns: 1 + random.IntN(5000), Cause: "ghoul"}
			if _, err := f.FinishRun(store.Ending{Claim: save.Claim, Outcome: outcome, Summary: make([]byte, 1000), Replay: make([]byte, 1000)}); err != nil {
				return err
			}
		}
		return nil
	})
}

// A stint is the part of a life that one account plays.
type stint struct {
	user  account
	seed  uint64
	from  entry
	steps []step
}

// cast gives each seat so many steps to play: the rest of one life, and after a
// death the start of another, as a new player. With early, all start at the beginning.
func cast(lives []*life, seats, steps int, early bool) [][]stint {
	random := rand.New(rand.NewPCG(1, 1))
	stints := make([][]stint, seats)
	for seat := range stints {
		for left := steps; left > 0; {
			l, at := lives[random.IntN(len(lives))], 0
			if !early && left == steps {
				at = random.IntN(len(l.entries))
			}
			rest := l.steps[at*entryEvery:]
			rest = rest[:min(left, len(rest))]
			stints[seat] = append(stints[seat], stint{seed: l.seed, from: l.entries[at], steps: rest})
			left -= len(rest)
		}
	}
	return stints
}

// enrol gives every stint an account, with a ranked run saved where the stint begins.
func (f *folder) enrol(seats [][]stint) error {
	var all []*stint
	for _, stints := range seats {
		for i := range stints {
			all = append(all, &stints[i])
		}
	}
	users, err := f.register(len(all))
	if err != nil {
		return err
	}
	return inParallel(len(all), writers, func(i int) error {
		all[i].user = users[i]
		_, err := f.startRun(users[i], all[i].seed, all[i].from)
		return err
	})
}

// countAstray returns how many runs a stopped server has not stored as their keys should have left them.
func countAstray(data string, seats [][]stint) (astray int, err error) {
	records, err := store.Open(data, store.Options{})
	if err != nil {
		return 0, err
	}
	defer records.Close()
	for _, stints := range seats {
		for _, s := range stints {
			last := s.steps[len(s.steps)-1]
			saved, err := records.PeekRun(s.user.id, store.SlotRanked)
			if ended := errors.Is(err, store.ErrNotFound); ended != last.isLast || !ended && saved.Progress.Turn != last.turn {
				astray++
			}
		}
	}
	return astray, nil
}
