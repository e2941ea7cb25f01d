package dungeon

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/sim"
	"github.com/ashen-depths/ashen-ssh/tui/internal/screentest"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

func TestEveryKeySetMoves(t *testing.T) {
	typed := func(letters string) (presses []tea.KeyPressMsg) {
		for _, r := range letters {
			presses = append(presses, tea.KeyPressMsg{Code: r, Text: string(r)})
		}
		return presses
	}
	coded := func(codes ...rune) (presses []tea.KeyPressMsg) {
		for _, code := range codes {
			presses = append(presses, tea.KeyPressMsg{Code: code})
		}
		return presses
	}
	sets := [][]tea.KeyPressMsg{ // clockwise from north, then wait
		typed("kulnjbhy."), typed("wudnsbay."), typed("896321475"), typed("лгдтоирню"), typed("цгвтыифню"),
		coded(tea.KeyUp, tea.KeyPgUp, tea.KeyRight, tea.KeyPgDown, tea.KeyDown, tea.KeyEnd, tea.KeyLeft, tea.KeyHome, tea.KeyBegin),
		coded(tea.KeyKp8, tea.KeyKp9, tea.KeyKp6, tea.KeyKp3, tea.KeyKp2, tea.KeyKp1, tea.KeyKp4, tea.KeyKp7, tea.KeyKp5),
	}
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		p := playUntil(t, ada, sim.Careful, inTheOpen)
		ada.Press("f5")
		start, directions := p.view, game.Directions()
		for _, set := range sets {
			for i, step := range append(directions[:], game.Point{}) {
				ada.Send(ui.KeyOf(set[i]))
				if p.view.Hero.At != start.Hero.At.Add(step) || p.view.Turn != start.Turn+1 {
					t.Errorf("%v moved by %v, want %v and a turn", set[i], p.view.Hero.At.Sub(start.Hero.At), step)
				}
				ada.Press("f9")
			}
		}
		ada.Send(ui.KeyOf(typed("ю")[0]))
		ada.Send(ui.KeyOf(typed(",")[0]))
		ada.Sees("Staying alive")
	})
}

func TestShiftOrThePrefixRuns(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		p := playUntil(t, ada, sim.Careful, inTheOpen)
		ada.Press("f5")
		start := p.view.Hero.At
		for _, keys := range [][]string{{"L"}, {"shift+right"}, {"f", "6"}} {
			if ada.Press(keys...); p.view.Hero.At.X < start.X+2 && len(p.view.Monsters) == 0 {
				t.Errorf("%v ran from %v to %v", keys, start, p.view.Hero.At)
			}
			ada.Press("f9")
		}
		ada.Press("I")
		ada.Sees("of 20 slots")
	})
}

func TestAHeldKeyStopsAtDanger(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		p := practise(ada, 1)
		player := sim.NewPlayer(sim.Reckless, sim.Mixed)
		var key string
		for before := p.view; !autopilot.Danger(before, p.view); {
			before = p.view
			if action := player.Act(before); action.Verb == game.VerbMove {
				key = keyFor(action.At)
				ada.Pass(time.Second)
				ada.Press(key)
			} else {
				p.act(action)
			}
		}
		stopped := p.view
		for range 50 {
			ada.Pass(30 * time.Millisecond)
			ada.Press(key)
		}
		if p.view != stopped || p.remark != heldRemark {
			t.Fatalf("a held %s went on from turn %d to %d", key, stopped.Turn, p.view.Turn)
		}
		if ada.Press(".", "space"); p.view.Turn != stopped.Turn+2 {
			t.Errorf("two fast keys took %d turns", p.view.Turn-stopped.Turn)
		}
	})
}

func TestRepeatGuard(t *testing.T) {
	var guard repeatGuard
	now := time.Now()
	for i, press := range []struct {
		after       time.Duration
		want, alarm bool
	}{
		{0, true, false}, {0, true, true}, // fast repeats count until danger
		{30, false, false}, {200, true, false}, // a tap counts
		{30, false, false},                   // but it may have been the keyboard's first delay
		{900, true, false}, {30, true, true}, // released, and held anew
		{200, true, false}, {200, true, false}, {0, true, false}, // taps that the network bunches
	} {
		now = now.Add(press.after * time.Millisecond)
		if got := guard.admit("l", now); got != press.want {
			t.Errorf("press %d counted: %t", i, got)
		}
		if press.alarm {
			guard.alarm()
		}
	}
}

func TestRebinding(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		p := playUntil(t, ada, sim.Careful, inTheOpen)
		start := p.view.Hero.At
		ada.Press("?", "r", "enter", "ctrl+y")
		ada.Sees("has its own use")
		ada.Press("enter", "i", "z")
		ada.Sees("z i up w k 8", "no key")
		ada.Press("esc")
		ada.Sees("q left a h 4")
		if ada.Press("esc", "i", "q"); p.view.Hero.At != start.Add(game.Point{X: -1, Y: -1}) {
			t.Errorf("the new keys moved by %v", p.view.Hero.At.Sub(start))
		}

		later := w.Connect(ada.Session.Visitor().Key)
		Bindings(later.Env)
		later.Sees("z i up w k 8")
		later.Press("r", "y")
		later.DoesNotSee("no key")
	})
}

func TestTheManualListsTheKeys(t *testing.T) {
	var table strings.Builder
	for _, b := range bindings {
		if len(defaultKeymap.keys[b.command]) != len(b.keys) {
			t.Errorf("%s shares a key with another command", b.command)
		}
		fmt.Fprintf(&table, "| %s | `%s` |\n", b.label, strings.ReplaceAll(defaultKeymap.list(b.command), " ", "` `"))
	}
	manual, err := os.ReadFile("../../../docs/playing.md")
	screentest.Check(t, err)
	if !strings.Contains(strings.ReplaceAll(string(manual), "\r", ""), "|---|---|\n"+table.String()+"\n") {
		t.Errorf("docs/playing.md should hold this table:\n%s", &table)
	}
}

func TestTextsNameOnlyRealCommands(t *testing.T) {
	texts := ""
	for _, tip := range tips {
		texts += tip.text
	}
	for _, item := range advice {
		texts += item[1]
	}
	for _, reason := range stopReasons {
		texts += reason
	}
	if spelt := defaultKeymap.spell(texts); strings.Contains(spelt, "(no key)") {
		t.Error(spelt)
	}
}

func TestFastKeysAllCountWhileNothingThreatens(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		p := practise(ada, 1)
		for turn := 1; turn <= 40 && !p.startled; turn++ {
			if ada.Press("."); p.view.Turn != turn {
				t.Fatalf("%d presses took %d turns", turn, p.view.Turn)
			}
		}
	})
}

func TestTheHelpShowsACommandWithNoKey(t *testing.T) {
	screentest.InWorld(t, func(_ *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		Help(ada.Env)
		ada.Press("r", "enter", "i", "esc")
		ada.Sees("i up w k 8", "no key")
	})
}
