package home

import (
	"regexp"
	"testing"

	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/screentest"
)

var codePattern = regexp.MustCompile(`\w{4}(-\w{4}){3}`)

// atTitle opens the main menu for a visitor.
func atTitle(v *screentest.Visitor) *screentest.Visitor {
	Title(v.Env)
	return v
}

// welcomed opens the welcome for a new key, with the title to follow it.
func welcomed(w *screentest.World) *screentest.Visitor {
	v := w.Newcomer()
	Welcome(v.Env, func() { Title(v.Env) })
	return v
}

// saveARun leaves a run in the visitor's ranked slot.
func saveARun(t *testing.T, v *screentest.Visitor) {
	run, err := v.Session.Runs.Begin(store.SlotRanked, runs.Setup{Seed: 1})
	screentest.Check(t, err)
	run.Leave()
}
