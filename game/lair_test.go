package game

import (
	"bytes"
	"slices"
	"testing"
)

// atTheGate returns a hero of a kit, grown as a plain run would have it and with
// no relic, who stands in the gate of a lair.
func atTheGate(plan *lairPlan, kit Kit) *world {
	w := second.stage("@")
	outfit := second.outfit(kit)
	w.Hero, w.Talents, w.Kit, w.Level = outfit.Hero, outfit.Talents, kit, 50                            // no level-up interrupts
	w.Hero.gain(figures{MaxHP: 5 * plan.depth, Power: 3 * plan.depth / 2, Defence: 2 * plan.depth / 3}) // as a careful hero has there
	for range map[int]int{3: 1, 6: 1, MaxDepth: 5}[plan.depth] {
		w.Hero.stow(second.newItem("healing"))
	}
	w.floor.Depth, w.Depth = plan.depth, plan.depth
	w.floor.raiseLair(plan, Point{10, 10})
	w.Hero.At = w.floor.Lair.gate()
	w.floor.Entrance = w.Hero.At.Sub(Point{1, 0})
	w.floor.set(w.floor.Entrance, Floor)
	w.muster()
	w.look()
	return w
}

func eachLair(t *testing.T, test func(t *testing.T, plan *lairPlan)) {
	for i := range second.lairs {
		t.Run(second.lairs[i].noun.Key(), func(t *testing.T) { test(t, &second.lairs[i]) })
	}
}

func TestNothingTouchesABossFromItsGate(t *testing.T) {
	eachLair(t, func(t *testing.T, plan *lairPlan) {
		w := atTheGate(plan, Kindler)
		m := w.monster(0)
		expect(t, "seen from the gate", w.heroSees(m), true)
		post := m.At
		play(t, w, UseAt(w.give("fireball"), m.At))
		play(t, w, UseAt(w.give("confusion"), m.At))
		w.raiseAlarm(w.Hero.At)
		play(t, w, waits(10)...)
		expect(t, "wounds", m.Wounds, 0)
		expect(t, "state", m.Mind.State, Asleep)
		expect(t, "place", m.At, post)
	})
}

func TestLeavingALairUndoesTheFight(t *testing.T) {
	eachLair(t, func(t *testing.T, plan *lairPlan) {
		w := atTheGate(plan, Wanderer).sturdy()
		gate, m := w.Hero.At, w.monster(0)
		expect(t, "shut in", countOf(play(t, w, east), EventShutIn), 1)
		expect(t, "gate", w.floor.terrain(gate), Portcullis)
		w.maim(m, 2, HarmImpact)
		play(t, w, Wait(), Wait(), Wait(), Use(w.give("teleport")))
		expect(t, "gate afterwards", w.floor.terrain(gate), Gate)
		expect(t, "wounds", m.Wounds, 0)
		expect(t, "state", m.Mind.State, Asleep)
		expect(t, "monsters", len(w.floor.Monsters), len(w.floor.Lair.cells('B')))
	})
}

func TestABossCallsForHelpIfTheHeroDawdles(t *testing.T) {
	w := atTheGate(second.lairNamed("lair.belfry"), Wanderer).sturdy()
	play(t, w, east)
	expect(t, "calls", countOf(play(t, w, waits(2*rallyPeriod)...), EventRallied), 2)
	expect(t, "monsters", len(w.floor.Monsters), 3)
}

func TestABossSwappedOutOfItsLairComesBack(t *testing.T) {
	w := atTheGate(second.lairNamed("lair.bull_ring"), Breaker)
	play(t, w, UseAt(w.give("swap"), w.monster(0).At))
	expect(t, "inside", w.floor.Lair.Area.contains(w.monster(0).At), true)
}

// TestEveryLairFloorCanBeFinished also wants the arena to be a dead end, with only its boss in it.
func TestEveryLairFloorCanBeFinished(t *testing.T) {
	met := map[Noun]bool{}
	for seed := range seeds(500) {
		depth := []int{3, 6, MaxDepth}[seed%3]
		b := second.build(blueprint{seed: seed, depth: depth, heat: int(seed % 11)})
		met[b.Lair.Noun] = true
		_, reached := b.nearest(b.Entrance, func(p Point) bool { return p == b.Exit })
		expect(t, "exit reached", reached, true)
		for _, m := range b.Monsters {
			expect(t, m.name()+" in the lair", b.inLair(m.At), m.is(lairbound))
		}
		b.set(b.Lair.gate(), Portcullis)
		_, reached = b.nearest(b.Entrance, b.Lair.Area.contains)
		if expect(t, "a second way in", reached, false); t.Failed() {
			t.Fatalf("seed %d, floor %d:\n%s", seed, depth, draw(b.floor))
		}
	}
	if !testing.Short() {
		expect(t, "lairs met", len(met), len(second.lairs))
	}
}

// TestALairSurvivesAnyPlay plays at random in every lair, at every heat, saving on the way.
func TestALairSurvivesAnyPlay(t *testing.T) {
	for seed := range seeds(75) {
		w := newWorld(Config{Seed: seed, Edition: SecondEdition, Heat: int(seed % 11), Kit: second.kits[seed%uint64(len(second.kits))].kit})
		for w.Depth < []int{3, 6, MaxDepth}[seed%3] {
			w.enter(w.Depth+1, "")
		}
		dice := stream(seed, playStream, 1)
		for _, relic := range w.draw(dice, SortRelic, 4) {
			w.grant(relic)
		}
		w.sturdy().Hero.At, _ = w.floor.nearest(w.floor.Lair.gate(), func(p Point) bool { return w.fits(&w.Hero, p) })
		w.look()
		for turn := 0; turn < 150 && w.Outcome == Playing; turn++ {
			actions := []Action{Choose(0), Wait(), Move(pick(dice, directions[:])), east}
			if seen := w.visibleMonsters(); len(seen) > 0 {
				actions = append(actions, Invoke(seen[0].At), Move(w.Hero.At.toward(seen[0].At)), UseAt(dice.IntN(6), seen[0].At))
			}
			_, _ = w.apply(pick(dice, actions)) // a refusal is as good as any
			if w.view(); turn%50 == 25 {
				save, _ := (&Game{w}).Save()
				loaded, err := Load(save)
				if err != nil {
					t.Fatalf("seed %d: %v", seed, err)
				}
				again, _ := loaded.Save()
				expect(t, "the same save", bytes.Equal(save, again), true)
			}
			outside := func(m *creature) bool { return !w.floor.Lair.Area.contains(m.At) }
			if w.floor.Lair.Shut && slices.ContainsFunc(w.floor.bosses(), outside) {
				t.Fatalf("seed %d: the boss is shut out", seed)
			}
		}
	}
}
