package command

import (
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/runkind"
	"github.com/ashen-depths/ashen-ssh/store"
)

const defaultSlot = store.SlotRanked

type slotArgument struct {
	Slot string `arg:"" optional:"" default:"ranked" help:"Which run: ranked (the default), daily or practice."`
}

func (a slotArgument) slot() (store.Slot, error) {
	slot := store.Slot(strings.ToLower(a.Slot))
	if !runkind.Of(slot).Solo() {
		return "", usageError{i18n.Error("command.no_such_slot", "Name", quoted(a.Slot))}
	}
	return slot, nil
}

// playLine returns the shortest command line that opens a slot.
func playLine(slot store.Slot) string { return "play " + mark(slot != defaultSlot, string(slot)) }

type playCommand struct{ slotArgument }

func (p *playCommand) Run(c *call) error {
	slot, err := p.slot()
	if err != nil {
		return err
	}
	return c.open(hub.Destination{Place: hub.ToRun, Slot: slot}, playLine(slot))
}
