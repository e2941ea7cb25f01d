// Package home is the front of the house: the welcome, the title, the settings and the account.
package home

import (
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/ashen-depths/ashen-ssh/internal/hub/accounts"
	"github.com/ashen-depths/ashen-ssh/internal/hub/records"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

const (
	titleMenuWidth = 34
	leastFrontPage = 24 // in a narrower window the menu stands alone
)

type title struct {
	ui.Still
	env      *ui.Env
	menu     menu
	identity accounts.Identity
	lobby    *records.Lobby
}

// Title opens the main menu. Closing it ends the program.
func Title(env *ui.Env) { env.PushPage(&title{env: env}) }

func (s *title) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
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
	return s, nil
}

func (s *title) refresh() {
	env, open := s.env, s.env.Open
	s.identity, s.lobby = env.Session.Account.Identity(), env.Session.Records.Lobby()
	var choices []choice
	if env.Session.Runs.RaceAwaits() != 0 {
		choices = append(choices, choice{"r", "title.rejoin", "", func() { open.Play(store.SlotRace) }})
	}
	if run, ok := env.Session.Runs.Saved(store.SlotRanked); ok {
		choices = append(choices, choice{"c", "title.continue", env.T("title.floor", "Depth", run.Depth), func() { open.Play(store.SlotRanked) }})
	}
	choices = append(choices,
		choice{"n", "title.new", "", func() { open.NewDescent(store.SlotRanked) }},
		choice{"d", "title.daily", s.underWay(store.SlotDaily), open.DailyPage},
		choice{"p", "title.practice", s.underWay(store.SlotPractice), func() { open.Play(store.SlotPractice) }},
		choice{"f", "field.title", env.T("field.title_note"), open.Field},
		choice{"b", "title.band", env.T("title.band_note"), open.Lobby},
		choice{"w", "title.watch", "", open.Watchlist},
		choice{"l", "title.boards", "", func() { open.Board(string(store.BoardRuns)) }},
		choice{"a", "title.account", "", func() { env.PushPage(&account{env: env}) }},
		choice{"s", "title.settings", "", func() { env.PushPage(&settings{env: env}) }},
		choice{"?", "title.help", "", open.Help},
	)
	if s.identity.Standing == accounts.Guest && s.identity.ID == 0 {
		choices = append(choices, choice{"e", "title.code", "", func() { askGuestCode(env) }})
	}
	choices = append(choices, choice{"q", "title.quit", "", env.Quit})
	s.menu.choices = choices
}

func (s *title) underWay(slot store.Slot) string {
	if run, ok := s.env.Session.Runs.Saved(slot); ok {
		return s.env.T("title.floor", "Depth", run.Depth)
	}
	return ""
}

func (s *title) DrawBackdrop(c term.Canvas) { drawBackdrop(c, s.env.Theme) }

func (s *title) View() tea.View {
	env, styles := s.env, s.env.Styles()
	stage := stageOf(env.Width, env.Height)
	var body string
	if room := stage.width - titleMenuWidth; room < leastFrontPage {
		body = s.menu.view(env, stage.width, stage.bodyHeight, 13)
	} else {
		menu := s.menu.view(env, titleMenuWidth-3, stage.bodyHeight, 13)
		body = lipgloss.JoinHorizontal(lipgloss.Top, ui.Fit(titleMenuWidth, stage.bodyHeight, menu), s.frontPage(room, stage.bodyHeight))
	}

	who := s.identity.Name
	if s.identity.Standing == accounts.Guest {
		who = env.T("title.guest", "Name", who)
	}
	hints := styles.HintLine(env.Width, env.Hint("↑↓", "hint.choose"), env.Hint("enter", "hint.open"), env.Hint("q", "title.hint_quit"))
	return stage.view(env, body, styles.On(ui.Panel, env.Width, ui.Spread(env.Width, hints, styles.Text(ui.Gold, who+" "))))
}
