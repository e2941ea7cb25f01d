package runs

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

// restore loads a snapshot and plays its tail. A tail outlives the server only
// after a crash; should the rules have changed since, it is played as far as they allow.
// A save that makes the rules panic is damaged, or its owner could never start again.
func restore(save store.Save) (g *game.Game, err error) {
	defer func() {
		if value := recover(); value != nil {
			g, err = nil, damaged(fmt.Errorf("the rules panicked: %v", value))
		}
	}()
	if g, err = game.Load(save.Snapshot); err != nil {
		return nil, damaged(err)
	}
	for line := range bytes.Lines(save.Tail) {
		var action game.Action
		if err := json.Unmarshal(line, &action); err != nil {
			return nil, damaged(err)
		}
		if _, err := g.Apply(action); err != nil {
			break
		}
	}
	return g, nil
}

func damaged(cause error) error {
	return i18n.Error("hub.run.save_damaged", "Kind", store.ErrDamaged, "Cause", cause)
}

// CheckSave returns nil if the rules can resume a save.
func CheckSave(save store.Save) error {
	_, err := restore(save)
	return err
}
