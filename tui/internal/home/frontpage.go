package home

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub/accounts"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/hub/records"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

const (
	maxPlayersShown = 3
	maxMotdLines    = 3
)

// column gathers the sections of the front page, and drops what does not fit.
type column struct {
	styles        ui.Styles
	width, height int
	lines         []string
}

func (col *column) room() int { return col.height - len(col.lines) }

func (col *column) heading(text string) {
	if col.room() <= 2 {
		col.height = len(col.lines)
		return
	}
	if len(col.lines) > 0 {
		col.lines = append(col.lines, "")
	}
	col.add(col.styles.Heading(col.width, col.styles.Text(ui.Ember, text)))
}

func (col *column) add(block string) {
	if col.room() > 0 {
		col.lines = append(col.lines, ui.Clip(block, col.width))
	}
}

// line writes a name, and after it the rest in an ink.
func (col *column) line(name, rest string, ink ui.Ink) {
	if name != "" {
		name = col.styles.Text(ui.Bone, name) + " "
	}
	col.add(name + col.styles.Text(ink, rest))
}

func (s *title) frontPage(width, height int) string {
	env := s.env
	col := &column{styles: env.Styles(), width: width, height: height}
	if motd := s.lobby.Motd; motd != "" {
		col.heading(env.T("front.motd"))
		lines := ui.Wrap(motd, width)
		for _, line := range lines[:min(len(lines), maxMotdLines)] {
			col.line("", line, ui.Gold)
		}
	}
	if s.identity.Standing == accounts.Guest {
		col.heading(env.T("front.guest"))
		if code := s.identity.GuestCode; code != "" {
			col.add(env.T("front.guest_code", "Code", col.styles.Text(ui.Gold, string(code))))
		} else {
			col.line("", env.T("front.no_key"), ui.Ash)
		}
	}
	s.listPlayers(col)
	if leader := s.lobby.Leader; leader.Rank > 0 {
		col.heading(env.T("front.leader"))
		col.line(leader.Name, env.T("front.leader_run", "N", leader.Run.Score, "Depth", leader.Run.Depth), ui.Gold)
	}
	col.heading(env.T("front.news"))
	if len(s.lobby.News) == 0 {
		col.line("", env.T("front.no_news"), ui.Dim)
	}
	for _, news := range s.lobby.News[:min(len(s.lobby.News), col.room())] {
		col.line(s.headline(news))
	}
	return ui.Stack(col.lines...)
}

func (s *title) listPlayers(col *column) {
	var shown []presence.Presence
	others := len(s.lobby.Online)
	for _, player := range s.lobby.Online {
		if player.Name == s.identity.Name {
			others--
		} else if len(shown) < maxPlayersShown {
			shown = append(shown, player)
		}
	}
	if others == 0 {
		col.heading(s.env.T("front.here"))
		col.line("", s.env.T("front.alone"), ui.Dim)
		return
	}
	col.heading(s.env.T("front.here_with", "N", others))
	for _, player := range shown {
		col.line(player.Name, s.env.Lang.Say(player.Doing()), ui.Ash)
	}
}

func (s *title) headline(news records.News) (name, rest string, ink ui.Ink) {
	switch run, match := news.Run, news.Match; {
	case run != nil && run.Won:
		return run.Name, s.env.T("front.won"), ui.Gold
	case run != nil:
		return run.Name, s.env.T("front.fell", "Depth", run.Depth, "Cause", game.Noun(run.CauseKey).Name()), ui.Ash
	case match.Winner == store.Draw:
		return match.Players[0].Name, s.env.T("front.drew", "Name", match.Players[1].Name), ui.Ash
	case news.Upset:
		return match.Players[match.Winner].Name, s.env.T("front.upset", "Name", match.Players[1-match.Winner].Name), ui.Ember
	default:
		return match.Players[match.Winner].Name, s.env.T("front.beat", "Name", match.Players[1-match.Winner].Name), ui.Ash
	}
}
