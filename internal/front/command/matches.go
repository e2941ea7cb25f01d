package command

import (
	"fmt"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

type matchesCommand struct {
	Name string `arg:"" optional:"" help:"Whose; by default yours and your bots'."`
	pageFlags
	jsonFlag
}

func (m *matchesCommand) Run(c *call) error {
	page, err := m.page()
	if err != nil {
		return err
	}
	account, err := c.account(m.Name)
	if err != nil {
		return err
	}
	matches, err := c.session.Records.MatchesOf(account.ID, page)
	if err != nil {
		return err
	}
	look := listing{"id date players games winner rated", i18n.M("command.matches.none")}
	return printList(c, m.JSON, look, mapRows(matches, matchRowOf))
}

type matchRow struct {
	ID      store.MatchID `json:"id"`
	Players [2]string     `json:"players"`
	// Result begins as a game's does, with the winner's index or null. The second item says why.
	Result  [2]any    `json:"result"`
	Winner  *string   `json:"winner"`
	Wins    [2]int    `json:"wins"`
	Rated   bool      `json:"rated"`
	Ratings [2]*int   `json:"ratings"` // after the match
	Ended   time.Time `json:"ended"`
}

func matchRowOf(m store.Match) matchRow {
	row := matchRow{ID: m.ID, Result: [2]any{nil, m.Reason}, Rated: m.Rated, Ended: m.Ended}
	for side, player := range m.Players {
		row.Players[side], row.Wins[side], row.Ratings[side] = player.Name, player.Wins, ratingOf(player.After).Rating
		if side == m.Winner {
			row.Result[0], row.Winner = side, &player.Name
		}
	}
	return row
}

func (r matchRow) cells() []any {
	winner := i18n.M("command.matches.draw")
	if r.Winner != nil {
		winner = i18n.Verbatim(*r.Winner)
	}
	rated := i18n.M("command.matches.unrated")
	if r.Rated {
		rated = i18n.M("command.matches.rated")
	}
	if verdict := matches.Verdict(fmt.Sprint(r.Result[1])); verdict != matches.PlayedOut {
		winner = i18n.M("command.matches.forfeit", "Winner", winner, "Why", forfeitCause(verdict))
	}
	players := i18n.M("command.matches.players", "First", r.Players[0], "Second", r.Players[1])
	games := fmt.Sprintf("%d-%d", r.Wins[0], r.Wins[1])
	return []any{r.ID, date(r.Ended), players, games, winner, rated}
}

func forfeitCause(verdict matches.Verdict) i18n.Message {
	return i18n.M("command.forfeit." + i18n.Key(verdict))
}
