package dungeon

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/sim"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/pages"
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
		start, directions := p.View, game.Directions()
		for _, set := range sets {
			for i, step := range append(directions[:], game.Point{}) {
				ada.Send(ui.KeyOf(set[i]))
				if p.View.Hero.At != start.Hero.At.Add(step) || p.View.Turn != start.Turn+1 {
					t.Errorf("%v moved by %v, want %v and a turn", set[i], p.View.Hero.At.Sub(start.Hero.At), step)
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
		start := p.View.Hero.At
		for _, keys := range [][]string{{"L"}, {"shift+right"}, {"f", "6"}} {
			if ada.Press(keys...); p.View.Hero.At.X < start.X+2 && len(p.View.Monsters) == 0 {
				t.Errorf("%v ran from %v to %v", keys, start, p.View.Hero.At)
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
		for before := p.View; !autopilot.Danger(before, p.View); {
			before = p.View
			if action := player.Act(before); action.Verb == game.VerbMove {
				key = keyFor(action.At)
				ada.Pass(time.Second)
				ada.Press(key)
			} else {
				p.commit(action)
			}
		}
		stopped := p.View
		for range 50 {
			ada.Pass(30 * time.Millisecond)
			ada.Press(key)
		}
		if p.View != stopped || p.Remark != ada.T("dungeon.play.held") {
			t.Fatalf("a held %s went on from turn %d to %d", key, stopped.Turn, p.View.Turn)
		}
		if ada.Press(".", "space"); p.View.Turn != stopped.Turn+2 {
			t.Errorf("two fast keys took %d turns", p.View.Turn-stopped.Turn)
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
		start := p.View.Hero.At
		ada.Press("?", "r", "enter", "ctrl+y")
		ada.Sees("has its own use")
		ada.Press("enter", "i", "z")
		ada.Sees("z i up w k 8", "no key")
		ada.Press("esc")
		ada.Sees("q left a h 4")
		if ada.Press("esc", "i", "q"); p.View.Hero.At != start.Add(game.Point{X: -1, Y: -1}) {
			t.Errorf("the new keys moved by %v", p.View.Hero.At.Sub(start))
		}

		later := w.Connect(ada.Session.Visitor().Key)
		pages.Bindings(later.Env)
		later.Sees("z i up w k 8")
		later.Press("r", "y")
		later.DoesNotSee("no key")
	})
}

func TestTheManualListsTheKeys(t *testing.T) {
	var table strings.Builder
	for _, b := range keymap.Defaults {
		if len(usualKeys.Keys(b.Command)) != len(b.Keys) {
			t.Errorf("%s shares a key with another command", b.Command)
		}
		fmt.Fprintf(&table, "| %s | `%s` |\n", i18n.English.T(b.Command.Label()), strings.ReplaceAll(usualKeys.List(b.Command), " ", "` `"))
	}
	manual, err := os.ReadFile("../../../docs/playing.md")
	screentest.Check(t, err)
	if !strings.Contains(strings.ReplaceAll(string(manual), "\r", ""), "|---|---|\n"+table.String()+"\n") {
		t.Errorf("docs/playing.md should hold this table:\n%s", &table)
	}
}

func TestTextsNameOnlyRealCommands(t *testing.T) {
	for _, tip := range tips {
		if text := usualKeys.Spell("dungeon.tip." + i18n.Key(tip.id)); strings.Contains(text, "‹") {
			t.Error(text)
		}
	}
	catalogue, err := os.ReadFile("../../../internal/i18n/catalogue/dungeon.en.toml")
	screentest.Check(t, err)
	for _, entry := range regexp.MustCompile(`(?m)^"(dungeon\.(?:play|advice|race\.no_leaving)[^"]*)"`).FindAllSubmatch(catalogue, -1) {
		if text := i18n.English.T(i18n.Key(entry[1]), append(usualKeys.Args(), "Code", "")...); strings.Contains(text, "‹") {
			t.Error(text)
		}
	}
}

func TestFastKeysAllCountWhileNothingThreatens(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		p := practise(ada, 1)
		for turn := 1; turn <= 40 && !p.startled; turn++ {
			if ada.Press("."); p.View.Turn != turn {
				t.Fatalf("%d presses took %d turns", turn, p.View.Turn)
			}
		}
	})
}

func TestTheHelpShowsACommandWithNoKey(t *testing.T) {
	screentest.InWorld(t, func(_ *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		pages.Help(ada.Env)
		ada.Press("r", "enter", "i", "esc")
		ada.Sees("i up w k 8", "no key")
	})
}
