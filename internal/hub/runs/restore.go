package runs

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

// errNewerSave is for a save that only a later build can play. Nothing may touch it.
var errNewerSave = i18n.Error("runs.save.newer", "Kind", store.ErrNewer)

// restore loads a snapshot and plays its tail, which outlives the server only
// after a crash. A tail is dropped if it does not lead to the state that was
// recorded with it, or if it would end the run, as no saved action does.
func restore(save store.Save) (*game.Game, error) {
	if !game.Edition(save.Edition).Known() {
		return nil, errNewerSave
	}
	g, err := load(save.Snapshot)
	if err != nil || len(save.Tail) == 0 {
		return g, err
	}
	switch err := playTail(g, save.Tail); {
	case save.Digest == nil && err != nil:
		return nil, damaged(err)
	case err == nil && g.View().Outcome == game.Playing && (save.Digest == nil || bytes.Equal(save.Digest, digestBytes(g.Digest()))):
		return g, nil
	}
	return load(save.Snapshot)
}

// load takes a snapshot that makes the rules panic as damaged, or its owner could never start again.
func load(snapshot []byte) (*game.Game, error) {
	var g *game.Game
	err := withoutPanic(func() (err error) {
		g, err = game.Load(snapshot)
		return err
	})
	switch {
	case errors.Is(err, game.ErrSaveVersion):
		return nil, errNewerSave
	case err != nil:
		return nil, damaged(err)
	}
	return g, nil
}

// playTail plays actions as far as the rules allow them.
func playTail(g *game.Game, tail []byte) error {
	return withoutPanic(func() error {
		for line := range bytes.Lines(tail) {
			var action game.Action
			if err := json.Unmarshal(line, &action); err != nil {
				return err
			}
			if _, refusal := g.Apply(action); refusal != nil {
				break
			}
		}
		return nil
	})
}

func withoutPanic(rules func() error) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = fmt.Errorf("the rules panicked: %v", value)
		}
	}()
	return rules()
}

func digestBytes(digest uint64) []byte { return binary.BigEndian.AppendUint64(nil, digest) }

func damaged(cause error) error {
	return i18n.Error("hub.run.save_damaged", "Kind", store.ErrDamaged, "Cause", cause)
}

// CheckSave returns nil if the rules can resume a save.
func CheckSave(save store.Save) error {
	_, err := restore(save)
	return err
}

// claim takes over the save in a slot, and returns its run, which is not yet listed.
// It loads before it claims, since a claim rewrites a header that a newer build may have written.
func (sv *Service) claim(key runKey) (*run, error) {
	g, err := sv.readGame(key.account, key.slot)
	var save store.Save
	if err == nil {
		save, err = sv.store.ClaimRun(key.account, key.slot)
	}
	switch {
	case errors.Is(err, store.ErrNotFound):
		return nil, ErrNoRun
	case errors.Is(err, store.ErrDamaged):
		sv.tasks.Log.Error("setting aside an unreadable save", "account", key.account, "slot", key.slot, "error", err)
		if err := sv.store.SetAside(key.account, key.slot, err.Error()); err != nil {
			return nil, err
		}
		return nil, errUnreadableSave
	case err != nil:
		return nil, err
	}
	r := sv.newRun(save, g)
	r.unsaved.wantSnapshot = len(save.Tail) > 0
	return r, nil
}

func (sv *Service) readGame(id store.AccountID, slot store.Slot) (*game.Game, error) {
	save, err := sv.store.ReadSave(id, slot)
	if errors.Is(err, store.ErrNotFound) {
		return nil, ErrNoRun
	} else if err != nil {
		return nil, err
	}
	return restore(save)
}
