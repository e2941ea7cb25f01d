package band

import (
	"crypto/ed25519"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/crypto/ssh"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// room is a hub on a fake clock, and the terminals on it.
type room struct {
	t         *testing.T
	hub       *hub.Hub
	terminals []*terminal
}

// terminal drives screens as the shell does, over a stand-in for a fight.
type terminal struct {
	*ui.Env
	room   *room
	herald *Herald
	fight  fight
	due    chan ui.Due
}

// fight is a screen that keeps every key it is given.
type fight struct{ keys []string }

func (f *fight) Update(msg tea.Msg) {
	if key, isKey := msg.(ui.Key); isKey {
		f.keys = append(f.keys, key.Name)
	}
}

func (*fight) Draw(c term.Canvas) { c.Text(0, 10, "A fight", term.Style{}) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func inRoom(t *testing.T, test func(r *room)) {
	synctest.Test(t, func(t *testing.T) {
		records := must(store.Open(t.TempDir(), store.Options{NoSync: true}))
		r := &room{t: t, hub: must(hub.New(records, hub.Config{}))}
		defer records.Close()
		defer func() { _ = r.hub.Shutdown() }()
		test(r)
	})
}

func (r *room) join(name string) *terminal {
	public, _, _ := ed25519.GenerateKey(nil)
	session := must(r.hub.Connect(hub.Visitor{Key: keys.From(must(ssh.NewPublicKey(public)))}))
	if err := session.Register(name); err != nil {
		r.t.Fatal(err)
	}
	session.Appear()
	env := ui.NewEnv(session, term.Profile{Depth: term.Colors256}, "")
	tm := &terminal{Env: env, room: r, herald: NewHerald(env), due: make(chan ui.Due, 64)}
	env.Open.Watch = func(name string) { Watch(env, name) }
	env.Push(&tm.fight)
	r.terminals = append(r.terminals, tm)
	return tm
}

// pass lets time go by, while every terminal keeps up.
func (r *room) pass(d time.Duration) {
	const step = 25 * time.Millisecond
	for ; d > 0; d -= step {
		time.Sleep(step)
		synctest.Wait()
		for _, tm := range r.terminals {
			tm.catchUp()
		}
	}
}

func (tm *terminal) catchUp() {
	select {
	case <-tm.Session.Wake():
		tm.herald.Update(ui.Changed{})
		tm.Top().Update(ui.Changed{})
	default:
	}
	for len(tm.due) > 0 {
		(<-tm.due)()
	}
	if command := tm.TakeCommands(); command != nil {
		go tm.run(command)
	}
}

func (tm *terminal) run(command tea.Cmd) {
	switch msg := command().(type) {
	case ui.Due:
		tm.due <- msg
	case tea.BatchMsg:
		for _, command := range msg {
			go tm.run(command)
		}
	}
}

func (tm *terminal) press(names ...string) {
	for _, name := range names {
		key := ui.Key{Name: name}
		if len(name) == 1 {
			key.Text = name
		}
		if !tm.herald.Update(key) {
			tm.Top().Update(key)
		}
	}
	tm.room.pass(time.Millisecond)
}

func (tm *terminal) text() string {
	c := term.NewCanvas(tm.Width, tm.Height)
	tm.DrawScreens(c)
	tm.herald.Draw(c)
	tm.DrawNotice(c)
	return c.String()
}

// sees lets up to a minute pass until each of the texts has been on the screen, in turn.
func (tm *terminal) sees(texts ...string) {
	tm.room.t.Helper()
	deadline := time.Now().Add(time.Minute)
	for _, text := range texts {
		for !strings.Contains(tm.text(), text) {
			if tm.room.pass(100 * time.Millisecond); time.Now().After(deadline) {
				tm.room.t.Fatalf("%s never saw %q:\n%s", tm.Session.Name(), text, tm.text())
			}
		}
	}
}
