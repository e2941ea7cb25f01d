package home

import (
	"fmt"

	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

const (
	maxPlayersShown = 3
	maxMotdLines    = 3
)

// column writes lines down a canvas, and drops those that do not fit.
type column struct {
	canvas term.Canvas
	theme  ui.Theme
	y      int
}

func (col *column) heading(text string) {
	if _, height := col.canvas.Size(); col.y+2 >= height {
		col.y = height
		return
	}
	if col.y > 0 {
		col.y++
	}
	col.theme.Rule(col.canvas, col.y)
	col.canvas.Text(0, col.y, text+" ", col.theme.Style(ui.Ember))
	col.y++
}

// line writes a name, and after it the rest in an ink.
func (col *column) line(name, rest string, ink ui.Ink) {
	width, _ := col.canvas.Size()
	x := 0
	if name != "" {
		x = col.canvas.Text(0, col.y, name, col.theme.Style(ui.Bone)) + 1
	}
	col.canvas.Text(x, col.y, ui.Clip(rest, width-x), col.theme.Style(ink))
	col.y++
}

func (s *title) drawFrontPage(c term.Canvas) {
	width, _ := c.Size()
	col := &column{canvas: c, theme: s.env.Theme}
	if motd := s.lobby.Motd; motd != "" {
		col.heading("From the keeper")
		lines := ui.Wrap(motd, width)
		for _, line := range lines[:min(len(lines), maxMotdLines)] {
			col.line("", line, ui.Gold)
		}
	}
	if s.identity.Standing == hub.Guest {
		col.heading("You are a guest")
		if code := s.identity.GuestCode; code != "" {
			col.line("Your code is", string(code), ui.Gold)
		} else {
			col.line("", "No SSH key came with you: no ranking.", ui.Ash)
		}
	}
	s.drawPlayers(col)
	if leader := s.lobby.Leader; leader.Rank > 0 {
		col.heading("Today's leader")
		col.line(leader.Name, fmt.Sprintf("%s, floor %d", words.Count(leader.Run.Score, "point"), leader.Run.Depth), ui.Gold)
	}
	col.heading("Lately")
	if len(s.lobby.News) == 0 {
		col.line("", "Nobody has fallen here. Yet.", ui.Dim)
	}
	_, height := c.Size()
	for _, news := range s.lobby.News[:max(0, min(len(s.lobby.News), height-col.y))] {
		col.line(s.headline(news))
	}
}

func (s *title) drawPlayers(col *column) {
	var shown []hub.Presence
	others := len(s.lobby.Online)
	for _, player := range s.lobby.Online {
		if player.Name == s.identity.Name {
			others--
		} else if len(shown) < maxPlayersShown {
			shown = append(shown, player)
		}
	}
	if others == 0 {
		col.heading("Here now")
		col.line("", "Only you, and whatever waits below.", ui.Dim)
		return
	}
	col.heading("Here now: you and " + words.Count(others, "other"))
	for _, player := range shown {
		col.line(player.Name, player.Doing(), ui.Ash)
	}
}

func (s *title) headline(news hub.News) (name, rest string, ink ui.Ink) {
	switch run, match := news.Run, news.Match; {
	case run != nil && run.Won:
		return run.Name, "took the Ashen Crown", ui.Gold
	case run != nil:
		return run.Name, fmt.Sprintf("† floor %d, %s", run.Depth, s.env.Session.Unspoiled(*run).Cause), ui.Ash
	case match.Winner == store.Draw:
		return match.Players[0].Name, "drew with " + match.Players[1].Name, ui.Ash
	case news.Upset:
		return match.Players[match.Winner].Name, "upset " + match.Players[1-match.Winner].Name + "!", ui.Ember
	default:
		return match.Players[match.Winner].Name, "beat " + match.Players[1-match.Winner].Name, ui.Ash
	}
}
