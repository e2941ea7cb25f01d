package game

import (
	"slices"
	"testing"
)

// Each test plays an escape in both editions: it works in the first, and fails in the second.

func TestTheStairsUpAreNoEscape(t *testing.T) {
	for edition, want := range map[Edition]error{FirstEdition: nil, SecondEdition: ErrNoStairsUp} {
		w := newWorld(Config{Seed: 1, Edition: edition})
		w.Hero.At = w.floor.Exit
		play(t, w, Descend())
		_, err := w.apply(Ascend())
		expect(t, "climbing", err, want)
	}
}

func TestDancingRoundAPillarIsNoEscape(t *testing.T) {
	lap := []Action{east, east, east, Move(Point{1, 1}), Move(Point{-1, 1}), west, west, west, northWest, Move(Point{1, -1})}
	for r, struck := range map[*ruleset]bool{first: false, second: true} {
		w := r.stage(".@....", "g####.", "......").sturdy()
		w.Hero.Wounds = 500
		for range 4 {
			for _, step := range lap {
				play(t, w, step)
			}
		}
		expect(t, "struck", w.Counters.DamageTaken > 0, struck)
		if struck {
			expect(t, "wounds", w.Hero.Wounds, 500+w.Counters.DamageTaken)
		}
	}
}

func TestNothingMendsAHeroWhoseHunterIsRoundTheCorner(t *testing.T) {
	for r, mends := range map[*ruleset]bool{first: true, second: false} {
		w := r.stage("@#g", ".#.", "...").sturdy()
		w.Hero.Wounds = 500
		play(t, w, Wait())
		expect(t, "mended", w.Hero.Wounds < 500, mends)
	}
}

func TestWalkingAwayFromASlowMonsterIsNoEscape(t *testing.T) {
	for r, runs := range map[*ruleset]bool{first: false, second: true} {
		w := r.stage("O.@" + string(slices.Repeat([]byte{'.'}, 40)))
		play(t, w, slices.Repeat([]Action{east}, 20)...)
		expect(t, "it keeps up", w.monster(0).At.Distance(w.Hero.At) <= 4, runs)
	}
}

func TestACowardDoesNotComeBackWhole(t *testing.T) {
	for _, coward := range []string{"a", "r"} {
		for r, whole := range map[*ruleset]bool{first: true, second: false} {
			w := r.stage("@" + coward + "+..........").sturdy()
			m := w.monster(0)
			w.hurt(m, m.maxHP()-2, harm{what: HarmImpact})
			play(t, w, waits(40)...)
			expect(t, coward+" is whole", m.Wounds == 0, whole)
			if !whole {
				w.hurt(m, 1, harm{what: HarmImpact})
				expect(t, coward+" flees again", m.Mind.State == Fleeing, false)
			}
		}
	}
}
