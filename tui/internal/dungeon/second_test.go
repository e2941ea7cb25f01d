package dungeon

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/sim"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/pages"
	"github.com/ashen-depths/ashen-ssh/tui/internal/screentest"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

func undisturbed(v *game.View) bool {
	return len(v.Monsters) == 0 && len(v.Offers) == 0 && len(v.Hero.Statuses) == 0 && !autopilot.Low(v)
}

func nearAFork(v *game.View) bool {
	return len(v.Fork) == 2 && !v.Sealed && undisturbed(v) && v.Fork[1].At.Distance(v.Hero.At) <= 3 && describe.WayAt(v, v.Hero.At) < 0
}

func fightingABoss(v *game.View) bool {
	return v.Lair.Shut && len(v.Offers) == 0 && len(v.Monsters) > 0 && v.Monsters[0].Boss
}

func facingAnElite(v *game.View) bool {
	return len(v.Offers) == 0 && len(v.Monsters) > 0 && describe.Elite(&v.Monsters[0]) && !v.Monsters[0].Unaware && v.Monsters[0].WindUpNoun == ""
}

func choosing(kind game.ChoiceKind) func(*game.View) bool {
	return func(v *game.View) bool { return v.Choice == kind }
}

func name(noun game.Noun) string { return noun.Name().String() }

// opening is enough of a text to know it by, and too little to be wrapped.
func opening(text game.Text) string { return fmt.Sprintf("%.16s", text.Message().String()) }

func asAda(t *testing.T, test func(t *testing.T, ada *screentest.Visitor)) {
	screentest.InWorld(t, func(t *testing.T, w *screentest.World) { test(t, w.Join("Ada")) })
}

func TestANewcomerSeesLockedKitsButNoHeatOrEdition(t *testing.T) {
	asAda(t, func(t *testing.T, ada *screentest.Visitor) {
		Play(ada.Env, store.SlotRanked)
		ada.Sees("Shadowstep", "locked")
		ada.DoesNotSee("Heat")
		ada.DoesNotSee("Edition")
		ada.Press("up")
		ada.Sees("Opens with the feat")
		ada.Press("enter")
		if _, underWay := ada.Session.Runs.Saved(store.SlotRanked); underWay {
			t.Error("a locked kit began a run")
		}
	})
}

func TestPracticeOffersHeatAndEditions(t *testing.T) {
	asAda(t, func(t *testing.T, ada *screentest.Visitor) {
		heats := game.Newest.Perks(game.SortHeat)
		Play(ada.Env, store.SlotPractice)
		ada.Press("right", "right", "up")
		ada.Sees("+20%", name(heats[0].Noun), opening(heats[1].Rule))
		ada.Press("enter")
		if v := ada.Top().(*playScreen).View; v.Heat != 2 || v.Hero.Kit != game.Scribe {
			t.Errorf("playing %s at heat %d", v.Hero.Kit, v.Heat)
		}
		ada.Sees("heat 2")

		ada.Press("ctrl+x", "y", "c", "right", "tab")
		ada.DoesNotSee("Heat")
		ada.Press("enter")
		if v := ada.Top().(*playScreen).View; v.Edition != game.FirstEdition || v.Heat != 0 {
			t.Errorf("playing edition %d at heat %d", v.Edition, v.Heat)
		}
	})
}

func TestTheDailyShowsItsKitAndRelic(t *testing.T) {
	asAda(t, func(t *testing.T, ada *screentest.Visitor) {
		choices, err := ada.Session.Runs.Choices(store.SlotDaily, 0)
		screentest.Check(t, err)
		Play(ada.Env, store.SlotDaily)
		ada.Sees("Today's kit", choices.Kits[0].Name, name(choices.Relic.Noun))
	})
}

