package dungeon

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/sim"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/pages"
	"github.com/ashen-depths/ashen-ssh/tui/internal/screentest"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

func TestASecondExploreGoesRoundASleeper(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		p := playUntil(t, ada, sim.Careful, func(v *game.View) bool {
			var pilot autopilot.Pilot
			_, first := pilot.Explore().Next(v)
			_, second := pilot.Explore().Next(v)
			return first == autopilot.Sleeper && second == autopilot.Continue
		})
		before := p.View
		ada.Press("o", "o", "o") // held down
		if ada.Sees("asleep", "again goes round", "o go round"); p.View != before {
			t.Fatal("the first press went on")
		}
		ada.Pass(time.Second)
		if ada.Press("o"); p.View.Turn == before.Turn {
			t.Error("the second press did not go on")
		}
	})
}

func TestTabSaysWhyItStops(t *testing.T) {
	for stop, want := range map[autopilot.Stop]string{autopilot.Burst: "would burst on you", autopilot.Marked: "about to land where you stand"} {
		screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
			ada := w.Join("Ada")
			p := playUntil(t, ada, sim.Reckless, func(v *game.View) bool {
				_, reason := new(autopilot.Pilot).Fight().Next(v)
				return reason == stop
			})
			before := p.View
			ada.Press("tab")
			if ada.Sees(want); p.View != before {
				t.Errorf("%s: Tab went on", stop)
			}
		})
	}
}

// shopping reports whether the hero is at peace in a market, with gear for sale and gold for the first ware.
func shopping(v *game.View) bool {
	if !alone(v) || autopilot.Low(v) || !describe.WareInSight(v) {
		return false
	}
	wares := describe.Wares(v)
	last := wares[len(wares)-1]
	return len(wares) >= 5 && describe.Gear(&wares[0].Item) && wares[0].Price > v.Hero.Gold && last.Price <= v.Hero.Gold &&
		last.At != v.Hero.At && v.At(v.Hero.At).Terrain() == game.Carpet
}

func TestTheMarketListsItsWaresAndBuysOne(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		p := playUntil(t, ada, sim.Careful, shopping)
		before, wares := p.View, describe.Wares(p.View)
		ada.Sees("$ wares")
		ada.Press("$")
		for _, ware := range wares {
			row := regexp.QuoteMeta(ware.Name) + `.*`
			if describe.Gear(&ware.Item) {
				row += regexp.QuoteMeta(describe.Signed(ware.Change))
			}
			if screen := ada.Sees(); !regexp.MustCompile(row + ` +` + strconv.Itoa(ware.Price)).MatchString(screen) {
				t.Errorf("no row for the %s:\n%s", ware.Name, screen)
			}
		}
		ada.Press("enter")
		if ada.Sees("cannot afford", "For sale at"); p.View != before {
			t.Fatal("the hero set off with too little gold")
		}
		last := wares[len(wares)-1]
		if ada.Press("end", "enter"); p.View.Hero.At != last.At || p.View.Hero.Gold != before.Hero.Gold-last.Price {
			t.Errorf("the %s was not bought:\n%s", last.Name, ada.Sees())
		}
	})
}

func TestTheHintAboutBetterGearGoesOnceItIsEquipped(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		ada.ChangeSettings(func(s *ui.Settings) {
			for _, tip := range tips {
				if tip.id != "gear" {
					s.HintsSeen = append(s.HintsSeen, tip.id)
				}
			}
		})
		var slot int
		playUntil(t, ada, sim.Careful, func(v *game.View) bool {
			slot = slices.IndexFunc(v.Pack, func(item game.Item) bool { return item.Change > 0 })
			return alone(v) && slot >= 0 && v.ItemAt(v.Hero.At) == nil
		})
		ada.Sees("You carry better gear")
		ada.Press("i", pages.SlotLetter(slot), "enter")
		ada.DoesNotSee("better gear")
	})
}

func TestATalentThatArmourLendsIsMarked(t *testing.T) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) {
		ada := w.Join("Ada")
		var armour string
		playUntil(t, ada, sim.Careful, func(v *game.View) bool {
			armour = v.Hero.Armour
			return slices.ContainsFunc(v.Pack, func(item game.Item) bool {
				return item.Worn && slices.ContainsFunc(v.Offers, func(offer game.Offer) bool {
					return offer.Talent && strings.Contains(item.Description, offer.Description)
				})
			})
		})
		if screen := ada.Sees("Your " + armour + " already lends"); strings.Count(screen, "already lends") != 1 {
			t.Errorf("other offers are marked:\n%s", screen)
		}
	})
}
