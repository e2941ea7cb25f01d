package game

import "testing"

// elite stages a fight whose first monster has an affix.
func elite(affix Noun, rows ...string) (*world, *creature) {
	w := second.stage(rows...).sturdy()
	w.monster(0).take(second.perksByNoun[affix])
	return w, w.monster(0)
}

func TestAffixesDoWhatTheySay(t *testing.T) {
	const ghoulsBlow = 5
	w, _ := elite("affix.swift", "@g")
	expect(t, "swift", lost(t, w, &w.Hero, waits(2)...), 3*ghoulsBlow)

	w, _ = elite("affix.barbed", "@g")
	expect(t, "barbed", lost(t, w, &w.Hero, east), barbDamage+ghoulsBlow)

	w, m := elite("affix.volatile", "@..g...")
	w.kill(m, harm{})
	expect(t, "volatile", len(w.floor.Fires), 5)

	w, _ = elite("affix.massive", "...@g")
	expect(t, "massive, as shown", w.view().Monsters[0].Push, massivePush)
	play(t, w, Wait())
	expect(t, "massive", w.Hero.At, Point{2, 1})

	w, m = elite("affix.shifting", "@g")
	play(t, w, east)
	expect(t, "shifting", m.At, Point{1, 1})

	w, m = elite("affix.undying", "@g")
	w.hurt(m, 99, harm{what: HarmLightning})
	expect(t, "undying", m.hp(), 9)
	w.hurt(m, 99, harm{what: HarmLightning})
	expect(t, "undying twice", m.alive(), false)
	w, m = elite("affix.undying", "@g")
	w.hurt(m, 99, harm{what: HarmFire, fiery: true})
	expect(t, "undying in fire", m.alive(), false)

	w, _ = elite("affix.withering", "@..g")
	w.Hero.Wounds = 20
	w.heal(&w.Hero, 10, "")
	expect(t, "withering", w.Hero.Wounds, 15)

	w, m = elite("affix.vengeful", "@gj")
	w.kill(w.monster(1), harm{})
	expect(t, "vengeful", m.power(), 6+vengeancePower)
	expect(t, "experience", w.experience(m), 35)
}

func TestElitesAreRareEarlyAndCarrySomething(t *testing.T) {
	var elites [2][MaxDepth + 1]int // by heat and depth
	for seed := range seeds(100) {
		for _, depth := range []int{1, 7} {
			for heat := range elites {
				for _, m := range second.build(blueprint{seed: seed, depth: depth, heat: heat}).Monsters {
					if m.Noun.Mark().Sort() == SortAffix {
						elites[heat][depth]++
						expect(t, "carries something", len(m.Pack) > 0, true)
					}
				}
			}
		}
	}
	if elites[0][1] > 0 || elites[1][1] == 0 || elites[0][7] == 0 || elites[1][7] <= elites[0][7] {
		t.Errorf("elites by heat and depth: %v", elites)
	}
}
