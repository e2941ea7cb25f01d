package band

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// historyPage is how many more matches are read each time the cursor reaches the end.
const historyPage = 50

var historyColumns = []ui.Column{
	{Title: "Match", Width: 7, Ink: ui.Dim},
	{Title: "Date", Width: 11, Ink: ui.Ash},
	{Title: "Against"},
	{Title: "Result", Width: 15},
	{Title: "Rating", Width: 12, Ink: ui.Gold},
}

// history lists the finished matches of the player and their bots.
type history struct {
	env      *ui.Env
	matches  []store.Match
	rows     []ui.Row
	complete bool
	cursor   ui.Cursor
}

func (h *history) Update(msg tea.Msg) {
	h.cursor.Move(msg, len(h.rows))
	if !h.complete && h.cursor.At >= len(h.rows)-1 {
		h.readMore()
	}
	key, _ := msg.(ui.Key)
	switch name := key.Folded(); {
	case name == "esc" || name == "q":
		h.env.Close(h)
	case name == "enter" && len(h.matches) > 0:
		Replay(h.env, h.matches[h.cursor.At].ID)
	}
}

func (h *history) readMore() {
	session := h.env.Session
	me := session.Identity().ID
	matches, err := session.Hub().Store().MatchesOf(me, store.Page{Offset: len(h.matches), Limit: historyPage})
	if err != nil {
		h.env.Refuse(err)
	}
	h.matches, h.complete = append(h.matches, matches...), len(matches) < historyPage
	for _, match := range matches {
		h.rows = append(h.rows, historyRow(match, me))
	}
}

func historyRow(match store.Match, me store.AccountID) ui.Row {
	side := 1
	if first := match.Players[0]; first.Account == me || first.Owner == me && match.Players[1].Account != me {
		side = 0
	}
	own, other := match.Players[side], match.Players[1-side]
	against := other.Name
	if own.Account != me {
		against += " (v " + own.Name + ")"
	}
	result := either(match.Winner == store.Draw, "drew", either(match.Winner == side, "won", "lost"))
	if hub.Verdict(match.Reason) == hub.PlayedOut {
		result += fmt.Sprintf(" %d-%d", own.Wins, other.Wins)
	} else {
		result += " by forfeit"
	}
	return ui.Row{Cells: []string{match.ID.String(), ui.Date(match.Ended), against, result, ratingChange(own)}}
}

func (h *history) Draw(c term.Canvas) {
	t := h.env.Theme
	page := t.Page(c, "Your matches", "", ui.Hint("enter", "replay"), ui.Hint("esc", "back"))
	if len(h.rows) == 0 {
		page.Text(2, 1, "None yet. The rat is waiting in the lobby.", t.Style(ui.Ash))
		return
	}
	t.Table(page, historyColumns, h.rows, &h.cursor)
}
