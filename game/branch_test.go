package game

import (
	"reflect"
	"testing"
)

// onBranch returns a hero who has just come down to a branch.
func onBranch(seed uint64, depth int, noun Noun) *world {
	w := newWorld(Config{Seed: seed, Edition: SecondEdition}).sturdy()
	for d := 2; d < depth; d++ {
		w.enter(d, "")
	}
	w.enter(depth, noun)
	w.look()
	w.publish()
	return w
}

// emptied takes the monsters off the floor.
func (w *world) emptied() *world {
	w.floor.Monsters = nil
	return w
}

// stageUnder is stage with the rule of a branch in force.
func stageUnder(plan floorPlan, rows ...string) *world {
	w := second.stage(rows...).sturdy()
	w.floor.plan = second.plansByNoun[plan.noun]
	w.muster()
	w.look()
	return w
}

// idle waits, and takes the first of any offer.
func idle(t *testing.T, w *world, turns int) (events []Event) {
	t.Helper()
	for end := w.Turn + turns; w.Turn < end && w.Outcome == Playing; {
		w.Hero.Wounds, w.Food = 0, MaxFood
		action := Wait()
		if len(w.waiting().Options) > 0 {
			action = Choose(0)
		}
		events = append(events, play(t, w, action)...)
	}
	return events
}

// everyBranch runs a test on each branch at each depth that it can have.
func everyBranch(t *testing.T, seeds uint64, test func(t *testing.T, w *world)) {
	for _, plan := range second.branches {
		t.Run(plan.noun.Key(), func(t *testing.T) {
			for seed := range seeds {
				w := onBranch(seed, max(plan.minDepth, forkDepths[seed%3]), plan.noun)
				w.Heat = int(seed*5) % (1 + SecondEdition.MaxHeat())
				w.muster()
				if test(t, w); t.Failed() {
					t.Fatalf("seed %d:\n%s", seed, draw(w.floor))
				}
			}
		})
	}
}

// TestABranchRunsDry slays whatever appears for a long time. The floor can then
// still be finished, and has nothing more to give.
func TestABranchRunsDry(t *testing.T) {
	everyBranch(t, max(1, seeds(6)), func(t *testing.T, w *world) {
		worth := func(turns int) [3]int {
			for range turns / 10 {
				for _, m := range w.floor.Monsters {
					if m.alive() {
						w.kill(m, harm{})
					}
				}
				idle(t, w, 10)
			}
			return [3]int{w.Counters.Experience, w.Gold, len(w.floor.Items)}
		}
		early := worth(200)
		expect(t, "experience, gold and items", worth(300), early)
		checkFinishable(t, w.floor, w.Hero.At)
	})
}

func TestSavingChangesNothingOnABranch(t *testing.T) {
	everyBranch(t, max(1, seeds(9)), func(t *testing.T, w *world) {
		dice := stream(w.Seed, playStream, 1)
		if len(w.floor.Monsters) > 0 {
			w.Hero.At, _ = w.floor.nearest(pick(dice, w.floor.Monsters).At, w.floor.vacant)
			w.look()
		}
		for range 4 {
			loaded, err := Load(mustSave(t, w))
			if err != nil {
				t.Fatal(err)
			}
			for range between(dice, 5, 30) {
				action := anyAction(dice, w.view())
				events, _ := w.apply(action)
				twins, _ := loaded.Apply(action)
				if !reflect.DeepEqual(events, twins) || !reflect.DeepEqual(w.view(), loaded.View()) {
					t.Fatalf("%v: %v, but after loading %v", action, events, twins)
				}
			}
		}
	})
}

func TestTheCisternRisesRoundItsStones(t *testing.T) {
	expect(t, "turns to the first tide", tideTurns-onBranch(1, 2, cistern.noun).view().FloorRule.Charge, firstTide)
	w := stageUnder(cistern, "@_...=")
	idle(t, w, tideTurns-1)
	expect(t, "water before the tide", w.floor.count(Water), 1)
	idle(t, w, 1)
	expect(t, "water after it", w.floor.count(Water), 2)
	idle(t, w, 10*tideTurns)
	expect(t, "water at the last", w.floor.count(Water), 4)
}

func TestTheCisternCarriesLightning(t *testing.T) {
	w := stageUnder(cistern, "@.ggg", "....g")
	for _, m := range w.floor.Monsters[:3] {
		w.floor.set(m.At, Water)
	}
	w.floor.set(w.Hero.At, Water)
	w.hurt(w.monster(0), 5, harm{what: HarmLightning})
	wounds := [5]int{w.Hero.Wounds, w.monster(0).Wounds, w.monster(1).Wounds, w.monster(2).Wounds, w.monster(3).Wounds}
	expect(t, "wounds of the wet and of the dry", wounds, [5]int{5, 5, 5, 5, 0})
}

