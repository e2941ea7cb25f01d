// Package screentest drives screens in tests, over a real hub and store with
// no server or terminal in front.
package screentest

import (
	"crypto/ed25519"
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/crypto/ssh"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/hub/accounts"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// World is a hub and its store, closed when the test ends.
type World struct {
	Store *store.Store
	Hub   *hub.Hub
	t     testing.TB
}

// Check ends the test at an error.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// NewWorld returns an empty world.
func NewWorld(t testing.TB) *World {
	records, err := store.Open(t.TempDir(), store.Options{NoSync: true})
	Check(t, err)
	h, err := hub.New(records, hub.Config{})
	Check(t, err)
	t.Cleanup(func() {
		Check(t, h.Shutdown())
		Check(t, records.Close())
	})
	return &World{records, h, t}
}

// InWorld runs a test in an empty world, on a fake clock.
func InWorld(t *testing.T, test func(*testing.T, *World)) {
	synctest.Test(t, func(t *testing.T) { test(t, NewWorld(t)) })
}

// Visitor is someone at an 80x24 terminal with 256 colours, and no screen open yet.
type Visitor struct {
	*ui.Env
	t   testing.TB
	due chan ui.Due
}

// Join registers a player, or admits a guest if name is empty.
func (w *World) Join(name string) *Visitor {
	if name == "" {
		return w.Connect(keys.Key{})
	}
	v := w.Newcomer()
	Check(w.t, v.Session.Account.Register(name))
	v.Session.Appear()
	return v
}

// Newcomer opens a terminal with a key that has no account.
func (w *World) Newcomer() *Visitor {
	public, _, err := ed25519.GenerateKey(nil)
	Check(w.t, err)
	key, err := ssh.NewPublicKey(public)
	Check(w.t, err)
	return w.Connect(keys.From(key))
}

// Connect opens another terminal with a key.
func (w *World) Connect(key keys.Key) *Visitor {
	session, err := w.Hub.Connect(hub.Visitor{Key: key})
	Check(w.t, err)
	w.t.Cleanup(session.Close)
	if session.Account.Identity().Standing != accounts.Newcomer {
		session.Appear()
	}
	return &Visitor{Env: ui.NewEnv(session, term.Profile{Depth: term.Colors256}, "example.org"), t: w.t, due: make(chan ui.Due)}
}

// Canvas draws the screens as the program does.
func (v *Visitor) Canvas() term.Canvas {
	c := term.NewCanvas(v.Width, v.Height)
	c.Fill(v.Theme.Blank())
	v.DrawScreens(c)
	v.DrawNotice(c)
	v.Theme.Finish(c)
	return c
}

// Send gives a message to the screen in front, then draws.
func (v *Visitor) Send(msg tea.Msg) {
	v.Top().Update(msg)
	v.Canvas()
}

// Press sends keys by name.
func (v *Visitor) Press(names ...string) {
	for _, name := range names {
		key := ui.Key{Name: name}
		if utf8.RuneCountInString(name) == 1 {
			key.Text = name
		}
		v.Send(key)
	}
}

// Type presses the keys of a text.
func (v *Visitor) Type(text string) {
	for _, character := range text {
		v.Press(string(character))
	}
}

// Sees checks the screen, once it has been told of any changes, and returns its text.
func (v *Visitor) Sees(texts ...string) string {
	v.t.Helper()
	if v.Top() != nil {
		v.Top().Update(ui.Changed{})
	}
	screen := v.Canvas().String()
	for _, text := range texts {
		if !strings.Contains(screen, text) {
			v.t.Fatalf("no %q on the screen:\n%s", text, screen)
		}
	}
	return screen
}

// DoesNotSee is the opposite of Sees.
func (v *Visitor) DoesNotSee(text string) {
	v.t.Helper()
	if screen := v.Sees(); strings.Contains(screen, text) {
		v.t.Fatalf("%q is on the screen:\n%s", text, screen)
	}
}

// Pass lets time go by, on the clock of a synctest bubble, and returns how
// many of the screens' timers fired.
func (v *Visitor) Pass(span time.Duration) (fired int) {
	for end := time.After(span); ; fired++ {
		v.start(v.TakeCommands())
		select {
		case do := <-v.due:
			do()
		case <-end:
			return fired
		}
	}
}

func (v *Visitor) start(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	go func() {
		switch msg := cmd().(type) {
		case tea.BatchMsg:
			for _, cmd := range msg {
				v.start(cmd)
			}
		case ui.Due:
			select {
			case v.due <- msg:
			case <-v.Session.Done():
			}
		}
	}()
}
