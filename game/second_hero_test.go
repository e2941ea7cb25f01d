package game

import (
	"slices"
	"testing"
)

func TestEachAbilityWorksAndRechargesByPlayingItsWay(t *testing.T) {
	for ability, c := range map[Noun]struct {
		scene    string
		target   Point
		read     func(*scene) int
		want     int
		recharge []step
	}{
		"ability.shadowstep": {"@..g.", Point{4, 1}, blowOn(0), 8, steps(do(west), suffering(0, Stunned), do(west, west))},
		"ability.skewer":     {"@gg.", Point{4, 1}, woundsOf(0), 4, steps(do(slices.Repeat([]Action{Wait(), west}, skewerCharges)...))},
		"ability.flare":      {"@gg", firstFoe, woundsOf(1), 2, steps(do(waits(3)...))},
		"ability.stamp":      {"@g.", Point{}, woundsOf(0), 3, steps(func(s *scene) { s.push(&s.Hero, s.cast[0], 1); s.push(&s.Hero, s.cast[0], 1) })},
		"ability.lay_trap": {"@.g", firstFoe, woundsOf(0), 2 * spikeDamage(1),
			steps(func(s *scene) { s.floor.set(s.Hero.At, SnareTrap) }, pause)},
		"ability.arc": {"@g", firstFoe, woundsOf(0), arcBase + 1, steps(threeHits, threeHits)},
	} {
		t.Run(string(ability), func(t *testing.T) {
			s := newScene(t, c.scene)
			s.run(steps(tough, holding("talent.poise"), able(ability), do(Invoke(c.target))))
			expect(t, "effect", c.read(s), c.want)
			expect(t, "ready at once", s.viewAbility().Ready(), false)
			s.run(c.recharge)
			expect(t, "ready after play", s.viewAbility().Ready(), true)
			s.Hero.memo(s.ability()).Charge = 0
			arriving(s)
			expect(t, "ready on a new floor", s.viewAbility().Ready(), true)
		})
	}
}

func TestAnArcThatKillsIsReadyAgain(t *testing.T) {
	s := newScene(t, "@r.r")
	s.run(steps(able("ability.arc"), do(Invoke(firstFoe), Invoke(Point{3, 1}))))
	expect(t, "kills", s.killCount(), 2)
}

func TestSkewerShowsItsPath(t *testing.T) {
	s := newScene(t, "@gg.")
	able("ability.skewer")(s)
	expectDeep(t, "area", s.view().AbilityArea(Point{4, 1}), []Point{{2, 1}, {3, 1}, {4, 1}})
}

func TestSixKitsHaveSixAbilities(t *testing.T) {
	abilities := map[Noun]bool{}
	for _, kit := range SecondEdition.Kits() {
		abilities[kit.Ability.Noun] = true
		expect(t, string(kit.Kit)+" starts ready", kit.Ability.Ready(), true)
	}
	expect(t, "abilities", len(abilities), 6)
}

func TestWhettingAndRunesFollowTheHand(t *testing.T) {
	s := newScene(t, "@")
	s.run(steps(carrying("dagger"), using("whetstone", Point{}), using("whetstone", Point{}), using("rune_flame", Point{})))
	s.Hero.stow(s.rules.newItem("sword"))
	expect(t, "the change shown", s.viewPack()[1].Change, 1)
	do(Use(1))(s)
	expect(t, "in hand", s.view().Hero.Weapon, "sword of flame +2")
	expect(t, "put away", s.viewPack()[0].Name, "dagger")
	s.Hero.Pack[0].Rune = perkRef{s.rules.perksByNoun["rune.frost"]}
	do(Use(0))(s)
	expect(t, "with a rune of its own", s.view().Hero.Weapon, "dagger of frost +2")
	expect(t, "put away", s.viewPack()[1].Name, "sword of flame")
}

func TestNoConsumableBuysMoreThanOneSneakAttack(t *testing.T) {
	for key, want := range map[string]int{"ash_bomb": 0, "sleep": 1, "confusion": 1, "swap": 1} {
		s := newScene(t, "@g")
		s.run(steps(tough, using(key, firstFoe)))
		for range 4 {
			do(Move(s.Hero.At.toward(s.cast[0].At)))(s)
		}
		expect(t, key, countOf(s.events, EventSneakHit), want)
	}
}

func TestAshBreaksAPursuitButFoolsNoBoss(t *testing.T) {
	s := newScene(t, "@....g|.....K")
	throwScreen(s.world, Item{Radius: 2}, Point{6, 1})
	expect(t, "states", [2]State{s.cast[0].Mind.State, s.cast[1].Mind.State}, [2]State{Wandering, Hunting})
}