func TestEveryAbilityIsUsedByItsKey(t *testing.T) {
	for _, kit := range game.SecondEdition.Kits() {
		t.Run(kit.Name, func(t *testing.T) {
			asAda(t, func(t *testing.T, ada *screentest.Visitor) {
				p := playFrom(t, ada, runs.Setup{Edition: game.SecondEdition, Kit: kit.Kit}, sim.Reckless, func(v *game.View) bool {
					return facingOne(v) && v.Hero.Ability.Ready() && v.Monsters[0].At.Distance(v.Hero.At) == 2 &&
						(kit.Ability.Aim == game.AimNone || len(autopilot.AbilityTargets(v)) > 0)
				})
				ada.Sees("ready", "z "+name(kit.Ability.Noun))
				if ada.Press("z"); kit.Ability.Aim != game.AimNone {
					ada.Sees("Aim "+name(kit.Ability.Noun), opening(kit.Ability.Rule))
					ada.Pass(releaseGap)
					ada.Press("z")
				}
				if !slices.ContainsFunc(p.View.Events, func(e game.Event) bool { return e.Kind == game.EventInvoked }) {
					t.Fatalf("it was not used:\n%s", ada.Sees())
				}
				if ada.Pass(releaseGap); !p.View.Hero.Ability.Ready() && len(p.View.Offers) == 0 {
					ada.Press("z")
					ada.Sees("charges.")
				}
			})
		})
	}
}

func TestTheStairsKeyChoosesNoWayAtAFork(t *testing.T) {
	asAda(t, func(t *testing.T, ada *screentest.Visitor) {
		p := playSecondUntil(t, ada, nearAFork)
		before := p.View
		ada.Press(">", ">", ">")
		for _, way := range before.Fork {
			ada.Sees(name(way.Floor), opening(way.Danger), opening(way.Reward))
		}
		if p.View != before {
			t.Fatal("the hero moved")
		}
		ada.Press("2", "enter")
		if p.View.FloorNoun != before.Fork[1].Floor {
			t.Fatalf("the second way led to %s:\n%s", p.View.FloorNoun, ada.Sees())
		}
		rule := opening(p.View.FloorRule.Rule)
		ada.Sees(rule)
		ada.Press("c")
		ada.Sees(rule)
	})
}

func TestAForkWarnsOfARelicLeftBehind(t *testing.T) {
	asAda(t, func(t *testing.T, ada *screentest.Visitor) {
		playSecondUntil(t, ada, func(v *game.View) bool {
			return len(v.Fork) == 2 && undisturbed(v) && describe.Knows(v, game.Reliquary)
		})
		ada.Press(">")
		ada.Sees("You have left a relic")
	})
}

func TestAnOfferSaysWhatItGoesWith(t *testing.T) {
	asAda(t, func(t *testing.T, ada *screentest.Visitor) {
		p := playSecondUntil(t, ada, func(v *game.View) bool {
			return v.Choice == game.ChoiceRelic && len(describe.GoesWith(v, v.Offers[0].Noun)) > 0
		})
		offers := p.View.Offers
		ada.Sees("Take one relic", "Goes with your "+name(describe.GoesWith(p.View, offers[0].Noun)[0]))
		ada.Press("enter", "c", "tab")
		ada.Sees(offers[0].Name, opening(offers[0].DescriptionText))
		for _, offer := range offers {
			if !slices.Contains(ada.Settings.Met, string(offer.Noun)) {
				t.Errorf("%s is not in the compendium", offer.Name)
			}
		}
	})
}

func TestABossHasABannerAndSealsTheStairs(t *testing.T) {
	asAda(t, func(t *testing.T, ada *screentest.Visitor) {
		p := playSecondUntil(t, ada, func(v *game.View) bool { return fightingABoss(v) && v.Monsters[0].TakenTerms != nil })
		boss := p.View.Monsters[0]
		ada.Sees(fmt.Sprintf("%d/%d", boss.HP, boss.MaxHP), opening(boss.RuleText), describe.Title(ada.Lang, p.View.Lair.Noun))
		ada.Press(">")
		ada.Sees("sealed")
		ada.Press("x")
		ada.Sees(fmt.Sprintf("Your blow: %d power", boss.TakenTerms[0].Amount), fmt.Sprintf("= %d", boss.DamageTaken))
	})
}

func TestABossOutsideItsFightSaysWhyItCannotBeHurt(t *testing.T) {
	asAda(t, func(t *testing.T, ada *screentest.Visitor) {
		playSecondUntil(t, ada, func(v *game.View) bool { return !v.Lair.Shut && facingOne(v) && v.Monsters[0].Boss })
		ada.Press("x")
		ada.Sees("until you enter")
		ada.DoesNotSee("Your blow:")
	})
}

func TestAFirstEditionRunNamesItsEdition(t *testing.T) {
	asAda(t, func(_ *testing.T, ada *screentest.Visitor) {
		practise(ada, 1)
		ada.Press("z")
		ada.Sees("edition 1", "no ability")
		ada.Press("c")
		ada.Sees("Edition 1")
	})
}