func TestALampreyShocksOnlyThroughWater(t *testing.T) {
	for ground, shocks := range map[Terrain]bool{Water: true, Dais: false} {
		w := stageUnder(cistern, "@===")
		w.floor.set(w.Hero.At, ground)
		m := w.unleash(lamprey.Key, Point{4, 1})
		m.Energy = 0
		shown := w.view().Monsters[0].DamageDealt
		play(t, w, Wait())
		expect(t, "shocked, for what was shown", w.Hero.Wounds == shown, shocks)
	}
}

func TestTheDormitoryRisesAtTheLastToll(t *testing.T) {
	w := onBranch(1, 2, dormitory.noun)
	asleep := func() int {
		return countWhere(w.floor.Monsters, func(m *creature) bool {
			return m.Kind.Key == sleepwalker.Key && m.alive() && m.Mind.State == Asleep
		})
	}
	expect(t, "noise", stageUnder(dormitory, "@").noise(), second.baseNoise/2)
	w.kill(w.monster(0), harm{})
	for i := 1; i < bellTolls-1; i++ {
		w.rouse(w.monster(i), w.Hero.At)
		w.kill(w.monster(i), harm{})
	}
	expect(t, "tolls and sleepers", [2]int{w.view().FloorRule.Charge, asleep()}, [2]int{bellTolls - 1, 31 - bellTolls})
	w.rouse(w.monster(bellTolls), w.Hero.At)
	expect(t, "sleepers after the bell", asleep(), 0)
	expect(t, "experience", w.Counters.Experience, 0)
}

func TestATheftDisturbsTheDormitory(t *testing.T) {
	w := stageUnder(dormitory, "@.g")
	w.monster(0).Mind = mind{State: Asleep, Sleep: 20}
	w.floor.Items = []lyingItem{{item: second.newItem("healing"), At: Point{2, 1}, Bait: true}}
	play(t, w, east)
	expect(t, "things left after a step", len(w.floor.Items), 1)
	before := w.monster(0).Mind.Sleep
	play(t, w, PickUp())
	expect(t, "sleep lost to the theft, and to a turn nearby", before-w.monster(0).Mind.Sleep, theftNoise+1)
}

func TestTheLibrarysFireKeepsItsPace(t *testing.T) {
	for seed := range max(1, seeds(10)) {
		w := onBranch(seed, 2, library.noun).emptied()
		relic, _ := w.floor.find(Reliquary)
		expect(t, "the prize is on the map", w.view().At(relic).Terrain(), Reliquary)
		if walk := len(w.floor.path(&w.Hero, relic)); 3*walk > 2*frontPace*naveLength {
			t.Errorf("the walk of %d steps leaves too little time to fight", walk)
		}
		for turn := 1; turn < frontPace*naveLength; turn++ {
			idle(t, w, 1)
			for _, fire := range w.floor.Fires {
				if fire.At.X > nave.Min.X+turn/frontPace {
					t.Fatalf("on turn %d the fire has run ahead to %v", turn, fire.At)
				}
			}
		}
		expect(t, "reliquaries a turn before", w.floor.count(Reliquary), 1)
		idle(t, w, 1)
		expect(t, "reliquaries and shelves after", w.floor.count(Reliquary)+w.floor.count(Shelf), 0)
		expect(t, "scrolls", countWhere(w.floor.Items, func(it lyingItem) bool { return isScroll(it.Kind.itemKind) }), 0)
	}
}

func TestALampLiftsTheDark(t *testing.T) {
	w := stageUnder(catacomb, "g@5.......")
	m := w.monster(0)
	dark := w.damageToHero(m)
	expect(t, "sight in the dark", w.sightRadius(), darkSight)
	play(t, w, east)
	expect(t, "sight by a lamp", w.sightRadius(), torchRadius)
	expect(t, "damage in the dark", dark, w.damageToHero(m)*darkDamage/100)
}

func TestLampsUnlockTheCatacomb(t *testing.T) {
	w := stageUnder(catacomb, "@55557")
	play(t, w, east, west, east, east, east)
	expect(t, "open at three lamps", w.floor.count(Reliquary), 0)
	expect(t, "told at four", countOf(play(t, w, east), EventUnlocked), 1)
	expect(t, "open at four", w.floor.count(Reliquary), 1)
}

