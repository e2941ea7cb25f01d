package band

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/screentest"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// room is a hub on a fake clock, and the terminals on it.
type room struct {
	t         *testing.T
	world     *screentest.World
	terminals []*terminal
}

// terminal puts a notifier before the screens as the shell does, over a stand-in for a fight.
type terminal struct {
	*screentest.Visitor
	room     *room
	notifier *Notifier
	fight    fight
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
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) { test(&room{t: t, world: w}) })
}

func (r *room) join(name string) *terminal {
	tm := &terminal{Visitor: r.world.Join(name), room: r}
	tm.notifier = NewNotifier(tm.Env)
	tm.Open.Watch = func(name string) { Watch(tm.Env, name) }
	tm.Push(&tm.fight)
	r.terminals = append(r.terminals, tm)
	return tm
}

// pass lets a short time go by, and every terminal catch up.
func (r *room) pass(d time.Duration) {
	for _, tm := range r.terminals {
		tm.Pass(d / time.Duration(len(r.terminals)))
		synctest.Wait()
		select {
		case <-tm.Session.Wake():
			tm.notifier.Update(ui.Changed{})
			tm.Top().Update(ui.Changed{})
		default:
		}
	}
}

func (tm *terminal) press(names ...string) {
	for _, name := range names {
		if !tm.notifier.Update(ui.Key{Name: name}) {
			tm.Press(name)
		}
	}
	tm.room.pass(time.Millisecond)
}

func (tm *terminal) text() string {
	c := tm.Canvas()
	tm.notifier.Draw(c)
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