func TestTalentsAreOfferedApartFromGains(t *testing.T) {
	w := newWorld(Config{Seed: 1, Edition: SecondEdition})
	for w.Level < 14 {
		w.gainXP(w.nextXP())
		v, kind, sort := w.view(), ChoiceLevel, SortGain
		if w.Level%2 == 1 {
			kind, sort = ChoiceTalent, SortTalent
		}
		expect(t, "choice", v.Choice, kind)
		for _, offer := range v.Offers {
			expect(t, "sort", offer.Noun.Sort(), sort)
		}
		play(t, w, Choose(0))
	}
}

// TestAnOfferAsksWhetherToGoDeeperOrToTurn also shows that every relic is offered to someone.
func TestAnOfferAsksWhetherToGoDeeperOrToTurn(t *testing.T) {
	offered := map[Noun]bool{}
	for seed := range uint64(200) {
		w, dice := second.outfit(secondKits[seed%6].kit), stream(seed, shrineStream, 0)
		w.floor, w.dice = second.newFloor(1, ""), dice
		for taken := range 5 {
			offer, made := w.draw(dice, SortRelic, usualOffers), w.heroThreads()
			if taken == 0 && offer[0].threads()&made == 0 {
				t.Errorf("seed %d: %s does not suit the %s", seed, offer[0].noun, w.Kit)
			}
			for i, p := range offer {
				offered[p.noun] = true
				if p.wants != 0 && p.wants&made == 0 || p.threads()&offer[(i+1)%usualOffers].threads() != 0 {
					t.Errorf("seed %d: %s is dead, or like its neighbour", seed, p.noun)
				}
			}
			w.grant(pick(dice, offer))
		}
	}
	expect(t, "relics offered", len(offered), len(secondRelics))
}

func TestTheHerosRulesFitTwoLines(t *testing.T) {
	for _, p := range trialRules.perks {
		if p.sort != sortLaw && len(p.text.english()) > 2*68 {
			t.Errorf("%s: %s", p.noun, p.text.english())
		}
	}
}

func TestAMonsterHasOnePocket(t *testing.T) {
	s := newScene(t, "@g")
	s.run(steps(holding("relic.cutpurse_glove"), suffering(0, Stunned), threeHits, threeHits))
	expect(t, "goods", goods(s), 0)
}

func TestAHoodedLanternHidesBothWays(t *testing.T) {
	s := newScene(t, "@g...g|.#####")
	s.run(steps(holding("relic.hooded_lantern"), asleep(0), suffering(1, Held), func(s *scene) { s.cast[1].Mind.State = Wandering }, pause))
	expect(t, "seen", len(s.view().Monsters), 1)
	expect(t, "the sleeper", s.cast[0].Mind.Sleep, 99)
	expect(t, "the wanderer", s.cast[1].Mind.State, Wandering)
}

func TestTheViewSaysWhenRestIsInVain(t *testing.T) {
	s := newScene(t, "@")
	s.run(steps(holding("relic.thorn_crown"), wounded(20)))
	expect(t, "under half", s.view().Hero.Restless, false)
	do(waits(100)...)(s)
	expect(t, "health", s.Hero.hp(), 15)
	expect(t, "at half", s.view().Hero.Restless, true)
}

func TestTheViewShowsTheBlowAfterAGuardIsSpent(t *testing.T) {
	s := newScene(t, "@...g")
	s.run(steps(holding("boon.aegis"), suffering(0, Held)))
	expect(t, "uncharged", s.viewMonster(s.cast[0]).LaterDamage, 0)
	s.Hero.memo(s.rules.perksByNoun["boon.aegis"]).Charge = 3
	seen := s.viewMonster(s.cast[0])
	expect(t, "the next blow", seen.DamageDealt, 0)
	expect(t, "those after it", seen.LaterDamage, 6)
	expect(t, "blows to die", seen.HitsToDie, 1+30/6)
}

func TestAHunterIsNotShownUnawareForARelic(t *testing.T) {
	s := newScene(t, "@g")
	holding("relic.friendly_mask")(s)
	seen := s.view().Monsters[0]
	expect(t, "unaware", seen.Unaware, false)
	expectDeep(t, "terms", seen.TakenTerms, []Term{{TermPower, 4}, {TermSneak, 4}})
}

func TestNoBoonCancelsItsOwnPrice(t *testing.T) {
	s := newScene(t, "@")
	s.floor.set(s.Hero.At, Altar)
	for s.Seed = range uint64(500) {
		s.Pending = nil
		if err := s.openShrine(); err != nil {
			t.Fatal(err)
		}
		for _, offer := range s.view().Offers {
			if offer.Noun == "boon.cold_blood" && offer.Cost == "bane.tallow" {
				t.Fatalf("seed %d offers one", s.Seed)
			}
		}
	}
}

func TestGoldNamesTheMarketsOfItsEdition(t *testing.T) {
	s := newScene(t, "@")
	expect(t, "its rule", s.describe(s.rules.newItem("gold")).DescriptionText, text("item.gold.rule_2"))
}
