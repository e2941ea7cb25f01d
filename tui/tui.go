// Package tui is the screens: one Bubble Tea model for each terminal, over a
// session of the hub. It holds no rules.
package tui

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/hub/accounts"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/band"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon"
	"github.com/ashen-depths/ashen-ssh/tui/internal/home"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// Options describe one terminal.
type Options struct {
	Profile term.Profile
	Start   hub.Destination
	Address string // what follows "ssh" to reach the server; empty in local play
}

// model passes messages to the screen in front, and looks after what can
// happen on any of them: challenges, notices, a small window, the way out.
type model struct {
	env      *ui.Env
	notifier notifier
	start    hub.Destination
	begun    bool        // the player is known, and the title is on the stack
	race     store.RunID // the latest that was opened
}

// A notifier sees keys before the screen in front, and draws over it, as [band.Notifier] does.
type notifier interface {
	Update(tea.Msg) (consumed bool)
	Draw(term.Canvas) (rows int)
}

// The results of listening to the session.
type (
	woken struct{}
	ended struct{}
)

// New returns the model for a session's terminal. It quits when the session ends.
func New(session *hub.Session, options Options) term.Model {
	env := ui.NewEnv(session, options.Profile, options.Address)
	env.Open = routes(env)
	return &model{env: env, notifier: band.NewNotifier(env), start: options.Start}
}

func (m *model) Init() tea.Cmd {
	if m.env.Session.Account.Identity().Standing == accounts.Newcomer {
		home.Welcome(m.env, m.begin)
	} else {
		m.begin()
	}
	return tea.Batch(m.listen, m.env.TakeCommands())
}

func (m *model) begin() {
	m.begun = true
	m.env.Session.Appear()
	m.env.LoadSettings()
	home.Title(m.env)
	open(m.env, m.start)
	m.catchUp()
}

func (m *model) listen() tea.Msg {
	select {
	case <-m.env.Session.Wake():
		return woken{}
	case <-m.env.Session.Done():
		return ended{}
	}
}

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	env := m.env
	if env.Top() == nil {
		return m, nil // quitting; keys typed ahead have nowhere to go
	}
	var listen tea.Cmd
	switch msg := msg.(type) {
	case ended:
		env.Quit()
	case woken:
		listen = m.listen
		m.catchUp()
	case ui.Due:
		msg()
	case tea.WindowSizeMsg:
		env.Width, env.Height = msg.Width, msg.Height
		env.Top().Update(msg)
	case tea.KeyPressMsg:
		m.press(ui.KeyOf(msg))
	default:
		if !m.tooSmall() {
			env.Top().Update(msg)
		}
	}
	if env.Top() == nil {
		return m, tea.Quit
	}
	return m, tea.Batch(listen, env.TakeCommands())
}

func (m *model) press(key ui.Key) {
	switch {
	case key.Name == "ctrl+c":
		m.env.Quit()
	case m.tooSmall(): // nobody should fight blind
	case !m.notifier.Update(key):
		m.env.Top().Update(key)
	}
}

// catchUp shows whatever has changed in the hub.
func (m *model) catchUp() {
	env := m.env
	for _, notice := range env.Session.TakeNotices() {
		env.Notify(env.Lang.Say(notice))
	}
	if !m.begun {
		return
	}
	m.notifier.Update(ui.Changed{})
	if race := env.Session.Runs.RaceAwaits(); race != 0 && race != m.race {
		m.race = race
		dungeon.Race(env)
	}
	env.Top().Update(ui.Changed{})
}

func (m *model) tooSmall() bool { return m.env.Width < ui.MinWidth || m.env.Height < ui.MinHeight }

func (*model) View() tea.View { return tea.View{} }

func (m *model) Draw(c term.Canvas) {
	width, height := c.Size()
	theme := m.env.Theme
	c.Fill(theme.Blank())
	if m.tooSmall() {
		theme.Print(c, m.askForRoom())
	} else {
		m.env.DrawScreens(c)
		rows := m.notifier.Draw(c)
		m.env.DrawNotice(c.Sub(0, rows, width, height-rows))
	}
	theme.Finish(c)
}

func (m *model) askForRoom() string {
	env := m.env
	text := env.T("window.too_small", "Size", fmt.Sprintf("%dx%d", env.Width, env.Height), "Least", fmt.Sprintf("%dx%d", ui.MinWidth, ui.MinHeight))
	return ui.Centred(env.Width, env.Height, env.Styles().Paragraph(ui.Ember, env.Width, text))
}

// Farewell says why the session ended and, to a guest, how to come back.
func (m *model) Farewell() string {
	lines := []string{m.env.Lang.Say(m.env.Session.Reason())}
	if lines[0] == "" {
		lines[0] = m.env.T("farewell.plain")
	}
	if code := m.env.Session.Account.Identity().GuestCode; code != "" {
		lines = append(lines, m.env.T("farewell.guest", "Code", code))
	}
	return strings.Join(lines, "\n")
}
