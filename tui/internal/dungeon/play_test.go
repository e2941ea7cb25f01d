package dungeon

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/sim"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/pages"
	"github.com/ashen-depths/ashen-ssh/tui/internal/screentest"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

func TestChoosingAKit(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		for _, slot := range []store.Slot{store.SlotPractice, store.SlotRanked} {
			Play(ada.Env, slot)
			for _, kit := range game.Newest.Kits() {
				ada.Sees(kit.Name, kit.Talent.Name, kit.Ability.Noun.Name().String(), describe.ItemName(ada.Lang, &kit.Items[len(kit.Items)-1]))
				ada.Press("down")
			}
		}
		ada.Press("right", "enter")
		if kit := ada.Top().(*playScreen).View.Hero.Kit; kit != game.Kits()[1].Kit || ada.Settings.Kit != string(kit) {
			t.Errorf("playing %s, and remembering %s", kit, ada.Settings.Kit)
		}
	})
}

func TestSeeds(t *testing.T) {
	if seedOf(" 42 ") != 42 || seedOf("Cold  Ash") != seedOf("cold ash") || seedOf("ash") == seedOf("ember") || seedOf("") == seedOf(" ") {
		t.Error("seeds are not read as documented")
	}
	screentest.InWorld(t, func(_ *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		Play(ada.Env, store.SlotPractice)
		ada.Press("7", "1", "backspace")
		ada.Send(tea.PasteMsg{Content: "07\r\n"})
		ada.Press("enter", "c")
		ada.Sees("Seed        707")
	})
}

func TestOnlyAYesAbandons(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		first := descend(ada).state.ID
		ada.Press(".", "ctrl+x", "esc", "ctrl+x", "enter", "esc")
		NewDescent(ada.Env, store.SlotRanked)
		ada.Press("y", "esc")
		if p := descend(ada); p.state.ID != first || p.View.Turn != 1 {
			t.Fatalf("resumed %v at turn %d", p.state.ID, p.View.Turn)
		}
		ada.Press("ctrl+x", "y")
		ada.Sees("Run abandoned", "play again")
		ada.Press("enter")
		second := ada.Top().(*playScreen).state.ID
		ada.Press("esc")
		NewDescent(ada.Env, store.SlotRanked)
		ada.Press("y", "enter")
		if third := ada.Top().(*playScreen).state.ID; second == first || third == second {
			t.Errorf("the runs were %v, %v and %v", first, second, third)
		}
	})
}

func TestOnlyPracticeRewinds(t *testing.T) {
	screentest.InWorld(t, func(_ *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		descend(ada)
		ada.Press("f5")
		ada.Sees("Saved.")
		ada.Press(".", "f9")
		ada.Sees("Turn 1", "practice")
		ada.Press("c")
		ada.DoesNotSee("Seed")

		practise(ada, 1)
		ada.Press(".", "f5", "space", "f9")
		ada.Sees("Turn 1", "Loaded")
	})
}

func TestNoMovementKeyTakesAnOffer(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		p := playUntil(t, ada, sim.Careful, func(v *game.View) bool { return len(v.Offers) > 0 })
		waiting := p.View
		for _, cmd := range []keymap.Command{keymap.Fight, keymap.Wait, keymap.Explore} {
			ada.Press(usualKeys.Keys(cmd)...)
		}
		for cmd := range keymap.Steps {
			ada.Press(usualKeys.Keys(cmd)...)
		}
		if p.View != waiting {
			t.Fatal("a key from the fight changed the run")
		}
		ada.Sees("choose one", waiting.Offers[0].Name, waiting.Offers[2].Name)
		ada.Press("3", "enter")
		ada.Sees("You choose " + waiting.Offers[2].Name)
	})
}

