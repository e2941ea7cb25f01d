package dungeon

import (
	"slices"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/sim"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/screentest"
)

func alone(v *game.View) bool {
	return len(v.Monsters) == 0 && len(v.Offers) == 0 && len(v.Hero.Statuses) == 0 && v.Outcome == game.Playing
}

// stepTo returns the step onto a neighbouring cell of some terrain, or no step.
func stepTo(v *game.View, terrain game.Terrain) game.Point {
	for _, step := range game.Directions() {
		if v.At(v.Hero.At.Add(step)).Terrain() == terrain {
			return step
		}
	}
	return game.Point{}
}

func TestRestingStopsOnceAtLowHealth(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		p := playUntil(t, ada, sim.Reckless, func(v *game.View) bool {
			_, stop := autopilot.Rest().Next(v)
			return alone(v) && autopilot.Low(v) && stop == autopilot.Continue
		})
		ada.Press("f5")
		start := p.View.Turn
		for _, first := range []string{"r", "o"} {
			ada.Press(first)
			ada.Sees("Your health is low", turnText(p.View))
			if p.View.Turn != start {
				t.Fatalf("%s went on at low health", first)
			}
			if ada.Press("r"); p.View.Turn == start {
				t.Fatalf("no rest after %s had warned", first)
			}
			ada.Press("f9")
		}
	})
}

func TestABrazierIsNotTippedByASlip(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		p := playUntil(t, ada, sim.Careful, func(v *game.View) bool { return alone(v) && stepTo(v, game.Brazier) != game.Point{} })
		before, key := p.View, keyFor(stepTo(p.View, game.Brazier))
		ada.Press(key)
		ada.Sees("would tip the brazier")
		if ada.Press(key, key, key); p.View != before {
			t.Fatal("a held key tipped it")
		}
		ada.Pass(time.Second)
		ada.Press(key)
		ada.Sees("You tip the brazier")
	})
}

func TestTwoFastPressesTakeTheStairs(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		p := playUntil(t, ada, sim.Careful, func(v *game.View) bool { return alone(v) && stepTo(v, game.StairsDown) != game.Point{} })
		depth := p.View.Depth
		if ada.Press(">", ">"); p.View.Depth != depth+1 {
			t.Errorf("still on floor %d", p.View.Depth)
		}
	})
}

func TestTheStairsKeyFetchesTheCrown(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		p := playUntil(t, ada, sim.Careful, func(v *game.View) bool {
			crown := describe.Crown(v)
			kingFell := slices.ContainsFunc(v.History.Last(20), func(m game.Message) bool { return m.Kind == game.EventUnsealed })
			return alone(v) && 2*v.Hero.HP > v.Hero.MaxHP && kingFell && crown != nil && crown.At.Distance(v.Hero.At) == 1 && autopilot.Safe(v, crown.At)
		})
		ada.Sees("> Crown")
		if ada.Press(">", ">"); p.View.Outcome != game.Won {
			t.Errorf("the run is %v", p.View.Outcome)
		}
	})
}

func TestAnUrgentHintGoesWhenItIsNoLongerTrue(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		p := playUntil(t, ada, sim.Reckless, func(v *game.View) bool {
			return facingOne(v) && v.Monsters[0].WindUpNoun == game.AttackBlast && v.Hero.HP == v.Hero.MaxHP
		})
		ada.Sees("A blow is about to")
		p.commit(game.Wait())
		ada.DoesNotSee("A blow is about to")
	})
}

func TestTheFoodBarCountsRations(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		playUntil(t, ada, sim.Careful, func(v *game.View) bool {
			return slices.ContainsFunc(v.Pack, func(item game.Item) bool { return item.Class == game.ClassFood })
		})
		ada.Sees("+1 ration")
	})
}

func TestACommaAsksForHelpUntilTheLayoutIsKnown(t *testing.T) {
	screentest.InWorld(t, func(_ *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		practise(ada, 1)
		ada.Press(",")
		ada.Sees("Staying alive")
		ada.Press(",", "g", ",")
		ada.DoesNotSee("Staying alive")
	})
}

func TestNoHintIsSpentBehindALevelUp(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		playUntil(t, ada, sim.Careful, func(v *game.View) bool { return len(v.Offers) == 3 && v.Hero.Level == 2 })
		if seen := ada.Settings.HintsSeen; len(seen) > 0 {
			t.Errorf("%v counts as seen", seen)
		}
		ada.Press("enter")
		ada.Sees("Hint")
	})
}

func TestTheSheetAndALookExplainAStatus(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		playUntil(t, ada, sim.Reckless, func(v *game.View) bool {
			return autopilot.Has(v, game.Poisoned) && len(v.Monsters)+len(v.Offers) == 0 && v.ItemAt(v.Hero.At) == nil && v.Outcome == game.Playing
		})
		ada.Press("x")
		ada.Sees("Poisoned for", "You lose health each turn.")
		ada.Press("esc", "c")
		ada.Sees("Poisoned for")
	})
}

func TestUnderABlowTheHintsSayToMove(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		playUntil(t, ada, sim.Careful, func(v *game.View) bool { return facingOne(v) && v.At(v.Hero.At).Threatened() })
		ada.Sees("move off the ×")
		ada.DoesNotSee("tab fight")
	})
}

func TestABracedHeroIsToldWhatThatMeans(t *testing.T) {
	notes := describe.Statuses(i18n.English, []game.Status{{Kind: game.Braced, Turns: 2}})
	if want := "Braced for 2 turns. A smashing weapon cannot knock you back."; notes[0].Text != want {
		t.Errorf("got %q, want %q", notes[0].Text, want)
	}
}
