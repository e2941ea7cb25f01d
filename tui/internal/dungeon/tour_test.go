package dungeon

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/sim"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/pages"
	"github.com/ashen-depths/ashen-ssh/tui/internal/screentest"
)

// A sight is a screen on the tour: keys that lead to it from the one before, and words that it shows in English.
type sight struct{ keys, shows string }

// tour visits every screen of the dungeon, with visitors that prepare has set up.
func tour(t *testing.T, prepare func(*screentest.Visitor), check func(t *testing.T, v *screentest.Visitor, shows string)) {
	type visit func(v *screentest.Visitor, sights ...sight)
	part := func(name string, play func(t *testing.T, ada, bob *screentest.Visitor, see visit)) {
		t.Run(name, func(t *testing.T) {
			screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
				ada, bob := w.Join("Ada"), w.Join("Bob")
				prepare(ada)
				prepare(bob)
				play(t, ada, bob, func(v *screentest.Visitor, sights ...sight) {
					t.Helper()
					for _, sight := range sights {
						v.Press(strings.Fields(sight.keys)...)
						check(t, v, sight.shows)
					}
				})
			})
		})
	}
	part("start", func(_ *testing.T, ada, _ *screentest.Visitor, see visit) {
		Play(ada.Env, store.SlotPractice)
		see(ada, sight{"", "Seed"}, sight{"down down", "Salamander skin"}, sight{"enter q", "does nothing"}, sight{"c", "Noise"}, sight{"esc $", "nothing for sale"},
			sight{"esc ?", "Move north"}, sight{"end", "low health"}, sight{"tab", "stairs down"}, sight{"end", "fleeing"}, sight{"tab", "The goal"}, sight{"end", "The mouse"},
			sight{"r", "Move south"}, sight{"enter", "Press the new key"}, sight{"i", "i is now"}, sight{"r", "Put every key"},
			sight{"y esc esc e", "not yet met"}, sight{"esc ctrl+x", "for good"}, sight{"esc esc", ""})
		NewDescent(ada.Env, store.SlotPractice)
		see(ada, sight{"", "Starting again"})
	})
	part("fight", func(t *testing.T, ada, bob *screentest.Visitor, see visit) {
		var slot int
		playUntil(t, ada, sim.Careful, func(v *game.View) bool {
			slot = slices.IndexFunc(v.Pack, func(item game.Item) bool { return item.Aim == game.AimCell })
			return facingOne(v) && slot >= 0 && v.Monsters[0].State == game.Hunting && v.Depth > 1
		})
		Watch(bob.Env, "Ada")
		see(ada, sight{"o", "Not with"}, sight{"x", "to kill"}, sight{"tab", ""}, sight{"esc v", "depth"}, sight{"esc m", "Messages"}, sight{"home", "You enter"},
			sight{"esc e", "Found on"}, sight{"esc i", "in use"}, sight{pages.SlotLetter(slot) + " enter", "Aim the"}, sight{"esc t", "Good luck"})
		see(bob, sight{"", "Watching Ada"}, sight{"t 1", ""})
		ada.Sees()
		see(ada, sight{"esc", "Good luck"})
	})
	part("relic", func(t *testing.T, ada, bob *screentest.Visitor, see visit) {
		playSecondUntil(t, ada, choosing(game.ChoiceRelic))
		Watch(bob.Env, "Ada")
		see(bob, sight{"", "Take one relic"})
		see(ada, sight{"3", "Take one relic"}, sight{"enter c end", "Shadowstep"}, sight{"tab", "Soft step"}, sight{"tab", "Buried Gate"},
			sight{"esc e", "not yet met"}, sight{"esc ctrl+x y", "Run abandoned"}, sight{"c right right", "Heat"})
	})
	part("fork", func(t *testing.T, ada, _ *screentest.Visitor, see visit) {
		playSecondUntil(t, ada, nearAFork)
		see(ada, sight{">", "Danger"}, sight{"esc v", "depth"}, sight{"esc > enter", "depth 2"})
	})
	part("boss", func(t *testing.T, ada, _ *screentest.Visitor, see visit) {
		playSecondUntil(t, ada, fightingABoss)
		see(ada, sight{"", ""}, sight{"x", "ward"}, sight{"esc z", "Shadowstep"})
	})
	part("market", func(t *testing.T, ada, _ *screentest.Visitor, see visit) {
		playUntil(t, ada, sim.Careful, shopping)
		see(ada, sight{"", ""}, sight{"$", "For sale"}, sight{"end", "For sale"})
	})
	part("level", func(t *testing.T, ada, bob *screentest.Visitor, see visit) {
		playUntil(t, ada, sim.Careful, func(v *game.View) bool { return len(v.Offers) > 0 })
		Watch(bob.Env, "Ada")
		see(ada, sight{"", "choose one"})
		see(bob, sight{"", "choose one"})
	})
	part("death", func(t *testing.T, ada, bob *screentest.Visitor, see visit) {
		_, key := doomed(t, ada)
		Watch(bob.Env, "Ada")
		see(ada, sight{key, "would kill you"})
		ada.Pass(pages.FatalPause)
		see(ada, sight{pages.FatalKey, "You have died"}, sight{"v", "look"}, sight{"v r", "pause"}, sight{"end", "The end"})
		see(bob, sight{"", "The run is over"})
	})
	part("daily", func(_ *testing.T, ada, _ *screentest.Visitor, see visit) {
		Play(ada.Env, store.SlotDaily)
		see(ada, sight{"", "health"}, sight{"enter", "daily descent"}, sight{"ctrl+x y", "Run abandoned"}, sight{"c", "ssh example.org"})
	})
	part("race", func(t *testing.T, ada, bob *screentest.Visitor, see visit) {
		startRace(t, ada, bob)
		see(ada, sight{"", "Starts in"})
		ada.Pass(20 * time.Second)
		bob.Pass(20 * time.Second)
		see(ada, sight{"esc", "cannot be put down"})
		see(bob, sight{"ctrl+x y", "You are out"})
		see(ada, sight{"", "is out"})
	})
	t.Run("takeover", func(t *testing.T) {
		screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
			first := w.Join("Ada")
			prepare(first)
			descend(first)
			descend(w.Connect(first.Session.Visitor().Key))
			check(t, first, "Taken over")
		})
	})
}

func TestEveryWordComesFromTheCatalogue(t *testing.T) {
	pseudo := i18n.Pseudo()
	// A monster's glyph with a sleeper's z beside it is no word.
	sleeper := regexp.MustCompile(`\b[A-Za-z]z\b`)
	tour(t, func(v *screentest.Visitor) { v.Lang = pseudo }, func(t *testing.T, v *screentest.Visitor, _ string) {
		t.Helper()
		screentest.CheckTranslated(t, sleeper.ReplaceAllString(v.Sees(), "  "), "Ada", "Bob", "ssh example.org", "up down left right numpad")
	})
}

func TestEveryScreenFitsItsWindow(t *testing.T) {
	for _, size := range [][2]int{{40, 20}, {80, 24}} {
		t.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(t *testing.T) {
			tour(t, func(v *screentest.Visitor) { v.Width, v.Height = size[0], size[1] }, func(t *testing.T, v *screentest.Visitor, shows string) {
				t.Helper()
				screen := v.Sees(shows)
				t.Log("\n" + screen)
				if boxes := strings.Count(screen, "┌"); strings.Count(screen, "┐") != boxes || strings.Count(screen, "┘") != boxes || strings.Contains(screen, "‹") {
					t.Errorf("a box is cut off, or an entry is missing:\n%s", screen)
				}
			})
		})
	}
}