func TestLookingShowsTheArithmetic(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		p := playUntil(t, ada, sim.Careful, func(v *game.View) bool {
			return facingOne(v) && v.Monsters[0].State == game.Hunting && v.Monsters[0].HitsToDie > 1
		})
		m := p.View.Monsters[0]
		want := []string{m.Rule[:20], "hunting", fmt.Sprintf("for %d: %d hit", m.DamageTaken, m.HitsToKill),
			fmt.Sprintf("It hits for %d: %d hits", m.DamageDealt, m.HitsToDie), "next"}
		ada.Press("x")
		ada.Sees(want...)
		ada.Press("esc")
		ada.DoesNotSee(want[0])
		x, y := p.Camera.Place(m.At)
		ada.Send(tea.MouseMotionMsg{X: x + 1, Y: y})
		ada.Sees(want...)

		ada.Press("o")
		ada.Sees("Not with the " + m.Name + " in view")
		ada.Press("e")
		ada.Sees("Compendium", m.Rule[:20], "not yet met")
	})
}

func TestExploreStopsWithAReason(t *testing.T) {
	screentest.InWorld(t, func(_ *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		p := practise(ada, 1)
		for tries := 0; len(p.View.Monsters) == 0 && tries < 50; tries++ {
			ada.Pass(time.Second)
			ada.Press("o")
		}
		ada.Sees("You stop: the " + p.View.Monsters[0].Name + " is in view.")
	})
}

func TestAiming(t *testing.T) {
	areaSlot := func(v *game.View) int {
		return slices.IndexFunc(v.Pack, func(item game.Item) bool { return item.Aim == game.AimCell })
	}
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		p := playUntil(t, ada, sim.Reckless, func(v *game.View) bool {
			return facingOne(v) && areaSlot(v) >= 0 && v.Monsters[0].At.Distance(v.Hero.At) == 4
		})
		before, slot := p.View, areaSlot(p.View)
		target := autopilot.Targets(before, slot)[0]
		ada.Press("i", pages.SlotLetter(slot), "enter")
		ada.Sees("Aim the "+before.Pack[slot].Name, "Catches: "+before.Monsters[0].Name)
		c, plain := ada.Canvas(), term.NewCanvas(ada.Width, ada.Height)
		p.DrawMap(plain)
		shades := map[term.Style]bool{}
		for _, at := range before.Area(slot, target) {
			if at == target {
				continue
			}
			style := c.At(p.Camera.Place(at)).Style
			if shades[style] = true; len(shades) > 1 || style == plain.At(p.Camera.Place(at)).Style {
				t.Errorf("%v is not shown in the area", at)
			}
		}
		if ada.Press("L", "L", "L", "enter", "esc"); p.View != before {
			t.Fatal("a bad aim, or Esc, spent a turn")
		}
		ada.Press("i", "enter")
		x, y := p.Camera.Place(target)
		ada.Send(tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseLeft})
		if used := p.View.Events[0]; used.Kind != game.EventUsed || used.At != target {
			t.Errorf("the click did %+v", used)
		}
	})
}

func TestAFullPackFitsAndComparesGear(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		p := descend(ada)
		v := *p.View
		v.Pack, v.Hero.Power, v.Hero.WeaponNoun = nil, 6, "item.dagger"
		var names []string
		for i := range game.PackSize {
			names = append(names, fmt.Sprint("sword +", i+10))
			v.Pack = append(v.Pack, game.Item{Noun: game.Noun(fmt.Sprint("item.sword+", i+10)), Glyph: '/', Class: game.ClassWeapon, Power: 4, Change: 2})
		}
		p.View = &v
		ada.Press("i")
		screen := ada.Canvas().String()
		for _, text := range append(names, "Power 6 → 8 in place of your", "20 of 20") {
			if !strings.Contains(screen, text) {
				t.Fatalf("no %q in:\n%s", text, screen)
			}
		}
	})
}

func TestHintsAreShownOnce(t *testing.T) {
	screentest.InWorld(t, func(_ *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		practise(ada, 1)
		ada.Sees("You are the @")
		later := w.Connect(ada.Session.Visitor().Key)
		descend(later)
		later.DoesNotSee("You are the @")
	})
}

