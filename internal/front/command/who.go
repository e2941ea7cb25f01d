package command

import (
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

type whoCommand struct{ jsonFlag }

type presenceRow struct {
	Name  string `json:"name"`
	Guest bool   `json:"guest"`
	Bot   bool   `json:"bot"`
	rating
	Activity  presence.Activity `json:"activity"`
	Doing     english           `json:"doing"`
	Slot      store.Slot        `json:"slot,omitempty"`
	Depth     int               `json:"depth,omitempty"`
	With      string            `json:"with,omitempty"`
	Watchable bool              `json:"watchable"`
}

func (w *whoCommand) Run(c *call) error {
	rows := mapRows(c.session.Records.Who(), func(p presence.Presence) presenceRow {
		return presenceRow{
			Name: p.Name, Guest: p.Guest, Bot: p.Bot, rating: ratingOf(p.Rating),
			Activity: p.Activity, Doing: english{p.Doing()}, Slot: p.Slot, Depth: p.Depth, With: p.With, Watchable: p.Watchable,
		}
	})
	return printList(c, w.JSON, listing{"name rating doing", i18n.M("command.who.nobody")}, rows)
}

func (r presenceRow) cells() []any {
	name := i18n.Verbatim(r.Name)
	if r.Bot {
		name = i18n.M("command.who.bot", "Name", r.Name)
	}
	return []any{name, r.figure(), r.Doing.Message}
}
