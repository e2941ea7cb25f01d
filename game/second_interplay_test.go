package game

import (
	"slices"
	"strings"
	"testing"
)

// These tests put what a hero can hold against the monsters and lairs that it might break.

// shutIn returns a sturdy hero who has just entered a lair.
func shutIn(t *testing.T, lair Noun) *world {
	t.Helper()
	w := atTheGate(second.lairNamed(lair), Wanderer).sturdy()
	play(t, w, east)
	return w
}

func TestWaterPouredUnderThePyreKingOnlyBoils(t *testing.T) {
	w := shutIn(t, "lair.hall_of_the_pyre")
	w.grant(second.perksByNoun["relic.river_pearl"])
	king := w.monster(0)
	w.Hero.At = w.Hero.At.Add(Point{0, 1}) // off the dais, which never floods
	king.At = w.Hero.At.Add(Point{1, 0})
	w.fire(onTurn, occasion{who: king})
	play(t, w, waits(8)...)
	expect(t, "he reels throughout", w.Counters.DamageTaken == 0, false)
	expect(t, "he has lost half his life to waiting", 2*king.Wounds >= king.maxHP(), false)
}

func TestTheEelsIslandsRiseAgainIfTheHeroFloodsThem(t *testing.T) {
	w := shutIn(t, "lair.eel_pool")
	islands := w.floor.Lair.cells(terrains[Floor].glyph)
	for _, p := range islands {
		w.soak(p, 0)
	}
	play(t, w, Wait())
	expect(t, "somewhere to strand her", slices.ContainsFunc(islands, w.inland), true)
}

func TestNoThrowKeepsAMonsterFromEverStriking(t *testing.T) {
	for _, speed := range []int{50, 70, 100} {
		s := newScene(t, "@g"+strings.Repeat(".", 20))
		s.run(steps(tough, holding("relic.ram_gauntlet"), holding("relic.millstone")))
		m, kind := s.cast[0], *s.cast[0].Kind.species
		kind.Speed, m.Kind.species = speed, &kind
		for range 20 {
			if s.besideHero(m) {
				hit(s)
			} else {
				pause(s)
			}
		}
		if s.Counters.DamageTaken == 0 {
			t.Errorf("at speed %d it never struck", speed)
		}
	}
}

func TestAPotionHealsWhatItShows(t *testing.T) {
	for name, stage := range map[string]func(w *world){
		"pure blood":        func(w *world) { w.grant(second.perksByNoun["boon.pure_blood"]) },
		"a withering elite": func(w *world) { w.monster(0).take(second.perksByNoun["affix.withering"]) },
	} {
		w := second.stage("@..g").sturdy()
		w.Hero.Wounds = 900
		slot := w.give("healing")
		stage(w)
		shown := w.view().Pack[slot].Heal
		play(t, w, Use(slot))
		expect(t, name, 900-w.Hero.Wounds, shown)
	}
}

func TestAHastedHerosParryLastsTheTurn(t *testing.T) {
	s := newScene(t, "@g")
	s.run(steps(tough, holding("relic.parrying_dagger"), hit))
	s.Hero.Energy = 2 * actionCost
	pause(s)
	shown, before := s.view().Monsters[0].DamageDealt, s.Hero.Wounds
	hit(s)
	expect(t, "shown and dealt", [2]int{shown, s.Hero.Wounds - before}, [2]int{3, 3})
}

func TestReapingJudgesTheBlowAsItLands(t *testing.T) {
	s := newScene(t, "@g")
	s.run(steps(carrying("dagger"), holding("rune.reaping"), holding("relic.adder_fang"), bleeding(0, 77)))
	expect(t, "a halved blow that would leave a fifth", blowOn(0)(s), 23)
}

func TestAHoodedLanternIsSilentOnRubble(t *testing.T) {
	s := newScene(t, "@:.g")
	s.run(steps(holding("relic.hooded_lantern"), asleep(0), do(east)))
	expect(t, "sleep", s.cast[0].Mind.Sleep, 99)
}

func TestASkewersKillsChargeItButNotItsBlows(t *testing.T) {
	s := newScene(t, "@rg.")
	s.run(steps(able("ability.skewer"), holding("relic.signet_ring"), do(Invoke(Point{4, 1}))))
	expect(t, "charges", charges(s), 1)
}

func TestAFiredampLampMakesItsOwnAsh(t *testing.T) {
	s := newScene(t, "@rg")
	s.run(steps(holding("relic.firedamp_lamp"), hit, hit))
	expect(t, "the next in line burns", s.cast[1].has(Burning), true)
}

func TestAnUnreadPalimpsestGivesGales(t *testing.T) {
	s := newScene(t, "@.")
	s.run(steps(holding("relic.palimpsest"), slaying(palimpsestKills, firstFoe)))
	expect(t, "scrolls", goods(s), 2)
}

func TestHitsToKillCountsEveryBlow(t *testing.T) {
	oneByOne := func(w *world, blow occasion) (hits int) {
		for ; blow.amount > 0; hits++ {
			damage := w.damage(blow)
			if damage == 0 {
				return 0
			}
			blow.amount, blow.next, blow.sneak = blow.amount-damage, false, false
		}
		return hits
	}
	for _, p := range slices.Concat(second.perksBySort[SortTalent], second.perksBySort[SortRelic], second.perksBySort[SortBoon], second.perksBySort[SortRune]) {
		w := second.stage("@X")
		w.Hero.take(p)
		w.muster()
		m := w.monster(0)
		w.Hero.Gains.MaxHP, m.Gains.MaxHP = 300, 300
		for wounds := 0; wounds < 300; wounds += 7 {
			w.Hero.Wounds, m.Wounds = wounds, wounds
			for _, blow := range []occasion{w.heroBlow(m), nextBlow(m, &w.Hero)} {
				expect(t, string(p.noun), w.hitsToKill(blow), oneByOne(w, blow))
			}
		}
	}
}

func TestADeepGhostIsWorthOneWhetstone(t *testing.T) {
	expect(t, "whetting", second.stage("@").bequest(Ghost{Depth: MaxDepth, Weapon: "spear"})[0].Plus, 1)
}
