package command

import (
	"fmt"
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/store"
)

type slotArgument struct {
	Slot string `arg:"" optional:"" default:"ranked" help:"Which run: ranked (the default), daily or practice."`
}

func (a slotArgument) slot() (store.Slot, error) {
	switch slot := store.Slot(strings.ToLower(a.Slot)); slot {
	case store.SlotRanked, store.SlotDaily, store.SlotPractice:
		return slot, nil
	default:
		return "", usageError{fmt.Errorf("there is no slot %.40q: choose ranked, daily or practice", a.Slot)}
	}
}

type playCommand struct{ slotArgument }

func (p *playCommand) Run(c *call) error {
	slot, err := p.slot()
	if err != nil {
		return err
	}
	return c.open(hub.Destination{Place: hub.ToRun, Slot: slot}, "play "+mark(slot != store.SlotRanked, string(slot)))
}
