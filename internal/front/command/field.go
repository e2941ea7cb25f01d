package command

import (
	"strconv"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/hub/fields"
	"github.com/ashen-depths/ashen-ssh/store"
)

type fieldCommand struct{}

func (*fieldCommand) Run(c *call) error { return c.open(hub.Destination{Place: hub.ToField}, "field") }

// shareRow is a place on the field's board.
type shareRow struct {
	place
	Name  string    `json:"name"`
	Share float64   `json:"share"` // per cent
	ID    string    `json:"id"`
	Ended time.Time `json:"ended"`
}

func (r shareRow) cells() []any {
	return []any{r.label(), r.Name, strconv.FormatFloat(r.Share, 'f', 2, 64) + "%", r.ID, date(r.Ended)}
}

// exportedRound is a round with its recording, whose events count the players from 0.
type exportedRound struct {
	ID        string           `json:"id"`
	Ended     time.Time        `json:"ended"`
	Ranked    bool             `json:"ranked"`
	Players   []roundPlayerRow `json:"players"`
	Recording *fields.Replay   `json:"recording,omitempty"`
	Omitted   string           `json:"omitted,omitempty"`
}

type roundPlayerRow struct {
	Name  string  `json:"name"`
	House bool    `json:"house"`
	Share float64 `json:"share"`
	Cuts  int     `json:"cuts"`
}

func exportedRoundOf(round store.Round, recording *fields.Replay) exportedRound {
	players := mapRows(round.Players, func(p store.RoundPlayer) roundPlayerRow {
		return roundPlayerRow{p.Name, p.House, p.Share.Percent(), p.Cuts}
	})
	return exportedRound{ID: round.ID.String(), Ended: round.Ended, Ranked: round.Ranked, Players: players, Recording: recording}
}

func (c *call) exportRound(round store.Round) exportedRound {
	recording, err := c.session.Records.RoundReplay(round.ID)
	exported := exportedRoundOf(round, recording)
	if err != nil {
		exported.Omitted = err.Error()
	}
	return exported
}

func (r *replayCommand) replayRound(c *call, round store.RoundID) error {
	recording, err := c.session.Records.RoundReplay(round)
	switch {
	case err != nil:
		return err
	case r.JSON:
		return c.printJSON(exportedRoundOf(recording.Round, recording))
	default:
		return r.show(c, round.String())
	}
}
