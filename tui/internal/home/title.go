// Package home is the front of the house: the welcome, the title, the settings and the account.
package home

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

const titleMenuWidth = 34

type title struct {
	env      *ui.Env
	menu     menu
	identity hub.Identity
	lobby    *hub.Lobby
}

// Title opens the main menu. Closing it ends the program.
func Title(env *ui.Env) { env.Push(&title{env: env}) }

func (s *title) Update(msg tea.Msg) {
	switch msg.(type) {
	case ui.Shown:
		s.refresh()
		if s.menu.cursor.At < 2 { // back from a run: offer what is now first
			s.menu.cursor.At = 0
		}
	case ui.Changed:
		s.refresh()
	default:
		s.menu.update(msg)
	}
}

func (s *title) refresh() {
	env, open := s.env, s.env.Open
	s.identity, s.lobby = env.Session.Identity(), env.Session.Hub().Lobby()
	var choices []choice
	if env.Session.RaceAwaits() != 0 {
		choices = append(choices, choice{"r", "Rejoin race", "", func() { open.Play(store.SlotRace) }})
	}
	if run, ok := env.Session.Saved(store.SlotRanked); ok {
		choices = append(choices, choice{"c", "Continue", fmt.Sprintf("floor %d", run.Depth), func() { open.Play(store.SlotRanked) }})
	}
	choices = append(choices,
		choice{"n", "New descent", "", func() { open.NewDescent(store.SlotRanked) }},
		choice{"d", "Daily descent", s.underWay(store.SlotDaily), open.DailyPage},
		choice{"p", "Practice", s.underWay(store.SlotPractice), func() { open.Play(store.SlotPractice) }},
		choice{"b", "Paper band", "duel/race", open.Lobby},
		choice{"w", "Watch", "", open.Watchlist},
		choice{"l", "Leaderboards", "", func() { open.Board(string(store.BoardRuns)) }},
		choice{"a", "Account", "", func() { env.Push(&account{env: env}) }},
		choice{"s", "Settings", "", func() { env.Push(&settings{env: env}) }},
		choice{"?", "Help", "", open.Help},
	)
	if s.identity.Standing == hub.Guest && s.identity.ID == 0 {
		choices = append(choices, choice{"e", "Enter a code", "", func() { askGuestCode(env) }})
	}
	choices = append(choices, choice{"q", "Quit", "", env.Quit})
	s.menu.choices = choices
}

func (s *title) underWay(slot store.Slot) string {
	if run, ok := s.env.Session.Saved(slot); ok {
		return fmt.Sprintf("floor %d", run.Depth)
	}
	return ""
}

func (s *title) Draw(c term.Canvas) {
	t := s.env.Theme
	body := drawBackdrop(c, t)
	width, height := body.Size()
	s.menu.draw(body.Sub(0, 0, titleMenuWidth-3, height), t, 13)
	s.drawFrontPage(body.Sub(titleMenuWidth, 0, width-titleMenuWidth, height))
	t.Hints(c, ui.Hint("↑↓", "choose"), ui.Hint("enter", "open"), ui.Hint("q", "quit"))

	who := s.identity.Name
	if s.identity.Standing == hub.Guest {
		who += " (guest, unranked)"
	}
	_, bottom := c.Size()
	ui.Right(c, bottom-1, who+" ", t.On(ui.Gold, ui.Panel))
}