func TestThePitSendsThreeWavesAndThenOpens(t *testing.T) {
	w := onBranch(1, 2, pit.noun)
	idle(t, w, pitRespite)
	expect(t, "the first wave", w.floor.Spawned, waveSizes[0])
	for _, m := range w.floor.Monsters {
		w.afflict(m, Stunned, 100)
	}
	idle(t, w, waveTurns-1)
	expect(t, "waves before the next is due", w.view().FloorRule.Charge, 1)
	idle(t, w, 1+3*waveTurns)
	expect(t, "waves in the end", w.view().FloorRule.Charge, len(waveSizes))
	expect(t, "while they live", w.floor.terrain(pitPrize), LockedReliquary)
	idle(t, w.emptied(), 1)
	expect(t, "when they are dead", w.floor.terrain(pitPrize), Reliquary)
}

func TestAnEggHatchesUnlessBroken(t *testing.T) {
	w := stageUnder(caves, ".@........")
	for _, at := range []Point{{1, 1}, {10, 1}} {
		w.unleash(egg.Key, at).Mind = mind{State: Asleep, Sleep: 3}
	}
	play(t, w, west, Wait())
	expect(t, "after two turns", [2]any{len(w.floor.Monsters), w.monster(0).Kind.Key}, [2]any{1, egg.Key})
	play(t, w, Wait())
	expect(t, "after three", [2]any{len(w.floor.Monsters), w.monster(0).Kind.Key}, [2]any{1, broodling.Key})
	expect(t, "eggs broken", w.Kills[egg.Key], 1)
}

func TestTheMinesRoofFallsOnWhoeverStays(t *testing.T) {
	for action, share := range map[Action]int{west: 0, Wait(): fallOnHero} {
		w := stageUnder(mine, ".@g")
		m := w.monster(0)
		m.Gains = figures{MaxHP: 200 - m.Kind.MaxHP, Power: -m.Kind.Power}
		play(t, w, east, east)
		expect(t, "marked", w.view().At(w.Hero.At).Threatened() && w.view().At(m.At).Threatened(), true)
		before := m.Wounds
		play(t, w, action)
		expect(t, "the hero's wounds", w.Hero.Wounds, w.Hero.maxHP()*share/100)
		expect(t, "the monster's", m.Wounds-before, 200*fallOnFoe/100)
	}
}

func TestEveryBlowShovesOnTheCauseways(t *testing.T) {
	w := stageUnder(causeways, ".@g}")
	m := w.monster(0)
	m.Gains.MaxHP = 100
	seen := w.view().Monsters[0]
	events := play(t, w, east)
	expect(t, "shown to push", seen.Push, 1)
	expect(t, "the hero is thrown", countOf(events, EventPushed), 1)
	expect(t, "the monster is seared", m.has(Burning) && m.Wounds > second.lavaDamage/2+seen.DamageTaken, true)
}

func TestARamThrowsOnlyOnceOnTheCauseways(t *testing.T) {
	w := stageUnder(causeways, "}@q")
	w.attack(w.monster(0))
	expect(t, "burns by lava", countWhere(w.Events, func(e Event) bool { return e.WhatNoun == HarmLava }), 1)
}

func TestAshBlowsOverTheDunesAndDoublesBlows(t *testing.T) {
	w := onBranch(1, 2, dunes.noun).emptied()
	m := w.unleash("ghoul", w.Hero.At.Add(Point{1, 0}))
	w.afflict(m, Held, 100)
	m.Gains.Power = 0
	hidden, damage := 0, map[bool]int{}
	for range bandPitch * windPace {
		idle(t, w, 1)
		if damage[w.heroHidden()] = w.damage(nextBlow(&w.Hero, m)); w.heroHidden() {
			hidden++
		}
	}
	expect(t, "turns in the band", hidden, bandWidth*windPace)
	expect(t, "a blow from the ash", damage[true], 2*damage[false])
}

func TestADuneArcherNeverShootsUnseen(t *testing.T) {
	for _, clouded := range []bool{false, true} {
		w := stageUnder(dunes, "@....")
		m := w.unleash(duneArcher.Key, Point{5, 1})
		if m.Energy = 0; clouded {
			w.floor.cloud(m.At, ashTurns)
		}
		expect(t, "it holds its arrow", countOf(play(t, w, Wait()), EventShot) == 0, clouded)
	}
}

func TestGoldSoftensBlowsInTheBazaar(t *testing.T) {
	w := stageUnder(bazaar, "@g")
	w.Gold = bribe + 1
	softened := w.view().Monsters[0].DamageDealt
	play(t, w, Wait())
	expect(t, "wounds and gold", [2]int{w.Hero.Wounds, w.Gold}, [2]int{softened, 1})
	expect(t, "the blow was halved", w.view().Monsters[0].DamageDealt/2, softened)
	expect(t, "price", w.price(lyingItem{item: second.newItem("healing"), Price: 60}), 30)
}
