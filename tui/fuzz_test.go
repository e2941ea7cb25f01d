package tui

import (
	"crypto/ed25519"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/crypto/ssh"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
)

// monkeyKeys holds the keys with no character, some twice over to make them likelier.
var monkeyKeys = []rune{
	tea.KeyEnter, tea.KeyEnter, tea.KeyEnter, tea.KeyEscape, tea.KeyEscape, tea.KeyTab, tea.KeyBackspace, tea.KeyDelete,
	tea.KeyUp, tea.KeyDown, tea.KeyDown, tea.KeyLeft, tea.KeyRight, tea.KeyHome, tea.KeyEnd, tea.KeyPgUp, tea.KeyPgDown,
	tea.KeyF1, tea.KeyF2, tea.KeyF3, tea.KeyF5, tea.KeyF9, tea.KeyKp3,
}

const monkeyCharacters = "abcdefghijklmnopqrstuvwxyzoooyyHJKLRT0123456789 .,<>?[]+-/цЮ漢"

// monkey is a terminal that presses, clicks and resizes at random. It runs its
// model as Bubble Tea would, but one message at a time.
type monkey struct {
	t           *testing.T
	hub         *hub.Hub
	key         keys.Key
	profile     term.Profile
	destination hub.Destination

	session *hub.Session
	model   term.Model
	results chan tea.Msg
	canvas  term.Canvas
}

func (m *monkey) connect() {
	session, err := m.hub.Connect(hub.Visitor{Key: m.key, User: "Cleo"})
	if err != nil {
		m.t.Fatal(err)
	}
	m.session, m.model, m.results = session, New(session, Options{Profile: m.profile, Start: m.destination}), make(chan tea.Msg, 4096)
	m.start(m.model.Init())
	m.resize(80, 24)
}

func (m *monkey) start(command tea.Cmd) {
	if results := m.results; command != nil {
		go func() { results <- command() }()
	}
}

func (m *monkey) resize(width, height int) {
	m.canvas = term.NewCanvas(width, height)
	m.deliver(tea.WindowSizeMsg{Width: width, Height: height})
}

func (m *monkey) deliver(msg tea.Msg) {
	switch msg := msg.(type) {
	case nil:
	case tea.BatchMsg:
		for _, command := range msg {
			m.start(command)
		}
	case tea.QuitMsg:
		m.session.Close()
		m.connect()
	default:
		_, command := m.model.Update(msg)
		m.start(command)
	}
}

// settle delivers what the commands have returned, and checks the screen.
func (m *monkey) settle() {
	for synctest.Wait(); len(m.results) > 0; synctest.Wait() {
		m.deliver(<-m.results)
	}
	m.model.Draw(m.canvas)
	_, height := m.canvas.Size()
	if shell := m.model.(*model); !shell.tooSmall() && strings.TrimSpace(m.canvas.Sub(0, height-1, 80, 1).String()) == "" {
		m.t.Fatalf("a screen has no key hints:\n%s", m.canvas)
	} else if shell.env.Theme.ASCII && strings.ContainsFunc(m.canvas.String(), func(r rune) bool { return r > unicode.MaxASCII }) {
		m.t.Fatalf("an ASCII screen is not:\n%s", m.canvas)
	}
}

func (m *monkey) act(random *rand.Rand) {
	width, height := m.canvas.Size()
	mouse := tea.Mouse{X: random.IntN(width + 2), Y: random.IntN(height + 2), Button: tea.MouseLeft}
	switch roll := random.IntN(100); {
	case roll < 50:
		characters := []rune(monkeyCharacters)
		typed := characters[random.IntN(len(characters))]
		m.deliver(tea.KeyPressMsg{Code: typed, Text: string(typed)})
	case roll < 88:
		m.deliver(tea.KeyPressMsg{Code: monkeyKeys[random.IntN(len(monkeyKeys))]})
	case roll < 90: // gives up a run, which fills the boards and histories
		m.deliver(tea.KeyPressMsg{Code: 'x', Mod: tea.ModCtrl})
		m.deliver(tea.KeyPressMsg{Code: 'y', Text: "y"})
	case roll < 93:
		m.deliver(tea.MouseClickMsg(mouse))
	case roll < 95:
		m.deliver(tea.MouseMotionMsg(mouse))
	case roll < 96:
		m.deliver(tea.PasteMsg{Content: "rat\x1b[2J\r\n"})
	case roll < 97:
		m.deliver(tea.MouseWheelMsg{Button: tea.MouseWheelDown})
	case roll < 98:
		m.deliver(tea.QuitMsg{}) // hangs up
	default:
		sizes := [][2]int{{80, 24}, {80, 24}, {81, 25}, {80, 60}, {200, 24}, {132, 43}, {1 + random.IntN(90), 1 + random.IntN(30)}}
		size := sizes[random.IntN(len(sizes))]
		m.resize(size[0], size[1])
	}
}

// FuzzScreens sets two members and a guest loose on one hub, on a fake clock.
func FuzzScreens(f *testing.F) {
	for seed := range uint64(4) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		synctest.Test(t, func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 0))
			monkeys := newMonkeys(t, random)
			steps := 3000
			if testing.Short() {
				steps = 300
			}
			for range steps {
				m := monkeys[random.IntN(len(monkeys))]
				m.act(random)
				time.Sleep(time.Duration(random.IntN(200)) * time.Millisecond)
				m.settle()
			}
		})
	})
}

func newMonkeys(t *testing.T, random *rand.Rand) []*monkey {
	records, err := store.Open(t.TempDir(), store.Options{NoSync: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = records.Close() })
	h, err := hub.New(records, hub.Config{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := h.Shutdown(); err != nil {
			t.Error(err)
		}
	})
	monkeys := make([]*monkey, 3)
	for i := range monkeys {
		m := &monkey{t: t, hub: h, profile: term.Profile{Depth: term.Depth(random.IntN(4)), ASCII: random.IntN(3) == 0}}
		if i > 0 {
			public, _, _ := ed25519.GenerateKey(nil)
			key, _ := ssh.NewPublicKey(public)
			m.key = keys.From(key)
		}
		m.connect()
		monkeys[i] = m
	}
	return monkeys
}