func TestNumbersFadeAndThenNoTimerRuns(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		p := playUntil(t, ada, sim.Reckless, func(v *game.View) bool {
			return facingOne(v) && v.Monsters[0].At.Distance(v.Hero.At) == 1 && v.Monsters[0].WindUp == ""
		})
		if fired := ada.Pass(time.Minute); fired > 0 {
			t.Errorf("%d timers fired on a still screen", fired)
		}
		ada.Press("tab")
		hit := slices.IndexFunc(p.View.Events, func(e game.Event) bool { return e.ActorNoun == game.TheHero && e.Amount > 0 })
		number := fmt.Sprint("-", p.View.Events[hit].Amount)
		ada.Sees(number)
		if fired := ada.Pass(time.Minute); fired != 1 {
			t.Errorf("%d timers fired after a blow", fired)
		}
		ada.DoesNotSee(number)
	})
}

func TestTakeover(t *testing.T) {
	screentest.InWorld(t, func(_ *testing.T, w *screentest.World) {
		first := w.Join("Ada")
		descend(first)
		first.Press(".", "i")
		second := w.Connect(first.Session.Visitor().Key)
		descend(second)
		first.Sees("taken over")
		first.Press(".")
		second.Press(".")
		first.Press("enter")
		first.Sees("Turn 2")
		second.Sees("taken over")
	})
}

func TestAFailedSaveIsShown(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		p := descend(ada)
		state := p.state
		state.SaveErr = errors.New("the disk is full")
		p.follow(state)
		if screen := ada.Canvas().String(); !strings.Contains(screen, "NOT SAVED") {
			t.Errorf("no warning:\n%s", screen)
		}
		ada.DoesNotSee("NOT SAVED")
	})
}

func TestAGuestIsMarkedAndOnlyTheySeeTheirCode(t *testing.T) {
	screentest.InWorld(t, func(_ *testing.T, w *screentest.World) {
		guest, bob := w.Join(""), w.Join("Bob")
		descend(guest)
		code := string(guest.Session.Account.Identity().GuestCode)
		guest.Sees("guest, unranked", code)
		Watch(bob.Env, guest.Session.Name())
		bob.Press("c")
		bob.DoesNotSee(code)
		guest.Press(".", "c")
		guest.Sees(code)
	})
}

func TestDeathScreen(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		ada.Open = ui.Routes{Morgue: func(id string) { ada.Inform("Morgue", id) }}
		p := descend(ada)
		for player := sim.NewPlayer(sim.Reckless, sim.Health); p.View.Outcome == game.Playing; {
			if p.View.Depth < game.MaxDepth || len(p.View.Offers) > 0 {
				p.commit(player.Act(p.View))
			} else {
				p.commit(game.Wait()) // the seed is secret, so make sure of it
			}
		}
		for cmd := range keymap.Steps {
			ada.Press(usualKeys.Keys(cmd)...)
		}
		ada.Sees("You have died", fmt.Sprint("Depth  ", p.View.Depth), fmt.Sprint("Kills  ", p.View.Hero.Kills), "rank 1 of 1")
		ada.Press("m")
		ada.Sees(p.state.ID.String())
		ada.Press("esc", "v")
		ada.Sees(turnText(p.View))
		ada.Press("esc", "enter")
		if screen := ada.Sees("Turn 0"); !strings.Contains(lastLine(screen), "help") {
			t.Errorf("not playing again:\n%s", screen)
		}
	})
}

func TestTheDailyEndsWithTextToShare(t *testing.T) {
	screentest.InWorld(t, func(_ *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		PlayNow(ada.Env, store.SlotDaily)
		ada.Sees("daily descent")
		ada.Press("ctrl+x", "y")
		ada.DoesNotSee("play again")
		ada.DoesNotSee("Seed")
		ada.Press("c")
		ada.Sees(string(store.DayOf(time.Now())), "ssh example.org")
	})
}