func TestThePracticePageCutsNothing(t *testing.T) {
	asAda(t, func(_ *testing.T, ada *screentest.Visitor) {
		Play(ada.Env, store.SlotPractice)
		for _, edition := range []game.Edition{game.SecondEdition, game.FirstEdition} {
			for _, kit := range edition.Kits() {
				ada.Sees(name(kit.Items[len(kit.Items)-1].Noun), "leave it empty")
				ada.DoesNotSee("…")
				ada.Press("down")
			}
			ada.Press("tab")
		}
	})
}

func TestAnOfferNamesTheGearThatLendsItsKin(t *testing.T) {
	v := &game.View{Edition: game.SecondEdition, Pack: []game.Item{{Noun: "item.apron", Worn: true, Lends: "talent.fireproof"}}}
	if kin := describe.GoesWith(v, "talent.hotfoot"); !slices.Equal(kin, []game.Noun{"item.apron"}) {
		t.Errorf("goes with %v", kin)
	}
}

func TestEscRefusesAnAltarsBargain(t *testing.T) {
	asAda(t, func(t *testing.T, ada *screentest.Visitor) {
		p := playSecondUntil(t, ada, choosing(game.ChoiceBargain))
		bargains := len(p.View.Hero.Bargains)
		ada.Sees("esc not yet")
		ada.Press("esc")
		if p.left || len(p.View.Offers) > 0 || len(p.View.Hero.Bargains) != bargains {
			t.Errorf("want the map, and no bargain:\n%s", ada.Sees())
		}
	})
}

func TestPracticeLoadsItsSaveAfterItsEnd(t *testing.T) {
	asAda(t, func(t *testing.T, ada *screentest.Visitor) {
		saved := playSecondUntil(t, ada, nearAFork).View
		ada.Press("f5")
		for range 2 { // the save outlives each end
			ada.Press(".", "ctrl+x", "y")
			ada.Sees("f9 load", "esc menu")
			ada.Press("f9")
			if v := ada.Top().(*playScreen).View; v.Outcome != game.Playing || v.Turn != saved.Turn || v.Hero.At != saved.Hero.At {
				t.Fatalf("want turn %d again:\n%s", saved.Turn, ada.Sees())
			}
		}
	})
}

func TestAimStartsOnAHunterAndNotASleeper(t *testing.T) {
	asAda(t, func(t *testing.T, ada *screentest.Visitor) {
		setup := runs.Setup{Edition: game.SecondEdition, Kit: game.Scribe}
		unawareAt := func(v *game.View) func(game.Point) bool {
			return func(at game.Point) bool { return v.MonsterAt(at).Unaware }
		}
		p := playFrom(t, ada, setup, sim.Reckless, func(v *game.View) bool {
			targets := autopilot.AbilityTargets(v)
			return len(v.Offers) == 0 && v.Hero.Ability.Ready() && len(targets) > 1 && unawareAt(v)(targets[0]) && len(slices.DeleteFunc(targets, unawareAt(v))) > 0
		})
		if ada.Press("z"); unawareAt(p.View)(p.panel.(*aimPanel).at) {
			t.Errorf("it starts on a sleeper:\n%s", ada.Sees())
		}
	})
}

func TestAnEliteShowsWithoutColour(t *testing.T) {
	asAda(t, func(t *testing.T, ada *screentest.Visitor) {
		elite := playSecondUntil(t, ada, facingAnElite).View.Monsters[0]
		if screen := ada.Sees(); strings.Count(screen, string(elite.Glyph)+"+") < 2 {
			t.Errorf("want it marked on the map and in the sidebar:\n%s", screen)
		}
		ada.Press("x")
		ada.Sees(opening(elite.Mark.Rule))
	})
}

func TestTheCompendiumKeepsReleasedEntriesAndCountsTheRest(t *testing.T) {
	asAda(t, func(_ *testing.T, ada *screentest.Visitor) {
		relics := game.Newest.Perks(game.SortRelic)
		ada.ChangeSettings(func(s *ui.Settings) { s.Met = []string{"rat", "king", string(relics[1].Noun)} })
		pages.Compendium(ada.Env, game.Newest)
		ada.Sees("3 of", name(relics[1].Noun), fmt.Sprintf("%d not yet met", len(relics)-1))
		ada.DoesNotSee(name(relics[0].Noun))
		ada.Press("left", "left")
		ada.Sees("Ashen King")
		ada.Press("left")
		ada.Sees("rat", "Found on floors")
	})
}
