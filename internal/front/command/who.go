package command

import "github.com/ashen-depths/ashen-ssh/internal/hub/presence"

type whoCommand struct{ jsonFlag }

type presenceRow struct {
	Name  string `json:"name"`
	Guest bool   `json:"guest"`
	Bot   bool   `json:"bot"`
	rating
	Activity  presence.Activity `json:"activity"`
	Doing     string            `json:"doing"`
	Depth     int               `json:"depth,omitempty"`
	With      string            `json:"with,omitempty"`
	Watchable bool              `json:"watchable"`
}

func (w *whoCommand) Run(c *call) error {
	rows := mapRows(c.session.Records.Who(), func(p presence.Presence) presenceRow {
		return presenceRow{
			Name: p.Name, Guest: p.Guest, Bot: p.Bot, rating: ratingOf(p.Rating),
			Activity: p.Activity, Doing: p.Doing().String(), Depth: p.Depth, With: p.With, Watchable: p.Watchable,
		}
	})
	return printList(c, w.JSON, listing{"NAME RATING DOING", "Nobody is online."}, rows)
}

func (r presenceRow) cells() []any { return []any{r.Name + mark(r.Bot, " (bot)"), r.figure(), r.Doing} }
